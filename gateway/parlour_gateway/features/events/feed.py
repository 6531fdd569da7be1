"""An app's events, for a backend that would rather pull than take webhooks."""

from collections.abc import AsyncGenerator
from time import monotonic
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from parlour_common.ids import CursorInt, CursorText, to_cursor
from parlour_common.times import HOUR_MS, NEVER, now_ms
from parlour_gateway.access.admission import Admission, Lane
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import Players
from parlour_gateway.base.problems import Problem, invalid
from parlour_gateway.base.shapes import Paging, Wait
from parlour_gateway.features.events.bodies import FeedEvent, as_sent
from parlour_gateway.features.events.log import KEPT_MS, EventLog
from parlour_gateway.features.listening.listener import Listener
from parlour_gateway.features.listening.listeners import Listeners

# A note can be lost.
_LOOK_EVERY_S = 2


class FeedQuery(Paging):
    wait: Wait = 0


class FeedPage(Struct):
    data: list[FeedEvent]
    next: Annotated[str, Meta(description="Never null. It is good for 7 days.")]


class _Place(NamedTuple):
    app: CursorText
    position: CursorInt
    # No event that is yet to come is older than this.
    at: CursorInt


# An event, and the cursor that resumes after it.
Told = tuple[FeedEvent, str]


class Feed:
    def __init__(
        self, log: EventLog, players: Players, listeners: Listeners, admission: Admission
    ) -> None:
        self._log = log
        self._players = players
        self._listeners = listeners
        self._admission = admission

    async def page(self, caller: Caller, asked: FeedQuery) -> FeedPage:
        told, place = await self._read(caller, _place(caller, asked), asked.limit)
        if asked.wait and not told:
            with self._listeners.to_app(caller, "poll") as listener:
                give_up = monotonic() + asked.wait
                told, place = await self._await(caller, listener, place, asked.limit, give_up)
        return FeedPage([event for event, _ in told], to_cursor(place))

    async def follow(self, caller: Caller, asked: Paging) -> AsyncGenerator[Told | None, None]:
        """As with any stream, the first step yields None."""
        place = _place(caller, asked)
        with self._listeners.to_app(caller, "stream") as listener:
            yield None
            while not listener.ended:
                told, place = await self._await(caller, listener, place, asked.limit, NEVER)
                for one in told:
                    yield one
            raise listener.ended()

    async def _await(
        self, caller: Caller, listener: Listener, place: _Place, most: int, give_up: float
    ) -> tuple[list[Told], _Place]:
        while True:
            listener.woken = False
            told, place = await self._read(caller, place, most)
            if told or listener.ended or (left_s := give_up - monotonic()) <= 0:
                return told, place
            if not listener.woken:
                await listener.sleep(min(left_s, _LOOK_EVERY_S))

    async def _read(self, caller: Caller, place: _Place, most: int) -> tuple[list[Told], _Place]:
        now, app_id = now_ms(), caller.app.id
        async with self._admission.turn(caller, Lane.HISTORY):
            rows = await self._log.after(app_id, place.position, most)
            events = await as_sent(self._players, app_id, [(row.id, row) for row in rows])
        # Whoever starts at the oldest event must have time to ask for the next.
        oldest = now - KEPT_MS + HOUR_MS
        places = [_Place(place.app, row.position, max(row.created_at, oldest)) for row in rows]
        last = places[-1] if places else place
        told = list(zip(events, map(to_cursor, places), strict=True))
        return told, last if len(rows) == most else last._replace(at=now)


def _place(caller: Caller, asked: Paging) -> _Place:
    app = caller.app.id[-8:]
    place: _Place = asked.place(_Place, _Place(app, 0, now_ms()))
    if place.app != app:
        raise invalid("cursor", "This is another app's.")
    if place.at < now_ms() - KEPT_MS:
        detail = "Events are kept for 7 days, so some may have gone. Start again with no cursor."
        raise Problem(410, "cursor_expired", detail)
    return place
