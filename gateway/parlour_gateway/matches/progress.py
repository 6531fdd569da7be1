"""Folds what the rules service answered into a match."""

from collections.abc import Iterable

from msgspec import structs

from parlour.rules.v1 import rules_pb2 as pb
from parlour_gateway.clocks import clock
from parlour_gateway.games.outcomes import result_of
from parlour_gateway.matches.moment import Event, Moment, Move, event


def started(seated: Moment, start: pb.StartResponse) -> Moment:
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


def played(before: Moment, reply: pb.ApplyResponse, move: Move, now: int, spent: int) -> Moment:
    moment = structs.replace(before, version=before.version + 1, at=now, events=[], move=move)
    if _covering(moment):
        moment.events.append(event("bot_moved", move.seat))
    return _reach(moment, reply, spent)


def _covering(moment: Moment) -> bool:
    """Whether a bot has moved for a player whose time ran out."""
    move = moment.move
    if move is None or move.seat is None:
        return False
    return move.by == "bot" and moment.standing.seats[move.seat].bot is None


def _reach(moment: Moment, reply: pb.StartResponse | pb.ApplyResponse, spent: int) -> Moment:
    was, position, terms = moment.standing, reply.position, moment.terms
    assert was.timing is not None
    mover = moment.move.seat if moment.move else None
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
    moment.standing = structs.replace(
        was,
        status="finished" if result else "active",
        seats=seats,
        to_act=tuple(position.to_act),
        timing=clock.after(
            was.timing,
            terms.clock,
            terms.pacing,
            position,
            now=moment.at,
            spent=spent,
            mover=mover,
            covering=_covering(moment),
            bots=[number for number, seat in enumerate(seats) if seat.bot],
        ),
        phase=position.phase,
        phase_since=was.phase_since if same_phase else moment.version,
        moved=tuple(moment.version if seat == mover else at for seat, at in enumerate(was.moved)),
        draw_offer=offer if offer_stands else None,
        offered=(),
        result=result,
        ended_at=moment.at if result else None,
    )
    moment.events += _events(reply.events)
    if result:
        moment.events.append(event("finished", result=result))
    moment.state, moment.position = reply.state, position
    return moment


def _events(events: Iterable[pb.Event]) -> list[Event]:
    return [Event(one.json, tuple(one.only_for), one.others_json) for one in events]
