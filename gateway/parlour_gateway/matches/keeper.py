"""Every change to a match is committed here: one transaction that swaps on `version`."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple, TypeVar

from prometheus_client import Counter
from sqlalchemy import delete, update

from parlour_common.database import Database, Tx, among, insert, param
from parlour_common.errors import Unavailable
from parlour_common.messaging.outbox import Outbox
from parlour_common.news import News
from parlour_common.times import NEVER
from parlour_gateway.access.callers import Caller
from parlour_gateway.apps.apps import Apps
from parlour_gateway.clocks.schedule import Schedule
from parlour_gateway.leagues.results import scoring_message
from parlour_gateway.matches.archive import Archive
from parlour_gateway.matches.moment import Moment
from parlour_gateway.matches.shapes import Match
from parlour_gateway.matches.showing import Showing
from parlour_gateway.matches.tables import matches, seats, steps
from parlour_gateway.shapes import to_json
from parlour_gateway.store import inventories
from parlour_gateway.webhooks.deliveries import Deliveries
from parlour_gateway.webhooks.happenings import match_happenings

T = TypeVar("T")

# A note is the match's id, its version and its players' ids.
CHANGED = "changed"
DUE = "due"

MATCHES = Counter("parlour_matches", "Matches that reached a status", ["game", "status"])
SWAPS_LOST = Counter("parlour_swaps_lost", "Changes tried again because another came first")

_TRIES = 16

_ADD = insert(matches).on_conflict_do_nothing().returning(matches.c.id)
_SWAP = (
    update(matches)
    .where(matches.c.id == param("match"), matches.c.version == param("was"))
    .values({name: param(name) for name in ("status", "version", "to_act", "due_at", "join_code")})
)
_ADD_STEP = insert(steps)
_seat = insert(seats)
_SEAT = _seat.on_conflict_do_update(
    index_elements=list(seats.primary_key), set_={"joined": _seat.excluded.joined}
)
_in_match = (seats.c.match_id == param("match"), among(seats.c.player_id, "players"))
_UNSEAT = delete(seats).where(*_in_match)
_END_SEATS = update(seats).where(*_in_match).values(ended_at=param("at"))


class Lost(Exception):
    """Another change came first."""


class Change(NamedTuple):
    """`before` is None for a new match."""

    before: Moment | None
    after: Moment


async def retrying(attempt: Callable[[], Awaitable[T]]) -> T:
    """Runs `attempt`, which reads a match and commits a change, until it is not `Lost`."""
    for tries in range(_TRIES):
        try:
            return await attempt()
        except Lost:
            SWAPS_LOST.inc()
            await asyncio.sleep(random.random() * 0.002 * tries)
    raise Unavailable("the match keeps changing")


class Keeper:
    def __init__(
        self,
        database: Database,
        outbox: Outbox,
        news: News,
        apps: Apps,
        archive: Archive,
        schedule: Schedule,
        showing: Showing,
        deliveries: Deliveries,
    ) -> None:
        self._database = database
        self._outbox = outbox
        self._news = news
        self._apps = apps
        self._archive = archive
        self._schedule = schedule
        self._showing = showing
        self._deliveries = deliveries

    async def act(
        self, caller: Caller, match_id: str, decide: Callable[[Moment], Awaitable[Moment]]
    ) -> Match:
        """Commits what `decide` makes of the match, and answers the caller.

        `decide` may be called again. It returns the moment that it was given to change nothing.
        """

        async def attempt() -> Match:
            before = await self._archive.of_app(caller.app.id, match_id)
            after = await decide(before)
            if after is before:
                return await self._showing.match(caller, before, before.version)
            return await self.answer(caller, [Change(before, after)], before.version)

        return await retrying(attempt)

    async def answer(self, caller: Caller, changes: Sequence[Change], after: int) -> Match:
        """Commits, and shows the caller the last match changed, with its events since `after`."""
        answer = await self._showing.match(caller, changes[-1].after, after)
        await self.commit(changes, lambda tx: caller.keep(tx, answer))
        return answer

    async def commit(
        self, changes: Sequence[Change], also: Callable[[Tx], object] = lambda tx: None
    ) -> None:
        """Raises `Lost`, having written nothing, if any match is no longer as it was read."""
        hooked = (await self._apps.get(changes[0].after.app_id)).hooked

        def commit(tx: Tx) -> None:
            for before, after in changes:
                self._write(tx, before, after, hooked)
            also(tx)

        await self._database.write(commit)

    def _write(self, tx: Tx, before: Moment | None, after: Moment, hooked: bool) -> None:
        due_at = self._schedule.due_at(after, after.at)
        _swap(tx, before, after, due_at)
        _move_seats(tx, before, after)
        if (move := after.move) and move.item and move.seat is not None:
            player = after.standing.seats[move.seat].player or ""
            inventories.adjust(tx, player, move.item, -1, "move", after.id)
        if message := scoring_message(before, after):
            self._outbox.put(tx, "scoring", message)
        if hooked:
            self._deliveries.add(tx, after.app_id, match_happenings(before, after))
        tx.after_commit.append(lambda: self._announce(before, after, due_at == after.at))

    def _announce(self, before: Moment | None, after: Moment, due: bool) -> None:
        self._archive.remember(after)
        self._news.tell(CHANGED, " ".join([after.id, str(after.version), *after.players]))
        if due:
            self._news.tell(DUE)
        if before is None or before.standing.status != after.standing.status:
            MATCHES.labels(after.terms.game, after.standing.status).inc()


def _swap(tx: Tx, before: Moment | None, after: Moment, due_at: int | None) -> None:
    terms, standing, move = after.terms, after.standing, after.move
    head = {
        "status": standing.status,
        "version": after.version,
        "to_act": sum(1 << seat for seat in standing.to_act),
        "due_at": due_at,
        # Kept through play, so that a latecomer is told that the match is full.
        "join_code": None if after.over else terms.join_code,
    }
    if before:
        swapped = tx.run(_SWAP, match=after.id, was=before.version, **head)
    else:
        swapped = tx.one(
            _ADD,
            id=after.id,
            app_id=after.app_id,
            game=terms.game,
            league=terms.ranking.league if terms.ranking else None,
            created_at=terms.created_at,
            terms=to_json(terms),
            **head,
        )
    if not swapped:
        raise Lost
    tx.run(
        _ADD_STEP,
        match_id=after.id,
        version=after.version,
        at=after.at,
        mover=move.seat if move else None,
        move=to_json(move) if move else None,
        standing=to_json(standing),
        events=to_json(after.events),
        state=after.state,
    )


def _move_seats(tx: Tx, before: Moment | None, after: Moment) -> None:
    if before is None or before.standing.status == "waiting":
        were = before.players if before else []
        if gone := [player for player in were if player not in after.players]:
            tx.run(_UNSEAT, match=after.id, players=gone)
        for number, seat in enumerate(after.standing.seats):
            if seat.player and not (before and seat in before.standing.seats):
                place = {"match_id": after.id, "seat": number, "version": after.version}
                joined = seat.status != "invited"
                tx.run(_SEAT, player_id=seat.player, joined=joined, ended_at=NEVER, **place)
    if after.over:
        # A rematch or a void moves this on, so that players' streams hear of those too.
        tx.run(_END_SEATS, match=after.id, players=after.players, at=after.at)
