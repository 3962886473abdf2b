"""A whole game as text for the address bar: `v1/3x3/b2,a1,4x4k3,c3/at4/X/minimax`.

docs/links.md defines the format. Links are kept by their users, so version 1 must always open.
"""

import re
from string import ascii_lowercase as COLUMN_LETTERS

from .marks import Player
from .match import OPPONENTS, Match
from .position import Position
from .size import Size
from .timeline import History, Step, after_move, after_resize

MAX_LENGTH = 8000  # a full history needs at most 6,600; the page cuts longer text short

_LINK = re.compile(r"v1/([^/]+)/([^/]+)/at([0-9]{1,3})/([XO])/([a-z]+)")
_SIZE = re.compile(r"([0-9]{1,2})x([0-9]{1,2})(?:k([0-9]{1,2}))?")
_MOVE = re.compile(r"([a-z])([0-9]{1,2})")
_NO_STEPS = "-"


def write_link(match: Match) -> str:
    if match.self_play:
        match = match.pause()  # whoever opens the link should not find the game running away
    start, *steps = map(_write_step, match.history)
    played = ",".join(steps) or _NO_STEPS
    return f"v1/{start}/{played}/at{match.step_number}/{match.user_side}/{match.opponent}"


def read_link(link: str) -> Match:
    """Replays the link by the rules. A ValueError says what is wrong, without quoting the link."""
    if len(link) > MAX_LENGTH:
        raise ValueError("It is too long.")
    if re.match(r"v(?!1/)[0-9]+/", link):
        raise ValueError("It is from a version of the game that this one does not know.")
    # Some mail and chat programs escape the punctuation.
    parts = _LINK.fullmatch(re.sub("(?i)%2c", ",", re.sub("(?i)%2f", "/", link)))
    if not parts:
        raise ValueError("It is damaged or cut short.")
    start, steps, step_number, side, opponent_name = parts.groups()

    history: History = (Step(Position.empty(_read_size(start))),)
    for step in [] if steps == _NO_STEPS else steps.split(","):
        try:
            history = _after(history, step)
        except ValueError as error:
            raise ValueError(f"Step {len(history):,} cannot be played. {error}") from None
    if int(step_number) >= len(history):
        raise ValueError("Its current step is not in its history.")
    if opponent_name not in OPPONENTS:
        raise ValueError("Its opponent is unknown.")
    user_side: Player = "X" if side == "X" else "O"
    match = Match(history, int(step_number), user_side, opponent_name)
    return match.pause() if match.opponent == "off" else match


def _write_step(step: Step) -> str:
    size = step.position.size
    if step.move is None:
        return f"{size.rows}x{size.columns}" + (f"k{size.in_a_row}" if size.in_a_row else "")
    row, column = size.place_of(step.move)
    return f"{COLUMN_LETTERS[column - 1]}{row}"


def _after(history: History, step: str) -> History:
    if move := _MOVE.fullmatch(step):
        column = COLUMN_LETTERS.index(move[1]) + 1
        return after_move(history, history[-1].position.size.square_at(int(move[2]), column))
    resized = after_resize(history, _read_size(step))
    if len(resized) <= len(history):
        raise ValueError("A resize must follow a move, and change the size.")
    return resized


def _read_size(text: str) -> Size:
    if not (size := _SIZE.fullmatch(text)):
        raise ValueError("It is damaged.")
    return Size(int(size[1]), int(size[2]), int(size[3]) if size[3] else None)
