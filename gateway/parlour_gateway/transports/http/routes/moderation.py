from parlour_gateway.access.admission import Lane
from parlour_gateway.access.authentication import Who
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import Players
from parlour_gateway.access.scopes import Scope
from parlour_gateway.base.answers import Found
from parlour_gateway.base.shapes import Page
from parlour_gateway.features.leagues.leagues import Leagues
from parlour_gateway.features.moderation.reports import (
    NewReport,
    Report,
    ReportChange,
    ReportFilter,
    Reports,
)
from parlour_gateway.features.moderation.voidings import ResultsVoided, Voidings, VoidResults
from parlour_gateway.transports.http.routing import route


class ModerationRoutes:
    """Fair play"""

    def __init__(
        self, reports: Reports, voidings: Voidings, players: Players, leagues: Leagues
    ) -> None:
        self._reports = reports
        self._voidings = voidings
        self._players = players
        self._leagues = leagues

    @route("POST /v1/reports", Who.MEMBER, 201, scope=Scope.MODERATE)
    async def create_report(self, caller: Caller, body: NewReport) -> Report | Found:
        """Report a player

        While the caller's last report of them is open, the answer is 200, with that one.
        """
        return await self._reports.create(caller, body)

    @route("GET /v1/reports", Scope.READ)
    async def list_reports(self, caller: Caller, query: ReportFilter) -> Page[Report]:
        """Reports, newest first"""
        return await self._reports.page(caller, query)

    @route("PATCH /v1/reports/{id}", Scope.MODERATE)
    async def update_report(self, caller: Caller, id: str, body: ReportChange) -> Report:
        """Resolve, dismiss or reopen a report, or change its note

        409: `already_exists`, if one like it has been filed since it was closed and is open.
        """
        return await self._reports.decide(caller, id, body)

    @route("POST /v1/players/{id}/void-results", Scope.MODERATE, lane=Lane.HISTORY)
    async def void_results(self, caller: Caller, id: str, body: VoidResults) -> ResultsVoided:
        """Void a player's ranked and tournament results, which gives opponents their points back

        What is not done in a moment goes on in the background, through any restart.
        """
        player = await self._players.get(caller.app.id, id)
        if body.league:
            # Refuses a slip, which would otherwise look like a player with nothing to void.
            await self._leagues.for_scoring(caller.app.id, body.league)
        return await self._voidings.begin(caller, player.id, body)
