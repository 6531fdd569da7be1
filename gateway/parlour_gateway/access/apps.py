"""Creates apps, and finds them by id or by key."""

import hmac
import secrets
from collections.abc import Callable
from hashlib import sha256

from msgspec import Struct
from sqlalchemy import Boolean, func, select, true, update

from parlour_common.database import Database, Row, Tx, among, insert, param
from parlour_common.database.pruning import Pruner
from parlour_common.ids import new_id
from parlour_common.times import DAY_MS, NEVER, now_ms
from parlour_common.wakeups import Wakeups
from parlour_gateway.access.audit import COMMAND, Author, differences
from parlour_gateway.access.tables import apps, keys
from parlour_gateway.base.row_cache import FORGET, RowCache

SWITCHES = ("guests", "guests_ranked", "players_may_rename")

_ADD = insert(apps)
_ADD_KEY = insert(keys)
_ALL = select(apps).order_by(apps.c.id)
_SOME = select(apps).where(among(apps.c.id, "ids"))
_DEMO = select(apps).where(apps.c.demo == true())
_KEYS = select(keys).where(among(keys.c.hash, "hashes"))
_RETIRE_KEYS = (
    update(keys)
    .where(keys.c.app_id == param("app"), keys.c.secret == true())
    .where(keys.c.expires_at > param("until"))
    .values(expires_at=param("until"))
)
PRUNER = Pruner(keys, keys.c.expires_at, DAY_MS)
_this_app = update(apps).where(apps.c.id == param("app"))
_SET = _this_app.values(
    {name: func.coalesce(param(f"new_{name}", type_=Boolean), apps.c[name]) for name in SWITCHES}
).returning(apps)
_HOOK = _this_app.values(hooked=param("any"))


class App(Struct, frozen=True):
    id: str
    name: str
    signing_secret: str
    guests: bool
    guests_ranked: bool
    players_may_rename: bool
    demo: bool
    hooked: bool
    created_at: int
    old_secrets: str | None = None
    first_public_key: str | None = None

    @property
    def switches(self) -> dict[str, bool]:
        return {name: bool(getattr(self, name)) for name in SWITCHES}

    @property
    def public_key(self) -> str:
        return self.first_public_key or public_key_from(self.signing_secret)


def public_key_from(signing_secret: str) -> str:
    """Derived, so that it can be shown again though only its hash is stored."""
    return "pk_" + hmac.digest(signing_secret.encode(), b"public key", "sha256").hex()[:32]


def hash_key(key: str) -> str:
    return sha256(key.encode()).hexdigest()


class Apps:
    def __init__(self, database: Database, wakeups: Wakeups) -> None:
        self._database = database
        self._wakeups = wakeups
        self._apps = RowCache(wakeups, self._load_apps)
        self._keys = RowCache(wakeups, self._load_keys)
        self.find = self._apps.one

    async def get(self, app_id: str) -> App:
        return (await self._apps.many([app_id]))[app_id]

    async def afresh(self, ids: list[str]) -> list[App | None]:
        return list(map((await self._load_apps(ids)).get, ids))

    async def key(self, hash: str) -> Row:
        """The key with this hash, or None if there is none in force."""
        key = await self._keys.one(hash)
        return key if key and key.expires_at > now_ms() else None

    async def all(self) -> list[App]:
        return [App(*row) for row in await self._database.all(_ALL)]

    async def demo(self) -> App | None:
        row = await self._database.one(_DEMO)
        return App(*row) if row else None

    async def create(
        self, name: str, *, demo: bool = False, also: Callable[[Tx, str], object] | None = None
    ) -> tuple[App, str]:
        """The app and its secret key, which cannot be read again. `also` is given its id."""
        app = App(
            id=new_id("app"),
            name=name,
            signing_secret=secrets.token_hex(32),
            guests=True,
            guests_ranked=demo,
            players_may_rename=True,
            demo=demo,
            hooked=False,
            created_at=now_ms(),
        )

        def create(tx: Tx) -> str:
            tx.run(_ADD, **{name: getattr(app, name) for name in app.__struct_fields__})
            public = hash_key(app.public_key)
            tx.run(_ADD_KEY, hash=public, app_id=app.id, secret=False, expires_at=NEVER)
            Author(app.id, COMMAND).record(tx, "app.create", app.id, after={"name": name})
            if also:
                also(tx, app.id)
            return _add_secret_key(tx, app.id)

        return app, await self._database.write(create)

    async def rotate_key(self, author: Author, overlap_s: int) -> str:
        """A new secret key. Those before it work for at most `overlap_s` more."""

        def rotate(tx: Tx) -> str:
            app_id = author.app_id
            author.record(tx, "app.rotate_key", app_id, after={"overlap_s": overlap_s})
            tx.run(_RETIRE_KEYS, app=app_id, until=now_ms() + overlap_s * 1000)
            return _add_secret_key(tx, app_id)

        return await self._database.write(rotate)

    async def set(self, author: Author, switches: dict[str, bool | None]) -> App:
        values = {f"new_{name}": switches[name] for name in SWITCHES}

        def change(tx: Tx) -> App:
            before = App(*tx.one(_SET, app=author.app_id, **dict.fromkeys(values)))
            after = App(*tx.one(_SET, app=author.app_id, **values))
            changed = differences(before.switches, after.switches)
            author.record(tx, "app.update", author.app_id, **changed)
            return after

        app = await self._database.write(change)
        self._wakeups.send(FORGET, app.id)
        return app

    def set_hooked(self, tx: Tx, app_id: str, hooked: bool) -> None:
        """Also locks the app's row, which orders changes to its webhooks."""
        tx.run(_HOOK, app=app_id, any=hooked)
        tx.after_commit.append(lambda: self._wakeups.send(FORGET, app_id))

    async def _load_apps(self, ids: list[str]) -> dict[str, App]:
        return {row.id: App(*row) for row in await self._database.all(_SOME, ids=ids)}

    async def _load_keys(self, hashes: list[str]) -> dict[str, Row]:
        return {row.hash: row for row in await self._database.all(_KEYS, hashes=hashes)}


def _add_secret_key(tx: Tx, app_id: str) -> str:
    key = f"sk_{secrets.token_hex(24)}"
    tx.run(_ADD_KEY, hash=hash_key(key), app_id=app_id, secret=True, expires_at=NEVER)
    return key
