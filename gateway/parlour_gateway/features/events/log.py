"""Keeps each app's events in an order that never changes once it has been read.

A number given as an event is written would let a reader pass one that commits late. So readers
number the events that they can see, one reader at a time, and read only those that are numbered.
"""

from collections.abc import Sequence
from functools import partial

from sqlalchemy import BigInteger, select, true, update

from parlour_common.database import Database, Row, Tx, given, insert, param
from parlour_common.database.pruning import Pruner
from parlour_common.times import DAY_MS, HOUR_MS, now_ms
from parlour_common.wakeups import Wakeups
from parlour_gateway.base.shapes import to_json
from parlour_gateway.features.events.kinds import AppEvent
from parlour_gateway.features.events.tables import events, feeds
from parlour_gateway.features.listening.listeners import EVENTS

KEPT_MS = 7 * DAY_MS
PRUNER = Pruner(events, events.c.created_at, KEPT_MS + HOUR_MS)

_e = events.c
_new = given(**{column.name: column.type for column in _e if column is not _e.serial})
_ADD = (
    insert(events).from_select(_new.c.keys(), select(_new).where(true())).on_conflict_do_nothing()
)
_theirs = _e.app_id == param("app")
_AFTER = (
    select(events)
    .where(_theirs, _e.position > param("after"))
    .order_by(_e.position)
    .limit(param("most"))
)
_UNNUMBERED = (
    select(_e.serial).where(_theirs, _e.position == 0).order_by(_e.serial).limit(param("most"))
)
_LOCK = (
    insert(feeds)
    .values(app_id=param("app"), last_position=0)
    .on_conflict_do_update(index_elements=[feeds.c.app_id], set_={"app_id": param("app")})
    .returning(feeds.c.last_position)
)
_numbered = given(serial=BigInteger, position=BigInteger).c
_NUMBER = update(events).where(_e.serial == _numbered.serial).values(position=_numbered.position)
_MOVE_ON = update(feeds).where(feeds.c.app_id == param("app")).values(last_position=param("last"))


class EventLog:
    def __init__(self, database: Database, wakeups: Wakeups) -> None:
        self._database = database
        self._wakeups = wakeups

    def add(self, tx: Tx, told: Sequence[AppEvent]) -> None:
        now = now_ms()
        for event in told:
            row = {"id": event.id, "type": event.type, "data": to_json(event.data)}
            tx.defer(_ADD, app_id=event.app_id, position=0, created_at=now, **row)
        for app_id in dict.fromkeys(event.app_id for event in told):
            tx.after_commit.append(partial(self._wakeups.send, EVENTS, app_id, [app_id]))

    async def after(self, app_id: str, position: int, most: int) -> list[Row]:
        """Fewer than `most` only if that is all that had been committed when it was called."""
        database = self._database
        # Asked first, or another reader could number an event between the two questions.
        unnumbered = await database.one(_UNNUMBERED, app=app_id, most=1)
        rows = await database.all(_AFTER, app=app_id, after=position, most=most)
        if unnumbered and len(rows) < most:
            await database.write(lambda tx: _number(tx, app_id, most))
            rows = await database.all(_AFTER, app=app_id, after=position, most=most)
        return rows


def _number(tx: Tx, app_id: str, most: int) -> None:
    # Plain counting would give a number again after a failover, and a cursor would skip it.
    last = max(tx.one(_LOCK, app=app_id).last_position, now_ms() * 1000)
    rows = tx.all(_UNNUMBERED, app=app_id, most=most)
    tx.each(
        _NUMBER, [{"serial": row.serial, "position": last + n} for n, row in enumerate(rows, 1)]
    )
    tx.run(_MOVE_ON, app=app_id, last=last + len(rows))
