"""Moves a match's oldest rows of `steps` into one bundle, in one transaction."""

import asyncio
from itertools import accumulate
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import delete, func, literal_column, select, update

from parlour_common.database import Database, Tx, insert, param
from parlour_gateway.base.pacing import SLICE
from parlour_gateway.core.packing import (
    BUNDLE_BYTES,
    STEP_COLUMNS,
    Columns,
    columns_of,
    pack,
    unpack,
)
from parlour_gateway.core.tables import bundles, matches, steps

_m, _s = matches.c, steps.c
_KEPT = [_s[name] for name in STEP_COLUMNS]
_these = (_s.match_id == param("match"), _s.version.between(param("first"), param("last")))
_size = (
    func.length(_s.state)
    + func.length(_s.events)
    + func.length(_s.standing)
    + func.coalesce(func.length(_s.move), literal_column("0"))
)
_SIZES = select(_s.version, _size.label("size")).where(*_these).order_by(_s.version).limit(SLICE)
_ROWS = select(*_KEPT).where(*_these).order_by(_s.version)
_ADVANCE = (
    update(matches)
    .where(_m.id == param("match"), _m.first_step == param("first"), _m.version > param("last"))
    .values(first_step=param("next"))
)
_TAKE = delete(steps).where(*_these).returning(*_KEPT)
_ADD = insert(bundles)


class Differs(Exception):
    """The bundle does not read back as the rows that it was to replace."""


class Bundled(NamedTuple):
    last: int
    plain_bytes: int
    packed_bytes: int


async def bundle(database: Database, match_id: str, first: int, newest: int) -> Bundled | None:
    """Takes versions from `first`, and short of `newest`. None if another process has them."""
    sizes = await database.all(_SIZES, match=match_id, first=first, last=newest - 1)
    if not sizes:
        return None
    totals = zip(sizes, accumulate(row.size for row in sizes), strict=True)
    last = next((row for row, total in totals if total >= BUNDLE_BYTES), sizes[-1]).version
    these = {"match": match_id, "first": first, "last": last}
    rows = await database.all(_ROWS, **these)
    if not rows:
        return None
    packed, read_back, size = await asyncio.to_thread(_there_and_back, columns_of(rows))

    def replace(tx: Tx) -> Bundled | None:
        if not tx.run(_ADVANCE, **these, next=last + 1):
            return None
        # Against the very rows that go, since a failover may have changed those that were read.
        taken = sorted(tx.all(_TAKE, **these), key=attrgetter("version"))
        if not taken or columns_of(taken) != read_back:
            raise Differs(f"Versions {first} to {last} do not read back alike.")
        tx.run(_ADD, match_id=match_id, last_version=last, packed=packed)
        return Bundled(last, size, len(packed))

    return await database.write(replace)


def _there_and_back(columns: Columns) -> tuple[bytes, Columns, int]:
    packed = pack(columns)
    return packed, *unpack(packed)
