"""Every word and symbol by which the grader understands a page."""

import re
from typing import Literal

from tictactoe_app.game import EMPTY

Role = Literal[
    "history", "other", "computer", "switch", "reset", "apply", "start", "more", "fewer", "unknown"
]
Axis = Literal["rows", "columns", "size"]


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


# What a square shows as text, and what the name of a picture in it may contain.
MARK_TEXTS = {
    "X": _any_of("x", "[×✕✖❌✗✘❎]"),
    "O": _any_of("o", "0", "[○◯⭕⚪]"),
    EMPTY: _any_of("", r"[-_.·–—]"),
}
PICTURES = {
    "X": _any_of(r"\b(x|cross|times|close|xmark)\b"),
    "O": _any_of(r"\b(o|circle|nought|zero|ring)\b"),
    EMPTY: _any_of(r"\b(empty|blank)\b"),
}

_COMPUTER = r"(computer|cpu|ai|bot|machine)"

# What a button does. The first pattern that is found in its label counts.
ROLES: dict[Role, re.Pattern[str]] = {
    "history": _any_of(r"\b(go|jump|back|return) (back )?to (the )?(game|move|start|step|turn|#)",
                       r"\b(move|step|turn) ?#? ?\d+", r"^game start$"),
    "other": _any_of(r"\b(sort|order|ascending|descending|reverse|theme|dark|light)\b",
                     r"\b(sound|mute|music|undo|redo|scores?|scoreboard|stats)\b"),
    "computer": _any_of(rf"\b(vs|versus|against|with)\W+(the |an? )?{_COMPUTER}\b",
                        r"\b(single|one|1)\W?player\b", rf"^\W*{_COMPUTER}\W*$"),
    "switch": _any_of(r"^\W*(switch|swap)( to)?( play as)?(\W+[xo])?\W*$",
                      r"^\W*(switch|swap|change) (players?|sides?)\b(?! mode)",
                      r"^\W*switch to player\b"),
    "apply": _any_of(r"^\W*(apply|set|update|resize|submit|confirm|ok|create|generate)\b",
                     r"\bchange (the )?(board|grid|size)"),
    "reset": _any_of(r"\b(reset|restart|replay|rematch|clear)\b",
                     r"\b(new (game|round)|(play|try|start) again|start over)\b"),
    "start": _any_of(r"^\W*(start|play|begin)( (the )?game| now)?\W*$"),
    "more": _any_of(r"\+", r"\b(add|increase|more)\b"),
    "fewer": _any_of(r"(^|\s)[-−–]($|\s|1|row|col)", r"\b(remove|decrease|fewer)\b"),
}  # fmt: skip

PLAY_AS_X = _any_of(r"^\W*(play|start) as (player )?x\W*$")

# Which side of the board a field or a button sets. "Size: [3] × [3]" has the sign for a label.
AXES: dict[Axis, re.Pattern[str]] = {
    "rows": _any_of(r"(?<!in a )(?<!in-a-)\b(rows?|height)\b"),
    "columns": _any_of(r"\b(col(umn)?s?|width)\b", r"^[x×]$"),
    "size": _any_of(r"\b(size|dimensions?)\b"),
}

# How a page names the winner. A score such as "X wins: 2" names none.
_WHO = rf"(?P<who>[xo]|you|i|player ?[12]|{_COMPUTER})"
WINNER = (
    _any_of(rf"\b(winner|victor|champion|won by)( is)?\W*(the |player )?\W*{_WHO}\b"),
    _any_of(rf"\b{_WHO}\W*( player| has| have| is| are)?( the)? (wins?|won|winner)\b(?!\W*\d)"),
    _any_of(r"\b(?P<who>you (lose|lost))\b"),
)
YOU_WIN = _any_of(r"\byou( have|.ve| are the|.re the)? (win|won|winner)\b(?!\W*\d)")
THE_USER = _any_of(r"you$", r"player ?1")
DRAW = _any_of(r"\b(draw|drawn|tie|tied|stalemate|no winner|cat'?s game)\b")
WHOSE_TURN = _any_of(
    r"^.{0,12}\b(next|turn|current player|to (move|play)|you are|your move)\b.{0,12}$"
)
