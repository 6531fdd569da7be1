"""Checks a request's credential against what its route needs."""

from enum import Enum
from typing import NamedTuple

from parlour_common.logs import asked_by
from parlour_common.times import now_ms
from parlour_gateway.access.apps import Apps, hash_key
from parlour_gateway.access.audit import SERVICE
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.grants import PRIVATE, PUBLIC, Grants
from parlour_gateway.access.players import Player, Players
from parlour_gateway.access.rate_limits import RateLimits
from parlour_gateway.access.scopes import EVERY_SCOPE, Scope
from parlour_gateway.access.tokens import Tokens
from parlour_gateway.base.problems import (
    Problem,
    banned,
    forbidden,
    invalid,
    not_found,
    token_expired,
    unauthenticated,
)

_LONGEST_CREDENTIAL = 1000


class Who(Enum):
    ANYONE = "No credential is needed."
    PUBLIC = "Needs the app's public key, or its secret key."
    SECRET = "Needs the app's secret key."
    PLAYER = "Needs a player's token, or the secret key acting as a player."
    MEMBER = "Needs a player's token, or the secret key."
    STAFF = "Needs a staff session."


class Credentials(NamedTuple):
    """What a request says of its sender, as yet unchecked."""

    credential: str
    player_id: str | None
    external_id: str | None
    address: str


class Authenticator:
    def __init__(
        self, apps: Apps, grants: Grants, players: Players, tokens: Tokens, limits: RateLimits
    ) -> None:
        self._apps = apps
        self._grants = grants
        self._players = players
        self._tokens = tokens
        self._limits = limits

    async def admit(self, who: Who, sent: Credentials, scope: Scope = Scope.READ) -> Caller | None:
        """`scope` is what a key or a member of staff needs, unless it acts as a player."""
        if who is Who.ANYONE:
            await self._limits.count("address", sent.address)
            return None
        try:
            caller = await self._identify(sent)
        except Problem:
            await self._limits.count("address", sent.address)
            raise
        caller.address = sent.address
        asked_by.set(caller.for_logs)
        if sent.player_id is not None or sent.external_id is not None:
            if not caller.secret_hash:
                raise forbidden("Only the secret key can act as a player. Drop the header.")
            if who in (Who.PLAYER, Who.MEMBER):
                caller.require(scope := Scope.PLAY)
                caller.player = await self._acted(caller, sent)
        await self._counted(who, caller)
        if caller.trusted:
            caller.require(scope)
        return caller

    async def admit_internal(self, who: Who, app_id: str, player_id: str) -> Caller:
        """For a service that has shown the operator's own token."""
        app = await self._apps.find(app_id)
        if app is None:
            raise not_found("app")
        player = await self._players.get(app_id, player_id) if player_id else None
        caller = Caller(app=app, player=player, internal=True, actor=SERVICE, scopes=EVERY_SCOPE)
        asked_by.set(caller.for_logs)
        return await self._counted(who, caller)

    async def _counted(self, who: Who, caller: Caller) -> Caller:
        if caller.player:
            await self._limits.count("player", caller.player.id)
        elif not caller.trusted:
            await self._limits.count("address", caller.address)
        if caller.is_guest:
            await self._limits.count("guests", caller.app.id)
        # Last, so that one player's flood does not use up the whole app's allowance.
        await self._limits.count("app", caller.app.id)
        _check(who, caller)
        return caller

    async def _identify(self, sent: Credentials) -> Caller:
        credential = sent.credential
        if not credential:
            raise unauthenticated("Send the header `Authorization: Bearer <key or token>`.")
        if len(credential) > _LONGEST_CREDENTIAL or not credential.isascii():
            raise unauthenticated()
        if credential.startswith((PUBLIC, *PRIVATE)):
            return await self._by_key(credential[:3] + hash_key(credential))
        claims = await self._tokens.read(credential)
        if claims is None:
            raise unauthenticated()
        if claims.expires_at <= now_ms():
            raise token_expired()
        player = await self._players.find(claims.app_id, claims.player_id)
        if player is None or claims.generation < player.generation:
            raise unauthenticated()
        app = await self._apps.get(claims.app_id)
        return Caller(
            app=app,
            player=player,
            generation=claims.generation,
            expires_at=claims.expires_at,
            token_key=claims.key,
        )

    async def _by_key(self, marked_hash: str) -> Caller:
        grant = await self._grants.find(marked_hash)
        if grant is None:
            raise unauthenticated()
        return Caller(
            app=await self._apps.get(grant.app_id),
            secret_hash=marked_hash if grant.actor else "",
            actor=grant.actor,
            scopes=grant.scopes,
            expires_at=grant.expires_at,
        )

    async def _acted(self, caller: Caller, sent: Credentials) -> Player:
        if sent.external_id is None:
            player = await self._players.find(caller.app.id, sent.player_id or "")
        elif sent.player_id is None:
            player = await self._players.by_external_id(caller.app.id, sent.external_id)
        else:
            raise invalid("Parlour-Player", "Send this or Parlour-External-Id, not both.")
        if player is None:
            raise not_found("player to act as")
        return player


def _check(who: Who, caller: Caller) -> None:
    if caller.player and caller.player.banned:
        raise banned(caller.player.ban_reason, caller.player.banned_until)
    if who is Who.PLAYER and caller.is_app:
        raise forbidden("Name a player in the header Parlour-Player or Parlour-External-Id.")
    if who is Who.PUBLIC:
        allowed = caller.player is None
    elif who is Who.STAFF:
        allowed = caller.actor is not None and caller.actor.kind == "staff"
    elif who is Who.SECRET:
        allowed = caller.is_app
    else:
        allowed = caller.player is not None or caller.is_app
    if not allowed:
        raise forbidden(f"This credential may not call this route. {who.value}")
