"""Sends the steps that are likely to come next along with a step, to save trips to the browser.

A trip takes longer than most steps. A wrong guess changes no verdict: the tab then starts again.
"""

from collections import deque
from collections.abc import Sequence
from typing import Any

from tictactoe_app.checker.sandbox.protocol import Host, HostLostError

from .verdict import Action

Answer = dict[str, Any]


class WrongGuessError(Exception):
    """The app may have made a step that was not asked for. There will be no more guesses."""


class ReadAhead:
    def __init__(self, host: Host) -> None:
        self.guesses: Sequence[Action] = ()  # for the steps after the next one
        self._host = host
        self._made: deque[tuple[Action, Answer]] = deque()
        self._is_on = True

    async def answer_to(self, action: Action, details: dict[str, object], seconds: float) -> Answer:
        guesses, self.guesses = self.guesses if self._is_on else (), ()
        if action.command == "open":
            self._made.clear()
        if self._made:
            guess, answer = self._made.popleft()
            # A guess has no seed, which matters only if random numbers were drawn.
            if guess != action._replace(seed=guess.seed) or answer["used_randomness"]:
                raise self._give_up()
            return answer
        ahead = [each._asdict() for each in guesses]
        self._host.send({**action._asdict(), **details, "seconds": seconds, "ahead": ahead})
        try:
            first: Answer = await self._host.receive(seconds)
        except HostLostError:
            if guesses:  # It is not known at which of the steps.
                raise self._give_up() from None
            raise
        if guesses and "followers" not in first:  # The page was reloaded at one of the steps.
            raise self._give_up()
        for guess in guesses[: first.get("followers", 0)]:
            self._made.append((guess, await self._host.receive(seconds)))
        self._is_on &= not first["used_randomness"]
        return first

    def _give_up(self) -> WrongGuessError:
        self._is_on = False
        self._made.clear()
        return WrongGuessError()
