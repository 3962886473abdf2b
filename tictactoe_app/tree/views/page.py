"""What the Game tree page shows. It is worked out in the pool, so nothing here imports Reflex."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from tictactoe_app.ai import minimax
from tictactoe_app.engine.budget import Limit
from tictactoe_app.game import Position
from tictactoe_app.game.link import write_link
from tictactoe_app.game.match import Match
from tictactoe_app.game.pasted import read_game_in_address
from tictactoe_app.tree.recorder.faults import BrokenAlphaBetaError, BrokenFunctionError
from tictactoe_app.tree.recorder.nodes import MAX_EMPTY_SQUARES, Branch, line_through, trace_of
from tictactoe_app.tree.recorder.recording import Stop, Stopped, Variant

from . import words
from .choices import Choices, read_choices, write_line
from .code import CodeView, read_source
from .drawings import Start, draw_start
from .examples import Caption, caption_for
from .figure import lay_out
from .rows import Note, RowView, branch_view, note_about
from .scoring import formulas_that_hold, outcomes_in_words
from .steps import SearchStep, Steps

ENDINGS = {"X": "X wins:", "O": "O wins:", None: "Draw:"}
DISAGREEMENT = "alpha_beta and minimax disagree about this tree: only one may have been edited."


@dataclass(frozen=True)
class NoTree:
    """Why there is no tree, or only its top, and the link of a game that has one."""

    heading: str
    text: str
    is_error: bool = False
    offer: str = "See the tree of the empty 3×3 board"
    game_link: str = write_link(Match())


@dataclass(frozen=True)
class Counts:
    plain: str
    pruned: str  # "" if `alpha_beta` is broken


@dataclass(frozen=True)
class TreeView:
    # What the page asked for. It shows no view that was made for anything else.
    link: str
    query: str

    game_link: str = ""  # `link` as the game writes it, which mail and word processors leave alone
    no_tree: NoTree | None = None
    caption: Caption | None = None
    start: Start | None = None
    is_whole: bool = False
    columns: int = 1
    rows: list[RowView] = field(default_factory=list)
    note: Note | None = None  # for the bar: on a whole tree's chosen board, or on the first cut
    formulas: dict[str, str] = field(default_factory=dict)
    counts: Counts | None = None
    usual_counts: Counts | None = None  # row by row with no limit, if that is not what is shown
    warning: str = ""
    code: CodeView | None = None
    steps: list[SearchStep] = field(default_factory=list)
    known_from: dict[str, int] = field(default_factory=dict)


def tree_view(link: str, query: str, limit: Limit) -> TreeView | None:
    """Returns the view, or None if `limit` stops it. Half a tree is no use, so time is ignored."""
    view = TreeView(link, query)
    try:
        match = _match_in(link)
    except ValueError as error:
        return replace(view, no_tree=NoTree("This link could not be opened", str(error), True))
    view = replace(view, game_link=link and write_link(match))
    if not _has_tree(match.position):
        text = words.too_large(match.position)
        return replace(view, no_tree=NoTree("Too many empty squares", text))
    try:
        choices = read_choices(query)
    except ValueError as error:
        offer = "See the tree of this position", view.game_link
        return replace(view, no_tree=NoTree("This view is damaged", str(error), True, *offer))
    try:
        return _with_tree(view, match, choices, limit.stop)
    except BrokenAlphaBetaError as error:
        offer = "See the tree of plain minimax", view.game_link
        return replace(view, no_tree=NoTree("alpha_beta makes no tree", str(error), True, *offer))
    except BrokenFunctionError as error:
        return replace(view, no_tree=NoTree("minimax.py makes no tree", str(error), True, ""))
    except Stopped:
        return None


@lru_cache(maxsize=4)  # each choice on the page comes with the same link
def _match_in(link: str) -> Match:
    return read_game_in_address(link)


def _has_tree(position: Position) -> bool:
    return position.is_over or len(position.empty_squares) <= MAX_EMPTY_SQUARES


def _with_tree(view: TreeView, match: Match, choices: Choices, stop: Stop) -> TreeView:
    position, is_pruning = match.position, choices.is_pruning
    top, usual, warning = _top_boards(position, choices, stop)
    figure = lay_out(top, choices)
    shown = [branch for row in figure.rows for branch in row]
    outcomes = outcomes_in_words(figure.rows, stop)
    formulas = formulas_that_hold(shown, is_pruning, stop)
    notes = [note_about(branch, match, is_pruning, formulas) for branch in figure.line]
    rows = [
        RowView(
            depth,
            row[0].node.is_maximizing,
            figure.board_width(row),
            [branch_view(branch, figure, outcomes[branch.node], is_pruning) for branch in row],
            [] if figure.is_whole else [notes[depth]],
        )
        for depth, row in enumerate(figure.rows)
    ]
    view = replace(view, start=draw_start(position), rows=rows)
    view = replace(view, is_whole=figure.is_whole, columns=figure.columns)
    if position.is_over:
        return replace(view, no_tree=_game_over(match))
    source = read_source(minimax.alpha_beta if is_pruning else minimax.minimax)
    trace = trace_of(position, choices.variant, is_pruning, stop)
    steps, cut = Steps(figure, is_pruning, trace, source), figure.first_cut
    if is_pruning and not all(map(_searches_agree, shown)):
        warning = DISAGREEMENT
    endings = [write_line(branch.moves) for branch in shown if branch.position.is_over]
    return replace(
        view,
        caption=caption_for(choices.example, position, choices.variant, endings),
        note=notes[-1] if figure.is_whole else notes[cut.depth] if cut else None,
        formulas={ENDINGS[winner]: text.format("depth") for winner, text in formulas.items()},
        counts=_counts(top),
        usual_counts=None if choices.variant == Variant() else _counts(usual),
        warning=warning,
        code=source.view,
        steps=steps.steps,
        known_from=steps.known_from,
    )


def _top_boards(position: Position, choices: Choices, stop: Stop) -> tuple[Branch, Branch, str]:
    """Returns the top of the chosen search, the top of the usual one, and a warning or "".

    The plain tree needs `alpha_beta` only for a count, so it does without a broken one.
    """

    def tops(is_pruning: bool) -> tuple[Branch, Branch]:
        chosen = line_through(position, (), choices.variant, stop, is_pruning)[0]
        return chosen, line_through(position, (), Variant(), stop, is_pruning)[0]

    try:
        return *tops(is_pruning=True), ""
    except BrokenAlphaBetaError as error:
        if choices.is_pruning:
            raise
        return *tops(is_pruning=False), str(error)


def _counts(top: Branch) -> Counts:
    return Counts(f"{top.node.visits:,}", f"{top.visit.visits:,}" if top.visit else "")


def _searches_agree(branch: Branch) -> bool:
    node, visit = branch.node, branch.visit
    return not visit or (
        visit.at_least <= node.score <= visit.at_most
        and bool(visit.children) == bool(node.children)
        and visit.children.keys() <= node.children.keys()
    )


def _game_over(match: Match) -> NoTree:
    over = NoTree("The game is over", "No move is left to try, so the tree is this one board.")
    before = match.jump_to(match.step_number - 1)
    if before.position.is_over or not _has_tree(before.position):
        return over
    return replace(over, offer="See the tree one step earlier", game_link=write_link(before))
