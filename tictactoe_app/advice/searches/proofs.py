"""What has been proven of a position. Hint, Show values and the review all add to it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from tictactoe_app.engine import Result
from tictactoe_app.engine.book.lookup import look_up
from tictactoe_app.engine.budget import Budget, Limit
from tictactoe_app.engine.search import search
from tictactoe_app.engine.solver import Solver
from tictactoe_app.engine.values import Values, best_squares
from tictactoe_app.game import Position, Square, Value

OPPOSITE: dict[Value | None, Value | None] = {
    "win": "loss",
    "draw": "draw",
    "loss": "win",
    None: None,
}


@dataclass(frozen=True)
class Proof:
    """The proven results of a position and of its moves, all for the side to move."""

    value: Value | None = None
    moves: Mapping[Square, Value] = field(default_factory=dict)
    plies: Mapping[Square, int] = field(default_factory=dict)  # where the length is exact too

    @classmethod
    def from_results(cls, value: Value | None, results: Iterable[Result]) -> Self:
        found = list(results)
        moves = {result.move: result.value for result in found if result.value}
        return cls(value, moves, {result.move: result.plies for result in found if result.plies})

    def __or__(self, other: "Proof") -> "Proof":
        """Returns all that either has proven."""
        moves, plies = {**self.moves, **other.moves}, {**self.plies, **other.plies}
        return Proof(self.value or other.value, moves, plies)

    def completed(self, position: Position) -> "Proof":
        """Adds what the moves prove of the position, and what the position proves of its moves."""
        if self.value == "loss":
            return replace(self, moves=dict.fromkeys(position.empty_squares, "loss"))
        values = set(self.moves.values())
        if "win" in values:
            return replace(self, value="win")
        if values and len(self.moves) == len(position.empty_squares):
            return replace(self, value="draw" if "draw" in values else "loss")
        return self

    @property
    def losing_moves(self) -> set[Square]:
        return {move for move, value in self.moves.items() if value == "loss"}

    def results(self, position: Position) -> Values:
        """Returns a result for every empty square. Its value is None if it is not proven."""
        return {
            square: Result(square, self.moves.get(square), self.plies.get(square), 1, 1)
            for square in position.empty_squares
        }

    def best(self, position: Position) -> Result | None:
        """Returns a move that is proven to reach the position's value, if there is one."""
        if not self.value:
            return None
        results = self.results(position)
        reaching = {move: result for move, result in results.items() if result.value == self.value}
        return reaching[min(best_squares(reaching))] if reaching else None


Proofs = Mapping[Position, Proof]
NOTHING_PROVEN = Proof()


def combined(*sources: Proofs) -> dict[Position, Proof]:
    """Returns all that the sources have proven, with the last source's positions at the end."""
    proofs: dict[Position, Proof] = {}
    for source in sources:
        for position, proof in source.items():
            proofs[position] = (proofs.pop(position, NOTHING_PROVEN) | proof).completed(position)
    return proofs


def search_avoiding(position: Position, losing_moves: set[Square], limit: Limit) -> Result:
    """Searches for the best move, and spends no time on moves that are known to lose."""
    if not losing_moves:
        return search(position, limit)
    known = replace(look_up(position).known, losers=frozenset(losing_moves))
    return Solver(position, Budget(limit), None, known).solve()
