"""Proves an empty board, and keeps the top of the proof as a chapter of the book."""

from tictactoe_app.ai.engine.budget import Budget, OutOfBudgetError
from tictactoe_app.ai.engine.grid import State
from tictactoe_app.ai.engine.questions import Provers
from tictactoe_app.game import Player, Position, Size, Value

from .chapter import Chapter, standard_form
from .finish import finish, move_to_goal, small_search


def write_chapter(size: Size, seconds: float) -> Chapter | None:
    """None if the proof and the chapter are not both done in time."""
    start = Position.empty(size)
    provers = Provers(start, Budget(seconds))
    win = provers.can_win(provers.root).finish()
    if win.is_open:
        return None
    chapter = Chapter(size, "win" if win.is_yes else "draw")
    try:
        for player in ("X", "O"):
            if goal := chapter.goal(player):
                _Writer(chapter, provers, player, goal).cover(start, provers.root)
    except OutOfBudgetError:
        return None
    return chapter


class _Writer:
    """Adds one player's moves, taking them from the long proof whose table is still warm."""

    def __init__(self, chapter: Chapter, provers: Provers, player: Player, goal: Value) -> None:
        self._chapter = chapter
        self._provers = provers
        self._player = player
        self._goal = goal
        self._seen: set[str] = set()

    def cover(self, position: Position, state: State) -> None:
        """See to it that the player can reach the goal from here, whatever the replies."""
        board, (way, *_) = standard_form(position.squares, position.size)
        if position.is_over or board in self._seen:
            return
        self._seen.add(board)

        if position.to_move != self._player:
            # Last square first: of mirror images, that is the one which the proof went into.
            moves = position.empty_squares[::-1]
        elif finish(position, self._goal, small_search(position.size)) is not None:
            return
        elif (move := move_to_goal(self._provers, state, self._goal)) is None:
            raise OutOfBudgetError
        else:
            self._chapter.moves[board] = way.index(move)
            moves = (move,)
        for move in moves:
            self.cover(position.play(move), self._provers.grid.play(state, move))
