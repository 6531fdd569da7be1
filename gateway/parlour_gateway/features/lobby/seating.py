"""Takes and gives up seats before a match starts."""

import re
from functools import partial

from sqlalchemy import select

from parlour_common.database import Database, param
from parlour_common.times import now_ms
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.rate_limits import Kind, RateLimits
from parlour_gateway.base.problems import Problem, conflict, forbidden, match_over
from parlour_gateway.core import progress
from parlour_gateway.core.core import Core
from parlour_gateway.core.match import OPEN, Proposal, Seat, Stored, event
from parlour_gateway.core.reader import own_seat
from parlour_gateway.core.shapes import Match
from parlour_gateway.core.tables import matches
from parlour_gateway.core.writer import retrying
from parlour_gateway.features.lobby.invitations import invited
from parlour_gateway.features.lobby.planning import check_may_rank, is_full

_BY_CODE = select(matches.c.id).where(
    matches.c.app_id == param("app"), matches.c.join_code == param("code")
)


def unseated(match: Stored, number: int) -> Proposal:
    """The seat opens again. A match that nobody is left to play is cancelled.

    So is a rematch or a challenge, which is for these players or none.
    """
    seats = _with(match, number, OPEN)
    told = event("unseated", number)
    if match.terms.rematch_of or match.terms.challenge:
        reason = "declined" if match.standing.seats[number].status == "invited" else "deserted"
        return match.cancelled(now_ms(), reason, told, seats=_left(match, number))
    hosted = match.terms.origin == "app"
    if hosted or any(seat.player and seat.status == "joined" for seat in seats):
        return match.next(now_ms(), [told], seats=seats)
    return match.cancelled(now_ms(), "deserted", told, seats=_left(match, number))


def _left(match: Stored, number: int) -> tuple[Seat, ...]:
    return _with(match, number, Seat(match.standing.seats[number].player, status="left"))


def _with(match: Stored, number: int, seat: Seat) -> tuple[Seat, ...]:
    seats = match.standing.seats
    return (*seats[:number], seat, *seats[number + 1 :])


class Seating:
    def __init__(self, database: Database, core: Core, limits: RateLimits) -> None:
        self._database = database
        self._actions = core.actions
        self._reader = core.reader
        self._writer = core.writer
        self._listing = core.listing
        self._rules = core.rules
        self._limits = limits

    async def join(self, caller: Caller, code: str) -> Match:
        guesses: list[tuple[Kind, str]] = [("guesses", caller.me.id)]
        if not caller.secret_hash:
            guesses.append(("address_guesses", caller.address))
        # Counted first, or a burst of guesses would all be looked up before any was counted.
        for kind, who in guesses:
            await self._limits.count(kind, who)
        tidy = re.sub(r"[\s-]", "", code).upper()
        found = await self._database.one(_BY_CODE, app=caller.app.id, code=tidy)
        if found is None:
            detail = "No match has this code. Check it, and try again."
            raise Problem(404, "not_found", detail, reason="unknown_code")
        for kind, who in guesses:
            await self._limits.count(kind, who, -1)

        async def decide(match: Stored) -> Proposal | None:
            number = match.seat_of(caller.me.id)
            if number is None:
                if OPEN not in match.standing.seats:
                    raise conflict("match_full", "Every seat in this match is taken.")
                number = match.standing.seats.index(OPEN)
            return await self.seated(caller, match, number)

        return await self._actions.act(caller, found.id, decide)

    async def accept(self, caller: Caller, match_id: str) -> Match:
        async def decide(match: Stored) -> Proposal | None:
            number = match.seat_of(caller.me.id)
            if number is None:
                detail = "You are not invited. To take an open seat, send its join code."
                raise forbidden(detail, reason="not_invited")
            return await self.seated(caller, match, number)

        return await self._actions.act(caller, match_id, decide)

    async def leave(self, caller: Caller, match_id: str) -> Match:
        async def attempt() -> Match:
            match = await self._reader.of_app(caller.app.id, match_id)
            number = own_seat(caller, match)
            if match.over:
                raise match_over()
            if match.standing.status != "waiting":
                raise conflict("already_started", "Play has begun. Resign instead.")
            changes = (*await self._unlinked(match), unseated(match, number))
            return await self._actions.commit(caller, *changes, after=match.version)

        return await retrying(attempt)

    async def end_invitations(self, caller: Caller, other_id: str) -> None:
        """The caller leaves each match in which one of the two awaits the other's answer."""
        both = {caller.me.id, other_id}

        async def leave(match_id: str) -> None:
            match = await self._reader.of_app(caller.app.id, match_id)
            number, sender = match.seat_of(caller.me.id), match.terms.creator
            if number is None or match.over:
                return
            if any({sender, guest} == both for guest in invited(match.standing.seats)):
                await self._writer.commit(*await self._unlinked(match), unseated(match, number))

        for row in await self._listing.seated(caller.me.id):
            if row.status == "waiting":
                await retrying(partial(leave, row.id))

    async def _unlinked(self, offer: Stored) -> list[Proposal]:
        """The match that an ended offer was a rematch of, no longer pointing to it."""
        last = await self._reader.find(offer.terms.rematch_of) if offer.terms.rematch_of else None
        if last is None or last.standing.rematch_id != offer.id:
            return []
        ended = event("rematch_ended", match_id=offer.id)
        return [last.next(now_ms(), [ended], rematch_id=None)]

    async def seated(self, caller: Caller, match: Stored, number: int) -> Proposal | None:
        if match.standing.status == "cancelled":
            raise match_over()
        if match.standing.seats[number].status not in ("open", "invited"):
            return None
        if match.terms.ranking:
            check_may_rank(caller.app, caller.me)
        seats = _with(match, number, Seat(caller.me.id))
        start = None
        if is_full(seats):
            start = await self._rules.start(match.app_id, match.terms.for_rules(len(seats)))
        seated = match.next(now_ms(), [event("joined", number)], seats=seats)
        return progress.started(seated, start) if start else seated
