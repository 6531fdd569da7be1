"""Does what falls due with nobody connected: timeouts, bots' turns and expiry."""

from msgspec import structs
from prometheus_client import Gauge, Histogram
from sqlalchemy import func, select, update

from parlour_common import tracing
from parlour_common.background import Routine
from parlour_common.database import Database, param
from parlour_common.metrics import SECONDS
from parlour_common.times import now_ms
from parlour_common.wakeups import Wakeups
from parlour_gateway.base.problems import GameMissing
from parlour_gateway.core.clocks.outages import GAP_MS
from parlour_gateway.core.clocks.schedule import bots_to_act
from parlour_gateway.core.core import Core
from parlour_gateway.core.match import Proposal, Stored
from parlour_gateway.core.notes import DUE
from parlour_gateway.core.tables import matches
from parlour_gateway.core.turns import moves_of
from parlour_gateway.features.play.due_queue import DueQueue

LAG = Histogram("parlour_timer_lag_seconds", "How late a deadline was enforced", buckets=SECONDS)
LIVE = Gauge("parlour_live_matches", "Matches that are waiting or active")

_AT_ONCE = 48
# Each can keep a bot's process busy, which people's matches would then wait for.
_UNATTENDED_AT_ONCE = 2
_SOONEST_RETRY_MS, _LATEST_RETRY_MS = 5_000, 600_000

_m = matches.c
_PUT_OFF = (
    update(matches)
    .where(_m.id == param("match"), _m.version == param("was"))
    .values(due_at=param("until"))
)
_LIVE = select(func.count().label("total")).where(_m.due_at.is_not(None))


class DueMatches:
    def __init__(self, database: Database, wakeups: Wakeups, core: Core) -> None:
        self._database = database
        self._reader = core.reader
        self._writer = core.writer
        self._turns = core.turns
        self._schedule = core.schedule
        self._outages = core.outages
        self._queues = [
            DueQueue(database, core.outages, self._step, unattended=False, at_once=_AT_ONCE),
            DueQueue(
                database, core.outages, self._step, unattended=True, at_once=_UNATTENDED_AT_ONCE
            ),
        ]
        for queue in self._queues:
            wakeups.listen(DUE, queue.wake)

    def start(self) -> None:
        for queue in self._queues:
            queue.start()
        Routine("count matches", self._count, 10).start()

    async def _count(self) -> None:
        LIVE.set((await self._database.one(_LIVE)).total)

    async def _step(self, match_id: str) -> None:
        match = await self._reader.find(match_id)
        if match is None or match.over:
            return
        with tracing.begin("attend match") as span:
            span.drop_if_childless()
            try:
                step = await self._next(match)
            except GameMissing:
                await self._await_game(match)
                return
            if step:
                await self._writer.commit(step[0])
                moves_of(match.terms.game, step[1]).inc()
                return
        now = now_ms()
        soonest = now + (1000 if self._schedule.paused(match) else 50)
        until = max(self._schedule.due_at(match, now) or 0, soonest)
        await self._database.run(_PUT_OFF, match=match_id, was=match.version, until=until)

    async def _await_game(self, match: Stored) -> None:
        """Looks again ever less often, until the match is given up as any idle one is."""
        now = now_ms()
        if self._schedule.expires_in(match, now) <= 0:
            await self._writer.commit(match.cancelled(now, "abandoned"))
            return
        wait = min(max(_SOONEST_RETRY_MS, (now - match.at) // 10), _LATEST_RETRY_MS)
        await self._database.run(_PUT_OFF, match=match.id, was=match.version, until=now + wait)

    async def _next(self, match: Stored) -> tuple[Proposal, str] | None:
        now = now_ms()
        if reason := self._schedule.given_up(match):
            return match.cancelled(now, reason), "expired"
        if match.standing.timing and match.at > max(now, self._outages.last_beat) + GAP_MS:
            return _restamped(match, now), "restamped"
        # Until a gateway has beaten past a deadline, an outage may have begun before it.
        known_up = min(now, self._outages.last_beat)
        deadline = self._schedule.deadline(match, known_up)
        if deadline and deadline.left_ms <= 0:
            LAG.observe((now - known_up - deadline.left_ms) / 1000)
            return await self._turns.time_out(match, deadline), "timed_out"
        if bots := bots_to_act(match):
            return await self._turns.bot(match, bots[0]), "bot"
        if deadline is None and self._schedule.expires_in(match, known_up) <= 0:
            reason = "expired" if match.standing.status == "waiting" else "abandoned"
            return match.cancelled(now, reason), "expired"
        return None


def _restamped(match: Stored, now: int) -> Proposal:
    """Its clocks were set by a system clock that has since gone back, and start again from now."""
    timing, started_at = match.standing.timing, match.standing.started_at
    assert timing and started_at
    started_at -= match.at - now
    return match.next(now, [], timing=structs.replace(timing, since=now), started_at=started_at)
