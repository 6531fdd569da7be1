"""What the bots of aim share: an unsteady hand, and trying shots in the mind's eye."""

from collections.abc import Callable, Sequence
from math import cos, hypot, inf, sin
from typing import Any, TypeVar

from msgspec import Struct

from parlour_rules.bots import Mind
from parlour_rules.engine import Chance, Game, Move, Seat
from parlour_rules.games.aim.measures import FULL_POWER, LONGEST_HEADING, Point, Vector, bell

StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT", bound=Move)


class Hand(Struct, frozen=True):
    """Standard deviations of a player's errors: of line in radians, and of power as a share."""

    line: float
    power: float

    def strike(self, dx: int, dy: int, power: int, chance: Chance) -> tuple[int, int, int]:
        """The direction and power that come out, when these were meant."""
        angle = self.line * bell(chance)
        turned = dx * cos(angle) - dy * sin(angle), dx * sin(angle) + dy * cos(angle)
        return (*heading(turned), within(power * (1 + self.power * bell(chance)), 1, FULL_POWER))


def heading(direction: Vector) -> Point:
    """A direction as finely as a move can give it."""
    scale = LONGEST_HEADING / hypot(*direction)
    return round(direction[0] * scale), round(direction[1] * scale)


def within(value: float, low: int, high: int) -> int:
    return min(max(round(value), low), high)


def near(mark: Vector, deviation: float, widest: int, chance: Chance) -> Point:
    """Where a player really aims, meaning to aim at `mark`."""
    x, y = (within(meant + deviation * bell(chance), -widest, widest) for meant in mark)
    return x, y


def rehearsed(
    game: Game[Any, StateT, MoveT],
    state: StateT,
    seat: Seat,
    mind: Mind,
    *,
    plans: Sequence[MoveT],
    tries: int,
    attempt: Callable[[MoveT], MoveT],
    worth: Callable[[StateT], float],
) -> MoveT:
    """A fresh attempt at the plan whose imagined attempts went best; the earlier of equals."""
    best, most = plans[0], -inf
    for plan in plans:
        if mind.out_of_time():
            break
        outcomes = (game.apply(state, seat, attempt(plan), mind.chance) for _ in range(tries))
        found = sum(worth(after) for after, _ in outcomes)
        if found > most:
            best, most = plan, found
    return attempt(best)
