"""Proves an empty board, and keeps the first moves of the proof as an entry of the book."""

from dataclasses import replace

from tictactoe_app.engine.alpha_beta import DECIDED
from tictactoe_app.engine.book.entry import BookEntry, standard_form
from tictactoe_app.engine.book.small_search import (
    find_goal_move,
    move_to_goal,
    small_search_nodes,
)
from tictactoe_app.engine.budget import Budget, Limit, OutOfBudgetError
from tictactoe_app.engine.grid import State, highest_bit
from tictactoe_app.engine.lookahead import Lookahead
from tictactoe_app.engine.potential import order_by_priority
from tictactoe_app.engine.questions import Provers
from tictactoe_app.game import Player, Position, Size, Square
from tictactoe_app.game.geometry import ranked_squares

from .check_book_entry import positions_in

LIKELY_WIN_NODES = 60_000


def write_book_entry(size: Size, limit: Limit) -> BookEntry | None:
    """Returns the entry for a size, or None if it is not finished in time."""
    start = Position.empty(size)
    provers = Provers(start, Budget(limit))
    try:
        entry = BookEntry(size, "win")
        if not _Writer(entry, provers, "X").covers(start, provers.root):
            entry = BookEntry(size, "draw")
            for player in entry.players:
                is_held = _Writer(entry, provers, player).covers(start, provers.root)
                assert is_held, "If X cannot win, nobody can."
    except OutOfBudgetError:
        return None
    return _without_unreachable_moves(entry)


class _Writer:
    """Adds one player's moves. They come quickly, since the provers' table has the long proof."""

    def __init__(self, entry: BookEntry, provers: Provers, player: Player) -> None:
        self._entry = entry
        self._provers = provers
        self._player = player
        self._covered: dict[str, bool] = {}

    def covers(self, position: Position, state: State) -> bool:
        """Adds the moves that reach the goal against any replies. Returns False if none do."""
        if position.is_over:
            return position.winner is None and self._entry.value == "draw"
        board, _ = standard_form(position.squares, position.size)
        if board not in self._covered:
            cover = self._find_move if position.to_move == self._player else self._answer_replies
            self._covered[board] = cover(position, state)
        return self._covered[board]

    def _answer_replies(self, position: Position, state: State) -> bool:
        # Among mirror images, the long proof searched the last.
        replies = order_by_priority(self._provers.grid, state, list(position.empty_squares[::-1]))
        return all(self._covers_after(position, state, reply) for reply in replies)

    def _find_move(self, position: Position, state: State) -> bool:
        self._provers.budget.count_node()  # the small searches have budgets of their own
        goal = self._entry.value
        if find_goal_move(position, goal, small_search_nodes(position.size)) is not None:
            return True
        move = self._likely_win(position, state) if goal == "win" else None
        if move is None or not self._covers_after(position, state, move):
            move = move_to_goal(self._provers, state, goal)
            if self._provers.budget.is_spent():
                raise OutOfBudgetError
            if move is None or not self._covers_after(position, state, move):
                return False
        board, (symmetry, *_) = standard_form(position.squares, position.size)
        self._entry.moves[board] = symmetry.index(move)
        return True

    def _covers_after(self, position: Position, state: State, move: Square) -> bool:
        return self.covers(position.play(move), self._provers.grid.play(state, move))

    def _likely_win(self, position: Position, state: State) -> Square | None:
        """Returns a move that probably wins. Covering its replies proves it without a search."""
        if blocks := self._provers.grid.winning_squares(state.theirs, state.empty):
            return highest_bit(blocks)
        if state == self._provers.root:
            return ranked_squares(position.size)[0]
        budget = Budget(Limit(nodes=LIKELY_WIN_NODES))
        lookahead = Lookahead(position, list(position.empty_squares), budget, None)
        lookahead.work(LIKELY_WIN_NODES)
        return lookahead.moves[0] if lookahead.score > DECIDED else None


def _without_unreachable_moves(entry: BookEntry) -> BookEntry:
    """Removes the moves that were added below a likely win which turned out not to win."""
    reached = {
        standard_form(position.squares, position.size)[0]
        for player in entry.players
        for position in positions_in(entry, player)
    }
    moves = {board: move for board, move in entry.moves.items() if board in reached}
    return replace(entry, moves=moves)
