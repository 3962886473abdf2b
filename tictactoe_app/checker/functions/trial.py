"""The one trial: each way to call a function, on each form of board, on a few positions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from tictactoe_app.checker.running.protocol import SECONDS
from tictactoe_app.checker.running.reply import Replies
from tictactoe_app.game import Position

from .code import PATIENCE, StudentCode
from .forms import Form
from .signatures import CallSignature

QUICK = 1.0  # seconds for a reply: a board in the wrong form can send a function round for ever


class Attempt(NamedTuple):
    signature: CallSignature
    replies: Replies
    fit: float  # from 0, which does not fit at all, to 1

    @property
    def timed_out(self) -> bool:
        return any(
            each.failure and each.failure.kind == "timeout" for each in self.replies.values()
        )


class Task(NamedTuple):
    """What a function is for."""

    probes: Sequence[Position]
    readings: Callable[[CallSignature], Iterable[CallSignature]]  # of what it returns
    fit: Callable[[CallSignature, Replies], float]

    def attempt(self, code: StudentCode, signature: CallSignature, seconds: float) -> Attempt:
        replies: Replies = {}
        before = code.breakdowns
        for position, reply in zip(
            self.probes, code.ask(signature, self.probes, seconds), strict=True
        ):
            replies[position] = reply
            has_returned = not all(each.failure for each in replies.values())
            patience = 2 * PATIENCE if has_returned else 2 if seconds <= QUICK else 1
            if code.breakdowns - before >= patience:
                break
        attempts = (
            Attempt(candidate, replies, self.fit(candidate, replies))
            for candidate in self.readings(signature)
        )
        return best(attempts)


def best(attempts: Iterable[Attempt]) -> Attempt:
    """The first of those that fit best."""
    return max(attempts, key=lambda attempt: attempt.fit)


def trial(
    code: StudentCode,
    task: Task,
    candidates: Sequence[CallSignature],
    groups: Sequence[Sequence[Form]],
) -> list[Attempt]:
    """The attempts that were made. If none fits in a hurry, one gets the whole time limit."""
    made = list(_attempts(code, task, candidates, groups))
    slow = next((attempt for attempt in made if attempt.timed_out), None)
    if slow and not best(made).fit and code.seconds > QUICK:
        made.insert(0, task.attempt(code, slow.signature, code.seconds))
        if not made[0].timed_out:  # it only needed to warm up
            made += _attempts(code, task, candidates, groups)
    return made


def _attempts(
    code: StudentCode,
    task: Task,
    candidates: Sequence[CallSignature],
    groups: Sequence[Sequence[Form]],
) -> Iterator[Attempt]:
    too_many, tried, fit = code.breakdowns + 2 * PATIENCE, set(), 0.0
    deadline = code.seconds_used + max(SECONDS, code.seconds)
    for forms in groups:
        for form in (form for form in forms if form not in tried):
            tried.add(form)
            for candidate in candidates:
                yield (
                    made := task.attempt(
                        code, candidate._replace(form=form), min(QUICK, code.seconds)
                    )
                )
                fit = max(fit, made.fit)
                if fit == 1 or code.breakdowns >= too_many or code.seconds_used > deadline:
                    return
        if fit:
            return
