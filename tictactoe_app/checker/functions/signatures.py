"""How to call a student's function: what each parameter gets, and what the result means."""

import json
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from tictactoe_app.checker.sandbox.reply import Failure, Reply
from tictactoe_app.game import CLASSIC, EMPTY, Position, Size, other
from tictactoe_app.game.size import is_between

from .formats import IN_PLACE, INDEX, MOVES, STANDARD, BoardFormat, Viewpoint, score_in
from .names import ADAPTER, COURSE_WINNERS, Parameter, Role, board_among, is_named, roles_of
from .verdicts import exact_results

# The value that a parameter gets, by its role.
ARGUMENTS: dict[Role, Callable[[Position, BoardFormat], object]] = {
    "board": lambda position, board_format: board_format.board(position),
    "mover": lambda position, board_format: board_format.mark(position.to_move),
    "opponent": lambda position, board_format: board_format.mark(other(position.to_move)),
    "x_moves": lambda position, _: position.to_move == "X",
    "o_moves": lambda position, _: position.to_move == "O",
    "true": lambda *_: True,
    "size": lambda position, _: _size_as_data(position.size),
    "rows": lambda position, _: position.size.rows,
    "columns": lambda position, _: position.size.columns,
    "win_length": lambda position, _: position.size.win_length,
    "zero": lambda *_: 0,
    "area": lambda position, _: position.size.area,
    "lowest": lambda *_: -1e300,  # JSON has no infinity
    "highest": lambda *_: 1e300,
}
TURN_ROLES: tuple[Role, ...] = ("mover", "opponent", "x_moves", "o_moves")
SIZE_ROLES: tuple[Role, ...] = ("size", "rows", "columns", "win_length")


