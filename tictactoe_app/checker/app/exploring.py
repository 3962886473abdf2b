"""Reaches every position on 3×3 that the computer must answer, with the user as X and as O.

Playing each game from the start would repeat the computer's slowest moves hundreds of times, so
this goes back by the app's own time travel where it can.
"""

import re
from contextlib import suppress

from tictactoe_app.game import Position
from tictactoe_app.game.lines import finished_lines

from .controls import Control
from .early_verdict import AppFroze, EarlyVerdict, cant_tell
from .game import Game
from .turn import SWITCH, Move, Path, Turn
from .verdict import Action

TIME_FACTOR = 8  # The whole exploration gets this many times the limit for one step.
MAX_REPLAYED_FAULTS = 10  # Once so many faults repeat in a new page, time travel is not to blame.


class _Stop(Exception):
    """Ends the exploration when the app freezes, or the time is up."""


class Exploration:
    """A depth-first search through the app's games."""

    def __init__(self, game: Game) -> None:
        self.turns: list[Turn] = []
        self.is_complete = False
        self.has_all_replies = False  # whether every game with the user as X was played
        self._game = game
        self._can_switch = False
        self._computer_replies = game.computer_replies
        self._positions: dict[Path, Position] = {(): Position.empty()}
        self._actions: dict[Path, dict[Move, Action]] = {}  # those on the page after each path
        self._entries: dict[int, int] = {}  # by the count of marks, the entry that led back to it
        self._asked: set[Position] = set()
        self._endings: set[object] = set()
        self._has_travelled = False
        self._replayed_faults = 0
        self._deadline = game.tab.seconds_used + TIME_FACTOR * game.tab.seconds

    async def play_all(self) -> None:
        game = self._game
        self._can_switch = game.has("switch") and (await game.replay((SWITCH,))).is_legal
        await game.start()
        with suppress(_Stop):
            await self._try_each_click(())
            self.has_all_replies = True
            if self._can_switch:
                await self._follow(await self._take((SWITCH,)))
            self.is_complete = True

    @property
    def moves(self) -> list[Turn]:
        """The turns in which the computer made a legal move."""
        return [turn for turn in self.turns if turn.is_legal and turn.replies]

    def too_slow(self) -> EarlyVerdict:
        reached = f"no fault was found in {len(self.moves):,} moves"
        return cant_tell(f"The app is too slow to be tried in every position: {reached}.")

    async def _try_each_click(self, path: Path) -> None:
        """Tries every move of the user from the position after `path`."""
        position = self._positions[path]
        self._actions[path] = self._game.actions()
        for square in position.empty_squares:
            if (asked := position.play(square)) in self._asked:
                continue
            self._asked.add(asked)
            turn = await self._take((*path, square))
            if turn.is_unanswered and self._can_switch and not self._must_reply(turn):
                turn = await self._take((*turn.path, SWITCH))
            await self._follow(turn)
        if self._can_switch and path and len(position.empty_squares) > 1:
            # Switch may choose its move in another way. A second press gives the user's side back.
            turn = await self._take((*path, SWITCH))
            if turn.is_legal and not turn.after.is_over:
                await self._take((*turn.path, SWITCH))

    async def _follow(self, turn: Turn) -> None:
        """Goes on exploring from the position that the turn led to."""
        if not turn.is_legal or turn.is_unanswered:
            return
        if not turn.after.is_over:
            await self._try_each_click(turn.path)
            return
        # A click must now do nothing. That is tried once for each line, side and maker of it.
        ending = (*finished_lines(turn.after), turn.after.winner, bool(turn.replies))
        if turn.after.empty_squares and ending not in self._endings:
            self._endings.add(ending)
            await self._take((*turn.path, turn.after.empty_squares[0]))

    def _must_reply(self, turn: Turn) -> bool:
        return self._computer_replies and SWITCH not in turn.path

    async def _take(self, path: Path) -> Turn:
        """Makes the last move of `path`, going back to the position before it first."""
        game = self._game
        if game.tab.seconds_used > self._deadline:
            raise _Stop
        turn = await game.take(path[-1]) if await self._go_back_to(path[:-1], path[-1]) else None
        if not turn or self._may_be_from_travel(turn):
            again, self._has_travelled = await game.replay(path), False
            if again == turn:
                self._replayed_faults += 1
            turn = again
        self.turns.append(turn)
        self._positions[path] = turn.after
        if isinstance(turn.error, AppFroze):
            raise _Stop
        if turn.error or turn.path != path:
            await game.start()
        return turn

    def _may_be_from_travel(self, turn: Turn) -> bool:
        """Returns whether the turn went wrong in a way that time travel may have caused."""
        if not self._has_travelled or turn.error:
            return self._has_travelled
        if self._replayed_faults >= MAX_REPLAYED_FAULTS:
            return False
        if turn.before.is_over:
            return turn.after != turn.before
        return not turn.is_legal or (turn.is_unanswered and self._must_reply(turn))

    async def _go_back_to(self, path: Path, next_move: Move) -> bool:
        """Time-travels to the position after `path`, and returns whether that worked."""
        game, wanted = self._game, self._positions[path]
        if game.path == path:
            return True
        marks = wanted.size.area - len(wanted.empty_squares)
        with suppress(EarlyVerdict):
            # The history has an entry for each mark, or one for a move with its reply.
            numbers = [marks, (marks + 1) // 2, marks + 1]
            for number in dict.fromkeys([self._entries.get(marks, marks), *numbers]):
                entries = {number_of(each): each for each in game.tab.view.with_role("history")}
                if entry := entries.get(number):
                    self._has_travelled = True
                    guess = self._actions.get(path, {}).get(next_move)
                    if guess and self._entries.get(marks) == number:  # That has worked before.
                        game.tab.read_ahead.guesses = [guess]
                    await game.tab.press(entry)
                    if game.position == wanted:
                        game.path, self._entries[marks] = path, number
                        return True
        return False


_latest: dict[Game, Exploration] = {}


async def explore(game: Game) -> Exploration:
    """Returns the game's exploration, which challenges 1, 3 and 5 share."""
    if not (exploration := _latest.get(game)):
        await (exploration := Exploration(game)).play_all()
        _latest.clear()
        _latest[game] = exploration
    return exploration


def number_of(entry: Control) -> int:
    number = re.search(r"\d{1,3}", entry.label)
    return int(number[0]) if number else 0
