"""Searches an app's audit log."""

from datetime import datetime
from functools import cache
from typing import Annotated, Any

from msgspec import Meta, Raw, Struct
from sqlalchemy import Select, select

from parlour_common.database import Database, Row, param, unindexed
from parlour_common.times import to_datetime
from parlour_gateway.access.audit import Actor
from parlour_gateway.access.tables import audit
from parlour_gateway.base.shapes import Id, Page, Paging, RawObjectOrNull

_a = audit.c
_COLUMNS = {"actor": _a.actor_id, "player": _a.player_id, "action": _a.action}


class AuditFilter(Paging):
    actor: Annotated[Id | None, Meta(description="An actor's `id`.")] = None
    player: Id | None = None
    action: Annotated[Id | None, Meta(description="Such as `store.grant`.")] = None


class AuditRow(Struct):
    """`target` is the id of what changed. Erasing `player` takes `reason`, `before` and `after`."""

    id: str
    at: datetime
    actor: Actor
    action: str
    target: str
    player: str | None
    reason: str | None
    before: RawObjectOrNull
    after: RawObjectOrNull


@cache
def _query(filters: tuple[str, ...]) -> Select[Any]:
    broad = ("actor", "action") if "player" in filters else ()
    wanted = (
        (unindexed(_COLUMNS[name]) if name in broad else _COLUMNS[name]) == param(name)
        for name in filters
    )
    query = select(audit).where(_a.app_id == param("app"), _a.id < param("before"), *wanted)
    return query.order_by(_a.id.desc()).limit(param("limit"))


def _shown(row: Row) -> AuditRow:
    return AuditRow(
        id=row.id,
        at=to_datetime(row.at),
        actor=Actor(row.actor_kind, row.actor_id, row.actor_name),
        action=row.action,
        target=row.target,
        player=row.player_id,
        reason=row.reason,
        before=Raw(row.before or "null"),
        after=Raw(row.after or "null"),
    )


class AuditLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, app_id: str, asked: AuditFilter) -> Page[AuditRow]:
        given = {name: value for name in _COLUMNS if (value := getattr(asked, name))}
        query = _query(tuple(given))
        rows = await self._database.all(query, app=app_id, **given, **asked.newest_first())
        return asked.page(rows, _shown)
