"""The book's file, which has an entry for each board size."""

import json
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from tictactoe_app.engine.symmetry import board_symmetries
from tictactoe_app.game import EMPTY, Player, Position, Size, Square, Value

BOOK_FILE = Path(__file__).with_name("book.json")  # `make sizes` writes it


def standard_form(squares: str, size: Size) -> tuple[str, list[list[Square]]]:
    """Returns the mirror image under which a board is stored, and the symmetries that give it."""
    symmetries = board_symmetries(size.rows, size.columns)
    images = ["".join(map(squares.__getitem__, symmetry)) for symmetry in symmetries]
    first = max(images)
    return first, [
        symmetry for symmetry, image in zip(symmetries, images, strict=True) if image == first
    ]


def whose_turn(squares: str) -> Player | None:
    """Returns the side to move if X began on the empty board, or None if that cannot be so."""
    lead = squares.count("X") - squares.count("O")
    return "X" if lead == 0 else "O" if lead == 1 else None


@dataclass(frozen=True)
class BookEntry:
    """What is proven of the empty board, and the moves that a small search would not find."""

    size: Size  # with no more rows than columns
    value: Value  # for X: a win or a draw
    moves: dict[str, Square] = field(default_factory=dict)  # by the board's standard form

    @property
    def players(self) -> list[Player]:
        """The players that the book has moves for. The loser of a won size has none."""
        return ["X"] if self.value == "win" else ["X", "O"]

    def goal(self, player: Player) -> Value | None:
        """Returns the result that the book guarantees the player, if any."""
        return self.value if player in self.players else None

    def moves_in(self, position: Position) -> set[Square]:
        """Returns the book's move and its mirror images. The set is empty outside the book."""
        board, symmetries = standard_form(position.squares, position.size)
        return (
            {symmetry[self.moves[board]] for symmetry in symmetries}
            if board in self.moves
            else set()
        )

    def may_have_led_to(self, position: Position) -> bool:
        """Returns whether the player to move can have come here by following the book."""
        player = position.to_move

        def leads_on(earlier: Position) -> bool:
            if earlier.to_move != player:
                moves = set(earlier.empty_squares)
            elif earlier == position or not (moves := self.moves_in(earlier)):
                return True
            played = (move for move in moves if position.squares[move] == earlier.to_move)
            return any(leads_on(earlier.play(move)) for move in played)

        return leads_on(Position.empty(position.size))

    def has_just_played(self, position: Position) -> bool:
        """Returns whether a book move leads here, so that its player's goal is proven."""
        return standard_form(position.squares, position.size)[0] in self._after_moves

    @cached_property
    def _after_moves(self) -> set[str]:
        boards = {EMPTY * self.size.area}  # O's part of the book begins here
        for board, move in self.moves.items():
            after = f"{board[:move]}{whose_turn(board)}{board[move + 1 :]}"
            boards.add(standard_form(after, self.size)[0])
        return boards


Book = dict[Size, BookEntry]


def entry_for(position: Position) -> BookEntry | None:
    """Returns the size's entry, or None if it has none or the position is not from its start."""
    shorter, longer = sorted((position.size.rows, position.size.columns))
    if position.size.win_length != shorter or whose_turn(position.squares) != position.to_move:
        return None
    return published_book().get(Size(shorter, longer))


@cache
def published_book() -> Book:
    return read_book(BOOK_FILE)


def read_book(path: Path) -> Book:
    """Reads a book. A missing file counts as an empty book."""
    found = json.loads(path.read_text(encoding="utf-8")) if path.exists() else []
    entries = [BookEntry(Size(*each["size"]), each["value"], each["moves"]) for each in found]
    return {entry.size: entry for entry in entries}


def as_json(book: Book) -> list[object]:
    return [
        {
            "size": [size.rows, size.columns],
            "value": book[size].value,
            "moves": dict(sorted(book[size].moves.items())),
        }
        for size in sorted(book, key=lambda size: (size.rows, size.columns))
    ]
