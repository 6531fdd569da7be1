"""An app's named keys, each with its scopes."""

import secrets
from functools import partial

from msgspec import structs
from sqlalchemy import delete, select

from parlour_common.database import Database, Row, Tx, insert, param
from parlour_common.ids import new_id
from parlour_common.times import now_ms, to_datetime
from parlour_common.wakeups import Wakeups
from parlour_gateway.access.apps import hash_key
from parlour_gateway.access.audit import Author
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.grants import NAMED
from parlour_gateway.access.scopes import Scope, in_order
from parlour_gateway.access.tables import named_keys
from parlour_gateway.base.problems import conflict, not_found
from parlour_gateway.base.row_cache import FORGET
from parlour_gateway.features.staff.shapes import NamedKey, NamedKeyWithSecret, NewKey

_MOST_KEYS = 100

_k = named_keys.c
_ADD = insert(named_keys).returning(named_keys)
_ALL = select(named_keys).where(_k.app_id == param("app")).order_by(_k.id)
_REMOVE = (
    delete(named_keys).where(_k.app_id == param("app"), _k.id == param("key")).returning(named_keys)
)


def _shown(row: Row) -> NamedKey:
    return NamedKey(row.id, row.name, row.scopes.split(), to_datetime(row.created_at))


class Keys:
    def __init__(self, database: Database, wakeups: Wakeups) -> None:
        self._database = database
        self._wakeups = wakeups

    async def all(self, app_id: str) -> list[NamedKey]:
        return [_shown(row) for row in await self._database.all(_ALL, app=app_id)]

    async def create(self, caller: Caller, new: NewKey) -> NamedKeyWithSecret:
        for scope in new.scopes:
            caller.require(Scope(scope))
        secret = NAMED + secrets.token_hex(24)
        row = {"id": new_id("key"), "hash": hash_key(secret), "app_id": caller.app.id}

        def create(tx: Tx) -> NamedKeyWithSecret:
            if len(tx.all(_ALL, app=caller.app.id)) >= _MOST_KEYS:
                raise conflict("too_many_keys", f"An app can have {_MOST_KEYS}. Delete one first.")
            scopes = " ".join(in_order(new.scopes))
            key = _shown(tx.one(_ADD, **row, name=new.name, scopes=scopes, created_at=now_ms()))
            caller.author.record(tx, "key.create", key.id, after=key)
            caller.keep_only(tx, NamedKeyWithSecret(**structs.asdict(key), key=None))
            return NamedKeyWithSecret(**structs.asdict(key), key=secret)

        return await self._database.write(create)

    async def remove(self, author: Author, key_id: str) -> None:
        def remove(tx: Tx) -> None:
            row = tx.one(_REMOVE, app=author.app_id, key=key_id)
            if row is None:
                raise not_found("key")
            author.record(tx, "key.delete", key_id, before=_shown(row))
            tx.after_commit.append(partial(self._wakeups.send, FORGET, row.hash))

        await self._database.write(remove)
