from parlour_gateway.access.authentication import Who
from parlour_gateway.access.callers import Caller
from parlour_gateway.base.shapes import Page, Paging, Waiting
from parlour_gateway.features.tickets.tickets import NewTicket, Ticket, Tickets
from parlour_gateway.transports.http.routing import route


class TicketRoutes:
    """Matchmaking"""

    def __init__(self, tickets: Tickets) -> None:
        self._tickets = tickets

    @route("POST /v1/tickets", Who.PLAYER, 201)
    async def create_ticket(self, caller: Caller, body: NewTicket) -> Ticket:
        """Look for opponents

        If a seat times out before its first move, the match is cancelled unrated.
        409: `already_searching` (with `ticket_id`), `not_friends`.
        """
        return await self._tickets.create(caller, body)

    @route("GET /v1/tickets", Who.MEMBER)
    async def list_tickets(self, caller: Caller, query: Paging) -> Page[Ticket]:
        """A player's tickets, or the app's, from the last day, newest first"""
        return await self._tickets.page(caller.app.id, caller.player_id, query)

    @route("GET /v1/tickets/{id}", Who.MEMBER)
    async def get_ticket(self, caller: Caller, id: str, query: Waiting) -> Ticket:
        """A ticket

        With `wait`, the answer waits for the search to end.
        """
        return await self._tickets.get(caller, id, query.wait)

    @route("DELETE /v1/tickets/{id}", Who.MEMBER)
    async def cancel_ticket(self, caller: Caller, id: str) -> Ticket:
        """Stop looking

        409: `already_matched` (with `match_id`).
        """
        return await self._tickets.cancel(caller, id)
