"""The time that clocks give back: outages, which are gaps in the gateways' pulse, and pauses."""

from collections.abc import Callable
from time import monotonic

from sqlalchemy import select, update

from parlour_common.database import Database, Row, Tx, insert, param
from parlour_common.database.pruning import Pruner
from parlour_common.ids import new_id
from parlour_common.times import DAY_MS, NEVER, now_ms
from parlour_gateway.core.clocks.tables import outages, pulse
from parlour_gateway.core.tables import matches

# A longer gap between beats is an outage.
GAP_MS = 2_000

# More to write, if anything changes.
Also = Callable[[Tx], object]

_o = outages.c
_PULSE = select(pulse)
_first = insert(pulse).values(id=1, at=param("now"), revision=0)
_LOCK_PULSE = _first.on_conflict_do_update(index_elements=[pulse.c.id], set_={"id": 1}).returning(
    pulse
)
_BEAT = update(pulse).values(at=param("beat"), revision=param("changes")).returning(pulse)
_ALL = select(outages).order_by(_o.began_at)
_ADD = insert(outages)
_paused = (_o.ended_at == NEVER, _o.app_id == param("app"), _o.game == param("which"))
_PAUSED = select(_o.id).where(*_paused)
_RESUME = update(outages).where(*_paused).values(ended_at=param("now"))
_SET_BACK = [
    update(outages).where(column > param("now"), column < NEVER).values({column: param("now")})
    for column in (_o.began_at, _o.ended_at)
]
_due_soon = matches.c.due_at.between(param("now"), param("until"))
_LOOK_AGAIN = update(matches).where(_due_soon).values(due_at=param("now"))
PRUNER = Pruner(outages, _o.ended_at, 400 * DAY_MS)


class Outages:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._outages: list[Row] = []
        self._last_end = 0
        self.revision = -1
        self.last_beat = NEVER
        self._moved_at = monotonic()

    def down_ms(self, app_id: str, game: str, since: int, now: int) -> int:
        """How much of the time from `since` to `now` was an outage or a pause."""
        # A gap that no gateway has recorded yet counts already.
        silent = now - self.last_beat > GAP_MS
        if self._last_end <= since and not silent:
            return 0
        spans = [
            (outage.began_at, outage.ended_at)
            for outage in self._outages
            if outage.ended_at > since and _covers(outage, app_id, game)
        ]
        down, reached = 0, since
        for began, ended in sorted([*spans, (self.last_beat, now)] if silent else spans):
            down += max(0, min(ended, now) - max(began, reached))
            reached = max(reached, ended)
        return down

    def paused(self, app_id: str, game: str) -> bool:
        return self._last_end == NEVER and any(
            _covers(pause, app_id, game) for pause in self.pauses
        )

    @property
    def pauses(self) -> list[Row]:
        return [outage for outage in self._outages if outage.ended_at == NEVER]

    def any_since(self, since: int) -> bool:
        return any(outage.ended_at >= since for outage in self._outages)

    async def record_beat(self) -> None:
        known = self.last_beat
        # Nobody has beaten for a while, so a pulse in the future is not just another's clock.
        unmoved = (monotonic() - self._moved_at) * 1000 > GAP_MS

        def beat(tx: Tx) -> Row:
            last = tx.one(_LOCK_PULSE, now=now_ms())
            now, revision = now_ms(), last.revision
            if unmoved and last.at == known > now + GAP_MS:
                _set_back(tx, last.at, now)
                return tx.one(_BEAT, beat=now, changes=_after(revision))
            # A failover that has lost beats is an outage, however quick it was.
            if now - last.at > GAP_MS or last.at < known < NEVER:
                _add(tx, "", "", last.at, now)
                revision = _after(revision)
            return tx.one(_BEAT, beat=max(now, last.at), changes=revision)

        await self._learn(await self._database.write(beat))

    async def refresh(self) -> None:
        if latest := await self._database.one(_PULSE):
            await self._learn(latest)

    async def pause(self, app_id: str, game: str, also: Also = lambda _: None) -> None:
        def pause(tx: Tx) -> None:
            _revise(tx)
            if not tx.one(_PAUSED, app=app_id, which=game):
                _add(tx, app_id, game, now_ms(), NEVER)
                also(tx)

        await self._database.write(pause)

    async def resume(self, app_id: str, game: str, also: Also = lambda _: None) -> bool:
        """Ends the pause of just this app and game. Returns whether there was one."""

        def resume(tx: Tx) -> bool:
            _revise(tx)
            if ended := tx.run(_RESUME, app=app_id, which=game, now=now_ms()) > 0:
                also(tx)
            return ended

        return await self._database.write(resume)

    async def _learn(self, latest: Row) -> None:
        if latest.revision != self.revision:
            self._outages = await self._database.all(_ALL)
            self._last_end = max((outage.ended_at for outage in self._outages), default=0)
            self.revision = latest.revision
        if latest.at != self.last_beat:
            self.last_beat, self._moved_at = latest.at, monotonic()


def _covers(outage: Row, app_id: str, game: str) -> bool:
    return outage.app_id in ("", app_id) and outage.game in ("", game)


def _add(tx: Tx, app_id: str, game: str, began: int, ended: int) -> None:
    tx.run(_ADD, id=new_id("outage"), app_id=app_id, game=game, began_at=began, ended_at=ended)


def _set_back(tx: Tx, was: int, now: int) -> None:
    """The system clock has gone back. An outage that ends in the future would stop every clock."""
    for statement in _SET_BACK:
        tx.run(statement, now=now)
    tx.run(_LOOK_AGAIN, now=now, until=was + DAY_MS)


def _after(revision: int) -> int:
    # Counting would give a revision again after a failover, and gateways would keep what was lost.
    return max(revision + 1, now_ms())


def _revise(tx: Tx) -> None:
    last = tx.one(_LOCK_PULSE, now=now_ms())
    tx.all(_BEAT, beat=last.at, changes=_after(last.revision))
