from parlour_gateway.access.admission import Lane
from parlour_gateway.access.authentication import Who
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.scopes import Scope
from parlour_gateway.base.shapes import Page
from parlour_gateway.base.speech import Speech
from parlour_gateway.features.games.games import Game, Games, GameSummary, Replay, ReplayResult
from parlour_gateway.transports.http.routing import route


class GameRoutes:
    """Games"""

    def __init__(self, games: Games) -> None:
        self._games = games

    @route("GET /v1/games", Who.ANYONE)
    async def list_games(self, speech: Speech) -> Page[GameSummary]:
        """Every game, on one page"""
        return await self._games.all(speech.language)

    @route("GET /v1/games/{id}", Who.ANYONE)
    async def get_game(self, speech: Speech, id: str) -> Game:
        """A game's rules and schemas"""
        return await self._games.describe(id, speech.language)

    @route("POST /v1/games/{id}/replay", Scope.READ, most_bytes=4 * 1024 * 1024, lane=Lane.BULK)
    async def replay_game(self, caller: Caller, id: str, body: Replay) -> ReplayResult:
        """Play moves from the start, storing nothing

        With `steps`, which allows 2,000 moves, the answer has the position before the first move
        and after each. A refused move is 422 with its `index`. One of the app's own packs needs the
        scope `configure`.
        """
        return await self._games.replay(caller, id, body)
