"""How a player sizes up a pot, in pool or carrom: by the spot where the shooter must arrive."""

from collections.abc import Iterable, Iterator
from itertools import islice
from math import dist, sqrt

from msgspec import Struct

from parlour_rules.games.aim.hand_bot import Hand, heading, within
from parlour_rules.games.aim.measures import FULL_POWER, Point, Vector
from parlour_rules.games.aim.tabletop import Layout, Tabletop

# The cosine of the thinnest cut worth trying.
THINNEST = 0.2
# A pot is played hard enough to run this many times as far as the pocket.
FIRMNESS = 2.5


class Skill(Struct, frozen=True):
    hand: Hand
    # How many pots and how many hopeful hits are considered, and how often each is imagined.
    pots: int
    hits: int
    tries: int


class Pot(Struct, frozen=True):
    start: Point
    disc: str
    pocket: Point
    # Where the shooter's centre is as it touches the disc.
    ghost: Vector
    # The cosine of the angle between the shooter's line and the disc's.
    fullness: float

    def strike(self, table: Tabletop) -> tuple[int, int, int]:
        """The direction and power that pot the disc."""
        surface, own = table.surface, table.shooter_piece
        passed_on = (1 + surface.disc_restitution) * own.mass / (own.mass + table.piece.mass)
        run = FIRMNESS * dist(self.ghost, self.pocket) / (passed_on * self.fullness) ** 2
        speed = sqrt(2 * surface.deceleration * (dist(self.start, self.ghost) + run))
        direction = heading((self.ghost[0] - self.start[0], self.ghost[1] - self.start[1]))
        return (*direction, within(speed / table.speed_per_power, 1, FULL_POWER))

    @property
    def difficulty(self) -> float:
        return dist(self.start, self.ghost) * dist(self.ghost, self.pocket) / self.fullness**2


def behind(disc: Point, pocket: Point, gap: float) -> Vector:
    """The point `gap` from a disc, on the side away from the pocket."""
    share = gap / dist(disc, pocket)
    return disc[0] + (disc[0] - pocket[0]) * share, disc[1] + (disc[1] - pocket[1]) * share


def easiest(
    table: Tabletop,
    layout: Layout,
    starts: list[Point],
    targets: list[str],
    pockets: Iterable[Point],
    count: int,
) -> list[Pot]:
    """The simplest direct pots that have nothing in their way."""
    pots = [
        pot
        for pocket in pockets
        for disc in targets
        for pot in _pots(table, starts, disc, layout[disc], pocket)
    ]
    pots.sort(key=lambda pot: pot.difficulty)
    return list(islice((pot for pot in pots if _is_open(table, layout, pot)), count))


def _pots(
    table: Tabletop, starts: list[Point], disc: str, at: Point, pocket: Point
) -> Iterator[Pot]:
    ghost = behind(at, pocket, table.shooter_piece.radius + table.piece.radius)
    for start in starts:
        onward = _dot(ghost, start, pocket)
        lengths = dist(start, ghost) * dist(ghost, pocket)
        if -onward > THINNEST * lengths:
            yield Pot(start, disc, pocket, ghost, -onward / lengths)


def _is_open(table: Tabletop, layout: Layout, pot: Pot) -> bool:
    radius = table.piece.radius
    return all(
        _miss_by(at, pot.start, pot.ghost) >= table.shooter_piece.radius + radius
        and _miss_by(at, layout[pot.disc], pot.pocket) >= 2 * radius
        for name, at in layout.items()
        if name not in (pot.disc, table.shooter)
    )


def _miss_by(at: Point, start: Vector, end: Vector) -> float:
    """How near the run from `start` to `end` comes to a point."""
    share = min(max(_dot(start, at, end) / _dot(start, end, end), 0), 1)
    return dist(at, [one + (other - one) * share for one, other in zip(start, end, strict=True)])


def _dot(origin: Vector, one: Vector, other: Vector) -> float:
    x, y = origin
    return (one[0] - x) * (other[0] - x) + (one[1] - y) * (other[1] - y)
