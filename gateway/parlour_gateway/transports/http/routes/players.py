from parlour_gateway.access.authentication import Who
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import Players
from parlour_gateway.access.scopes import Scope
from parlour_gateway.base.answers import JSON_LINES, Download, Found
from parlour_gateway.base.shapes import Page
from parlour_gateway.features.accounts.accounts import Accounts
from parlour_gateway.features.accounts.directory import Directory
from parlour_gateway.features.accounts.shapes import (
    NewGuest,
    NewPlayer,
    PlayerChange,
    PlayerFilter,
    Profile,
    ProfileChange,
    Session,
    profile,
)
from parlour_gateway.features.accounts.sign_ins import SignIns
from parlour_gateway.features.exports.exports import Exports
from parlour_gateway.transports.http.routing import route


class PlayerRoutes:
    """Players"""

    def __init__(
        self,
        players: Players,
        sign_ins: SignIns,
        accounts: Accounts,
        directory: Directory,
        exports: Exports,
    ) -> None:
        self._players = players
        self._sign_ins = sign_ins
        self._accounts = accounts
        self._directory = directory
        self._exports = exports

    @route("POST /v1/players", Scope.PLAY, 201)
    async def sign_in(self, caller: Caller, body: NewPlayer) -> Session | Found:
        """Create or find a player, and issue a token

        A player who is found keeps the name that they have, and takes any `language` or `metadata`.
        With `guest_token`, that guest becomes the account and keeps their id, and the answer is
        200. 409: `already_exists`, `not_a_guest`.
        """
        return await self._sign_ins.sign_in(caller, body)

    @route("POST /v1/guests", Who.PUBLIC, 201)
    async def sign_in_guest(self, caller: Caller, body: NewGuest) -> Session | Found:
        """Create or find a guest, and issue a token"""
        return await self._sign_ins.sign_in_guest(caller, body)

    @route("GET /v1/me", Who.PLAYER)
    async def get_me(self, caller: Caller) -> Profile:
        """The caller's profile"""
        return profile(caller.me)

    @route("PATCH /v1/me", Who.PLAYER)
    async def update_me(self, caller: Caller, body: ProfileChange) -> Profile:
        """Change the caller's name or language, or mute emotes"""
        return profile(await self._accounts.change_own(caller, body))

    @route("GET /v1/players", Scope.READ)
    async def list_players(self, caller: Caller, query: PlayerFilter) -> Page[Profile]:
        """Find or list players, banned ones included

        Newest first, or with `name` in order of name.
        """
        return await self._directory.page(caller.app.id, query)

    @route("GET /v1/players/{id}", Scope.READ)
    async def get_player(self, caller: Caller, id: str) -> Profile:
        """A player's profile"""
        return profile(await self._players.get(caller.app.id, id))

    @route("PATCH /v1/players/{id}", Scope.MODERATE)
    async def update_player(self, caller: Caller, id: str, body: PlayerChange) -> Profile:
        """Rename or ban a player, or set their metadata

        A ban refuses the player's tokens, ends their streams, cancels their tickets and hides them
        from leaderboards. Their clocks keep running. They are told its reason and its end.
        """
        return profile(await self._accounts.change(caller.author, id, body))

    @route("POST /v1/players/{id}/sign-out", Scope.MODERATE, 204)
    async def sign_out(self, caller: Caller, id: str) -> None:
        """End every token that a player has been given, and the streams opened with them"""
        await self._accounts.sign_out(caller, id)

    @route("GET /v1/players/{id}/export", Scope.MODERATE, also={200: {JSON_LINES: str}})
    async def export_player(self, caller: Caller, id: str) -> Download:
        """All that is held about a player

        Each line is `{type, data}`. The last has the type `end`; without it, the file is cut short.
        """
        return await self._exports.open(caller, await self._players.get(caller.app.id, id))

    @route("DELETE /v1/players/{id}", Scope.MODERATE, 204)
    async def erase_player(self, caller: Caller, id: str) -> None:
        """Erase a player

        Their name, external id, friends, items, ratings and stats go, and they resign any live
        match. Opponents keep their matches, with the moves made, against "Former player".
        """
        await self._accounts.erase(caller.author, id)