class CallSignature(NamedTuple):
    """One way to call a function. A trial finds out which of the possible ones is right."""

    name: str
    roles: dict[Parameter, Role]
    board_format: BoardFormat = STANDARD
    result: str = INDEX  # how a player gives its move
    viewpoint: Viewpoint = "X"  # the side that a minimax scores for
    is_standard: bool = False  # It has the manual's signature, so every error is its own fault.

    def __str__(self) -> str:
        return f"{self.name}({', '.join(parameter.name for parameter in self.roles)})"

    @property
    def board_index(self) -> str:
        """The board's place among the arguments, as a key of the JSON that the host gets."""
        return next(str(each.place) for each, role in self.roles.items() if role == "board")

    @property
    def is_adapter(self) -> bool:
        """Whether this function is the student's adapter."""
        return is_named(self.name, ADAPTER)

    def takes(self, *roles: Role) -> bool:
        """Returns whether any parameter has one of these roles."""
        return any(role in roles for role in self.roles.values())

    def can_describe(self, size: Size) -> bool:
        """Returns whether the parameters can give this size. A square board needs only one."""
        if self.takes("size") or (self.takes("rows") and self.takes("columns")):
            return True
        return size.rows == size.columns and self.takes("rows", "columns")

    def arguments(self, position: Position) -> dict[int, Any]:
        """Returns the arguments for this position, by their places in the call."""
        arguments: dict[int, Any] = {}
        for parameter, role in self.roles.items():
            value = ARGUMENTS[role](position, self.board_format)
            if parameter.is_field:
                value = arguments.get(parameter.place, {}) | {parameter.name: value}
            arguments[parameter.place] = value
        return arguments

    def call_as_text(self, position: Position, in_javascript: bool) -> str:
        """Returns the call that is made for this position, as the student could repeat it."""
        arguments, names = self.arguments(position), {each.place: each.name for each in self.roles}
        if in_javascript:
            places = range(max(arguments) + 1)
            texts = [json.dumps(arguments[n]) if n in arguments else "undefined" for n in places]
        else:
            texts = [
                ("" if place == index else f"{names[place]}=") + _in_python(arguments[place])
                for index, place in enumerate(sorted(arguments))
            ]
        return f"{self.name}({', '.join(texts)})"

    @property
    def has_usual_flag(self) -> bool:
        """Whether a flag such as `isMaximizing` is true when the side that scores high moves."""
        scorer: Role = "o_moves" if self.viewpoint == "O" else "x_moves"
        return all(
            (role == scorer) == is_named(each.name, "(is)?max.*")
            for each, role in self.roles.items()
            if role in ("x_moves", "o_moves") and is_named(each.name, "(is)?(max|min).*")
        )

    def as_move(self, position: Position, reply: Reply) -> Reply:
        """Returns the reply with an empty square as its value, or else with a failure."""
        if reply.failure:
            return reply
        given = reply.board_after if self.result == IN_PLACE else reply.value
        square = MOVES[self.result](given, position, self.board_format)
        last = position.size.area - 1
        if not (isinstance(square, int) and is_between(square, 0, last)):
            failure = Failure("illegal_move", f"gave no square from 0 to {last}")
            return reply._replace(failure=failure._replace(detail=f"it returned {reply.shown}"))
        if position.squares[square] != EMPTY:
            taken = f"chose square {square} ({position.size.name_of(square)}), which is taken"
            return reply._replace(value=square, failure=Failure("illegal_move", taken))
        return reply._replace(value=square)

    def names_the_winner(self, position: Position, reply: Reply) -> bool:
        """Returns whether the reply gives the right winner, as a mark or as a line of squares.

        True is enough for a finished game, unless the function is named calculateWinner.
        """
        value, winner = reply.value, position.winner
        if reply.failure:
            return False
        if str(value).lower() in ("draw", "tie"):
            return position.is_over and not winner
        if value is True:
            return position.is_over and not is_named(self.name, COURSE_WINNERS)
        named: set[str] = set(self.board_format.players_in(value))
        if isinstance(value, list) and all(is_between(n, 0, position.size.area - 1) for n in value):
            named = {position.squares[square] for square in value}
        is_stray = self.is_standard and value and not isinstance(value, list | dict)
        return named == {winner} if winner else not (named or is_stray)

    def right_sign(self, position: Position) -> int:
        """Returns the sign of the score that a minimax should give: 1, 0 or -1."""
        winner = position.winner
        if not position.is_over:
            values = {result.value for result in exact_results(position).values()}
            winner = None if "draw" in values else other(position.to_move)
            winner = position.to_move if "win" in values else winner
        favoured = position.to_move if self.viewpoint == "mover" else self.viewpoint
        return 0 if not winner else 1 if winner == favoured else -1

    def scores_right(self, position: Position, reply: Reply) -> bool:
        score = score_in(reply.value)
        if score is None:
            return False
        sign = 1 if score > 0 else -1 if score < 0 else 0
        return sign == self.right_sign(position)

    def marks_left(self, position: Position, reply: Reply) -> int:
        """Returns how many marks the function added to the board that it was given."""
        before = position.size.area - position.squares.count(EMPTY)
        return max(len(self.board_format.players_in(reply.board_after)) - before, 0)


def candidate_signatures(name: str, parameters: Sequence[Parameter]) -> Iterator[CallSignature]:
    """Yields each way to give the parameters roles. A required one with no role allows none."""
    if not (board := board_among(parameters)):
        return
    for chosen in product(*(_choices(each, board) for each in parameters)):
        roles = {each: role for each, role in zip(parameters, chosen, strict=True) if role}
        # A flag that is always true says nothing, unless another parameter says who maximises.
        if len(set(roles.values())) == len(roles) and ("true" not in chosen or "mover" in chosen):
            yield CallSignature(name, roles)


def _choices(parameter: Parameter, board: Parameter) -> Sequence[Role | None]:
    """Returns the roles that a parameter may have. None stands for keeping its default."""
    roles: Sequence[Role] = ["board"] if parameter == board else roles_of(parameter)
    if parameter.default is None or parameter == board:
        return roles
    is_a_size = parameter.default in (str(CLASSIC.rows), "None", "null") or "size" in roles
    allowed = TURN_ROLES + SIZE_ROLES if is_a_size else TURN_ROLES
    return [*(role for role in roles if role in allowed), None]


def _in_python(value: object) -> str:
    if isinstance(value, dict):  # Python's host makes a Size of it.
        return f"Size({value['rows']}, {value['columns']})"
    return repr(value)


def _size_as_data(size: Size) -> dict[str, int | None]:
    """Returns the size as JSON. JavaScript gets it like this, and Python's host makes a Size."""
    sides = {"rows": size.rows, "columns": size.columns, "cols": size.columns}
    return {**sides, "winLength": size.win_length, "in_a_row": size.in_a_row}
