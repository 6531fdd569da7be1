"""Whose turn it is when everyone plays each frame or hole, and checks on a setup's seats."""

from collections.abc import Sequence
from typing import Annotated, TypeVar

from msgspec import Meta

from parlour_rules.engine import InvalidSetup, Seat

T = TypeVar("T")

MOST_SEATS = 4

FirstTurn = Annotated[int, Meta(ge=0, lt=MOST_SEATS, description="The seat to play.")]


def by_seat(name: str, given: tuple[T, ...] | None, usual: T, seats: int) -> tuple[T, ...]:
    """A setup's list with an entry for each seat, or the usual start if it was left out."""
    if given is None:
        return (usual,) * seats
    if len(given) != seats:
        raise InvalidSetup(f"`{name}` needs an entry for each seat: {seats}, not {len(given)}.")
    return given


def seated(turn: Seat, seats: int) -> Seat:
    if turn >= seats:
        raise InvalidSetup(f"It cannot be seat {turn}'s turn: the last seat is {seats - 1}.")
    return turn


def replaced(entries: tuple[T, ...], seat: Seat, entry: T) -> tuple[T, ...]:
    return (*entries[:seat], entry, *entries[seat + 1 :])


def next_up(finished: Sequence[int], playing: Sequence[Seat]) -> Seat:
    """The first of the seats that have finished fewest frames or holes."""
    return min(playing, key=lambda seat: finished[seat])


def check_in_step(finished: Sequence[int], unit: str) -> None:
    if list(finished) != sorted(finished, reverse=True) or finished[0] - finished[-1] > 1:
        raise InvalidSetup(
            f"Seats play each {unit} in order, so they cannot have finished {list(finished)}."
        )
