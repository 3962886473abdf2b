"""How the server gets moves and values: at once where that is quick, else from the pool."""

import asyncio
import logging
from functools import partial

from tictactoe_app.ai import analyse
from tictactoe_app.ai.decision import Decision
from tictactoe_app.ai.strategy import decide, needs_search
from tictactoe_app.ai.values import Values
from tictactoe_app.game import Position
from tictactoe_app.game.match import Match, Strategy
from tictactoe_app.server.pool import Pool
from tictactoe_app.server.settings import SETTINGS

SPEEDS = {"slow": 2.0, "normal": 1.0, "fast": 0.25}  # of self-play, as multiples of the pace
RESIZE_PAUSE = 1.0  # seconds in which the other size field can be changed too

log = logging.getLogger(__name__)


def with_quick_replies(match: Match) -> Match:
    """Makes the owed moves that need no search, so that they reach the page with the click."""
    while (strategy := match.owed_by) and not needs_search(match.position, strategy):
        match = match.move(*_decide_at_once(match.position, strategy))
    return match


async def think(
    pool: Pool, *, position: Position, strategy: Strategy, pause: float, haste: float
) -> Decision:
    """A move, no sooner than `pause` seconds from now, on the share `haste` of the budget."""
    if not needs_search(position, strategy):
        await asyncio.sleep(pause)
        return _decide_at_once(position, strategy)
    search = partial(decide, position, strategy, SETTINGS.seconds * haste, nodes=SETTINGS.nodes)
    try:
        decision, _ = await asyncio.gather(pool.run(search), asyncio.sleep(pause))
    except Exception:
        log.exception("The search failed on %s, so the rules make this move.", position)
        return _decide_at_once(position, "rules")
    return decision


async def evaluate(pool: Pool, *, position: Position) -> Values:
    return await pool.run(partial(analyse, position, SETTINGS.seconds, nodes=SETTINGS.nodes))


def _decide_at_once(position: Position, strategy: Strategy) -> Decision:
    return decide(position, strategy, seed=SETTINGS.seed if strategy == "easy" else None)
