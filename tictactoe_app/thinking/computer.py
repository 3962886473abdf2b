"""How the page gets the computer's moves: at once where that is quick, else from the pool."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial

from tictactoe_app.ai import strategy, wording
from tictactoe_app.ai.decision import Decision
from tictactoe_app.ai.strategy import needs_engine
from tictactoe_app.engine.budget import Limit
from tictactoe_app.game import Position
from tictactoe_app.game.match import STRATEGIES, Computer, Match, Strategy

from .fallback import by_rules_instead
from .pool import POOL, Worker
from .settings import SETTINGS
from .watchdog import describe_failure, watch_this_thread

SPEEDS = {"slow": 2.0, "normal": 1.0, "fast": 0.25}  # of self-play, as multiples of the pace
RESIZE_DELAY = 1.0  # seconds in which the other size field can be changed too

CUSTOM = None
if SETTINGS.player:  # Only this needs the checker, which an export's game does not download.
    from .custom import CustomPlayer

    CUSTOM = CustomPlayer(SETTINGS.player, is_trusted=SETTINGS.trusts_player)
OPPONENT_NAMES: dict[str, str] = {
    **{name: name.title() for name in reversed(STRATEGIES)},  # the weakest first
    **({"custom": "Custom"} if CUSTOM else {}),
    "off": "Off (two players)",
}

log = logging.getLogger(__name__)


@asynccontextmanager
async def running(start_workers: Callable[[], Sequence[Worker]]) -> AsyncIterator[None]:
    """The app's lifespan task: owns the workers that think, and the watchdog."""
    stop_watching = watch_this_thread()
    try:
        async with POOL.running(start_workers()):
            yield
    finally:
        stop_watching()
        if CUSTOM:
            CUSTOM.close()


def needs_same_move(match: Match, other: Match) -> bool:
    """Returns whether a move found for one match fits the other. Queued presses may differ."""
    return match._replace(waiting=()) == other._replace(waiting=())


def quick_player_to_move(match: Match) -> Strategy | None:
    """Returns the player that must move, if its move can reach the page with the click."""
    player = match.computer_to_move
    if not player or player == "custom" or match.self_play:
        return None
    return None if needs_engine(match.position, player) else player


def choose(position: Position, player: Strategy, limit: Limit = SETTINGS.limit) -> Decision:
    """Returns the player's move. Students edit the players, so if it fails, Rules moves instead."""
    seed = None if player in ("minimax", "rules") else SETTINGS.seed
    reasons: list[str] = []
    decisions: list[Decision] = []
    try:
        move = strategy.find_best_move(
            position,
            player,
            **limit._asdict(),
            seed=seed,
            report=reasons.append,
            on_decision=decisions.append,
        )
        position.play(move)  # This raises an error if an edit has made the move illegal.
    except Exception as error:
        return _failed(position, describe_failure(error))
    for decision in decisions:
        if reasons == [decision.explanation]:
            if decision.move == move:
                return decision
            reasons = []  # An edit has changed the move, so the reason is about another one.
    # An edited `find_best_move` may report reasons of its own, or none.
    return Decision(move, " ".join(map(str, reasons)) or wording.no_reason(position, move))


async def slow_move(match: Match, player: Computer, speed: str, delay: float) -> Decision:
    """Returns the computer's move, no sooner than `delay` seconds from now."""
    seconds = SETTINGS.seconds
    if match.self_play:
        delay = max(delay, SETTINGS.pace * SPEEDS[speed])
        seconds *= min(1, SPEEDS[speed])
    decision, _ = await asyncio.gather(_ask(player, match.position, seconds), asyncio.sleep(delay))
    return decision


async def _ask(player: Computer, position: Position, seconds: float) -> Decision:
    if player == "custom":
        return await CUSTOM.decide(position) if CUSTOM else _failed(position)
    if not needs_engine(position, player):
        return choose(position, player)
    try:
        return await POOL.run(partial(_choose_within, seconds, position, player))
    except Exception:  # its workers keep dying
        return _failed(position)


def _choose_within(seconds: float, position: Position, player: Strategy, limit: Limit) -> Decision:
    return choose(position, player, limit._replace(seconds=min(seconds, limit.seconds)))


def _failed(position: Position, failure: str = "failed") -> Decision:
    log.exception("The computer found no move for %s.", position)
    why = f"Rules made this move, because the computer's player {failure}. The log says why."
    return by_rules_instead(position, why)
