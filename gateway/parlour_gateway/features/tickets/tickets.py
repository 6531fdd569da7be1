"""Asks the matchmaking service, on a caller's behalf."""

from datetime import datetime
from time import monotonic
from typing import Annotated

import grpc
import msgspec
from msgspec import Meta, Struct
from sqlalchemy import select

from parlour.matchmaking.v1 import matchmaking_pb2 as pb
from parlour.matchmaking.v1.matchmaking_pb2_grpc import MatchmakingServiceStub
from parlour_common.database import Database, param
from parlour_common.rpc import Refused
from parlour_common.rpc.calling import Client
from parlour_common.times import NEVER, from_timestamp
from parlour_gateway.access.callers import Caller
from parlour_gateway.base.problems import banned, conflict, invalid, not_found
from parlour_gateway.base.shapes import Id, Page, Paging, SeatCount, one_line, to_json
from parlour_gateway.core.tables import matches
from parlour_gateway.features.friends.blocks import Blocks
from parlour_gateway.features.friends.friends import Friends
from parlour_gateway.features.leagues.leagues import check_entry
from parlour_gateway.features.listening.listeners import Listeners
from parlour_gateway.features.lobby.open_matches import OpenMatches
from parlour_gateway.features.lobby.planning import Plan, Planner, check_may_rank
from parlour_gateway.features.lobby.shapes import Wish
from parlour_gateway.features.tickets.avoiding import avoided

_MATCH = select(matches.c.id).where(matches.c.id == param("match"))
_STATUS = {
    pb.TICKET_STATUS_MATCHED: "matched",
    pb.TICKET_STATUS_CANCELLED: "cancelled",
    pb.TICKET_STATUS_EXPIRED: "expired",
}


class NewTicket(Wish, kw_only=True):
    seats: SeatCount | None = None
    pool: Annotated[
        Annotated[str, one_line(1, 100)] | None,
        Meta(description="Keeps groups apart. In ranked play only the secret key may set it."),
    ] = None
    bot_after_s: Annotated[
        Annotated[int, Meta(ge=0, le=86_400)] | None,
        Meta(description="Casual only: after this long, bots take the empty seats."),
    ] = None
    partner: Annotated[
        Id | None, Meta(description="A friend, who asks for the same match and names the caller.")
    ] = None


class Ticket(Struct, kw_only=True):
    """`status` is `searching`, `matched`, `cancelled` or `expired`.

    `cancel_reason` is `withdrawn`, or `match_not_made` if opponents had been found.
    """

    id: str
    status: str
    cancel_reason: str | None
    match_id: str | None
    player_id: str
    game: str
    seats: int
    mode: str
    league: str | None
    pool: str | None
    partner: str | None
    created_at: datetime
    expires_at: datetime


def cancel_reason(ticket: pb.Ticket) -> str | None:
    if ticket.status != pb.TICKET_STATUS_CANCELLED:
        return None
    return "match_not_made" if ticket.match_id else "withdrawn"


