"""The value of a square in words, for Show values and for `tictactoe solve`."""

from tictactoe_app.ai.wording import counted
from tictactoe_app.engine import Result


def in_words(result: Result) -> str:
    """Describes the result, such as "win in 3 moves", "draw" or "unknown"."""
    length = f" in {counted(result.plies, 'move')}" if result.plies else ""
    return (result.value or "unknown") + length


def as_label(result: Result) -> str:
    """Shortens the result to fit a square, such as "Win in 3", "Draw" or "Unknown"."""
    length = f" in {result.plies}" if result.plies else ""
    return (result.value or "unknown").capitalize() + length


def in_brief(result: Result) -> str:
    """Abbreviates the result, such as "W3", "D" or "?"."""
    return (result.value or "?")[0].upper() + str(result.plies or "")
