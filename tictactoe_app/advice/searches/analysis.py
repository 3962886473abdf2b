"""The review's searches: a quick one of every position, and a deep one where a move went wrong."""

from collections.abc import Iterable
from dataclasses import replace
from math import ceil
from time import process_time
from typing import NamedTuple

from tictactoe_app.ai.strategy import needs_engine
from tictactoe_app.ai.study import exact_best
from tictactoe_app.engine import Result
from tictactoe_app.engine.budget import Budget, Limit
from tictactoe_app.engine.questions import Provers, rounds
from tictactoe_app.engine.search import search
from tictactoe_app.game import Position, Square, Value, other
from tictactoe_app.game.lines import winning_moves

from .proofs import OPPOSITE, search_avoiding

# These three are multiples of the limit for one search. At a second each, forty moves of Gomoku
# take under a minute.
QUICK_SEARCH = 0.6
DEEP_SEARCH = 4  # to test one move, or to find all the moves that lose to threats
ALL_DEEP_SEARCHES = 30  # once the later moves have used these, a deep search gets one budget

CANDIDATES = 6  # when so many better moves have been refuted, none is offered
NODES_A_SECOND = 50_000
OVERTIME = 2  # a search is stopped after this many times the seconds that its nodes should take


class Assessment(NamedTuple):
    """What is known of one position."""

    value: Value | None  # for the side to move
    best_move: Square
    instead_of: Square | None = None  # the played move, once the search for a better one has ended
    is_only_move: bool = False  # every other move is proven to lose


class PositionAnalysis(NamedTuple):
    """An assessment, and how far the search for a better move has come."""

    assessment: Assessment
    losing_moves: frozenset[Square] = frozenset()
    nodes: int = 0  # used by the deep searches
    refuted_count: int = 0  # of the candidates for a better move


Analyses = dict[Position, PositionAnalysis]


def analyse_exactly(positions: Iterable[Position]) -> Analyses:
    """Analyses the open positions that are small enough to need no search."""
    small = (each for each in positions if not needs_engine(each) and not each.is_over)
    return {position: _analysis_of(position, exact_best(position)) for position in small}


def analyse_quickly(positions: Iterable[Position], limit: Limit) -> Analyses:
    """Analyses the first position, and as many more as fit in the time of one quick search."""
    budget, analyses = Budget(_scaled(limit, QUICK_SEARCH)), {}
    for position in positions:
        if needs_engine(position):
            result = search(position, _scaled(limit, QUICK_SEARCH))
        else:
            result = exact_best(position)
        analyses[position] = _analysis_of(position, result)
        budget.nodes += result.nodes
        if budget.is_spent():
            break
    return analyses


def find_better_move(
    position: Position,
    played: Square,
    analysis: PositionAnalysis,
    losers: set[Square],
    nodes_spent: int,
    limit: Limit,
) -> Analyses:
    """Tests one candidate to replace `played`. Call it again until `instead_of` is set.

    `losers` are the moves known to lose here. `nodes_spent` counts the deep searches so far.
    """
    budgets = DEEP_SEARCH if nodes_spent < _nodes_in(limit, ALL_DEEP_SEARCHES) else 1
    assessment, losing_moves, nodes, refuted_count = analysis

    def ended(found: Assessment) -> Analyses:
        return {position: PositionAnalysis(found._replace(instead_of=played), losing_moves, nodes)}

    if assessment.value:  # It is a win, so the question is whether the played move wins too.
        after = position.play(played)
        reply = _search_past_blocks(after, budgets, limit)
        nodes += reply.nodes
        return ended(assessment) | ({after: _analysis_of(after, reply)} if reply.value else {})

    candidate = search_avoiding(position, losers, _scaled(limit, 1))
    nodes += candidate.nodes
    if not candidate.value and refuted_count >= CANDIDATES:
        return ended(Assessment(None, played))
    after = position.play(candidate.move)
    if candidate.value or after.is_over:
        return ended(Assessment(candidate.value, candidate.move))

    reply = _search_past_blocks(after, budgets, limit)
    nodes += reply.nodes
    if reply.value != "win":
        # A candidate that draws does not make the position a draw: another move may win.
        return ended(Assessment("win" if reply.value == "loss" else None, candidate.move))

    losing_moves |= {candidate.move}
    if not refuted_count and not _must_block(position):
        # Where the best move loses, nearly all do, and it is quicker to find them together.
        budget = Budget(_scaled(limit, budgets))
        losing_moves |= _losing_moves(position, losers | losing_moves, budget)
        nodes += budget.nodes
    unfinished = Assessment(None, played)
    return {position: PositionAnalysis(unfinished, losing_moves, nodes, refuted_count + 1)}


def _losing_moves(position: Position, known_losers: set[Square], budget: Budget) -> set[Square]:
    """Returns the other moves that lose to a sequence of threats."""
    provers = Provers(position, budget)
    moves = [move for move in position.empty_squares if move not in known_losers]
    replies = {move: provers.can_win(provers.grid.play(provers.root, move)) for move in moves}
    for nodes in rounds(budget):
        if not (undecided := [reply for reply in replies.values() if reply.tries_threats]):
            break
        for reply in undecided:
            reply.work_by_threats(nodes)
    return {move for move in moves if replies[move].is_yes}


def _scaled(limit: Limit, budgets: float) -> Limit:
    """Returns a limit that is `budgets` times as large.

    It counts nodes, since by the clock a busy machine would trust a bad move. In some positions
    a node is thirty times as slow as usual, so the CPU time ends the search too.
    """
    if limit.nodes:
        return limit._replace(nodes=_nodes_in(limit, budgets))
    deadline = process_time() + OVERTIME * budgets * limit.seconds

    def stop() -> bool:
        return process_time() > deadline or bool(limit.stop and limit.stop())

    return Limit(nodes=_nodes_in(limit, budgets), stop=stop)


def _nodes_in(limit: Limit, budgets: float) -> int:
    return ceil(budgets * (limit.nodes or limit.seconds * NODES_A_SECOND))


def _search_past_blocks(position: Position, budgets: int, limit: Limit) -> Result:
    """Searches on after a forced block, since the search gives such a move little thought."""
    result = search(position, _scaled(limit, budgets))
    if result.value or not _must_block(position) or (after := position.play(result.move)).is_over:
        return result
    later = _search_past_blocks(after, budgets, limit)
    return replace(result, value=OPPOSITE[later.value], nodes=result.nodes + later.nodes)


def _analysis_of(position: Position, result: Result) -> PositionAnalysis:
    is_only_move = not result.value and _must_block(position)
    return PositionAnalysis(Assessment(result.value, result.move, is_only_move=is_only_move))


def _must_block(position: Position) -> bool:
    return bool(winning_moves(position, other(position.to_move)))
