"""What a key or a staff session stands for, and allows."""

from typing import NamedTuple

from sqlalchemy import select

from parlour_common.database import Database, Row, among, param
from parlour_common.times import NEVER, now_ms
from parlour_common.wakeups import Wakeups
from parlour_gateway.access.apps import Apps
from parlour_gateway.access.audit import SECRET_KEY, Actor
from parlour_gateway.access.scopes import EVERY_SCOPE, ROLES, Scope
from parlour_gateway.access.tables import members, named_keys, staff_sessions
from parlour_gateway.base.row_cache import RowCache

SECRET, PUBLIC, NAMED, SESSION = "sk_", "pk_", "rk_", "st_"
# Those that must stay out of URLs.
PRIVATE = (SECRET, NAMED, SESSION)

_NAMED = select(named_keys).where(among(named_keys.c.hash, "hashes"))
_SESSION = (
    select(members, staff_sessions.c.expires_at)
    .join_from(staff_sessions, members, members.c.id == staff_sessions.c.member_id)
    .where(staff_sessions.c.hash == param("hash"), staff_sessions.c.expires_at > param("now"))
)


class Grant(NamedTuple):
    """The public key has no actor."""

    app_id: str
    actor: Actor | None = None
    scopes: frozenset[Scope] = frozenset()
    expires_at: int = NEVER


class Grants:
    def __init__(self, database: Database, wakeups: Wakeups, apps: Apps) -> None:
        self._database = database
        self._apps = apps
        self._named = RowCache(wakeups, self._load_named)

    async def find(self, marked_hash: str) -> Grant | None:
        """Takes a credential's prefix followed by its hash. None if it is not in force."""
        prefix, hash = marked_hash[:3], marked_hash[3:]
        if prefix == NAMED:
            return await self._named.one(hash)
        if prefix == SESSION:
            # Never cached, so that a removal takes effect at once.
            row = await self._database.one(_SESSION, hash=hash, now=now_ms())
            return row and Grant(row.app_id, member(row), ROLES[row.role], row.expires_at)
        key = await self._apps.key(hash)
        return key and (
            Grant(key.app_id, SECRET_KEY, EVERY_SCOPE) if key.secret else Grant(key.app_id)
        )

    async def _load_named(self, hashes: list[str]) -> dict[str, Grant]:
        return {
            row.hash: Grant(
                row.app_id,
                Actor("key", row.id, row.name),
                frozenset(scope for scope in Scope if scope in row.scopes.split()),
            )
            for row in await self._database.all(_NAMED, hashes=hashes)
        }


def member(row: Row) -> Actor:
    return Actor("staff", row.id, row.email)
