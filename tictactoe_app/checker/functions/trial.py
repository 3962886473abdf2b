"""Finds out how to call a function, by trying each signature and board format on a few boards."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from tictactoe_app.checker.sandbox.protocol import SECONDS
from tictactoe_app.checker.sandbox.reply import Replies
from tictactoe_app.game import Position

from .code import MAX_FATAL_FAILURES, StudentCode
from .formats import BoardFormat
from .signatures import CallSignature

TRIAL_SECONDS = 1.0  # for one reply, since a board in the wrong format can cause an endless loop


class Attempt(NamedTuple):
    """One way to call a function, and how well it worked."""

    signature: CallSignature
    replies: Replies
    fit: float  # from 0, which does not fit at all, to 1

    @property
    def timed_out(self) -> bool:
        return any(
            each.failure and each.failure.kind == "timeout" for each in self.replies.values()
        )


class Task(NamedTuple):
    """The job that a function should do, such as choosing a move, and how to test for it."""

    probes: Sequence[Position]  # the positions to call it on
    interpretations: Callable[[CallSignature], Iterable[CallSignature]]  # ways to read its result
    fit: Callable[[CallSignature, Replies], float]  # rates its replies, from 0 to 1

    async def attempt(self, code: StudentCode, signature: CallSignature, seconds: float) -> Attempt:
        """Calls the function on the probes, and returns the interpretation that fits best."""
        replies: Replies = {}
        earlier_failures = code.fatal_failures
        async for position, reply in code.stream(signature, self.probes, seconds):
            replies[position] = reply
            if code.fatal_failures - earlier_failures >= _allowed_failures(replies, seconds):
                break
        return best(
            Attempt(candidate, replies, self.fit(candidate, replies))
            for candidate in self.interpretations(signature)
        )


def best(attempts: Iterable[Attempt]) -> Attempt:
    """Returns the attempt that fits best. Of equal ones, it is the first."""
    return max(attempts, key=lambda attempt: attempt.fit)


async def trial(
    code: StudentCode,
    task: Task,
    candidates: Sequence[CallSignature],
    groups: Sequence[Sequence[BoardFormat]],
) -> list[Attempt]:
    """Tries the candidates on the groups of formats, and returns all the attempts.

    If none fits within TRIAL_SECONDS, one that ran out of time gets the full time limit.
    """
    attempts = await _quick_attempts(code, task, candidates, groups)
    slow = next((attempt for attempt in attempts if attempt.timed_out), None)
    if slow and not best(attempts).fit and code.seconds > TRIAL_SECONDS:
        attempts.insert(0, await task.attempt(code, slow.signature, code.seconds))
        if not attempts[0].timed_out:  # It may be quick now that its cache is full.
            attempts += await _quick_attempts(code, task, candidates, groups)
    return attempts


async def _quick_attempts(
    code: StudentCode,
    task: Task,
    candidates: Sequence[CallSignature],
    groups: Sequence[Sequence[BoardFormat]],
) -> list[Attempt]:
    """Makes attempts until one fits perfectly, a group has one that fits, or time runs out."""
    failure_limit = code.fatal_failures + 2 * MAX_FATAL_FAILURES
    deadline = code.seconds_used + max(SECONDS, code.seconds)
    seconds = min(TRIAL_SECONDS, code.seconds)
    attempts: list[Attempt] = []
    tried, best_fit = set(), 0.0
    for formats in groups:
        for board_format in (each for each in formats if each not in tried):
            tried.add(board_format)
            for candidate in candidates:
                attempt = await task.attempt(
                    code, candidate._replace(board_format=board_format), seconds
                )
                attempts.append(attempt)
                best_fit = max(best_fit, attempt.fit)
                is_too_slow = code.fatal_failures >= failure_limit or code.seconds_used > deadline
                if best_fit == 1 or is_too_slow:
                    return attempts
        if best_fit:
            break
    return attempts


def _allowed_failures(replies: Replies, seconds: float) -> int:
    """Returns after how many timeouts or crashes an attempt ends. One that has worked gets more."""
    if any(not reply.failure for reply in replies.values()):
        return 2 * MAX_FATAL_FAILURES
    return 2 if seconds <= TRIAL_SECONDS else 1
