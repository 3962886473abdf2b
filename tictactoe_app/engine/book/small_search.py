"""The small search that takes over where the book ends.

It counts nodes and ignores the clock and `stop`, so it finds the same move on any machine,
however busy. It works on a board's standard form, so one check covers all the mirror images.
"""

from tictactoe_app.engine import tuning
from tictactoe_app.engine.budget import Budget, Limit
from tictactoe_app.engine.defence import ANY_MOVE
from tictactoe_app.engine.grid import State, set_bits
from tictactoe_app.engine.potential import order_by_priority
from tictactoe_app.engine.questions import Provers
from tictactoe_app.game import Position, Size, Square, Value

from .entry import standard_form


def small_search_nodes(size: Size) -> int:
    """Returns the nodes within which a search must prove a position for the book to end there."""
    is_short = size.win_length <= 4
    return tuning.SMALL_SEARCH_NODES if is_short else tuning.SMALL_SEARCH_NODES_LONG_LINES


def find_goal_move(position: Position, goal: Value, nodes: int) -> Square | None:
    """Returns a move that reaches the goal, a win or a draw, if so many nodes can prove one."""
    size = position.size
    board, (symmetry, *_) = standard_form(position.squares, size)
    standard = Position(Size(*sorted((size.rows, size.columns))), board, position.to_move)
    provers = Provers(standard, Budget(Limit(nodes=nodes)))
    move = move_to_goal(provers, provers.root, goal)
    return None if move is None else symmetry[move]


def move_to_goal(provers: Provers, state: State, goal: Value) -> Square | None:
    question = provers.can_win(state) if goal == "win" else provers.can_hold(state)
    move = question.finish().move
    return (
        order_by_priority(provers.grid, state, set_bits(state.empty))[0]
        if move == ANY_MOVE
        else move
    )


def holds_easily(position: Position, move: Square) -> bool:
    """Returns whether a small search proves that the move at least draws."""
    after = position.play(move)
    if after.is_over:
        return True
    provers = Provers(after, Budget(Limit(nodes=small_search_nodes(position.size))))
    return provers.can_win(provers.root).finish().is_no
