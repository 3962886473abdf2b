"""The one trial: each way to call a function, on each form of board, on a few positions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from time import monotonic
from typing import NamedTuple

from tictactoe_app.checker.running.process import PATIENCE, SECONDS, FileProcess
from tictactoe_app.checker.running.reply import Replies
from tictactoe_app.game import Position

from .calling import Calling
from .forms import Form

QUICK = 1.0  # seconds for a reply: a board in the wrong form can send a function round for ever


class Attempt(NamedTuple):
    calling: Calling
    replies: Replies
    fit: float  # 0 is a misfit, and 1 cannot be bettered

    @property
    def timed_out(self) -> bool:
        return any(
            each.failure and each.failure.kind == "timeout" for each in self.replies.values()
        )


class Task(NamedTuple):
    """What a function is for."""

    probes: Sequence[Position]
    readings: Callable[[Calling], Iterable[Calling]]  # of what it returns
    fit: Callable[[Calling, Replies], float]

    def attempt(self, file: FileProcess, calling: Calling, seconds: float) -> Attempt:
        replies: Replies = {}
        before = file.breakdowns
        for position, reply in zip(
            self.probes, file.ask(calling, self.probes, seconds), strict=True
        ):
            replies[position] = reply
            has_returned = not all(each.failure for each in replies.values())
            patience = 2 * PATIENCE if has_returned else 2 if seconds <= QUICK else 1
            if file.breakdowns - before >= patience:
                break
        attempts = (Attempt(way, replies, self.fit(way, replies)) for way in self.readings(calling))
        return best(attempts)


def best(attempts: Iterable[Attempt]) -> Attempt:
    """The first of those that fit best."""
    return max(attempts, key=lambda attempt: attempt.fit)


def trial(
    file: FileProcess, task: Task, ways: Sequence[Calling], groups: Sequence[Sequence[Form]]
) -> list[Attempt]:
    """The attempts that were made. If none fits in a hurry, one gets the whole time limit."""
    made = list(_attempts(file, task, ways, groups))
    slow = next((attempt for attempt in made if attempt.timed_out), None)
    if slow and not best(made).fit and file.seconds > QUICK:
        made.insert(0, task.attempt(file, slow.calling, file.seconds))
        if not made[0].timed_out:  # it only needed to warm up
            made += _attempts(file, task, ways, groups)
    return made


def _attempts(
    file: FileProcess, task: Task, ways: Sequence[Calling], groups: Sequence[Sequence[Form]]
) -> Iterator[Attempt]:
    too_many, tried, fit = file.breakdowns + 2 * PATIENCE, set(), 0.0
    deadline = monotonic() + max(SECONDS, file.seconds)
    for forms in groups:
        for form in (form for form in forms if form not in tried):
            tried.add(form)
            for way in ways:
                yield (
                    made := task.attempt(file, way._replace(form=form), min(QUICK, file.seconds))
                )
                fit = max(fit, made.fit)
                if fit == 1 or file.breakdowns >= too_many or monotonic() > deadline:
                    return
        if fit:
            return