class Tickets:
    def __init__(
        self,
        client: Client,
        database: Database,
        planner: Planner,
        open_matches: OpenMatches,
        listeners: Listeners,
        friends: Friends,
        blocks: Blocks,
    ) -> None:
        self._friends = friends
        self._blocks = blocks
        self._client = client
        self._stub = MatchmakingServiceStub(self._client.channel)
        self._database = database
        self._planner = planner
        self._open_matches = open_matches
        self._listeners = listeners

    async def create(self, caller: Caller, wish: NewTicket) -> Ticket:
        async with self._open_matches.turn_of(caller):
            await self._open_matches.check_room(caller)
            plan = await self._planner.plan(caller.app.id, wish, wish.seats)
            terms = await self._terms(caller, wish, plan)
        if wish.partner:
            if not terms.teams:
                raise invalid("partner", "With this many seats, this game has no partners.")
            if not await self._friends.are(caller.me.id, wish.partner):
                raise conflict("not_friends", "A partner must be a friend.", field="partner")
        request = pb.CreateTicketRequest(
            app_id=caller.app.id,
            player_id=caller.me.id,
            terms=terms,
            bot_after_s=wish.bot_after_s,
            idempotency_key=caller.receipt.id if caller.receipt else "",
            partner_id=wish.partner or "",
            avoid_ids=await avoided(self._database, self._blocks, caller.me.id, plan.league),
        )
        while True:
            try:
                reply = await self._client.call(self._stub.CreateTicket, request)
            except Refused as refusal:
                if refusal.code is grpc.StatusCode.FAILED_PRECONDITION:
                    raise banned() from None
                raise
            ticket = await self._shown(reply.ticket)
            if not reply.already_searching:
                return ticket
            if ticket.status == "searching" or ticket.id == request.matched_ticket_id:
                detail = "You already have a ticket for this game. Wait for it, or cancel it."
                raise conflict("already_searching", detail, ticket_id=ticket.id)
            request.matched_ticket_id = ticket.id

    async def _terms(self, caller: Caller, wish: NewTicket, plan: Plan) -> pb.Terms:
        game, league = plan.game, plan.league
        if wish.bot_after_s is not None and (league or not game.bots):
            raise invalid("bot_after_s", f"{'Ranked play' if league else game.name} has no bots.")
        terms = pb.Terms(
            game=game.id, seats=plan.seats, teams=plan.seats in game.teams_at, pool=wish.pool or ""
        )
        if league:
            check_entry(league, by_app=False)
            if league.daily:
                raise invalid("league", "A daily run needs no opponent: POST /v1/matches.")
            check_may_rank(caller.app, caller.me)
            if wish.pool and not caller.trusted:
                raise invalid("pool", "Only the app can choose a pool in ranked play.")
            terms.league = league.id
            return terms
        # With defaults filled in, two ways to ask for the same match are equal.
        options = msgspec.json.decode((await self._planner.deal(plan)).terms.options_json)
        terms.options_json = msgspec.json.encode(options, order="sorted").decode()
        terms.clock_json = to_json(plan.clock) if plan.clock else ""
        return terms

    async def get(self, caller: Caller, ticket_id: str, wait_s: float = 0) -> Ticket:
        ticket = await self._get(caller, ticket_id)
        if not wait_s or ticket.status != "searching":
            return ticket
        give_up = monotonic() + wait_s
        with self._listeners.to_player(caller, "poll", ticket.player_id) as listener:
            while ticket.status == "searching" and not listener.ended and monotonic() < give_up:
                if listener.tickets_changed or listener.matches_changed or listener.heard:
                    listener.tickets_changed = listener.matches_changed = False
                    listener.heard.clear()
                    ticket = await self._get(caller, ticket_id)
                else:
                    await listener.sleep(give_up - monotonic())
        return ticket

    async def cancel(self, caller: Caller, ticket_id: str) -> Ticket:
        await self._get(caller, ticket_id)
        request = pb.CancelTicketRequest(app_id=caller.app.id, ticket_id=ticket_id)
        try:
            reply = await self._client.call(self._stub.CancelTicket, request)
        except Refused:
            # Its player has been erased since it was read.
            raise not_found("ticket") from None
        if reply.ticket.status in (pb.TICKET_STATUS_PAIRED, pb.TICKET_STATUS_MATCHED):
            detail = "It is too late: opponents have been found."
            raise conflict("already_matched", detail, match_id=reply.ticket.match_id)
        return await self._shown(reply.ticket)

    async def page(self, app_id: str, player_id: str, paging: Paging) -> Page[Ticket]:
        """With no player, all of the app's."""
        reply = await self._list(app_id, player_id, paging)
        return Page([await self._shown(one) for one in reply.tickets], reply.next_cursor or None)

    async def since(self, caller: Caller, since: int) -> list[tuple[Ticket, int]]:
        """The player's tickets that are live or ended since, oldest first, each with when."""
        found = []
        latest = await self._list(caller.app.id, caller.me.id, Paging(limit=200))
        for one in reversed(latest.tickets):
            ended_at = one.changed_at.ToMilliseconds() if one.status in _STATUS else NEVER
            if ended_at >= since:
                found.append((await self._shown(one), ended_at))
        return found

    async def _list(self, app_id: str, player_id: str, paging: Paging) -> pb.ListTicketsResponse:
        request = pb.ListTicketsRequest(
            app_id=app_id, player_id=player_id, limit=paging.limit, cursor=paging.cursor
        )
        return await self._client.call(self._stub.ListTickets, request)

    async def _get(self, caller: Caller, ticket_id: str) -> Ticket:
        request = pb.GetTicketRequest(app_id=caller.app.id, ticket_id=ticket_id)
        try:
            reply = await self._client.call(self._stub.GetTicket, request)
        except Refused:
            raise not_found("ticket") from None
        if caller.player and reply.ticket.player_id != caller.player.id:
            raise not_found("ticket")
        return await self._shown(reply.ticket)

    async def _shown(self, ticket: pb.Ticket) -> Ticket:
        status = _STATUS.get(ticket.status, "searching")
        # The match exists a moment before matchmaking hears so.
        paired = ticket.status == pb.TICKET_STATUS_PAIRED
        if paired and await self._database.one(_MATCH, match=ticket.match_id):
            status = "matched"
        return Ticket(
            id=ticket.id,
            status=status,
            cancel_reason=cancel_reason(ticket),
            match_id=ticket.match_id if status == "matched" else None,
            player_id=ticket.player_id,
            game=ticket.terms.game,
            seats=ticket.terms.seats,
            mode="ranked" if ticket.terms.league else "casual",
            league=ticket.terms.league or None,
            pool=ticket.terms.pool or None,
            partner=ticket.partner_id or None,
            created_at=from_timestamp(ticket.created_at),
            expires_at=from_timestamp(ticket.expires_at),
        )
