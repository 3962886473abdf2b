"""Which boards of a tree are on the page, and where."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, pairwise

from tictactoe_app.game import Square
from tictactoe_app.tree.recorder.nodes import MAX_EMPTY_SQUARES, Branch, Node, Visit, best_move

from .choices import Choices

MAX_WHOLE = 40  # boards

Moves = tuple[Square, ...]


@dataclass(frozen=True)
class Figure:
    is_whole: bool
    rows: list[list[Branch]]  # by depth
    line: list[Branch]  # the chosen board of each row
    columns: int
    places: dict[Moves, float]  # the column of each board's left edge
    first_cut: Branch | None = None  # if the line was chosen to lead there

    def board_width(self, row: list[Branch]) -> float:
        """Returns how many columns each board of the row can fill without touching another."""
        lefts = [self.places[branch.moves] for branch in row]
        margin = min(lefts[0], self.columns - 1 - lefts[-1])
        return min([1 + 2 * margin, *(right - left for left, right in pairwise(lefts))])


def call_at(branch: Branch, is_pruning: bool) -> Node | Visit | None:
    """Returns the board's call in the search that is shown, or None if it was pruned."""
    return branch.visit if is_pruning else branch.node


def children_of(branch: Branch) -> list[Branch]:
    return list(map(branch.after, branch.node.children))


def lay_out(top: Branch, choices: Choices) -> Figure:
    if top.node.visits <= MAX_WHOLE:
        return _lay_out_whole(top, _follow(top, choices.line))
    leads_to_cut = choices.is_pruning and not choices.is_hiding and not choices.line
    cut = _first_cut(top) if leads_to_cut else None
    line = _follow(top, cut.moves if cut else choices.line)
    while (node := line[-1].node).children:
        # Best play would give away an exercise's answer.
        best = None if choices.is_hiding else best_move(node)
        line.append(line[-1].after(next(iter(node.children)) if best is None else best))
    rows = [branch.row for branch in line]
    places = {
        branch.moves: (MAX_EMPTY_SQUARES - len(row)) / 2 + number
        for row in rows
        for number, branch in enumerate(row)
    }
    return Figure(False, rows, line, MAX_EMPTY_SQUARES, places, cut)


def _follow(top: Branch, moves: Moves) -> list[Branch]:
    """Returns the boards along `moves`, as far as the tree goes: a depth limit may end it."""
    line = [top]
    for move in moves:
        if move not in line[-1].node.children:
            break
        line.append(line[-1].after(move))
    return line


def _lay_out_whole(top: Branch, line: list[Branch]) -> Figure:
    """Gives each leaf a column, and centres every other board over its children."""
    rows: dict[int, list[Branch]] = {}
    places: dict[Moves, float] = {}
    free_columns = count()

    def place(branch: Branch) -> float:
        rows.setdefault(branch.depth, []).append(branch)
        moves = list(map(place, children_of(branch)))
        places[branch.moves] = (moves[0] + moves[-1]) / 2 if moves else next(free_columns)
        return places[branch.moves]

    place(top)
    return Figure(True, list(rows.values()), line, next(free_columns), places)


def _first_cut(top: Branch) -> Branch | None:
    return next((branch for branch in _in_return_order(top) if branch.pruned_moves), None)


def _in_return_order(branch: Branch) -> Iterator[Branch]:
    for move in branch.visit.children if branch.visit else ():
        if move in branch.node.children:
            yield from _in_return_order(branch.after(move))
    yield branch
