"""A game in progress and who moves when. Each action returns a new match."""

from typing import Literal, NamedTuple, get_args

from .marks import Player, Square, other
from .position import Position
from .size import Size, is_between
from .timeline import MAX_STEPS, Decision, History, Step, after_move, after_resize

Strategy = Literal["minimax", "medium", "rules", "easy"]  # ai/strategy.py has the function of each
Computer = Literal[Strategy, "custom"]  # "custom" is a student's own file, if the server has one
Opponent = Literal[Computer, "off"]
STRATEGIES: tuple[Strategy, ...] = get_args(Strategy)
OPPONENTS: tuple[Opponent, ...] = get_args(Opponent)


class Match(NamedTuple):
    history: History = (Step(Position.empty()),)
    step_number: int = 0  # of the step that is on the board
    user_side: Player = "X"  # Switch changes it, and so can a move after time travel.
    opponent: Opponent = "minimax"  # who answers the user, or "off" for two people
    self_play: bool = False  # whether the computer plays both sides
    # After Switch or Step the computer makes one move in the user's place.
    stand_in: Computer | None = None  # the player that is making that move
    waiting: tuple[Computer, ...] = ()  # a queue of further presses, made while it thinks

    @property
    def position(self) -> Position:
        return self.history[self.step_number].position

    @property
    def is_open(self) -> bool:
        """Whether another move can be made."""
        return not self.position.is_over and self.step_number + 1 < MAX_STEPS

    @property
    def is_looking_back(self) -> bool:
        return self.step_number < len(self.history) - 1

    @property
    def is_self_playing(self) -> bool:
        return self.self_play and self.is_open

    @property
    def computer_to_move(self) -> Computer | None:
        """The computer player that must move now, or None if it is not the computer's turn."""
        if not self.is_open:
            return None
        if self.stand_in:
            return self.stand_in
        if self.self_play:
            return self._self_play_strategy
        if self.opponent == "off" or self.is_looking_back:
            return None
        return self.opponent if self.position.to_move != self.user_side else None

    @property
    def side_after_switch(self) -> Player:
        """Challenge 4: the side that the button "Switch to Player …" offers."""
        switches_now = self.is_open and (self.self_play or not self.computer_to_move)
        return other(self.position.to_move if switches_now else self.user_side)

    def click(self, square: Square) -> "Match":
        """Plays the user's move. A click that is not allowed returns the match as it is."""
        if not self.is_open or self.computer_to_move or square not in self.position.empty_squares:
            return self
        # After a jump back, or with two players, the user takes the side whose turn it is.
        return self._replace(user_side=self.position.to_move).move(square)

    def move(self, square: Square, decision: Decision | None = None) -> "Match":
        """Plays for the side to move, and drops the later steps. The computer adds its decision."""
        history = after_move(self.history[: self.step_number + 1], square, decision)
        match = self._replace(history=history, step_number=len(history) - 1, stand_in=None)
        return match._decide_who_moves_next()

    def reset(self) -> "Match":
        """Challenge 2: returns a new game, with the same size and the same opponent."""
        return Match((Step(Position.empty(self.position.size)),), opponent=self.opponent)

    def start_from(self, position: Position) -> "Match":
        return Match((Step(position),), user_side=position.to_move, opponent=self.opponent)

    def switch(self, computer: Computer | None = None) -> "Match":
        """Challenge 4: the computer makes the user's move, and the user takes the other side.

        This only says who must move. The state reads `computer_to_move`, and asks for the move.
        """
        if computer is None:  # Easy and Medium would spoil the user's game, so Minimax moves.
            computer = self.opponent if self.opponent in ("rules", "custom") else "minimax"
        match = self.pause() if self.self_play else self
        if not match.is_open:
            return match.pause()
        if match.computer_to_move:  # The computer is still thinking, so this press joins the queue.
            queue = (*match.waiting, computer)
            most_moves = match.position.size.area  # No game could use more presses than this.
            return match._replace(waiting=queue[:most_moves])
        return match._replace(user_side=other(match.position.to_move), stand_in=computer)

    def resize(self, size: Size) -> "Match":
        """Challenge 7: the game goes on, on another board."""
        if size == self.position.size:
            return self
        # As after a move in the tutorial, the steps after the current one are dropped.
        history = after_resize(self.history[: self.step_number + 1], size)
        match = self._replace(history=history, step_number=len(history) - 1)
        # A size that ends the game may be on the way to another. So self-play and the presses of
        # Switch are kept, and they go on if the next resize opens the game again.
        return match._decide_who_moves_next() if match.is_open else match

    def start_self_play(self) -> "Match":
        """Challenge 7: the computer plays both sides."""
        return self._replace(self_play=True, stand_in=None, waiting=())._decide_who_moves_next()

    def step(self) -> "Match":
        """Challenge 7: makes one move of self-play, as a Switch by the chosen opponent."""
        return self.switch(self._self_play_strategy)

    def pause(self) -> "Match":
        """Stops the computer, and gives the user the side to move, unless they are only looking."""
        is_playing = self.is_open and not self.is_looking_back
        side = self.position.to_move if is_playing else self.user_side
        return Match(self.history, self.step_number, side, self.opponent)

    def jump_to(self, step_number: int) -> "Match":
        """Shows another step. That stops the computer, and changes nothing else."""
        if not is_between(step_number, 0, len(self.history) - 1):
            return self
        return Match(self.history, step_number, self.user_side, self.opponent)

    def undo(self) -> "Match":
        return self._jump_along(range(self.step_number - 1, -1, -1))

    def redo(self) -> "Match":
        return self._jump_along(range(self.step_number + 1, len(self.history)))

    def against(self, opponent: Opponent) -> "Match":
        if opponent not in OPPONENTS or opponent == self.opponent:
            return self
        match = self._replace(opponent=opponent)
        return match.pause() if "off" in (opponent, self.opponent) else match

    @property
    def _self_play_strategy(self) -> Computer:
        return "minimax" if self.opponent == "off" else self.opponent

    def _jump_along(self, step_numbers: range) -> "Match":
        """Jumps to the first of these steps at which the user is to move, else to the last."""
        for number in step_numbers:
            if self.opponent == "off" or self.history[number].position.to_move == self.user_side:
                return self.jump_to(number)
        return self.jump_to(step_numbers[-1]) if step_numbers else self

    def _decide_who_moves_next(self) -> "Match":
        """Acts on the next waiting press once the computer is free, or else lets the user play."""
        if self.computer_to_move:
            return self
        if not self.waiting:  # The computer is done: the user is to move, or the game is over.
            return self.pause()
        return self._replace(waiting=self.waiting[1:]).switch(self.waiting[0])
