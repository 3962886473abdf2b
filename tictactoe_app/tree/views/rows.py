"""What the Game tree page shows for each row of the tree, and for each board in it."""

from dataclasses import dataclass
from functools import reduce

from tictactoe_app.game.link import write_link
from tictactoe_app.game.match import Match
from tictactoe_app.game.timeline import MAX_STEPS
from tictactoe_app.tree.recorder.nodes import Branch

from . import words
from .choices import write_line
from .drawings import Drawing, draw_edge, draw_moves
from .figure import Figure, call_at
from .scoring import Formulas, format_score, is_guess


@dataclass(frozen=True)
class BranchView:
    line: str  # the moves that lead to it
    parent: str | None
    column: float
    edge: str
    drawing: Drawing
    title: str
    name: str  # all that it shows, for a screen reader
    place: str
    score: str  # from the search that is shown, or from minimax if alpha-beta pruned the board
    meaning: str
    winner: str
    search_label: str  # such as "exact" or "cut by α", if Alpha-beta is ticked
    is_bound: bool
    is_guess: bool
    is_pruned: bool
    is_cut_off: bool  # pruned by a cut at its parent
    is_chosen: bool
    is_backed_up: bool


@dataclass(frozen=True)
class Note:
    """What the page says about a chosen board."""

    line: str = ""
    text: str = ""
    is_cut: bool = False
    alpha_and_beta: str = ""
    is_over: bool = False
    game_link: str = ""


@dataclass(frozen=True)
class RowView:
    depth: int
    is_maximizing: bool
    board_width: float  # in columns
    boards: list[BranchView]
    notes: list[Note]  # at most one


def branch_view(branch: Branch, figure: Figure, outcome: str, is_pruning: bool) -> BranchView:
    node, parent, searched = branch.node, branch.parent, call_at(branch, is_pruning)
    call = searched or node
    is_bound = is_pruning and branch.visit is not None and not branch.visit.is_exact
    is_minimax_score = call.score == node.score and not is_bound
    source = "really" if is_bound else "minimax:"
    is_result = is_minimax_score and outcome and not is_guess(branch, call)
    return BranchView(
        line=write_line(branch.moves),
        parent=write_line(parent.moves) if parent else None,
        column=figure.places[branch.moves],
        edge=draw_edge(branch, figure),
        drawing=draw_moves(branch),
        title=words.title(branch),
        name=words.accessible_name(branch, outcome, is_pruning),
        place=words.place(branch),
        score=words.score_text(call),
        meaning=outcome if is_minimax_score else f"{source} {format_score(node.score)}",
        winner=(node.winner or "") if is_result else "",
        search_label=words.search_label(branch) if is_pruning else "",
        is_bound=is_bound,
        is_guess=is_guess(branch, call),
        is_pruned=searched is None,
        is_cut_off=searched is None and parent is not None and words.is_cut(parent),
        is_chosen=any(branch.moves == chosen.moves for chosen in figure.line),
        is_backed_up=branch.is_backed_up(is_pruning),
    )


def note_about(branch: Branch, match: Match, is_pruning: bool, formulas: Formulas) -> Note:
    return Note(
        line=write_line(branch.moves),
        text=words.explain_score(branch, is_pruning, formulas),
        is_cut=is_pruning and words.is_cut(branch),
        alpha_and_beta=words.alpha_and_beta(branch.visit) if is_pruning and branch.visit else "",
        is_over=branch.position.is_over,
        game_link=write_link(_game_at(branch, match)),
    )


def _game_at(branch: Branch, match: Match) -> Match:
    """Returns the game at this board, with the computer paused and the user to move."""
    if match.step_number + branch.depth >= MAX_STEPS - 1:  # its history has no room for more
        return match.start_from(branch.position)
    return reduce(Match.move, branch.moves, match).pause()
