"""Creates the matches that callers ask for, and rematches."""

from typing import Any

import msgspec
from msgspec import Raw, structs

from parlour_common.ids import new_id
from parlour_common.times import now_ms
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import Player, Players
from parlour_gateway.base.answers import Found
from parlour_gateway.base.problems import conflict, forbidden, invalid, not_found
from parlour_gateway.base.shapes import metadata_text
from parlour_gateway.core.core import Core
from parlour_gateway.core.match import OPEN, Origin, Proposal, Seat, Stored, event
from parlour_gateway.core.reader import own_seat
from parlour_gateway.core.shapes import Match
from parlour_gateway.core.writer import retrying
from parlour_gateway.features.leagues.leagues import check_entry
from parlour_gateway.features.lobby.invitations import Invitations, invited
from parlour_gateway.features.lobby.open_matches import OpenMatches
from parlour_gateway.features.lobby.planning import Plan, Planner, check_may_rank
from parlour_gateway.features.lobby.seating import Seating
from parlour_gateway.features.lobby.shapes import NewMatch, SeatRequest, Wish

_CHALLENGE_S = 600


class MatchCreator:
    def __init__(
        self,
        core: Core,
        open_matches: OpenMatches,
        planner: Planner,
        seating: Seating,
        players: Players,
        invitations: Invitations,
    ) -> None:
        self._invitations = invitations
        self._open_matches = open_matches
        self._actions = core.actions
        self._reader = core.reader
        self._views = core.views
        self._planner = planner
        self._seating = seating
        self._players = players

    async def create(self, caller: Caller, wish: NewMatch) -> Match:
        metadata = Raw(metadata_text(wish.metadata))
        plan = await self._planner.plan(caller.app.id, wish, len(wish.seats or ()) or None)
        seats = await self._seats(caller, plan, wish.seats or _usual_seats(caller, plan))
        challenge = wish.challenge or bool(plan.league and invited(seats))
        if challenge and (OPEN in seats or not invited(seats)):
            raise invalid("seats", "A challenge invites a player, and leaves no seat open.")
        chosen = {
            "spectators": wish.spectators,
            "metadata": metadata,
            "challenge": challenge,
            "expires_s": wish.expires_s or (_CHALLENGE_S if challenge else None),
        }

        async def attempt() -> Match:
            first = await self._first(caller, plan, seats, **chosen)
            return await self._actions.commit(caller, first, after=0)

        # It is outdated if another match has drawn the same join code, or by a new block.
        async with self._open_matches.turn_of(caller):
            return await retrying(attempt)

    async def rematch(self, caller: Caller, match_id: str) -> Match | Found:
        async def attempt() -> Match | Found:
            last = await self._reader.of_app(caller.app.id, match_id)
            seat = None if caller.is_app else own_seat(caller, last)
            if not last.over:
                raise conflict("not_over", "Ask for a rematch once this match is over.")
            if last.terms.rematch_of and last.standing.started_at is None:
                # Asking again from an offer that ended must meet those who ask from the match.
                played = await self._reader.of_app(caller.app.id, last.terms.rematch_of)
                if caller.is_app or caller.player_id in played.players:
                    last, seat = played, played.seat_of(caller.player_id)
            offer_id = last.standing.rematch_id
            offer = await self._reader.find(offer_id) if offer_id else None
            ended = []
            if offer and offer.standing.status != "cancelled":
                if caller.is_app or caller.player_id in offer.players or offer.state:
                    caller.creates(False)
                    return Found(await self._accept(caller, offer))
                # Under release 0.1.0, declining left the others waiting beside an open seat.
                ended.append(offer.cancelled(now_ms(), "declined"))
            # An earlier attempt may have found an offer, which has ended since.
            caller.creates(True)
            first = await self._again(caller, last)
            offered = [one for one in first.standing.seats if one.status == "invited"]
            if offered and all(one.hidden for one in offered):
                # The match that they played would tell those who have blocked the asker.
                return await self._actions.commit(caller, *ended, first, after=0)
            asked = event("rematch", seat, match_id=first.id)
            linked = last.next(now_ms(), [asked], rematch_id=first.id)
            return await self._actions.commit(caller, *ended, linked, first, after=0)

        async with self._open_matches.turn_of(caller):
            return await retrying(attempt)

    async def _accept(self, caller: Caller, offer: Stored) -> Match:
        if not caller.is_app and (
            seated := await self._seating.seated(caller, offer, own_seat(caller, offer))
        ):
            return await self._actions.commit(caller, seated, after=offer.version)
        return await self._views.show(caller, offer, offer.version)

    async def _again(self, caller: Caller, last: Stored) -> Proposal:
        terms, were = last.terms, last.standing.seats
        if terms.ranking and (caller.is_app or len(were) == 1):
            wish = Wish(game=terms.game, league=terms.ranking.league)
        else:
            # Two friends must not be able to feed each other wins, so theirs is casual.
            options = msgspec.json.decode(terms.options_and_setup)
            wish = Wish(game=terms.game, options=options, clock=terms.clock)
        plan = await self._planner.plan(caller.app.id, wish, len(were))
        players = await self._players.many(last.players)
        gone = [one for one in last.players if players[one].erased or players[one].banned]
        rotated = [
            SeatRequest() if seat.player in gone else SeatRequest(seat.player, bot=seat.bot)
            for seat in (*were[1:], were[0])
        ]
        seats = await self._seats(caller, plan, rotated)
        kept = {"spectators": terms.spectators, "metadata": terms.metadata}
        return await self._first(caller, plan, seats, **kept, rematch_of=last.id)

    async def _first(
        self, caller: Caller, plan: Plan, seats: tuple[Seat, ...], **chosen: Any
    ) -> Proposal:
        await self._open_matches.check_room(caller)
        origin: Origin = "app" if caller.is_app else "player"
        seats = await self._invitations.vet(caller.player_id, seats)
        return await self._planner.first(
            new_id("match"), plan, seats, origin, creator=caller.player_id or None, **chosen
        )

    async def _seats(
        self, caller: Caller, plan: Plan, asked: list[SeatRequest]
    ) -> tuple[Seat, ...]:
        seats = [
            await self._seat(caller, plan, one, f"seats[{number}]")
            for number, one in enumerate(asked)
        ]
        players = [seat.player for seat in seats if seat.player]
        if len(set(players)) < len(players):
            raise invalid("seats", "A player can take only one seat.")
        if caller.player and caller.player.id not in players:
            raise invalid("seats", 'Take a seat yourself, with {"player": "me"}.')
        if league := plan.league:
            check_entry(league, by_app=caller.is_app)
        if caller.player and league and len(seats) > 1 and not (league.challenges and players[1:]):
            raise forbidden("Ranked opponents come from matchmaking: POST /v1/tickets.")
        return tuple(seats)

    async def _seat(self, caller: Caller, plan: Plan, asked: SeatRequest, field: str) -> Seat:
        if sum(one is not None for one in structs.astuple(asked)) > 1:
            raise invalid(field, "Give a seat one of player, external_id and bot.")
        player = await self._named(caller, asked, field)
        if player is None:
            return Seat(bot=asked.bot) if asked.bot else OPEN
        if player.banned:
            raise invalid(f"{field}.player", "This player is banned.")
        if plan.league:
            check_may_rank(caller.app, player)
        seated = caller.player_id in ("", player.id)
        return Seat(player.id, status="joined" if seated else "invited")

    async def _named(self, caller: Caller, asked: SeatRequest, field: str) -> Player | None:
        if asked.external_id is not None:
            if not caller.trusted:
                raise forbidden("Only the secret key can name a player by external id.")
            if player := await self._players.by_external_id(caller.app.id, asked.external_id):
                return player
            raise not_found("player")
        if asked.player is None:
            return None
        return await self._players.get(
            caller.app.id, caller.meaning(asked.player, f"{field}.player")
        )


def _usual_seats(caller: Caller, plan: Plan) -> list[SeatRequest]:
    if caller.is_app:
        raise invalid("seats", "Say who plays, or act as a player.")
    other = SeatRequest(bot="medium") if plan.game.bots and not plan.league else SeatRequest()
    return [SeatRequest("me"), *[other] * (plan.seats - 1)]
