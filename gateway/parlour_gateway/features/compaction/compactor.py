"""Finds the matches that are over and not yet compacted, and bundles all but their last version."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass, field

from prometheus_client import Counter
from sqlalchemy import select, tuple_

from parlour_common.background import Routine
from parlour_common.database import Database, Row, param
from parlour_common.errors import Unavailable
from parlour_common.logs import log
from parlour_common.metrics import from_zero
from parlour_common.times import DAY_MS, now_ms
from parlour_gateway.core.tables import matches, steps
from parlour_gateway.features.compaction.bundling import bundle
from parlour_gateway.features.compaction.tables import compaction

MATCHES = Counter("parlour_compactions", "Matches compacted, or left as they were", ["outcome"])
from_zero(MATCHES, ["compacted", "failed"])
BYTES = Counter("parlour_compacted_bytes", "Size of the versions that were compacted", ["form"])
from_zero(BYTES, ["plain", "packed"])

_USUAL_DAYS = 7
_EVERY_S = 60
# Between commits, so that on SQLite a move always gets its turn to write.
_REST_S = 0.003

_m, _s = matches.c, steps.c
_changed_at = select(_s.at).where(_s.match_id == _m.id, _s.version == _m.version).scalar_subquery()
# These conditions are those of an index, which a match leaves once it is done.
CANDIDATES = (
    select(_m.id, _m.created_at, _m.first_step, _m.version, _changed_at.label("changed_at"))
    .where(_m.due_at.is_(None), _m.first_step < _m.version, _m.created_at <= param("before"))
    .where(tuple_(_m.created_at, _m.id) > tuple_(param("after_at"), param("after_id")))
    .order_by(_m.created_at, _m.id)
    .limit(100)
)
_BY_DEFAULT = select(compaction.c.by_default)


@dataclass
class Report:
    matches: int = 0
    plain_bytes: int = 0
    packed_bytes: int = 0
    # The ids of those that could not be compacted, and are still whole.
    failed: list[str] = field(default_factory=list)


class Compactor:
    def __init__(self, database: Database, setting: str = "") -> None:
        """`setting` is a number of days, `off`, or empty for the installation's own default."""
        self._database = database
        self._setting = setting

    def start(self) -> None:
        Routine("compact", self.compact_as_set, _EVERY_S).start()

    async def compact_as_set(self) -> None:
        if self._setting == "off":
            return
        if self._setting:
            await self.compact(int(self._setting))
        elif (default := await self._database.one(_BY_DEFAULT)) and default.by_default:
            await self.compact(_USUAL_DAYS)

    async def compact(self, days: int) -> Report:
        """Compacts every match that is over, and has not changed for that long."""
        report = Report()
        async for match in self._unchanged_since(now_ms() - days * DAY_MS):
            try:
                await self._compact(match, report)
            except Unavailable:
                raise
            except Exception:
                # One bad match must not hold up all that come after it.
                log.exception("match not compacted", match=match.id)
                MATCHES.labels("failed").inc()
                report.failed.append(match.id)
        return report

    async def _unchanged_since(self, before: int) -> AsyncIterator[Row]:
        at, id = 0, ""
        while page := await self._database.all(CANDIDATES, before=before, after_at=at, after_id=id):
            for match in page:
                if match.changed_at is not None and match.changed_at <= before:
                    yield match
            at, id = page[-1].created_at, page[-1].id
            await asyncio.sleep(_REST_S)

    async def _compact(self, match: Row, report: Report) -> None:
        first = match.first_step
        while first < match.version:
            done = await bundle(self._database, match.id, first, match.version)
            if done is None:
                return
            first = done.last + 1
            report.plain_bytes += done.plain_bytes
            report.packed_bytes += done.packed_bytes
            BYTES.labels("plain").inc(done.plain_bytes)
            BYTES.labels("packed").inc(done.packed_bytes)
            await asyncio.sleep(_REST_S)
        report.matches += 1
        MATCHES.labels("compacted").inc()
