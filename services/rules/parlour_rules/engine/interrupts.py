"""The moves that the platform makes, with `seat: null`, and the events that report them."""

from typing import Annotated, Literal

from msgspec import Meta

from parlour_rules.engine.values import Event, Move

LeaveReason = Literal["resigned", "timeout"]


class Leave(Move, frozen=True, tag="leave"):
    seat: Annotated[int, Meta(ge=0)]
    reason: LeaveReason


class AgreeDraw(Move, frozen=True, tag="agree_draw"):
    pass


class Timeout(Move, frozen=True, tag="timeout"):
    pass


class Left(Event, frozen=True, tag="leave"):
    """A seat resigned, or forfeited on time."""

    reason: LeaveReason


class TimedOut(Event, frozen=True, tag="timeout"):
    """A timed phase ran out."""


Interrupt = Leave | AgreeDraw | Timeout
InterruptEvent = Left | TimedOut
