"""Recognizes the lines of words above and below a board, and reads who is to move from them."""

import re

from tictactoe_app.game.marks import Player, other

from .guesses import Guesser, unclear_error
from .labels import column_labels
from .symbols import normalize, within_limit

# Three symbols of a board together, one of them a mark or a bar. A title never has them.
ROW_LIKE = re.compile(
    r"(?<![\w'])(?=[-._ \t,;/]{0,60}[XO|])(?:[-XO._|/][ \t,;]{0,9}){3}(?![A-NP-WYZ])", re.I
)

_LABELLED_ROW = re.compile(r"^\W*+row ?\d++\W|[:=](?:[-._/ ],?){3,}+$", re.I)
_WORDLESS_TITLE = re.compile(r"```.*|\d++x\d++:|.*[^\W\dXO_]:", re.I)
_TITLE_BEFORE_ROW = re.compile(r"^[^\W\d_][\w' ]{3,40}(?<!\d)[:=] ?")
_SYMBOLS_AFTER_TITLE = re.compile(r"([^\W\d_][\w ]{2,40}[:=] ?)([-XOxo._*\d|,;\[\] \t]*[^ ])\s*")
_NAMES_BOARD = re.compile(r"(?:board|grid|position)[:=]", re.I)
_SHELL_PROMPT = re.compile(
    r"(?:\(\S+\) )?(?:\S+@\S+|PS .*>|[A-Z]:\\.*>|[$%\u276f➜](?: *$| +\w\w)|~/)"
)
# A side stands next to a word for its turn, with only small words and punctuation between.
_GAP = r"(?:[-_:=>*'\"() \t]|player|move|side|is|for|of|up|goes|plays|s\b){0,12}"
_TURN = r"(?:turn|next|to.?(?:move|play|go)|(?:'s|(?:,[a-z' ]{1,9})?your) (?:turn|move|go),?)"
_TURN_THEN_SIDE = re.compile(
    rf"(?<!last )(?<!previous )\b(?!')(?:{_TURN}|current|active|now playing){_GAP}"
    rf"(?!{ROW_LIKE.pattern})\b([XO])\b",
    re.I,
)
_SIDE_THEN_TURN = re.compile(rf"\b([XO])\b{_GAP}{_TURN}(?!\w)", re.I)
# These tell of a move that has been made: "after X's move", and a prompt with its answer.
_JUST_MOVED = re.compile(r"\bafter (?:player )?([XO])(?:'s)? (?:move|turn|play)\w*", re.I)
_ANSWERED = re.compile(
    r"(?:\b[XO]'s|(?:\b[XO]\b.{0,20})?\byour)\b.{0,40}[:?>] *[A-Z]?\d[\d, ]*$", re.I | re.M
)


def without_titles(text: str, guesser: Guesser) -> str:
    """Removes lines of words, a code fence, and the `Board:` of `Board: XO-/-X-/---`."""
    lines = within_limit(text.strip("\n").split("\n"))
    board = [n for n, line in enumerate(lines) if line.strip(" ") and not _is_title(line)]
    if not board:
        if text.strip():
            raise ValueError("There are words here, but no board such as XO-/-X-/---.")
        return "\n".join(lines)
    first, last = board[0], board[-1]
    # The first row may stand on the title's own line.
    if above := [n for n in range(first) if _SYMBOLS_AFTER_TITLE.fullmatch(lines[n])][-1:]:
        is_next = not "".join(lines[above[0] + 1 : first]).strip()
        if is_next and _holds_row(lines[above[0]], lines[first], guesser):
            first = above[0]
    # A title's underline is as long as the title, and unlike the rows.
    underline = "-" * len(lines[first - 1].strip()) if 0 < first < last else None
    if lines[first] == underline and len(re.findall("[^ |]", lines[last])) != len(underline):
        first += 1
    # A spreadsheet pads its title with separators, and so it does a blank line under the title.
    is_gap = first and re.fullmatch("[,;\t]+", lines[first]) and lines[first] in lines[first - 1]
    if is_gap and last - first == len(lines[first]) + 1:
        raise unclear_error("the blank line under the title is a row of the board")
    if title := _TITLE_BEFORE_ROW.match(lines[first]):
        indent = " " * title.end()
        is_aligned = first < last and lines[last].startswith(indent)
        lines[first] = (indent if is_aligned else "") + lines[first][title.end() :]
    kept = (x for n, x in enumerate(lines) if first <= n <= last or not x.strip(" "))
    return "\n".join(kept).strip("\n")


def side_named(text: str) -> Player | None:
    """Returns the side to move, if a title such as "O to move" names it."""
    text = normalize(text).upper()
    after_move = [other(mover) for mover in _JUST_MOVED.findall(text)]
    text = _ANSWERED.sub("", _JUST_MOVED.sub("", text))
    named = set(_TURN_THEN_SIDE.findall(text) or _SIDE_THEN_TURN.findall(text) or after_move)
    return "X" if named == {"X"} else "O" if named == {"O"} else None


def check_no_words(text: str) -> None:
    """Raises a ValueError for a line of words among the rows, since that is the real mistake."""
    for line in text.split("\n"):
        if _has_word(line) and not _LABELLED_ROW.search(line) and not column_labels(line):
            mark = re.findall(r"[^\W\d_XOxo]", line)[0]
            shown = "".join(each if each.isprintable() else " " for each in line.strip()[:30])
            raise ValueError(f'Unknown mark {mark!r} in the line "{shown}": give the board alone.')


def _holds_row(title: str, next_line: str, guesser: Guesser) -> bool:
    """Returns whether the symbols after a title, as in `Board: O 2 O`, are the first row."""
    words = re.split("(?<=[:=])", title)[0]
    if _NAMES_BOARD.search(words) or next_line.startswith(" " * len(words)):
        return True
    return guesser.choose("the title's line holds a row of the board", [False, True])


def _is_title(line: str) -> bool:
    if _SHELL_PROMPT.match(line):
        return True
    if ROW_LIKE.search(line) or _LABELLED_ROW.search(line) or column_labels(line):
        return False
    return _has_word(line) or _WORDLESS_TITLE.fullmatch(line.strip()) is not None


def _has_word(line: str) -> bool:
    """Returns whether the line has a word. A row with one mistyped letter must not count."""
    words = re.findall(r"[^\W\d_]{3,}", line.upper())
    return any(len(set(word) - {"X", "O"}) > 1 for word in words)
