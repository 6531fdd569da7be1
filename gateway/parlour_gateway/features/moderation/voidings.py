"""Voids all of a player's results. The job is stored first, so a worker can finish it."""

from collections.abc import AsyncIterator
from functools import partial
from math import inf
from time import monotonic
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from sqlalchemy import delete, or_, select, update

from parlour_common.database import Database, Tx, insert, param
from parlour_common.database.claims import claim
from parlour_common.errors import Unavailable
from parlour_common.ids import LAST_ID, new_id
from parlour_common.times import now_ms, to_ms
from parlour_gateway.access.audit import Author
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import hold
from parlour_gateway.base.shapes import Id, Reason, Request, Time, to_json
from parlour_gateway.core.core import Core
from parlour_gateway.core.match import Stored
from parlour_gateway.core.rows import CURRENT, to_stored
from parlour_gateway.core.tables import matches, seats
from parlour_gateway.core.writer import retrying
from parlour_gateway.features.moderation.tables import voidings
from parlour_gateway.features.play.endings import record_void, voided

_IN_THE_REQUEST_S = 2
_LEASE_MS = 5_000
_SHOWN = 100

_m, _s, _v = matches.c, seats.c, voidings.c
_THEIRS = (
    CURRENT.join(seats, _s.match_id == _m.id)
    .where(_s.player_id == param("player"), _s.match_id < param("before"), _m.status == "finished")
    .where(or_(_m.league.is_not(None), _m.tournament.is_not(None)))
    .order_by(_s.match_id.desc())
    .limit(25)
)
_ADD = insert(voidings)
_this = _v.id == param("which")
_REACH = update(voidings).where(_this).values(reached=param("match"), due_at=param("lease"))
_DONE = delete(voidings).where(_this)
_DUE = select(_v.id).where(_v.due_at <= param("now")).order_by(_v.due_at)
_CLAIM = claim(voidings, _DUE, "room").values(due_at=param("lease")).returning(voidings)


class VoidResults(Request):
    reason: Annotated[Reason, Meta(description="Everyone in those matches can read it.")]
    since: Annotated[Time | None, Meta(description="Only those that finished from then on.")] = None
    league: Id | None = None
    dry_run: Annotated[bool, Meta(description="Count them, and change nothing.")] = False


class ResultsVoided(Struct):
    """`match_ids` has the newest 100. Until it is `done`, a `dry_run` counts what is left."""

    count: int
    match_ids: list[str]
    dry_run: bool
    done: bool


class Voiding(Struct):
    author: Author
    player_id: str
    league: str | None
    since: int
    until: int

    def covers(self, match: Stored) -> bool:
        ranking, standing = match.terms.ranking, match.standing
        in_league = self.league in (None, ranking and ranking.league)
        in_time = self.since <= (standing.ended_at or 0) <= self.until
        return in_league and in_time and standing.void_reason is None


class Voidings:
    def __init__(self, database: Database, core: Core) -> None:
        self._database = database
        self._core = core

    async def begin(self, caller: Caller, player_id: str, asked: VoidResults) -> ResultsVoided:
        since = to_ms(asked.since) if asked.since else 0
        job = Voiding(caller.author.because(asked.reason), player_id, asked.league, since, now_ms())
        ids = [id async for page, _ in self._pages(job, LAST_ID) for id in page]
        answer = ResultsVoided(len(ids), ids[:_SHOWN], asked.dry_run, done=not ids)
        if asked.dry_run or not ids:
            return answer
        job_id = new_id("voiding")

        def store(tx: Tx) -> None:
            hold(tx, [player_id])
            tx.run(_ADD, id=job_id, job=to_json(job), reached=LAST_ID, due_at=now_ms() + _LEASE_MS)
            told = {"count": len(ids), "since": asked.since, "league": asked.league}
            job.author.record(tx, "player.void_results", player_id, player=player_id, after=told)
            caller.keep(tx, answer)

        await self._database.write(store)
        try:
            done = await self._work(job_id, job, LAST_ID, monotonic() + _IN_THE_REQUEST_S)
        except Unavailable:
            return answer
        return msgspec.structs.replace(answer, done=done)

    async def resume(self) -> None:
        now = now_ms()
        if await self._database.one(_DUE, now=now):
            claimed = await self._database.write(
                lambda tx: tx.all(_CLAIM, now=now, room=1, lease=now + _LEASE_MS)
            )
            for row in claimed:
                await self._work(
                    row.id, msgspec.json.decode(row.job, type=Voiding), row.reached, inf
                )

    async def _work(self, job_id: str, job: Voiding, before: str, give_up: float) -> bool:
        async for ids, reached in self._pages(job, before):
            for match_id in ids:
                await retrying(partial(self._void, job, match_id))
            stopping = monotonic() > give_up
            lease = now_ms() + _LEASE_MS * (not stopping)
            await self._database.run(_REACH, which=job_id, match=reached, lease=lease)
            if stopping:
                return False
        await self._database.run(_DONE, which=job_id)
        return True

    async def _void(self, job: Voiding, match_id: str) -> None:
        match = await self._core.reader.of_app(job.author.app_id, match_id)
        if proposal := voided(match, job.author.reason or ""):
            record = partial(record_void, job.author, match_id, player_id=job.player_id)
            await self._core.writer.commit(proposal, also=record)

    async def _pages(self, job: Voiding, before: str) -> AsyncIterator[tuple[list[str], str]]:
        """Newest first: the results to void, and how far back that has gone."""
        while rows := await self._database.all(_THEIRS, player=job.player_id, before=before):
            before = rows[-1].id
            yield [match.id for match in map(to_stored, rows) if job.covers(match)], before
            await self._core.pacer.rest(job.author.app_id)
