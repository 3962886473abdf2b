"""One click on a square or one press of Switch, and what the page did about it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Final, Literal, NamedTuple

from tictactoe_app.game import EMPTY, Player, Position, Size, Square, other

from .early_verdict import EarlyVerdict
from .view import View
from .words import DRAW, ROLES, THE_USER, WHOSE_TURN, WINNER, YOU_WIN

SWITCH: Final = "switch"
Move = Square | Literal["switch"]
Path = tuple[Move, ...]  # from the empty board


class Announcement(NamedTuple):
    """A line of the page that names a winner."""

    line: str
    winner: Player
    names_the_mark: bool  # True for "X" or "O", False for "You" or "Computer"


@dataclass(frozen=True)
class Turn:
    """A move of the user's, with all that the app did in answer."""

    path: Path  # it ends with this turn's move
    before: Position
    after: Position  # the same as `before` if there is an error
    announcement: Announcement | None = None
    congratulation: str = ""  # a new line such as "You win!"
    new_draw: str = ""  # a new line such as "Draw"
    says_draw: bool = False
    shows_something_else: bool = False  # a new text or style that the grader can't read
    square_changed_style: bool = False
    may_be_covered: bool = False  # by a "Game over" box, whose style sheet is not here
    error: EarlyVerdict | None = None  # a crash, a freeze, or a board that could not be read

    @property
    def move(self) -> Move:
        return self.path[-1]

    @cached_property
    def before_reply(self) -> Position:
        """The position after the user's own move: the one that the computer must answer."""
        if self.move == SWITCH or self.before.is_over:
            return self.before
        return self.before.play(self.move)

    @cached_property
    def new_squares(self) -> list[Square]:
        return [each for each in self.before.empty_squares if self.after.squares[each] != EMPTY]

    @cached_property
    def replies(self) -> list[Square]:
        """The squares that the computer took."""
        return [square for square in self.new_squares if square != self.move]

    @cached_property
    def is_legal(self) -> bool:
        """Whether the board shows the user's move, then at most one legal reply, and no more."""
        if self.error or self.before.is_over:
            return False
        if not self.replies:
            return self.move != SWITCH and self.after == self.before_reply
        if self.before_reply.is_over:
            return False
        return self.after == self.before_reply.play(self.replies[0])

    @property
    def is_unanswered(self) -> bool:
        return self.is_legal and not self.replies and not self.after.is_over


def position_of(size: Size, squares: str) -> Position:
    return Position(size, squares, "O" if squares.count("X") > squares.count("O") else "X")


def read_turn(
    path: Path, before: Position, after: Position, earlier: View, old: View, new: View
) -> Turn:
    """Returns the turn that led from the `old` view to the `new`. `earlier` came before them."""
    lines = list(Counter(new.lines) - Counter(old.lines))
    user: Player = "O" if path.count(SWITCH) % 2 else "X"
    plain = (WHOSE_TURN, DRAW, ROLES["history"], ROLES["switch"])
    has_other_text = not all(any(words.search(line) for words in plain) for line in lines)
    move = path[-1]
    has_new_style = move != SWITCH and _appearance_of(old, move) != _appearance_of(new, move)
    return Turn(
        path,
        before,
        after,
        announcement=_announcement_in(lines, user),
        congratulation=next(filter(YOU_WIN.search, lines), ""),
        new_draw=next(filter(DRAW.search, lines), ""),
        says_draw=any(map(DRAW.search, new.lines)),
        shows_something_else=has_other_text or not new.appearance <= old.appearance,
        square_changed_style=has_new_style,
        may_be_covered=not old.has_all_styles and not old.appearance <= earlier.appearance,
    )


def _appearance_of(view: View, square: Square) -> list[object]:
    elements = view.board.cells[square].walk() if view.board else ()
    return [(each.class_name, each.style) for each in elements]


def _announcement_in(lines: list[str], user: Player) -> Announcement | None:
    # A message may be spread over two elements, as "Winner" above "X".
    found = []
    for line in [*lines, " ".join(lines)]:
        for match in filter(None, (words.search(line) for words in WINNER)):
            who = match["who"].upper()
            if who in ("X", "O"):
                found.append(Announcement(line, "X" if who == "X" else "O", names_the_mark=True))
            else:
                found.append(
                    Announcement(line, user if THE_USER.match(who) else other(user), False)
                )
    return max(found, key=lambda each: each.names_the_mark, default=None)
