"""What the searches of this tab have proven. Hint, Show values and the review all share it."""

import reflex as rx

from tictactoe_app.advice.searches.proofs import Proof, Proofs, combined
from tictactoe_app.advice.searches.review import Reviewer
from tictactoe_app.ai.strategy import needs_engine
from tictactoe_app.game import Position
from tictactoe_app.game.match import Match
from tictactoe_app.state.game import GameState

MAX_POSITIONS = 200  # beyond these, the oldest proofs are forgotten


class ProofsState(GameState):
    # A proof is kept by position, so it outlasts the history and can never show on another board.
    proofs: tuple[tuple[Position, Proof], ...] = rx.field((), is_var=False)


def remember(state: ProofsState, found: Proofs) -> None:
    """Adds to the tab's proofs. Small boards are left out, since they are solved at once."""
    large = {position: proof for position, proof in found.items() if needs_engine(position)}
    state.proofs = tuple(combined(dict(state.proofs), large).items())[-MAX_POSITIONS:]


def proof_of_position(match: Match, proofs: Proofs) -> Proof:
    """Returns all that is proven of the position on the board."""
    return Reviewer(match.history, {}, proofs).proof_of(match.position)
