"""Keeps state in Redis without a trip there for every click."""

import os
import sys
from typing import Any

import redis
import reflex as rx
from reflex.istate.manager.redis import StateManagerRedis


def use_leases(app: rx.App) -> None:
    """Lets a backend keep a tab's state for five seconds, or until another backend asks for it.

    Reflex calls such a lease an oplock. Without one it reads and writes Redis at each event.
    """
    plain = app.state_manager
    if isinstance(plain, StateManagerRedis):
        _require_recent_redis(str(rx.config.get_config().redis_url))
        os.environ.setdefault("REFLEX_OPLOCK_ENABLED", "true")
        app._state_manager = Store(plain.redis)  # type: ignore[abstract, unused-ignore]


def _require_recent_redis(url: str) -> None:
    """Refuses an old Redis, which would pass the health check and then fail at every click."""
    try:
        with redis.Redis.from_url(url, socket_timeout=2) as server:
            server.getdel("nothing is kept under this name")
    except redis.RedisError as error:
        if "unknown command" in str(error):  # if it is only away, Reflex has its own answer
            sys.exit("This Redis is too old: the game needs 6.2 or later.")


class Store(StateManagerRedis):
    def __post_init__(self) -> None:
        super().__post_init__()  # type: ignore[no-untyped-call]
        self._unsaved: set[str] = set()  # the tabs whose pages are ahead of what Redis has

    async def set_state(self, token: Any, *arguments: Any, **named: Any) -> None:
        try:
            await super().set_state(token, *arguments, **named)
        except Exception:
            self._unsaved.add(token.ident)
            raise

    async def get_state(self, token: Any, *arguments: Any, **named: Any) -> Any:
        """Returns a tab's state, but forgets one that could not be saved.

        The whole game then comes back from its address. Redis's copy would lack the last moves.
        """
        if token.ident in self._unsaved:
            states = self._get_required_state_classes(rx.State, subclasses=True)
            await self.redis.delete(*(str(token.with_cls(state)) for state in states))
            self._unsaved.discard(token.ident)
        return await super().get_state(token, *arguments, **named)

    async def _try_extend_lock(self, lock_key: bytes) -> Any:
        # Reflex adds the option XX, which needs Redis 7 and changes nothing: every lock expires.
        return await self.redis.pexpire(lock_key, self.lock_expiration)
