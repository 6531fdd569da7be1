"""Bounds each caller's requests in flight, and has costly ones take turns."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from enum import Enum
from functools import partial
from typing import NamedTuple

from parlour_common.settings import Settings
from parlour_common.wakeups import Wakeups
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.rate_limits import guests_part
from parlour_gateway.access.tallies import Tally
from parlour_gateway.base.problems import rate_limited
from parlour_gateway.base.turn_taking import TurnTaking


class Lane(Enum):
    """A kind of costly request, and how many of an app's may run at once on a gateway."""

    HISTORY = "history", 4
    HINTS = "hints", 4
    # These hold megabytes each.
    BULK = "bulk", 1
    # These last as long as their readers take.
    EXPORTS = "exports", 2


class Limit(NamedTuple):
    name: str
    most: int
    whose: str


class Held:
    """Places that have been taken, until the end of a `with`."""

    __slots__ = ("_amount", "_claims", "_tally")

    def __init__(self, tally: Tally, claims: list[tuple[str, Limit]], amount: int = 1) -> None:
        self._tally, self._claims, self._amount = tally, claims, amount

    def __enter__(self) -> None:
        for key, limit in self._claims:
            self._tally.add(key, self._amount, limit.most)

    def __exit__(self, *_: object) -> None:
        for key, limit in self._claims:
            self._tally.add(key, -self._amount, limit.most)


class Places:
    """Counts what each player, each app's guests and each app hold of something limited."""

    def __init__(
        self, settings: Settings, siblings: Wakeups | None, what: str, player: str, app: str
    ) -> None:
        """`player` and `app` each name a setting."""
        self._on = settings.rate_limits == "on"
        self._what = what
        self._player = Limit(player, getattr(settings, player), "You have")
        self._app = Limit(app, getattr(settings, app), "This app has")
        self._guests = Limit(app, guests_part(settings, self._app.most), "This app's guests have")
        self._held = Tally(player, siblings)

    def taking(self, caller: Caller) -> Held:
        claims = self._claims(caller)
        for key, limit in claims:
            if self._on and self._held[key] >= limit.most:
                detail = f"{limit.whose} {limit.most} {self._what} on this gateway."
                raise rate_limited(limit.name, detail, 5)
        return Held(self._held, claims)

    def lending_back(self, caller: Caller) -> Held:
        """Meanwhile, a place that the caller holds does not count against their app."""
        return Held(self._held, self._claims(caller)[bool(caller.player) :], -1)

    def _claims(self, caller: Caller) -> list[tuple[str, Limit]]:
        claims = [(caller.player.id, self._player)] if caller.player else []
        if caller.is_guest:
            claims.append((f"guests:{caller.app.id}", self._guests))
        claims.append((caller.app.id, self._app))
        return claims


class Admission:
    def __init__(self, settings: Settings, siblings: Wakeups | None = None) -> None:
        places = partial(Places, settings, siblings)
        requests = places("requests under way", "requests_at_once", "app_requests_at_once")
        self.in_flight = requests.taking
        # A long poll that is waiting counts among its app's streams instead.
        self.waiting = requests.lending_back
        self.listening = places("streams and polls open", "open_streams", "app_streams").taking
        self._costly = places("costly requests waiting", "costly_requests", "app_costly_requests")
        self._players = {lane: TurnTaking() for lane in Lane}
        self._apps = {lane: TurnTaking(lane.value[1]) for lane in Lane}

    @asynccontextmanager
    async def turn(self, caller: Caller, lane: Lane) -> AsyncIterator[None]:
        """A player's requests queue before the app's do, so one player holds one place there."""
        own = self._players[lane].of(caller.player.id) if caller.player else nullcontext()
        with self._costly.taking(caller):
            async with own, self._apps[lane].of(caller.app.id):
                yield
