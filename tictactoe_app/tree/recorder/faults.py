"""How an edited function can fail to make a tree, and the words for it."""

from traceback import extract_tb
from types import CodeType

from tictactoe_app.thinking.watchdog import EndlessLoopError, describe_failure


class BrokenFunctionError(ValueError):
    """Raised when the function, as it has been edited, makes no tree."""


class BrokenAlphaBetaError(BrokenFunctionError):
    """Raised when that function is `alpha_beta`, so that plain minimax still has a tree."""


class Fault(BaseException):
    """Says what the function did wrong, in words that follow its name."""


def describe_fault(code: CodeType, error: BaseException) -> str:
    """Says what ended a run of the function that has this code, and at which line."""
    if isinstance(error, EndlessLoopError):  # The watchdog stops a loop whose lines are slow.
        return f"{code.co_name} {describe_failure(error)}."
    what = str(error) if isinstance(error, Fault) else f"raised {error!r:.200}"
    frames = extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == code.co_filename]
    return f"{code.co_name} {what}." + (f" It was at line {lines[-1]}." if lines else "")
