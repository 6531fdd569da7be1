from typing import Annotated

from msgspec import Meta

from parlour_gateway.access.admission import Lane
from parlour_gateway.access.authentication import Who
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.idempotency import Key
from parlour_gateway.access.scopes import Scope
from parlour_gateway.base.answers import Answer
from parlour_gateway.base.shapes import RawObject, Request, Version, Waiting
from parlour_gateway.core.shapes import Match
from parlour_gateway.features.play.endings import DrawAction, Endings, VoidRequest
from parlour_gateway.features.play.move_requests import MoveRequests
from parlour_gateway.features.play.moves import Hint, Moves, Verdict
from parlour_gateway.transports.http.routing import route


class MoveRequest(Request):
    move: Annotated[RawObject, Meta(description="Fits the game's `move` schema.")]
    version: Annotated[
        Version | None, Meta(description="The version that the move was chosen from.")
    ] = None


class DrawRequest(Request):
    action: DrawAction


class PlayRoutes:
    """Play"""

    def __init__(self, moves: Moves, requests: MoveRequests, endings: Endings) -> None:
        self._moves = moves
        self._endings = endings
        self._requests = requests

    @route("POST /v1/matches/{id}/moves", Who.PLAYER)
    async def make_move(
        self, caller: Caller, id: str, query: Waiting, body: MoveRequest, key: Key | None
    ) -> Match | Answer:
        """Make a move

        The answer comes once the move is stored durably, and has the `events` since `version`. The
        same move and `version` sent again is answered 200 and played once. Where seats act at once,
        others' moves in the phase do not make a `version` stale. With `wait`, the answer waits
        until the caller is to act again.

        409: `not_your_turn`, `stale_version` (with the `match`), `match_over`, `not_started`,
        `insufficient_items`. 422: `illegal_move` (with the game's `reason`), `invalid`.
        """
        return await self._requests.answer(caller, id, body.move, body.version, query.wait, key)

    @route("POST /v1/matches/{id}/validate", Who.PLAYER)
    async def validate_move(self, caller: Caller, id: str, body: MoveRequest) -> Verdict:
        """Ask whether a move would be accepted

        It changes nothing, and tells nothing that the view does not. A `version` that is stale
        gives the reason `stale_version`.
        """
        return await self._moves.validate(caller, id, body.move, body.version)

    @route("POST /v1/matches/{id}/hint", Who.PLAYER, lane=Lane.HINTS)
    async def get_hint(self, caller: Caller, id: str) -> Hint:
        """Ask what a bot would play

        403 in quizzes, and while the caller has a ranked or tournament match of this game running.
        409: `not_your_turn`, `match_over`, `not_started`, `no_hint`.
        """
        return await self._moves.hint(caller, id)

    @route("POST /v1/matches/{id}/resign", Who.PLAYER)
    async def resign_match(self, caller: Caller, id: str) -> Match:
        """Resign

        With more than two sides, the rest play on. 409: `match_over`, `not_started`,
        `already_left`.
        """
        return await self._endings.resign(caller, id)

    @route("POST /v1/matches/{id}/draw", Who.PLAYER)
    async def negotiate_draw(self, caller: Caller, id: str, body: DrawRequest) -> Match:
        """Offer, accept or decline a draw

        An offer lapses when a seat that has not accepted it moves. 409: `draw_not_allowed` (bots
        never agree), `no_draw_offer`, `already_offered`, `match_over`, `not_started`,
        `already_left`.
        """
        return await self._endings.draw(caller, id, body.action)

    @route("POST /v1/matches/{id}/void", Scope.MODERATE)
    async def void_match(self, caller: Caller, id: str, body: VoidRequest) -> Match:
        """Cancel a live match, or withdraw a result from stats, ratings and leaderboards

        Players can read the reason. A finished match stays `finished`, with a `void_reason`.
        """
        return await self._endings.void(caller, id, body.reason)
