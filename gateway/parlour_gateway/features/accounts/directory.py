"""Finds and lists an app's players, and creates nobody."""

import asyncio

from sqlalchemy import LargeBinary, Text, select, tuple_, update

from parlour_common.database import Database, Row, Tx, given, param
from parlour_common.ids import CursorText, to_cursor
from parlour_gateway.access.players import BY_IDENTITY, EXTERNAL, Player
from parlour_gateway.access.tables import players
from parlour_gateway.base.shapes import Page
from parlour_gateway.features.accounts.names import search_key
from parlour_gateway.features.accounts.shapes import PlayerFilter, Profile, profile

_p = players.c
_ours = select(players).where(_p.app_id == param("app"), ~_p.erased).limit(param("limit"))
_NEWEST = _ours.where(_p.id < param("before")).order_by(_p.id.desc())
_place = tuple_(param("key", type_=LargeBinary), param("after", type_=Text))
_NAMED = _ours.where(tuple_(_p.name_key, _p.id) > _place, _p.name_key < param("end")).order_by(
    _p.name_key, _p.id
)
_UNSORTED = (
    select(_p.id, _p.name, _p.erased).where(_p.name_key.is_(None)).order_by(_p.id).limit(500)
)
_sorted = given(id=Text, name=Text, name_key=LargeBinary).c
_SORT = (
    update(players)
    .where(_p.id == _sorted.id, _p.name == _sorted.name)
    .values(name_key=_sorted.name_key)
)


def _shown(row: Row) -> Profile:
    return profile(Player(*row))


class Directory:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, app_id: str, asked: PlayerFilter) -> Page[Profile]:
        start = search_key(asked.name or "")
        if asked.external_id is not None:
            identity = EXTERNAL + asked.external_id
            rows = await self._database.all(BY_IDENTITY, app=app_id, identity=identity)
            return Page([_shown(row) for row in rows if search_key(row.name).startswith(start)])
        if asked.name is None:
            rows = await self._database.all(_NEWEST, app=app_id, **asked.newest_first())
            return asked.page(rows, _shown)
        key, after = asked.place(tuple[bytes, CursorText], (start, ""))
        place = {"key": max(key, start), "after": after, "end": start + b"\xff"}
        rows = await self._database.all(_NAMED, app=app_id, **place, limit=asked.limit + 1)
        page = asked.page(rows, _shown)
        if page.next:
            last = rows[asked.limit - 1]
            page.next = to_cursor((bytes(last.name_key), last.id))
        return page

    async def sort_names(self) -> None:
        """Makes the players that release 0.1.0 stored searchable by name."""

        def sort(tx: Tx) -> None:
            keys = [
                {"id": id, "name": name, "name_key": b"" if erased else search_key(name)}
                for id, name, erased in rows
            ]
            tx.each(_SORT, keys)

        while rows := await self._database.all(_UNSORTED):
            await self._database.write(sort)
            await asyncio.sleep(0.02)
