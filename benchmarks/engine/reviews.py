"""The review of lost games of Gomoku: does it offer a move, and does that move stand?"""

from statistics import median
from time import process_time
from typing import NamedTuple

from support.reviews import reviewed
from support.solved import read_gomoku_openings
from tictactoe_app.ai import find_best_move, solve
from tictactoe_app.engine.budget import Limit
from tictactoe_app.game import Position
from tictactoe_app.game.match import Match
from tictactoe_app.game.timeline import History

# The review tests its offer with the first of these. The second is more than it ever spends on one.
JUDGES = (200_000, 400_000)
JUDGE_SECONDS = 20  # of one core: where the nodes are slow, they would take minutes


class Outcome(NamedTuple):
    moves: int
    seconds: float
    has_offer: bool
    falls_to: list[int]  # the judges that prove the offer to lose


def offers(games: int) -> None:
    histories = (_game(seed).history for seed in range(games))
    lost = [_review(history) for history in histories if history[-1].position.winner]
    offered = sum(outcome.has_offer for outcome in lost)
    print(f"Of {len(lost)} lost games, {offered} get an offer at the turning point (goal: 80%).")
    for nodes in JUDGES:
        fallen = sum(nodes in outcome.falls_to for outcome in lost)
        goal = " (goal: at most 10%)" if nodes == JUDGES[0] else ""
        print(f"Offers that `solve` proves to lose within {nodes:,} nodes: {fallen}{goal}")
    slowest = max(lost, key=lambda outcome: outcome.seconds)
    usual = median(outcome.seconds for outcome in lost)
    print(
        f"A review takes a median of {usual:.0f} s of one core, "
        f"and at most {slowest.seconds:.0f} s, for {slowest.moves} moves."
    )


def _game(seed: int) -> Match:
    """From an even opening. One side is Medium or a short search, and the other a longer one."""
    openings = list(read_gomoku_openings())
    match, weaker = Match().start_from(openings[seed % len(openings)]), "XO"[seed // 2 % 2]
    while match.is_open:
        is_weaker = match.position.to_move == weaker
        strategy = "medium" if is_weaker and seed % 2 else "minimax"
        nodes = 500 if is_weaker else 3000
        match = match.move(find_best_move(match.position, strategy, nodes=nodes, seed=seed))
    return match


def _review(history: History) -> Outcome:
    start = process_time()
    mistakes = reviewed(history, Limit()).mistakes
    moves, seconds = len(history) - 1, process_time() - start
    if not mistakes or (offer := mistakes[max(mistakes)].better_move) is None:
        return Outcome(moves, seconds, False, [])
    after = history[max(mistakes) - 1].position.play(offer)
    return Outcome(moves, seconds, True, [nodes for nodes in JUDGES if _is_won(after, nodes)])


def _is_won(position: Position, nodes: int) -> bool:
    deadline = process_time() + JUDGE_SECONDS
    return solve(position, nodes=nodes, stop=lambda: process_time() > deadline).value == "win"
