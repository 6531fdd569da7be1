"""Player tokens: JWTs, each signed with its app's own secret."""

from functools import partial
from typing import NamedTuple

import jwt
from cachetools import LRUCache

from parlour_common.ids import is_id
from parlour_common.times import now_ms
from parlour_gateway.access.apps import App, Apps
from parlour_gateway.access.token_keys import TokenKey, TokenKeys

_ALGORITHM = "HS256"


class Claims(NamedTuple):
    app_id: str
    player_id: str
    expires_at: int
    generation: int
    key: TokenKey


class Tokens:
    def __init__(self, apps: Apps, lifetime_s: int) -> None:
        self._keys = TokenKeys(apps)
        self._lifetime_s = lifetime_s
        self._read: LRUCache[str, Claims] = LRUCache(20_000)

    def issue(self, app: App, player_id: str, generation: int) -> tuple[str, int]:
        """A token, and when it expires."""
        expires_s = now_ms() // 1000 + self._lifetime_s
        claims = {"sub": player_id, "exp": expires_s, "gen": generation}
        token = jwt.encode(claims, app.signing_secret, _ALGORITHM, headers={"kid": app.id})
        return token, expires_s * 1000

    async def read(self, token: str) -> Claims | None:
        """What a genuine token claims, even if it has expired. It expires with its key, too."""
        claims = self._read.get(token) or await self._check(token)
        if claims is None:
            return None
        lapses_at = await self._keys.lapses_at(claims.key)
        return claims._replace(expires_at=lapses_at) if lapses_at < claims.expires_at else claims

    async def _check(self, token: str) -> Claims | None:
        try:
            app_id = jwt.get_unverified_header(token).get("kid", "")
            found = await self._keys.find(app_id, partial(_signs, token)) if is_id(app_id) else None
            if found is None:
                return None
            signed = jwt.decode(token, options={"verify_signature": False})
        except (jwt.InvalidTokenError, RecursionError):
            return None
        claims = Claims(app_id, signed["sub"], signed["exp"] * 1000, signed.get("gen", 0), found[0])
        self._read[token] = claims
        return claims


def _signs(token: str, secret: str) -> bool:
    try:
        jwt.decode(token, secret, [_ALGORITHM], {"verify_exp": False})
    except jwt.InvalidSignatureError:
        return False
    return True
