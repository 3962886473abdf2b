"""How the page gets the computer's moves: at once where that is quick, else from the pool."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from tictactoe_app.ai.decision import Decision
from tictactoe_app.ai.rule_based import by_rules
from tictactoe_app.ai.strategy import decide, needs_search
from tictactoe_app.game import Position
from tictactoe_app.game.match import OPPONENTS, Computer, Match, Strategy

from .custom import CustomPlayer
from .pool import POOL
from .settings import SETTINGS

SPEEDS = {"slow": 2.0, "normal": 1.0, "fast": 0.25}  # of self-play, as multiples of the pace
RESIZE_PAUSE = 1.0  # seconds in which the other size field can be changed too

CUSTOM = CustomPlayer(SETTINGS.player) if SETTINGS.player else None
OPPONENT_NAMES: dict[str, str] = {
    name: name.title() for name in OPPONENTS if name != "custom" or CUSTOM
}

log = logging.getLogger(__name__)


@asynccontextmanager
async def running() -> AsyncIterator[None]:
    """The app's lifespan task: owns the processes that think."""
    try:
        async with POOL.running():
            yield
    finally:
        if CUSTOM:
            CUSTOM.close()


def is_same_question(match: Match, other: Match) -> bool:
    """Whether a move found for one fits the other. More presses of Switch may have lined up."""
    return match._replace(waiting=()) == other._replace(waiting=())


def quick_move(match: Match) -> Decision | None:
    """The move that the computer owes, if it can reach the page together with the click."""
    strategy = match.owed_by
    if not strategy or strategy == "custom" or match.self_play:
        return None
    return None if needs_search(match.position, strategy) else _decide(match.position, strategy)


async def slow_move(match: Match, player: Computer, speed: str, pause: float) -> Decision:
    """The move that the computer owes, no sooner than `pause` seconds from now."""
    seconds = SETTINGS.seconds
    if match.self_play:
        pause = max(pause, SETTINGS.pace * SPEEDS[speed])
        seconds *= min(1, SPEEDS[speed])
    decision, _ = await asyncio.gather(_ask(player, match.position, seconds), asyncio.sleep(pause))
    return decision


async def _ask(player: Computer, position: Position, limit: float) -> Decision:
    if player == "custom":
        return await CUSTOM.decide(position) if CUSTOM else _by_rules_instead(position)
    if not needs_search(position, player):
        return _decide(position, player)
    try:
        return await POOL.run(partial(_decide, position, player, limit))
    except Exception:  # its workers keep dying
        return _by_rules_instead(position)


def _decide(
    position: Position,
    strategy: Strategy,
    limit: float = 1.0,
    seconds: float = 1.0,
    stop: Callable[[], bool] | None = None,
) -> Decision:
    """Asks `find_best_move`, which is the student's to edit, so its answer is checked."""
    seed = None if strategy in ("minimax", "rules") else SETTINGS.seed
    try:
        decision = decide(
            position, strategy, min(limit, seconds), nodes=SETTINGS.nodes, seed=seed, stop=stop
        )
        position.play(decision.move)
    except Exception:
        return _by_rules_instead(position)
    return decision


def _by_rules_instead(position: Position) -> Decision:
    log.exception("The computer found no move for %s.", position)
    reason = "Rules made this move, because the computer's player failed. The server logged why."
    return Decision(by_rules(position).move, reason)
