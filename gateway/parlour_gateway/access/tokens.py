"""Player tokens: JWTs, each signed with its app's own secret."""

from typing import NamedTuple

import jwt
from cachetools import LRUCache

from parlour_common.ids import is_id
from parlour_common.times import now_ms
from parlour_gateway.access.apps import App, Apps

_ALGORITHM = "HS256"


class Claims(NamedTuple):
    app_id: str
    player_id: str
    expires_at: int
    generation: int


class Tokens:
    def __init__(self, apps: Apps, lifetime_s: int) -> None:
        self._apps = apps
        self._lifetime_s = lifetime_s
        self._read: LRUCache[str, Claims] = LRUCache(20_000)

    def issue(self, app: App, player_id: str, generation: int) -> tuple[str, int]:
        """A token, and when it expires."""
        expires_s = now_ms() // 1000 + self._lifetime_s
        claims = {"sub": player_id, "exp": expires_s, "gen": generation}
        token = jwt.encode(claims, app.signing_secret, _ALGORITHM, headers={"kid": app.id})
        return token, expires_s * 1000

    async def read(self, token: str) -> Claims | None:
        """What a genuine token claims, even if it has expired."""
        if known := self._read.get(token):
            return known
        try:
            app_id = jwt.get_unverified_header(token).get("kid", "")
            app = await self._apps.find(app_id) if is_id(app_id) else None
            if app is None:
                return None
            signed = jwt.decode(token, app.signing_secret, [_ALGORITHM], {"verify_exp": False})
        except (jwt.InvalidTokenError, RecursionError):
            return None
        claims = Claims(app.id, signed["sub"], signed["exp"] * 1000, signed.get("gen", 0))
        self._read[token] = claims
        return claims
