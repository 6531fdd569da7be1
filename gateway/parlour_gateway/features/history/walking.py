"""Walks through all that is stored of every match, a page at a time."""

from collections.abc import AsyncIterator

import msgspec
from sqlalchemy import select

from parlour_common.database import Database, Row, param
from parlour_common.database.paging import each_row
from parlour_gateway.base.pacing import SLICE
from parlour_gateway.core.bundles import Bundles
from parlour_gateway.core.match import Move, Stored
from parlour_gateway.core.rows import VERSIONS, to_stored
from parlour_gateway.core.tables import matches, steps

_m, _s = matches.c, steps.c
_HEADS = (
    select(_m.id, _m.app_id, _m.game, _m.version)
    .where(_m.id > param("after"))
    .order_by(_m.id)
    .limit(500)
)
_HISTORY = (
    VERSIONS.add_columns(_s.move)
    .where(_m.id == param("match"), _s.version > param("after"), _s.version <= param("until"))
    .order_by(_s.version)
)


def every_match(database: Database) -> AsyncIterator[Row]:
    """The `id`, `app_id`, `game` and `version` of each."""
    return each_row(database, _HEADS, "id", "")


async def every_version(
    database: Database, match_id: str, last: int
) -> AsyncIterator[tuple[Stored, Move | None]]:
    """Each with the move that made it, if one did."""
    bundles = Bundles(database)
    for after in range(0, last, SLICE):
        for row in await bundles.history(_HISTORY, match_id, after, min(after + SLICE, last)):
            yield to_stored(row), msgspec.json.decode(row.move, type=Move) if row.move else None
