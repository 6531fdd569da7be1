from parlour_gateway.access.authentication import Who
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import Players
from parlour_gateway.access.scopes import Scope
from parlour_gateway.base.shapes import Page, Slug
from parlour_gateway.features.leagues.dailies import Daily
from parlour_gateway.features.leagues.leagues import League, Leagues, LeagueTerms
from parlour_gateway.features.leagues.scores import (
    BoardQuery,
    Leaderboard,
    RatingChange,
    RatingsQuery,
    Scores,
    Stats,
)
from parlour_gateway.transports.http.routing import route


class LeagueRoutes:
    """Leagues and scores"""

    def __init__(self, leagues: Leagues, scores: Scores, players: Players) -> None:
        self._leagues = leagues
        self._scores = scores
        self._players = players

    @route("GET /v1/leagues", Who.MEMBER)
    async def list_leagues(self, caller: Caller) -> Page[League]:
        """The built-in leagues and the app's own, on one page"""
        return Page(await self._leagues.all(caller.app.id))

    @route("PUT /v1/leagues/{id}", Scope.CONFIGURE)
    async def put_league(self, caller: Caller, id: Slug, body: LeagueTerms) -> League:
        """Add or change a league

        A game's id changes that game's built-in league. Once a league has a match, its `game`,
        `seats`, `metric`, `timezone` and `daily` are fixed. 409: `league_in_use`.
        """
        return await self._leagues.put(caller.author, id, body)

    @route("GET /v1/dailies", Who.MEMBER)
    async def list_dailies(self, caller: Caller) -> Page[Daily]:
        """Today's challenges, with the caller's runs and streaks, on one page

        To play one, create a match in its league.
        """
        return Page(await self._scores.dailies(caller))

    @route("GET /v1/leaderboards/{league}", Who.MEMBER)
    async def get_leaderboard(self, caller: Caller, league: str, query: BoardQuery) -> Leaderboard:
        """A page of a leaderboard

        Ties share a rank. Weeks start on Monday, in the league's time zone.
        """
        return await self._scores.leaderboard(caller, league, query)

    @route("GET /v1/players/{id}/stats", Who.MEMBER)
    async def get_stats(self, caller: Caller, id: str) -> Page[Stats]:
        """A row for each league that a player has played

        `id` may be `me`.
        """
        return Page(await self._scores.stats(caller.app.id, await self._player(caller, id)))

    @route("GET /v1/players/{id}/ratings", Who.MEMBER)
    async def list_ratings(
        self, caller: Caller, id: str, query: RatingsQuery
    ) -> Page[RatingChange]:
        """Each change to a player's ratings, with its cause, newest first

        `id` may be `me`.
        """
        return await self._scores.ratings(caller.app.id, await self._player(caller, id), query)

    async def _player(self, caller: Caller, player_id: str) -> str:
        wanted = caller.player_id if player_id == "me" else player_id
        return (await self._players.get(caller.app.id, wanted)).id
