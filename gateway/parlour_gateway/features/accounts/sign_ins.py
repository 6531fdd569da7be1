"""Signs players in, and turns guests into accounts."""

import secrets
from typing import Any

from msgspec import structs
from sqlalchemy import delete

from parlour_common.database import Database, Tx, insert, param
from parlour_common.ids import new_id
from parlour_common.times import now_ms, to_datetime
from parlour_gateway.access.apps import hash_key
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import BY_IDENTITY, DEVICE, EXTERNAL, Player
from parlour_gateway.access.tables import players
from parlour_gateway.access.tokens import Tokens
from parlour_gateway.base.answers import Found
from parlour_gateway.base.problems import Problem, banned, conflict, forbidden, invalid
from parlour_gateway.features.accounts.accounts import Accounts, fields_of, locked
from parlour_gateway.features.accounts.names import search_key
from parlour_gateway.features.accounts.shapes import NewGuest, NewPlayer, Session, profile
from parlour_gateway.features.store import demo

_ADD = insert(players).on_conflict_do_nothing().returning(players.c.id)
_REMOVE = delete(players).where(players.c.id == param("player"))


class SignIns:
    def __init__(self, database: Database, tokens: Tokens, accounts: Accounts) -> None:
        self._database = database
        self._tokens = tokens
        self._accounts = accounts

    async def sign_in(self, caller: Caller, who: NewPlayer) -> Session | Found:
        identity = EXTERNAL + who.external_id
        if who.guest_token:
            return await self._adopt(caller, who.guest_token, identity, fields_of(who))
        if who.name is None:
            raise invalid("name", "This is required, unless there is a guest_token.")
        return await self._sign_in(caller, identity, fields_of(who))

    async def sign_in_guest(self, caller: Caller, who: NewGuest) -> Session | Found:
        if not caller.app.guests:
            detail = "This app does not allow guests. Sign in through the app."
            raise forbidden(detail, reason="no_guests")
        identity = DEVICE + hash_key(who.device_id)
        fields = {"name": f"Guest {1000 + secrets.randbelow(9000)}"} | fields_of(who)
        return await self._sign_in(caller, identity, fields)

    async def _sign_in(
        self, caller: Caller, identity: str, fields: dict[str, Any]
    ) -> Session | Found:
        app = caller.app

        def news(known: Any) -> dict[str, Any]:
            """A player who is found keeps their name."""
            return {
                name: value
                for name, value in fields.items()
                if name != "name" and value != getattr(known, name)
            }

        def write(tx: Tx) -> Session | Found:
            now, key = now_ms(), search_key(fields["name"])
            new = Player(new_id("player"), app.id, identity, **fields, created_at=now, name_key=key)
            if tx.one(_ADD, **structs.asdict(new)):
                if app.demo and new.guest:
                    demo.welcome(tx, new.id)
                caller.keep(tx, answer := self._session(caller, new))
                return answer
            known = tx.one(BY_IDENTITY, app=app.id, identity=identity)
            # It has just been erased, or has become an account.
            if known is None:
                return write(tx)
            player = self._accounts.save(tx, locked(tx, app.id, known.id), **news(known))
            caller.keep(tx, found := Found(self._session(caller, player)))
            return found

        known = await self._database.one(BY_IDENTITY, app=app.id, identity=identity)
        if known and not news(known):
            return Found(self._session(caller, Player(*known)))
        return await self._database.write(write)

    async def _adopt(
        self, caller: Caller, token: str, identity: str, fields: dict[str, Any]
    ) -> Found:
        app = caller.app
        claims = await self._tokens.read(token)
        if claims is None or claims.app_id != app.id or claims.expires_at <= now_ms():
            raise _not_in_force()

        def adopt(tx: Tx) -> Found:
            guest = locked(tx, app.id, claims.player_id)
            if claims.generation < guest.generation:
                raise _not_in_force()
            adopting = guest.identity != identity
            if adopting:
                if not guest.guest:
                    raise conflict("not_a_guest", "This token's player has another external id.")
                _claim(tx, app.id, identity)
                caller.author.record(tx, "player.adopt", guest.id, player=guest.id)
            # A repeat is only a sign-in, and that keeps the name.
            named = {} if adopting and not guest.name_locked else {"name": guest.name}
            player = self._accounts.save(tx, guest, identity=identity, **fields | named)
            caller.keep(tx, found := Found(self._session(caller, player)))
            return found

        return await self._database.write(adopt)

    def _session(self, caller: Caller, player: Player) -> Session:
        if player.banned:
            raise banned(player.ban_reason, player.banned_until)
        caller.answer_is_about(player.id)
        token, expires_at = self._tokens.issue(caller.app, player.id, player.generation)
        shown = structs.asdict(profile(player))
        return Session(**shown, token=token, expires_at=to_datetime(expires_at))


def _claim(tx: Tx, app_id: str, identity: str) -> None:
    """An insert waits for a rival sign-in and then does nothing, where an update would fail."""
    stand_in = Player(new_id("player"), app_id, identity, "")
    if not tx.one(_ADD, **structs.asdict(stand_in)):
        detail = "A player already has this external id. Sign them in without guest_token."
        raise conflict("already_exists", detail)
    tx.run(_REMOVE, player=stand_in.id)


def _not_in_force() -> Problem:
    return invalid("guest_token", "Expected a token of this app that is still in force.")
