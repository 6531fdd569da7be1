"""Ways to end a match that are not moves: resigning, agreeing a draw, and the app's void."""

from functools import partial
from typing import Literal

from parlour_common.database import Tx
from parlour_common.times import now_ms
from parlour_gateway.access.audit import Author, keep_late
from parlour_gateway.access.callers import Caller
from parlour_gateway.base.problems import GameMissing, conflict
from parlour_gateway.base.shapes import Reason, Request
from parlour_gateway.core.core import Core
from parlour_gateway.core.match import DrawOffer, Proposal, Stored, event
from parlour_gateway.core.reader import own_seat
from parlour_gateway.core.shapes import Match
from parlour_gateway.core.writer import retrying
from parlour_gateway.features.lobby.seating import unseated
from parlour_gateway.features.play.deadlines import Deadlines, check_in_play

DrawAction = Literal["offer", "accept", "decline"]


class VoidRequest(Request):
    reason: Reason


class Endings:
    def __init__(self, core: Core) -> None:
        self._reader = core.reader
        self._writer = core.writer
        self._actions = core.actions
        self._listing = core.listing
        self._turns = core.turns
        self._deadlines = Deadlines(core.writer, core.turns, core.schedule)

    async def resign(self, caller: Caller, match_id: str) -> Match:
        async def decide(match: Stored) -> Proposal | None:
            seat = await self._playing(caller, match)
            return await self._turns.interrupt(match, "leave", seat=seat, reason="resigned")

        return await self._actions.act(caller, match_id, decide)

    async def draw(self, caller: Caller, match_id: str, action: DrawAction) -> Match:
        async def decide(match: Stored) -> Proposal | None:
            seat = await self._playing(caller, match)
            offer = match.standing.draw_offer
            if offer is None:
                if action != "offer":
                    raise conflict("no_draw_offer", "No draw is on offer.")
                return _offered(match, seat)
            if action == "decline":
                return match.next(now_ms(), [event("draw_declined", seat)], draw_offer=None)
            if seat in offer.accepted:
                if action == "accept" and seat == offer.seat:
                    raise conflict("no_draw_offer", "This offer is your own. Wait for the answer.")
                return None
            return await self._accepted(match, offer, seat)

        return await self._actions.act(caller, match_id, decide)

    async def void(self, caller: Caller, match_id: str, reason: str) -> Match:
        async def decide(match: Stored) -> Proposal | None:
            return voided(match, reason)

        record = partial(record_void, caller.author.because(reason), match_id)
        return await self._actions.act(caller, match_id, decide, record)

    async def withdraw(self, app_id: str, player_id: str) -> None:
        """Takes an erased player out of every live match."""

        async def leave(match_id: str) -> None:
            match = await self._reader.of_app(app_id, match_id)
            seat = match.seat_of(player_id)
            if seat is None or match.over or match.standing.seats[seat].status == "left":
                return
            if match.standing.status == "waiting":
                after = unseated(match, seat)
            else:
                try:
                    after = await self._turns.interrupt(
                        match, "leave", seat=seat, reason="resigned"
                    )
                except GameMissing:
                    after = match.cancelled(now_ms(), "abandoned")
            await self._writer.commit(after)

        for row in await self._listing.seated(player_id):
            await retrying(partial(leave, row.id))

    async def _playing(self, caller: Caller, match: Stored) -> int:
        seat = own_seat(caller, match)
        await self._deadlines.enforce(match)
        check_in_play(match)
        if match.standing.seats[seat].status == "left":
            raise conflict("already_left", "You have already left this match.")
        return seat

    async def _accepted(self, match: Stored, offer: DrawOffer, seat: int) -> Proposal:
        accepted = (*offer.accepted, seat)
        told = event("draw_accepted", seat)
        if len(accepted) < sum(one.status != "left" for one in match.standing.seats):
            return match.next(now_ms(), [told], draw_offer=DrawOffer(offer.seat, accepted))
        drawn = await self._turns.interrupt(match, "agree_draw")
        drawn.events.insert(0, told)
        return drawn


def voided(match: Stored, reason: str) -> Proposal | None:
    if match.standing.void_reason is not None or match.standing.status == "cancelled":
        return None
    if match.over:
        return match.next(now_ms(), [event("voided", reason=reason)], void_reason=reason)
    return match.cancelled(now_ms(), "voided", void_reason=reason)


def record_void(author: Author, match_id: str, tx: Tx, player_id: str | None = None) -> None:
    """`player_id` is whose results are being voided, and so whom the reason is about."""
    keep_late(tx, author.row("match.void", match_id, player=player_id))


def _offered(match: Stored, seat: int) -> Proposal:
    standing = match.standing
    playing = [one for one in standing.seats if one.status != "left"]
    if len(playing) < 2 or any(one.bot for one in playing):
        raise conflict(
            "draw_not_allowed", "A draw needs every other seat to be a person who can agree."
        )
    if seat in standing.offered:
        raise conflict("already_offered", "You can offer again after the next move.")
    return match.next(
        now_ms(),
        [event("draw_offered", seat)],
        draw_offer=DrawOffer(seat, (seat,)),
        offered=(*standing.offered, seat),
    )
