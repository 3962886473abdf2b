"""The engine and its two peers, each asked the same way: a position and a time."""

from collections.abc import Callable
from contextlib import suppress
from itertools import zip_longest
from time import monotonic
from typing import NamedTuple

import pyspiel
from easyAI import Negamax, TranspositionTable, TwoPlayerGame

from tictactoe_app.ai import solve
from tictactoe_app.engine.grid import grid_of
from tictactoe_app.game import Position, Square, Value
from tictactoe_app.game.geometry import ranked_squares


class Answer(NamedTuple):
    move: Square
    value: Value | None


def engine(position: Position, seconds: float, seed: int | None = None) -> Answer:
    result = solve(position, seconds, seed=seed)
    return Answer(result.move, result.value)


def mcts(position: Position, seconds: float, seed: int = 0) -> Answer:
    """OpenSpiel's C++ tree search, with random playouts and its solver on."""
    size = position.size
    game = pyspiel.load_game("mnk", {"m": size.columns, "n": size.rows, "k": size.win_length})
    state = game.new_initial_state()
    for pair in zip_longest(*(_squares_of(position, mark) for mark in "XO")):
        for square in pair:
            if square is not None:
                state.apply_action(square)
    bot = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(1, seed),
        uct_c=2**0.5,
        max_simulations=2**31 - 1,
        max_memory_mb=1000,
        solve=True,
        seed=seed,
        verbose=False,
        max_wall_clock_time=seconds,
    )
    root = bot.mcts_search(state)
    value = _value_of(root.outcome[state.current_player()]) if root.outcome else None
    return Answer(root.best_child().action, value)


def negamax(position: Position, seconds: float) -> Answer:
    """easyAI's negamax with its table, one ply deeper each time until the time is up."""
    game, table = _EasyGame(position, monotonic() + seconds), TranspositionTable()
    answer = Answer(game.possible_moves()[0], None)
    empties = len(position.empty_squares)
    with suppress(TimeoutError):
        for depth in range(1, empties + 1):
            search = Negamax(depth, win_score=1, tt=table)
            move = search(game)
            if search.alpha or depth == empties:
                return Answer(move, _value_of(search.alpha))
            answer = Answer(move, None)
    return answer


PLAYERS: dict[str, Callable[[Position, float], Answer]] = {
    "engine": engine,
    "OpenSpiel MCTS": mcts,
    "easyAI negamax": negamax,
}


class _EasyGame(TwoPlayerGame):
    """The rules on bit masks, with central moves first, so that easyAI is not held back."""

    def __init__(self, position: Position, deadline: float) -> None:
        lines = grid_of(position.size).line_squares
        self._through = [
            [line for line in lines if line >> square & 1] for square in range(position.size.area)
        ]
        self._order = sorted(ranked_squares(position.size), key=lambda at: -len(self._through[at]))
        self._marks = {
            player: sum(1 << square for square in _squares_of(position, mark))
            for player, mark in ((1, "X"), (2, "O"))
        }
        self._empties = len(position.empty_squares)
        self._is_lost = False
        self._deadline = deadline
        self.current_player = 1 if position.to_move == "X" else 2

    def possible_moves(self) -> list[Square]:
        taken = self._marks[1] | self._marks[2]
        return [square for square in self._order if not taken >> square & 1]

    def make_move(self, move: Square) -> None:
        if monotonic() > self._deadline:
            raise TimeoutError
        self._marks[self.current_player] = marks = self._marks[self.current_player] | 1 << move
        self._empties -= 1
        self._is_lost = any(line & marks == line for line in self._through[move])

    def unmake_move(self, move: Square) -> None:
        self._marks[self.current_player] ^= 1 << move
        self._empties += 1
        self._is_lost = False

    def is_over(self) -> bool:
        return self._is_lost or not self._empties

    def scoring(self) -> int:
        return -self._is_lost

    def ttentry(self) -> tuple[int, int]:
        return self._marks[1], self._marks[2]


def _squares_of(position: Position, mark: str) -> list[Square]:
    return [square for square, found in enumerate(position.squares) if found == mark]


def _value_of(score: float) -> Value:
    return "win" if score > 0 else "loss" if score < 0 else "draw"
