"""`ai.review` as it was released, on top of ai/advice/review.py."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from tictactoe_app.game import Position, Square
from tictactoe_app.game.timeline import History

from .advice.analysis import CANDIDATES as CANDIDATES
from .advice.analysis import (
    QUICK_SEARCH,
    Assessment,
    PositionAnalysis,
    analyse_exactly,
    analyse_quickly,
    find_better_move,
)
from .advice.proofs import OPPOSITE as OPPOSITE
from .advice.review import Reviewer
from .engine.budget import Limit

FIRST_LOOK = QUICK_SEARCH
Finding = Assessment
Stop = Callable[[], bool] | None


class Mistake(NamedTuple):
    thrown_away: Literal["win", "draw"] | None  # None: no draw is proven, but the move loses
    better_move: Square
    is_better_proven: bool


class Review(NamedTuple):
    mistakes: dict[int, Mistake]  # by the number of the step that the move led to
    unchecked: list[int]  # the steps that need a search, the latest first


def review(history: History, findings: Mapping[Position, Finding]) -> Review:
    """Returns the mistakes that have a proven cost and a better move."""
    analyses = {position: PositionAnalysis(finding) for position, finding in findings.items()}
    reviewer = Reviewer(history, analyses | analyse_exactly(step.position for step in history))
    mistakes = {
        number: Mistake(None if before == "loss" else before, better_move, is_proven)
        for number, (before, after, better_move, is_proven) in reviewer.mistakes.items()
        if after and better_move is not None
    }
    proven = {position for position, finding in findings.items() if finding.value}
    return Review(mistakes, [n for n in reviewer.unchecked if history[n].position not in proven])


def first_look(position: Position, seconds: float, nodes: int | None, stop: Stop = None) -> Finding:
    return analyse_quickly([position], Limit(seconds, nodes, stop))[position].assessment


def second_look(
    position: Position, played: Square, seconds: float, nodes: int | None, stop: Stop = None
) -> Finding:
    """Searches for a better move than `played`, or for a proof that the game was already lost."""
    analysis, limit = PositionAnalysis(Finding(None, played)), Limit(seconds, nodes, stop)
    while analysis.assessment.instead_of is None:
        losers = set(analysis.losing_moves)
        analysis = find_better_move(position, played, analysis, losers, 0, limit)[position]
    return analysis.assessment
