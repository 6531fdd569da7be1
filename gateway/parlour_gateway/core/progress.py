"""Folds what the rules service answered into a match."""

from collections.abc import Iterable

from msgspec import structs

from parlour.rules.v1 import rules_pb2 as pb
from parlour_gateway.core.clocks import clock
from parlour_gateway.core.match import Event, Move, Proposal, Standing, Stored, event
from parlour_gateway.core.rules.outcomes import result_of


def started(seated: Proposal, start: pb.StartResponse) -> Proposal:
    """`seated`, whose last seat has just been taken, with play begun in the same version."""
    seats = len(seated.standing.seats)
    standing = structs.replace(
        seated.standing,
        status="active",
        started_at=seated.at,
        moved=(0,) * seats,
        timing=clock.wound(seated.terms.clock, seats, seated.at),
    )
    events = [*seated.events, event("started")]
    return _reach(structs.replace(seated, standing=standing, events=events), start, 0)


def played(before: Stored, reply: pb.ApplyResponse, move: Move, now: int, spent: int) -> Proposal:
    unattended = 0 if move.by == "player" else before.standing.unattended_moves + 1
    match = before.next(now, [], unattended_moves=unattended)
    match.move = move
    if _covering(match):
        match.events.append(event("bot_moved", move.seat))
    match = _reach(match, reply, spent)
    return match.cancelled("deserted") if match.standing.deserted and not match.over else match


def _covering(match: Proposal) -> bool:
    """Whether a bot has moved for a player whose time ran out."""
    move = match.move
    if move is None or move.seat is None:
        return False
    return move.by == "bot" and match.standing.seats[move.seat].bot is None


def _reach(match: Proposal, reply: pb.StartResponse | pb.ApplyResponse, spent: int) -> Proposal:
    was, position, terms = match.standing, reply.position, match.terms
    assert was.timing is not None
    mover = match.move.seat if match.move else None
    result = result_of(position)
    seats = was.seats
    if left := position.left:
        seats = tuple(
            structs.replace(seat, status="left") if number in left else seat
            for number, seat in enumerate(seats)
        )
    same_phase = position.phase != "" and position.phase == was.phase
    # Moving declines an offer, unless the mover had accepted it.
    offer = was.draw_offer
    offer_stands = offer is not None and mover in offer.accepted and result is None
    match.standing = structs.replace(
        was,
        status="finished" if result else "active",
        seats=seats,
        to_act=tuple(position.to_act),
        timing=clock.after(
            was.timing,
            terms.clock,
            terms.pacing,
            position,
            now=match.at,
            spent=spent,
            mover=mover,
            covering=_covering(match),
            bots=[number for number, seat in enumerate(seats) if seat.bot],
        ),
        phase=position.phase,
        phase_since=was.phase_since if same_phase else match.version,
        moved=tuple(match.version if seat == mover else at for seat, at in enumerate(was.moved)),
        draw_offer=offer if offer_stands else None,
        offered=(),
        result=result,
        ended_at=match.at if result else None,
    )
    if terms.tournament or (terms.ranking and terms.ranking.min_moves):
        match.standing = _watched(match, mover)
    match.events += _events(reply.events)
    if result:
        match.events.append(event("finished", result=result))
    match.state, match.position = reply.state, position
    return match


def _watched(match: Proposal, mover: int | None) -> Standing:
    """With what only tournaments and some leagues keep: who has yet to turn up, and moves made."""
    now, fixture, ranking = match.standing, match.terms.tournament, match.terms.ranking
    if fixture and fixture.show_up_s and now.timing:
        unmoved = [
            seat.player is not None and seat.status == "joined" and not moved
            for seat, moved in zip(now.seats, now.moved, strict=True)
        ]
        timing = clock.awaiting(now.timing, fixture.show_up_s, unmoved, now.to_act)
        now = structs.replace(now, timing=timing)
    if ranking and ranking.min_moves:
        counts = enumerate(now.moves or (0,) * len(now.seats))
        now = structs.replace(now, moves=tuple(made + (seat == mover) for seat, made in counts))
    return now


def _events(events: Iterable[pb.Event]) -> list[Event]:
    return [Event(one.json, tuple(one.only_for), one.others_json) for one in events]
