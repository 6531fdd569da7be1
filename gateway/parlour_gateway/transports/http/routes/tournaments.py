from parlour_gateway.access.authentication import Who
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.scopes import Scope
from parlour_gateway.base.answers import Found
from parlour_gateway.base.shapes import Page, Paging
from parlour_gateway.features.tournaments.shapes import (
    Entrant,
    NewEntry,
    NewTournament,
    Pairing,
    PairingFilter,
    Tournament,
    TournamentFilter,
)
from parlour_gateway.features.tournaments.tournaments import Tournaments
from parlour_gateway.transports.http.routing import route


class TournamentRoutes:
    """Tournaments"""

    def __init__(self, tournaments: Tournaments) -> None:
        self._tournaments = tournaments

    @route("POST /v1/tournaments", Scope.CONFIGURE, 201)
    async def create_tournament(self, caller: Caller, body: NewTournament) -> Tournament:
        """Create a tournament

        `knockout` takes `best_of` and `third_place`, `swiss` takes `rounds`, and `arena` needs
        `duration_s`. Prizes need the scope `store` too. 409: `league_closed`,
        `too_many_tournaments`.
        """
        return await self._tournaments.create(caller, body)

    @route("GET /v1/tournaments", Who.MEMBER)
    async def list_tournaments(self, caller: Caller, query: TournamentFilter) -> Page[Tournament]:
        """The app's tournaments, newest first"""
        return await self._tournaments.page(caller, caller.player_id, query)

    @route("GET /v1/tournaments/{id}", Who.MEMBER)
    async def get_tournament(self, caller: Caller, id: str) -> Tournament:
        """A tournament, with the caller's entry"""
        return await self._tournaments.get(caller, id)

    @route("POST /v1/tournaments/{id}/start", Scope.CONFIGURE)
    async def start_tournament(self, caller: Caller, id: str) -> Tournament:
        """Start a tournament now

        409: `too_few_entrants`, `tournament_over`.
        """
        return await self._tournaments.start(caller, id)

    @route("POST /v1/tournaments/{id}/cancel", Scope.CONFIGURE)
    async def cancel_tournament(self, caller: Caller, id: str) -> Tournament:
        """Cancel a tournament and its live matches, with no prizes

        Cancelling one that has not started also ends its series. 409: `tournament_over`.
        """
        return await self._tournaments.cancel(caller, id)

    @route("POST /v1/tournaments/{id}/entries", Who.MEMBER, 201, scope=Scope.CONFIGURE)
    async def enter_tournament(self, caller: Caller, id: str, body: NewEntry) -> Entrant | Found:
        """Enter a tournament, or come back to it

        The app enters anyone. 409: `tournament_full`, `entries_closed`, `already_entered` (with
        another partner), `tournament_over`.
        """
        return await self._tournaments.enter(caller, id, body)

    @route("DELETE /v1/tournaments/{id}/entries/{player}", Who.MEMBER, 204, scope=Scope.CONFIGURE)
    async def leave_tournament(self, caller: Caller, id: str, player: str) -> None:
        """Withdraw, or in an arena pause

        `player` may be `me`. A match under way goes on. 409: `tournament_over`.
        """
        await self._tournaments.leave(caller, id, player)

    @route("GET /v1/tournaments/{id}/standings", Who.MEMBER)
    async def list_standings(self, caller: Caller, id: str, query: Paging) -> Page[Entrant]:
        """The entrants in order, with the working. Ties share a rank."""
        return await self._tournaments.standings(caller, id, query)

    @route("GET /v1/tournaments/{id}/pairings", Who.MEMBER)
    async def list_pairings(self, caller: Caller, id: str, query: PairingFilter) -> Page[Pairing]:
        """Who meets whom, by round and table"""
        return await self._tournaments.pairings(caller, id, query)
