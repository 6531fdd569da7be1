"""Requests a minute, counted in Redis if there is one, and otherwise by this gateway."""

import asyncio
import time
from collections import Counter
from typing import Literal

import prometheus_client

from parlour_common.logs import log
from parlour_common.settings import Settings
from parlour_common.wakeups import Wakeups
from parlour_gateway.access.tallies import Tally
from parlour_gateway.base.problems import rate_limited

Kind = Literal["player", "guests", "app", "address", "guesses", "address_guesses", "emotes"]

FALLBACKS = prometheus_client.Counter(
    "parlour_rate_limit_fallbacks", "Times that Redis failed and a gateway counted alone"
)

_WINDOW_S = 60
_REDIS_WAIT_S = 0.25
_REDIS_REST_S = 5
# Asking Redis costs as much as a move, so a gateway reports each hundredth of a limit at once.
_SHARES = 100
# Many players can share one address, as they do behind a carrier.
_PLAYERS_AN_ADDRESS = 10
_WHAT: dict[Kind, str] = {
    "player": "requests from this player",
    "guests": "requests from this app's guests",
    "app": "requests from this app",
    "address": "requests from this address",
    "guesses": "wrong join codes",
    "address_guesses": "wrong join codes from this address",
    "emotes": "emotes",
}


def guests_part(settings: Settings, of_limit: int) -> int:
    """Anyone can be any number of guests, so they never get all of an app's allowance."""
    return max(1, of_limit * settings.guest_percent // 100)


class RateLimits:
    def __init__(self, settings: Settings, siblings: Wakeups | None = None) -> None:
        self.on = settings.rate_limits == "on"
        self._most: dict[Kind, int] = {
            "player": settings.rate_player,
            "guests": guests_part(settings, settings.rate_app),
            "app": settings.rate_app,
            "address": settings.rate_address,
            "guesses": settings.rate_join_guesses,
            "address_guesses": settings.rate_join_guesses * _PLAYERS_AN_ADDRESS,
            "emotes": settings.rate_emotes,
        }
        self._counts = Tally("rate", siblings)
        self._unshared: Counter[str] = Counter()
        self._over: set[str] = set()
        self._window_ends = 0.0
        self._shared = None
        self._shared_from = 0.0
        if self.on and settings.redis_url:
            # Imported here, since it is slow to load and `parlour serve` seldom needs it.
            from limits.aio.storage import RedisStorage

            self._shared = RedisStorage(
                f"async+{settings.redis_url}",
                implementation="redispy",
                key_prefix=f"{settings.namespace}:rate",
            )

    async def count(self, kind: Kind, who: str, cost: int = 1) -> None:
        """Counts a request, and refuses it if it is over the limit. A cost of -1 takes one back."""
        if not self.on:
            return
        key, most = f"{kind}:{who}", self._most[kind]
        now = time.monotonic()
        if now >= self._window_ends:
            if self._window_ends:
                self._counts.clear()
            self._unshared, self._over, self._window_ends = Counter(), set(), now + _WINDOW_S
        self._unshared[key] += cost
        used, ends = self._counts.add(key, cost, most), self._window_ends
        due = key in self._over or abs(self._unshared[key]) * _SHARES >= most
        if due and (shared := self._shared) and now >= self._shared_from:
            amount = self._unshared.pop(key)
            try:
                async with asyncio.timeout(_REDIS_WAIT_S):
                    used = await shared.incr(key, _WINDOW_S, amount)
                    if used > most:
                        ends = now + await shared.get_expiry(key) - time.time()
                    if ends > now + 2 * _WINDOW_S:
                        # Redis's clock has been set back, and would keep this count as long.
                        await shared.clear(key)
                        used = 0
                (self._over.add if used >= most else self._over.discard)(key)
            except Exception as error:
                # Whatever went wrong with Redis, play must go on.
                self._shared_from = now + _REDIS_REST_S
                FALLBACKS.inc()
                log.warning("counting requests alone", cause=repr(error))
        if cost > 0 and used > most:
            retry_s = max(1, min(_WINDOW_S, int(ends - now) + 1))
            raise rate_limited(kind, f"Too many {_WHAT[kind]}. Try again in {retry_s} s.", retry_s)
