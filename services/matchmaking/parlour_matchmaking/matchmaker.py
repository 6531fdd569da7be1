"""Pairs a ticket as it arrives, and goes over those left as their windows widen."""

from itertools import groupby

from prometheus_client import Gauge, Histogram
from sqlalchemy import func, or_, select, update

from parlour.matchmaking.v1 import matchmaking_pb2 as pb
from parlour.matchmaking.v1.messages_pb2 import PlayersPaired
from parlour_common.background import Routine
from parlour_common.database import Database, Row, Tx, param, set_back
from parlour_common.ids import new_id
from parlour_common.messaging.outbox import Outbox
from parlour_common.settings import Settings
from parlour_common.times import now_ms
from parlour_matchmaking.grouping import Table, Window, all_tables, best_for, members, seating
from parlour_matchmaking.tables import waiting
from parlour_matchmaking.tickets import Tickets

SEARCHING = Gauge("parlour_tickets_searching", "Tickets that wait for opponents")
TIME_TO_MATCH = Histogram(
    "parlour_time_to_match_seconds",
    "How long a ticket waited to be paired",
    buckets=(0.1, 0.5, 1, 2, 5, 10, 30, 60, 120, 300),
)

_TRIES = 5
_EXPIRE_AT_ONCE = 200

_w = waiting.c
_LIVE = select(waiting).where(_w.expires_at > param("now"))
_NEAR = _LIVE.where(_w.queue == param("queue"), _w.id != param("ticket")).limit(param("most"))
_BELOW = _NEAR.where(_w.rating < param("rating")).order_by(_w.rating.desc())
_ABOVE = _NEAR.where(_w.rating >= param("rating")).order_by(_w.rating, _w.id)
_HOPEFUL = (
    select(_w.queue)
    .group_by(_w.queue)
    .having(or_(func.count() >= func.min(_w.seats), func.min(_w.bots_at) <= param("now")))
)
_QUEUES = _LIVE.where(_w.queue.in_(_HOPEFUL)).order_by(_w.queue, _w.rating, _w.id)
_EXPIRED = select(_w.id).where(_w.expires_at <= param("now")).limit(_EXPIRE_AT_ONCE)
_ahead = _w.created_at - set_back.NOW
_MEND = (
    update(waiting)
    .where(set_back.in_the_future(_w.created_at))
    .values({column: column - _ahead for column in (_w.created_at, _w.expires_at, _w.bots_at)})
)
_COUNT = select(func.count().label("total")).select_from(waiting)


class Matchmaker:
    def __init__(
        self, settings: Settings, database: Database, outbox: Outbox, tickets: Tickets
    ) -> None:
        self._settings = settings
        self._database = database
        self._outbox = outbox
        self._tickets = tickets

    def start(self) -> None:
        Routine("pairing", self.go_over, 1).start()
        set_back.keep_mending(self._database, _MEND)

    def _window(self) -> Window:
        return Window(self._settings.rating_window, self._settings.rating_window_per_s, now_ms())

    async def arrived(self, ticket: Row) -> None:
        """Call this once the ticket is committed, so that of two arrivals one sees the other."""
        for _ in range(_TRIES):
            window = self._window()
            near = {"queue": ticket.queue, "ticket": ticket.id, "rating": ticket.rating}
            near |= {"most": ticket.seats - 1, "now": window.now}
            below = await self._database.all(_BELOW, **near)
            above = await self._database.all(_ABOVE, **near)
            table = best_for(ticket.id, [*reversed(below), ticket, *above], window)
            if not table or await self._pair(table):
                return

    async def go_over(self) -> None:
        window = self._window()
        rows = await self._database.all(_QUEUES, now=window.now)
        for _, queue in groupby(rows, lambda row: row.queue):
            for table in all_tables(list(queue), window):
                await self._pair(table)
        while await self._expire():
            pass
        SEARCHING.set((await self._database.one(_COUNT)).total)

    async def _expire(self) -> bool:
        ids = [row.id for row in await self._database.all(_EXPIRED, now=now_ms())]
        if ids:
            expired = pb.TICKET_STATUS_EXPIRED
            await self._database.write(lambda tx: self._tickets.withdraw(tx, ids, expired))
        return len(ids) == _EXPIRE_AT_ONCE

    async def _pair(self, table: Table) -> bool:
        group = members(table)

        def pair(tx: Tx) -> bool:
            match_id = new_id("match")
            taken = self._tickets.pair(tx, [one.id for one in group], match_id)
            if taken:
                terms = pb.Terms.FromString(taken[0].terms)
                paired = PlayersPaired(
                    app_id=taken[0].app_id,
                    match_id=match_id,
                    terms=terms,
                    player_ids=seating(table, terms.teams),
                    waited_ms=sum(max(0, now_ms() - one.created_at) for one in group),
                )
                self._outbox.put(tx, "gateway", paired)
            return bool(taken)

        paired = await self._database.write(pair)
        for one in group if paired else ():
            TIME_TO_MATCH.observe((now_ms() - one.created_at) / 1000)
        return paired
