"""Reads the versions that compaction has moved from `steps` into `bundles`.

It moves a match's oldest versions first, in one transaction, and never moves any back. So a reader
that looks in `steps` first, and here for what was missing, finds every version, whoever races it.
"""

import asyncio
from collections.abc import AsyncIterator
from operator import itemgetter
from typing import Any

from cachetools import LRUCache
from prometheus_client import Counter
from sqlalchemy import Select

from parlour_common.database import Database, Row, param
from parlour_gateway.core.packing import STEP_COLUMNS, Columns, unpack
from parlour_gateway.core.rows import CURRENT
from parlour_gateway.core.tables import bundles, matches, steps

UNPACKED = Counter("parlour_bundles_unpacked", "Bundles of compacted versions opened for a reader")

_b = bundles.c
_NEXT = (
    CURRENT.add_columns(steps.c.mover, steps.c.move, _b.last_version, _b.packed)
    .join(bundles, _b.match_id == matches.c.id)
    .where(matches.c.id == param("match"), _b.last_version > param("after"))
    .order_by(_b.last_version)
    .limit(1)
)
_CACHE_BYTES = 8 * 1024 * 1024


class Bundles:
    """Its rows have the columns of `VERSIONS`, with `mover` and `move`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # By their own bytes, which no failover can give another meaning.
        self._open: LRUCache[bytes, tuple[Columns, int]] = LRUCache(_CACHE_BYTES, itemgetter(1))
        self._unpacking = asyncio.Lock()

    async def at(self, match_id: str, version: int) -> Row:
        """None if no bundle has it."""
        found = [row async for row in self.between(match_id, version - 1, version)]
        return found[0] if found else None

    async def history(self, query: Select[Any], match_id: str, after: int, until: int) -> list[Row]:
        """These versions in order: the bundled ones, then those that `query` finds in `steps`."""
        rows = await self._database.all(query, match=match_id, after=after, until=until)
        missing_to = rows[0].version - 1 if rows else until
        return [row async for row in self.between(match_id, after, missing_to)] + rows

    async def first_move(self, match_id: str, seat: int, after: int, until: int) -> Row:
        """The seat's first in these versions, or None."""
        async for row in self.between(match_id, after, until):
            if row.mover == seat:
                return row
        return None

    async def between(self, match_id: str, after: int, until: int) -> AsyncIterator[Row]:
        while after < until:
            newest = await self._database.one(_NEXT, match=match_id, after=after)
            if newest is None:
                return
            columns = await self._unpacked(newest.packed)
            for place, version in enumerate(columns["version"]):
                if after < version <= until:
                    yield newest._replace(**{name: columns[name][place] for name in STEP_COLUMNS})
            if (after := newest.last_version) < until:
                # On SQLite, nothing else here need give the loop a turn.
                await asyncio.sleep(0)

    async def _unpacked(self, packed: bytes) -> Columns:
        if known := self._open.get(packed):
            return known[0]
        # One at a time, so that a crowd of readers takes one core at most, and shares the work.
        async with self._unpacking:
            if known := self._open.get(packed):
                return known[0]
            columns, size = await asyncio.to_thread(unpack, packed)
            self._open[packed] = columns, min(size, _CACHE_BYTES)
            UNPACKED.inc()
            return columns
