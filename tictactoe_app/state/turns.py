"""The computer's turns: the part of `GameState` that waits for its moves, and plays them."""

from typing import TYPE_CHECKING

import reflex as rx

from tictactoe_app.ai.decision import Decision
from tictactoe_app.game.match import Match
from tictactoe_app.thinking import computer

from .session.events import background
from .status import LastPlayed


class Turns(rx.State, mixin=True):
    replies: rx.Field[int] = rx.field(0)  # how many moves the computer has made
    delay: float = rx.field(0.0, is_var=False)  # seconds to wait before its next move
    last_played: LastPlayed | None = rx.field(None, is_var=False)

    if TYPE_CHECKING:  # from the rest of GameState
        speed: str

        @rx.var
        def match(self) -> Match: ...
        def _store(self, match: Match) -> None: ...

    def _accept_click(self, after: Match, replies_seen: int | None) -> bool:
        """Returns whether the click counts, and notes it so that the status may say "you".

        On a slow network the computer may have replied while the click was on its way. The user
        meant that click for another board, so it is ignored. `Match.click` sees such a reply by the
        step's number, but misses one that comes after a Reset or a jump back.
        """
        has_missed_a_reply = isinstance(replies_seen, int) and replies_seen < self.replies
        if has_missed_a_reply or after == self.match:
            return False
        is_against_computer = after.opponent != "off"
        self.last_played = LastPlayed(after.history, "user") if is_against_computer else None
        return True

    def _play_quick_moves(self) -> None:
        """Makes the moves that are quick enough to reach the page together with the click."""
        while not self.delay and (player := computer.quick_player_to_move(self.match)):
            self._play_for_computer(computer.choose(self.match.position, player))

    @background
    async def think(self) -> None:
        """Makes the moves that take time: searches, self-play, and the one after a resize."""
        async with self:
            asked, speed, delay = self.match, self.speed, self.delay
        while player := asked.computer_to_move:
            decision = await computer.slow_move(asked, player, speed, delay)
            async with self:
                if not computer.needs_same_move(self.match, asked):
                    return  # the answer is for another position
                self._play_for_computer(decision)
                asked, speed, delay = self.match, self.speed, self.delay

    def _play_for_computer(self, decision: Decision) -> None:
        before = self.match
        self._store(before.move(*decision))
        if before.self_play:
            self.last_played = LastPlayed(self.match.history, "self-play")
        self.replies += 1
        self.delay = 0
