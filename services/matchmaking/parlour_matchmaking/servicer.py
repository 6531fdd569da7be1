"""The gRPC face of matchmaking."""

import grpc

from parlour.matchmaking.v1 import matchmaking_pb2 as pb
from parlour_common.database import Database, Row, Tx
from parlour_common.ids import LAST_ID, CursorText, to_cursor
from parlour_common.rpc import Refused
from parlour_common.rpc.checks import check_ids, page_size, read_cursor
from parlour_matchmaking.matchmaker import Matchmaker
from parlour_matchmaking.tickets import GET, PAGE, PLAYERS_PAGE, Tickets, to_message
from parlour_matchmaking.tournaments.director import Director
from parlour_matchmaking.tournaments.servicer import TournamentServicer

_MOST_SEATS = 8
_MOST_AVOIDED = 4_000
_MOST_TERMS_BYTES = 64 * 1024


class MatchmakingServicer(TournamentServicer):
    def __init__(
        self, database: Database, tickets: Tickets, matchmaker: Matchmaker, director: Director
    ) -> None:
        super().__init__(database, director)
        self._tickets = tickets
        self._matchmaker = matchmaker
        self.ping = database.ping

    async def create_ticket(self, request: pb.CreateTicketRequest) -> pb.CreateTicketResponse:
        _check(request)
        ticket, place, blocked = await self._database.write(
            lambda tx: self._tickets.create(tx, request)
        )
        if place:
            await self._matchmaker.arrived(place)
        return pb.CreateTicketResponse(ticket=to_message(ticket), already_searching=blocked)

    async def get_ticket(self, request: pb.GetTicketRequest) -> pb.GetTicketResponse:
        check_ids(app_id=request.app_id, ticket_id=request.ticket_id)
        row = await self._database.one(GET, app=request.app_id, ticket=request.ticket_id)
        return pb.GetTicketResponse(ticket=to_message(_found(row)))

    async def list_tickets(self, request: pb.ListTicketsRequest) -> pb.ListTicketsResponse:
        check_ids(app_id=request.app_id, player_id=request.player_id or "any")
        limit = page_size(request.limit)
        rows = await self._database.all(
            PLAYERS_PAGE if request.player_id else PAGE,
            app=request.app_id,
            player=request.player_id,
            before=read_cursor(request.cursor, CursorText, LAST_ID),
            limit=limit + 1,
        )
        return pb.ListTicketsResponse(
            tickets=map(to_message, rows[:limit]),
            next_cursor=to_cursor(rows[limit - 1].id) if len(rows) > limit else "",
        )

    async def cancel_ticket(self, request: pb.CancelTicketRequest) -> pb.CancelTicketResponse:
        check_ids(app_id=request.app_id, ticket_id=request.ticket_id)

        def cancel(tx: Tx) -> Row:
            ticket = _found(tx.one(GET, app=request.app_id, ticket=request.ticket_id))
            self._tickets.withdraw(tx, [ticket.id], pb.TICKET_STATUS_CANCELLED)
            # Its player may have been erased since it was read.
            return _found(tx.one(GET, app=request.app_id, ticket=ticket.id))

        return pb.CancelTicketResponse(ticket=to_message(await self._database.write(cancel)))


def _found(row: Row) -> Row:
    if row is None:
        raise Refused("ticket_id: There is no such ticket.", "ticket_id", grpc.StatusCode.NOT_FOUND)
    return row


def _check(request: pb.CreateTicketRequest) -> None:
    terms = request.terms
    check_ids(app_id=request.app_id, player_id=request.player_id, game=terms.game)
    check_ids(league=terms.league or "none", idempotency_key=request.idempotency_key or "none")
    if not 1 <= terms.seats <= _MOST_SEATS:
        raise Refused(f"seats: Expected 1 to {_MOST_SEATS}.", "seats")
    if terms.teams and terms.seats != 4:
        raise Refused("teams: Teams need four seats.", "teams")
    if request.partner_id:
        check_ids(partner_id=request.partner_id)
        if not terms.teams or request.partner_id == request.player_id:
            raise Refused("partner_id: Expected another player, in a game of teams.", "partner_id")
    if len(request.avoid_ids) > _MOST_AVOIDED:
        raise Refused(f"avoid_ids: Expected at most {_MOST_AVOIDED}.", "avoid_ids")
    for player_id in request.avoid_ids:
        check_ids(avoid_ids=player_id)
    if terms.ByteSize() > _MOST_TERMS_BYTES:
        raise Refused("terms: These come to over 64 kB.", "terms")
    if terms.league and request.HasField("bot_after_s"):
        raise Refused("bot_after_s: Ranked play has no bots.", "bot_after_s")
