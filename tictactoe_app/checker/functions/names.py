"""What students call their functions and parameters. Case, underscores and digits don't count."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

PYTHON = (".py", ".ipynb")

# Patterns for the names of functions, the likeliest first.
ADAPTER = "moveforcheck"
CERTAIN_PLAYERS = (
    ADAPTER,
    "findbestmove",
    "findbestmove.*minimax.*",
    "findbestmove.*",
    ".*bestmove",
)
OTHER_PLAYERS = (*CERTAIN_PLAYERS, ".*(minimax|optimal).*")  # also checked, after the first
PLAYERS = (
    *CERTAIN_PLAYERS,
    ".*best(mov|spot|square|action).*",
    "(get|make|find|choose)?(ai|bot|comp|computer|cpu|minimax|optimal)(move|turn|play|choice)",
    "(get|find|choose|pick|select)(next)?move|nextmove",
)
MINIMAX = ("min[ia]?max", "negamax|alphabeta|minimax(ab|alphabeta|score|algo.*)")
COURSE_WINNERS = "calculatewinner.*"
WINNERS = (
    "calculatewinner",
    COURSE_WINNERS,
    "(calc|check|checkfor|compute|decl.*|determine|find|get|is)?winner|checkwin|whowon|haswon",
)
FUNCTIONS = PLAYERS + MINIMAX + WINNERS

Role = Literal[
    "board", "mover", "opponent", "x_moves", "o_moves", "true", "size", "rows", "columns",
    "win_length", "zero", "area", "lowest", "highest",
]  # fmt: skip

# Patterns for the names of parameters, each with its possible roles. A trial picks the role.
_WHO = "(player|mark|marker|symbol|letter|piece|sign|token|side)"
ROLES: dict[str, tuple[Role, ...]] = {
    "player": ("mover", "opponent"),
    f"(ai|bot|comp|computer|cpu|my|me|own|max){_WHO}?": ("mover",),
    f"(hu|human|opp|opponent|other|enemy|user|min){_WHO}?": ("opponent",),
    "xisnext|(is)?xs?(turn|next|tomove|moves)|isx": ("x_moves",),
    "oisnext|(is)?os?(turn|next|tomove|moves)|iso": ("o_moves",),
    "(is)?(max|maximi[sz].*|min|minimi[sz].*|(ai|computer|player|human)s?turn|ai)(player|turn)?": (
        "x_moves", "o_moves", "true",
    ),
    f"(cur|curr|current|next|active)?({_WHO}+|turn|tomove|mover|who|p)(move|turn|tomove)?": (
        "mover", "x_moves", "o_moves", "opponent",
    ),
    "(n|num|board|grid)?(rows?|height)(count)?": ("rows",),
    "(n|num|board|grid)?(col(umn)?s?|width)(count)?": ("columns",),
    "k|(win|winning|line)(len|length|count|size|condition|streak)|n?inarow|.*towin|streak": (
        "win_length",
    ),
    "(board|grid)?(size|dim|dims|dimensions?)": ("size", "rows"),
    "n|m": ("rows", "columns", "win_length"),
    "(max|cur|current)?depth|level|ply|d": ("area", "zero"),
    "alpha|a": ("lowest",),
    "beta|b": ("highest",),
}  # fmt: skip
BOARD = "squares|.*board|grid|cells|state"

# The type's length is bounded, or a table on one long line would take quadratic time.
_DEFINITION = re.compile(
    r"\b(?:def|function)\s+(\w+)"
    r"|\b(\w++)\s*+(?::[^=\n]{1,100}+)?=\s*+(?:async|function|\(|\w++\s*+=>)",
    re.ASCII,
)


class Parameter(NamedTuple):
    """One parameter of a student's function."""

    name: str
    default: str | None  # as it is written in the source
    place: int  # in the list of parameters, from 0
    is_field: bool = False  # whether JavaScript destructures it, as in {boardSize}


def is_named(name: str, *patterns: str) -> bool:
    """Returns whether the name matches one of the patterns."""
    return bool(re.fullmatch("|".join(patterns), re.sub("[^a-z]", "", name.lower())))


def named(names: Iterable[str], patterns: Sequence[str]) -> list[str]:
    """Returns the names that match, in the patterns' order, with Python's own spelling first."""
    names = sorted(names, key=lambda name: name not in ("find_best_move", "calculate_winner"))
    return list(dict.fromkeys(n for pattern in patterns for n in names if is_named(n, pattern)))


def defined_in(text: str) -> list[str]:
    """Returns the names of the functions that a text seems to define, in either language."""
    found = [declared or assigned for declared, assigned in _DEFINITION.findall(text)]
    methods = re.findall(r"(?m)^[ \t]*(\w+)\([^()\n]*\) ?\{", text, re.ASCII)
    return found + named(methods, FUNCTIONS)


def names_in(text: str) -> list[str]:
    """Returns the names that may be functions: those that the text defines, and the usual ones."""
    words = dict.fromkeys(["find_best_move", "calculate_winner", *re.findall(r"\w+", text, re.A)])
    return list(dict.fromkeys([*defined_in(text), *named(words, FUNCTIONS)]))


def roles_of(parameter: Parameter) -> tuple[Role, ...]:
    """Returns what a parameter may stand for, going by its name."""
    return next((roles for names, roles in ROLES.items() if is_named(parameter.name, names)), ())


def is_a_mark(variable: str) -> bool:
    """Returns whether a variable's name says that it holds the computer's mark or the user's."""
    return roles_of(Parameter(variable, None, 0)) in (("mover",), ("opponent",))


def board_among(parameters: Sequence[Parameter]) -> Parameter | None:
    """Returns the parameter that most likely takes the board, or None if none can."""
    plain = [each for each in parameters if not each.is_field]
    likeliest = (
        [each for each in plain if each.name == "squares"]
        or [each for each in plain if is_named(each.name, BOARD)]
        or [each for each in plain if not roles_of(each) and each.default is None]
        or [each for each in plain if len(each.name) == 1]
    )
    return likeliest[0] if likeliest else None
