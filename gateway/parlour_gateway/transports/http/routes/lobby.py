from parlour_gateway.access.authentication import Who
from parlour_gateway.access.callers import Caller
from parlour_gateway.base.answers import Found
from parlour_gateway.core.shapes import Match
from parlour_gateway.features.lobby.creating import MatchCreator
from parlour_gateway.features.lobby.seating import Seating
from parlour_gateway.features.lobby.shapes import JoinCode, NewMatch
from parlour_gateway.transports.http.routing import route


class LobbyRoutes:
    """Lobby"""

    def __init__(self, creator: MatchCreator, seating: Seating) -> None:
        self._creator = creator
        self._seating = seating

    @route("POST /v1/matches", Who.MEMBER, 201)
    async def create_match(self, caller: Caller, body: NewMatch) -> Match:
        """Create a match

        The secret key seats anyone. A player who names another invites them. Without `seats`, the
        caller takes seat 0 and medium bots take the rest; where there are no bots, those seats are
        open. Play starts once every seat is taken. 409: `blocked`, `league_closed`, and
        in a daily league `already_played` (with `match_id`).
        """
        return await self._creator.create(caller, body)

    @route("POST /v1/matches/join", Who.PLAYER)
    async def join_by_code(self, caller: Caller, body: JoinCode) -> Match:
        """Take an open seat with a join code

        Case, spaces and hyphens do not matter. 409: `match_full`.
        """
        return await self._seating.join(caller, body.code)

    @route("POST /v1/matches/{id}/join", Who.PLAYER)
    async def accept_invitation(self, caller: Caller, id: str) -> Match:
        """Accept an invitation

        409: `match_over`.
        """
        return await self._seating.accept(caller, id)

    @route("POST /v1/matches/{id}/leave", Who.PLAYER)
    async def leave_match(self, caller: Caller, id: str) -> Match:
        """Give up a seat or an invitation before the start

        The seat opens again, but a rematch or a challenge is cancelled.
        409: `already_started`, `match_over`.
        """
        return await self._seating.leave(caller, id)

    @route("POST /v1/matches/{id}/rematch", Who.MEMBER, 201)
    async def rematch(self, caller: Caller, id: str) -> Match | Found:
        """Play again, with the seats rotated

        The answer is the new match. The first player to ask creates it and invites the rest, who
        accept by asking too. If one leaves it instead, it is cancelled and any of them may ask
        again. A rematch between players is casual. 409: `not_over`.
        """
        return await self._creator.rematch(caller, id)
