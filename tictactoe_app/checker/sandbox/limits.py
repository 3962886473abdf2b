"""The limits that the command sets from outside, on code that cannot be stopped from inside."""

from tictactoe_app.guard import MEGABYTES

from .reply import Failure

TOO_LARGE = Failure("memory", f"took more than {MEGABYTES:,} MB of memory, and was ended")
POLL = 0.05  # seconds between two looks at the code

# The time limit counts CPU time. This wall-clock limit is for code that waits, and so uses none.
# It is generous, since the machine may be busy.
WALL_FACTOR, WALL_GRACE = 4, 10.0


class StoppedError(Exception):
    """The caller no longer wanted the answer."""


def wall_limit(seconds: float) -> float:
    return seconds * WALL_FACTOR + WALL_GRACE
