"""What each player finds and proves: in solved positions, and on empty boards."""

from time import monotonic

from support.solved import read_solved
from tictactoe_app.ai import analyse, solve
from tictactoe_app.ai.experiment import sizes_up_to
from tictactoe_app.game import Position, Size

from .measure import in_new_process, timed
from .players import PLAYERS

BUDGETS = (("solved-positions", 0.25), ("solved-positions", 1.0), ("solved-positions-hard", 1.0))
LONG_SECONDS = 1200
PUBLISHED = {
    Size(5, 5, 4): "draw",
    Size(5, 6, 4): "win",
    Size(4, 7): "draw",
    Size(4, 8): "draw",
    Size(4, 9): "win",
}


def positions() -> None:
    for file, seconds in BUDGETS:
        cases = list(read_solved(file))
        print(f"{file}, {len(cases)} positions, {seconds} s each")
        for name, player in PLAYERS.items():
            best = proven = wrong = 0
            start = monotonic()
            for position, value, values in cases:
                answer = player(position, seconds)
                best += values[answer.move] == value
                proven += answer.value == value
                wrong += answer.value not in (value, None)
            tally = f"best move {best}, proven {proven}, wrong claims {wrong}"
            print(f"  {name}: {tally}, {monotonic() - start:.1f} s in all", flush=True)

        claims = [
            (result.value, values[square])
            for position, _, values in cases
            for square, result in analyse(position, seconds).items()
        ]
        proven = sum(claim == value for claim, value in claims)
        wrong = sum(claim not in (value, None) for claim, value in claims)
        print(f"  analyse: {proven} of {len(claims)} squares proven, wrong claims {wrong}")


def sizes() -> None:
    boards = sizes_up_to(12)
    for name, player in PLAYERS.items():
        unproven = [str(size) for size in boards if not player(Position.empty(size), 1.0).value]
        which = f" (not {', '.join(unproven)})" if len(unproven) < 15 else ""
        print(f"{name}: {len(boards) - len(unproven)} of {len(boards)} proven at 1 s{which}")
    for name, player in PLAYERS.items():
        answer, seconds = timed(player, Position.empty(Size(4, 4)), 60)
        print(f"{name}, empty 4×4: {answer.value or 'not proven'}, {seconds:.3f} s")


def long_proofs() -> None:
    for size, published in PUBLISHED.items():
        result, seconds, megabytes = in_new_process(solve, Position.empty(size), LONG_SECONDS)
        print(
            f"{size} with {size.win_length}: {result.value or 'not proven'} "
            f"(published: {published}), {seconds:.1f} s, {result.nodes:,} nodes, "
            f"{megabytes:.0f} MB",
            flush=True,
        )
