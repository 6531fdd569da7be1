"""Keeps a few numbers for each app and day, so that an overview reads no history.

Players and matches are counted afterwards, so that their transactions share no row.
"""

import asyncio
from collections.abc import Iterable
from functools import partial
from itertools import groupby
from typing import Literal, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Table,
    Text,
    cast,
    func,
    literal_column,
    select,
    update,
)
from sqlalchemy.sql import ClauseElement

from parlour_common.database import Database, Row, Tx, insert, insert_given, param
from parlour_common.ids import first_id_at
from parlour_common.times import DAY_MS, now_ms
from parlour_gateway.access.tables import players
from parlour_gateway.core.tables import matches
from parlour_gateway.features.overview.tables import counted, daily_counts

Kind = Literal["player", "match", "waits", "webhook_deliveries", "webhook_failures"]

# A row's id is made before it is committed.
_SETTLING_MS = 20_000
_AT_ONCE = 2_000
MOST_UNCOUNTED = 20_000


class Count(NamedTuple):
    app_id: str
    day: int
    kind: Kind
    name: str
    times: int = 1
    # For waits, milliseconds.
    total: int = 0


def _grouped(
    table: Table, name: ColumnElement[str], *conditions: ColumnElement[bool]
) -> ClauseElement:
    day = table.c.created_at.op("/")(literal_column(str(DAY_MS)))
    rows = (
        select(table.c.id, table.c.app_id, day.label("day"), name.label("name"))
        .where(table.c.id > param("after"), *conditions)
        .order_by(table.c.id)
        .limit(param("most"))
        .subquery()
    )
    keys = (rows.c.app_id, rows.c.day, rows.c.name)
    return select(*keys, func.count().label("rows"), func.max(rows.c.id).label("last")).group_by(
        *keys
    )


_SOURCES: dict[Kind, tuple[Table, ColumnElement[str]]] = {
    "player": (players, cast(literal_column("''"), Text)),
    "match": (matches, matches.c.game),
}
_SETTLED = {kind: _grouped(*its, its[0].c.id < param("until")) for kind, its in _SOURCES.items()}
_OF_APP = {kind: _grouped(*its, its[0].c.app_id == param("app")) for kind, its in _SOURCES.items()}
_new = insert_given(daily_counts)
_ADD = _new.on_conflict_do_update(
    index_elements=list(daily_counts.primary_key),
    set_={name: daily_counts.c[name] + _new.excluded[name] for name in ("times", "total")},
)
_BEGIN = insert(counted).on_conflict_do_nothing()
_LAST = select(counted.c.last_id).where(counted.c.kind == param("which"))
_MOVE_ON = (
    update(counted)
    .where(counted.c.kind == param("which"), counted.c.last_id == param("was"))
    .values(last_id=param("last"))
)


def add(tx: Tx, counts: Iterable[Count]) -> None:
    rows = []
    for _, group in groupby(sorted(counts), lambda one: one[:4]):
        alike = list(group)
        times, total = sum(one.times for one in alike), sum(one.total for one in alike)
        rows.append(alike[0]._replace(times=times, total=total)._asdict())
    tx.each(_ADD, rows)


def uncounted(tx: Tx, app_id: str) -> list[Count]:
    """The app's players and matches that are too new to be in the table."""
    found: list[Count] = []
    for kind, query in _OF_APP.items():
        rows = tx.all(query, app=app_id, after=_last_id(tx, kind), most=MOST_UNCOUNTED)
        found += _counts(kind, rows)
    return found


async def catch_up(database: Database) -> None:
    def store(kind: Kind, was: str, rows: list[Row], tx: Tx) -> None:
        tx.run(_BEGIN, kind=kind, last_id="")
        if tx.run(_MOVE_ON, which=kind, was=was, last=max(row.last for row in rows)):
            add(tx, _counts(kind, rows))

    for kind, query in _SETTLED.items():
        until = first_id_at(kind, now_ms() - _SETTLING_MS)
        while True:
            was = await database.read(partial(_last_id, kind=kind))
            if not (rows := await database.all(query, after=was, until=until, most=_AT_ONCE)):
                break
            await database.write(partial(store, kind, was, rows))
            await asyncio.sleep(0.02)


def _last_id(tx: Tx, kind: Kind) -> str:
    row = tx.one(_LAST, which=kind)
    return str(row.last_id) if row else ""


def _counts(kind: Kind, rows: list[Row]) -> list[Count]:
    return [Count(row.app_id, row.day, kind, row.name, row.rows) for row in rows]
