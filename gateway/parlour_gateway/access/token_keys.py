"""The keys that sign an app's tokens: the one in use, and those that have been rotated out."""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import select, update

from parlour_common.batching import Batcher
from parlour_common.database import Tx, insert, param
from parlour_common.times import DAY_MS, NEVER
from parlour_gateway.access.apps import App, Apps, hash_key, public_key_from
from parlour_gateway.access.audit import Author
from parlour_gateway.access.tables import apps, keys
from parlour_gateway.base.old_secrets import ends, with_retired

# A lapsed key's tokens are answered as expired, which is what makes a client get a new one.
_RECALL_MS = 30 * DAY_MS

_this_app = apps.c.id == param("app")
_HOLD = select(apps).where(_this_app).with_for_update()
_ROTATE = (
    update(apps)
    .where(_this_app)
    .values(signing_secret=param("new"), old_secrets=param("old"), first_public_key=param("public"))
)
_ADD_KEY = insert(keys)


class TokenKey(NamedTuple):
    app_id: str
    secret: str


class TokenKeys:
    def __init__(self, apps: Apps) -> None:
        self._apps = apps
        self._afresh = Batcher(apps.afresh, most=64, linger_s=0.005)

    async def find(self, app_id: str, fits: Callable[[str], bool]) -> tuple[TokenKey, int] | None:
        """The app's key whose secret `fits`, and when it lapses or lapsed."""
        app = await self._apps.find(app_id)
        if app is None:
            return None
        # Another gateway may already sign with a key that this one's cache has not heard of.
        return _fitting(app, fits) or _fitting(await self._afresh.submit(app_id), fits)

    async def lapses_at(self, key: TokenKey) -> int:
        found = await self.find(key.app_id, key.secret.__eq__)
        return found[1] if found else 0


def _fitting(app: App | None, fits: Callable[[str], bool]) -> tuple[TokenKey, int] | None:
    if app:
        for secret, until in ((app.signing_secret, NEVER), *ends(app.old_secrets).items()):
            if fits(secret):
                return TokenKey(app.id, secret), until
    return None


def rotate(tx: Tx, author: Author, overlap_s: int) -> None:
    """The new key takes the old one's column, so that release 0.1.0 drops the old one too."""
    app, new = App(*tx.one(_HOLD, app=author.app_id)), secrets.token_hex(32)
    old = with_retired(app.old_secrets, app.signing_secret, overlap_s, _RECALL_MS)
    tx.run(_ROTATE, app=app.id, new=new, old=old, public=app.public_key)
    # That release derives the public key that it shows, which must work as well.
    derived = hash_key(public_key_from(new))
    tx.run(_ADD_KEY, hash=derived, app_id=app.id, secret=False, expires_at=NEVER)
    author.record(tx, "app.rotate_token_key", app.id, after={"overlap_s": overlap_s})
