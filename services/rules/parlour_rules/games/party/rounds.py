"""What the party games share: each is played in rounds, and each round in phases."""

from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec import Struct

from parlour_rules.engine import Game, IllegalMove, Move, Seat

T = TypeVar("T")


class Step(Struct, frozen=True):
    """The moves that a phase takes, and what to tell a player who sends another."""

    moves: tuple[type[Move], ...]
    prompt: str


def check_phase(steps: Mapping[Any, Step], phase: str | None, move: Move) -> None:
    if not isinstance(move, steps[phase].moves):
        raise IllegalMove("wrong_phase", steps[phase].prompt)


def next_turn(game: Game[Any, Any, Any], seat: Seat, round: int) -> tuple[Seat, int]:
    """The seat that plays after `seat`, and the round in which it does."""
    following = game.after(seat)
    return following, round + (following <= seat)


def with_seat(values: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def without(seats: tuple[Seat, ...], *gone: Seat) -> tuple[Seat, ...]:
    return tuple(seat for seat in seats if seat not in gone)
