"""A whole game as text for the address bar: `v1/3x3/b2,a1,4x4k3,c3/at4/X/minimax`.

Version 2 adds the marks of the start and its side to move: `v2/3x3/XO2X4/O/c3/at1/O/minimax`.
docs/links.md defines both. Links are kept by their users, so every version must always open.
"""

import re
from contextlib import suppress
from string import ascii_lowercase as COLUMN_LETTERS
from urllib.parse import unquote

from .marks import EMPTY, Player
from .match import OPPONENTS, Match, Opponent
from .position import Position
from .size import Size
from .timeline import History, Step, after_move, after_resize

MAX_LENGTH = 8000  # a full history needs at most 7,000; the page cuts longer text short
CUT_SHORT = "The link is cut short: copy all of it."

_PARTS = {"v1": 6, "v2": 8}  # between the slashes, the version included
_SIZE = re.compile(r"([0-9]{1,2})x([0-9]{1,2})(?:k([0-9]{1,2}))?")
_MARKS = re.compile(r"(?:[xo]|[1-9][0-9]{0,2}(?![0-9]))+")
_MOVE = re.compile(r"([a-z])([0-9]{1,2})")
_AT = re.compile(r"at([0-9]{1,3})")
_NO_STEPS = "-"


def write_link(match: Match) -> str:
    if match.self_play:
        match = match.pause()  # A link opens with self-play paused.
    size, *steps = map(_write_step, match.history)
    game = f"{','.join(steps) or _NO_STEPS}/at{match.step_number}/{match.user_side}"
    start = match.history[0].position
    if start == Position.empty(start.size):
        return f"v1/{size}/{game}/{match.opponent}"
    # A run of empty squares is written as its length: chat programs turn -- into a long dash.
    marks = re.sub(f"{EMPTY}+", lambda run: str(len(run[0])), start.squares)
    return f"v2/{size}/{marks}/{start.to_move}/{game}/{match.opponent}"


def read_link(link: str) -> Match:
    """Replays the link by the rules. A ValueError says what is wrong, without quoting the link."""
    *start, steps, at, side, opponent_name = _parts_of(link)
    opponent = _read_opponent(opponent_name)
    history: History = (Step(_read_start(*start)),)
    for step in [] if steps == _NO_STEPS else steps.split(","):
        try:
            history = _replay_step(history, step)
        except ValueError as error:
            cause = f"Step {len(history):,} of the link cannot be played. {error}"
            raise ValueError(cause) from None
    if not (current := _AT.fullmatch(at)) or int(current[1]) >= len(history):
        raise ValueError("The link's current step is not in its history.")
    match = Match(history, int(current[1]), _read_player(side), opponent)
    return match.pause() if opponent == "off" else match


def salvage_link(link: str, opponent: Opponent) -> Match:
    """Returns as much of a broken link's game as is certain. With no start, raises a ValueError.

    The game is at its last step, with the user to move. It is against `opponent`, unless the link
    names one.
    """
    version, parts = _split(link)
    # An ellipsis, or any other sign that links do not have, is where it was cut.
    intact = re.split(r"[^a-z0-9,/-]", re.sub(r"\s", "", "/".join(parts)))[0]
    start_length = _PARTS[version] - 5
    *start, rest = intact.split("/", start_length)
    if len(start) < start_length:
        raise ValueError(CUT_SHORT)
    history: History = (Step(_read_start(*start)),)
    steps, has_ended, ending = rest.partition("/")
    *whole, last = steps.split(",")
    with suppress(ValueError):
        for step in whole:
            history = _replay_step(history, step)
        if has_ended or _is_complete_move(last, history[-1].position.size):
            history = _replay_step(history, last)
    side: Player = "O" if ending.split("/")[1:2] == ["o"] else "X"
    opponent = next((name for name in OPPONENTS if name in parts), opponent)
    return Match(history, len(history) - 1, side, opponent).pause()


