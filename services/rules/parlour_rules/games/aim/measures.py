"""Points, directions and wobble."""

from collections.abc import Iterable
from math import sqrt
from typing import Annotated

from msgspec import Meta, structs
from msgspec.inspect import IntType, type_info

from parlour_rules.engine import Chance, IllegalMove, Move

FULL_POWER = 1000
LONGEST_HEADING = 100_000

Point = tuple[int, int]
Vector = tuple[float, float]
Ranges = dict[str, tuple[int, int]]

Power = Annotated[int, Meta(ge=1, le=FULL_POWER)]
Heading = Annotated[int, Meta(ge=-LONGEST_HEADING, le=LONGEST_HEADING)]
Shift = Annotated[int, Meta(ge=-100_000, le=100_000)]
Offsets = Annotated[
    tuple[tuple[Shift, Shift], ...],
    Meta(max_length=1000, description="Hidden. Used in order, by any seat, in place of wobble."),
]


def ranges_of(move: type[Move]) -> Ranges:
    """The limits of each number in a move, which views show in place of a list of moves."""
    kinds = {field.name: type_info(field.type) for field in structs.fields(move)}
    return {
        name: (kind.ge, kind.le)
        for name, kind in kinds.items()
        if isinstance(kind, IntType) and kind.ge is not None and kind.le is not None
    }


def total(counts: Iterable[int]) -> int:
    """`sum` for whole numbers alone: Python 3.12 changed how it rounds floats."""
    return sum(counts)


def squared_gap(one: Vector, other: Vector = (0, 0)) -> float:
    """The square of a distance. Between points it is exact, so ties on a line are too."""
    dx, dy = other[0] - one[0], other[1] - one[1]
    return dx * dx + dy * dy


def distance(one: Vector, other: Vector = (0, 0)) -> float:
    return sqrt(squared_gap(one, other))


def along(dx: float, dy: float, length: float) -> Vector:
    """A vector of this length in the direction that a player gave."""
    if not dx and not dy:
        raise IllegalMove("no_direction", "dx and dy cannot both be 0. Choose a direction.")
    given = distance((dx, dy))
    return dx / given * length, dy / given * length


def bell(chance: Chance) -> float:
    """A draw from a bell curve with a standard deviation of 1, and never beyond ±6."""
    draws = 0.0
    for _ in range(12):
        draws += chance.fraction()
    return draws - 6


def wobble(offsets: tuple[Point, ...], deviation: float, chance: Chance) -> Point:
    """The first scripted offset if any is left, and otherwise a draw on each axis."""
    if offsets:
        return offsets[0]
    return round(deviation * bell(chance)), round(deviation * bell(chance))