def unescaped(text: str) -> str:
    """Decodes escapes such as %2F, twice, since a mail program may have escaped them again."""
    return unquote(unquote(text))


def _split(link: str) -> tuple[str, list[str]]:
    """Returns the link's version, and as many of its parts as are there."""
    link = unescaped(link).strip().lower()
    if len(link) > MAX_LENGTH:
        raise ValueError("The link is too long.")
    version, *parts = link.rstrip(".…").split("/")
    if version not in _PARTS:
        if re.fullmatch(r"v[0-9]+", version):
            raise ValueError("The link is from a version of the game that this one does not know.")
        raise ValueError("The link is damaged: it should start with v1/ or v2/.")
    return version, parts[: _PARTS[version] - 1]


def _parts_of(link: str) -> list[str]:
    """Returns the parts after the version, without what a chat or mail program has added."""
    version, parts = _split(link)
    if re.search(r"…|\.\.\.", "/".join(parts[:-1])):
        raise ValueError(CUT_SHORT)
    if len(parts) < _PARTS[version] - 1:
        has_its_end = any(part.startswith(OPPONENTS) for part in parts)
        raise ValueError("The link is damaged: a part is missing." if has_its_end else CUT_SHORT)
    # Mail breaks long lines, and a sentence goes on after the last word.
    last_word = re.split(r"[\W_]", parts[-1].lstrip(), maxsplit=1)[0]
    return [*("".join(part.split()) for part in parts[:-1]), last_word]


def _write_step(step: Step) -> str:
    size = step.position.size
    if step.move is None:
        return f"{size.rows}x{size.columns}" + (f"k{size.in_a_row}" if size.in_a_row else "")
    row, column = size.place_of(step.move)
    return f"{COLUMN_LETTERS[column - 1]}{row}"


def _read_start(size_text: str, marks: str | None = None, to_move: str = "x") -> Position:
    if not (size := _read_size(size_text)):
        raise ValueError("The link is damaged: its size should be written as 3x3.")
    if marks is None:
        return Position.empty(size)
    if _MARKS.fullmatch(marks):
        squares = re.sub("[0-9]+", lambda run: EMPTY * int(run[0]), marks.upper())
        if len(squares) == size.area:
            return Position(size, squares, _read_player(to_move))
    raise ValueError(f"The link is damaged: its marks do not fit a {size} board.")


def _replay_step(history: History, step: str) -> History:
    position = history[-1].position
    if move := _MOVE.fullmatch(step):
        position.require_open()
        square = position.size.square_at(int(move[2]), COLUMN_LETTERS.index(move[1]) + 1)
        if (mark := position.squares[square]) != EMPTY:
            place = position.size.name_of(square).capitalize()
            raise ValueError(f"{place} is already taken by {mark}.")
        return after_move(history, square)
    if not (size := _read_size(step)):
        raise ValueError("It is neither a move, as b2, nor a size, as 4x4.")
    resized = after_resize(history, size)
    if len(resized) <= len(history):
        raise ValueError("A resize must follow a move or a set-up, and change the size.")
    return resized


def _is_complete_move(step: str, size: Size) -> bool:
    """Returns whether `step` cannot have been cut short, as h12 to h1, or 4x4k3 to 4x4."""
    move = _MOVE.fullmatch(step)
    return move is not None and int(move[2]) * 10 > size.rows


def _read_size(text: str) -> Size | None:
    if not (size := _SIZE.fullmatch(text)):
        return None
    return Size(int(size[1]), int(size[2]), int(size[3]) if size[3] else None)


def _read_player(text: str) -> Player:
    if text not in ("x", "o"):
        raise ValueError("The link is damaged: a side should be X or O.")
    return "X" if text == "x" else "O"


def _read_opponent(name: str) -> Opponent:
    if name in OPPONENTS:
        return name
    is_cut = any(opponent.startswith(name) for opponent in OPPONENTS)
    raise ValueError(CUT_SHORT if is_cut else "The link's opponent is unknown.")
