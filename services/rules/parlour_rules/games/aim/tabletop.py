"""What pool and carrom share: one disc is driven at the others, to send them into pockets."""

from collections.abc import Iterable, Mapping
from itertools import combinations, product
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from parlour_rules.engine import Chance, Event, Events, InvalidSetup, Seat
from parlour_rules.games.aim.discs import WALL, Disc, Paths, Simulation, Surface
from parlour_rules.games.aim.measures import Point, along, distance, squared_gap

# How far a resting disc may reach into another, a wall or a pocket, since places are rounded.
SLACK = 2
# The ways in which a disc may be shifted to keep within that, shortest first.
NUDGES = sorted(product(range(-3, 4), range(-3, 4)), key=squared_gap)
MOST_IDLE = 1000

Name = TypeVar("Name", bound=str)
Layout = dict[str, Point]

IdleLimit = Annotated[
    int, Meta(ge=1, le=MOST_IDLE, description="The game stops when `idle` reaches this.")
]
Idle = Annotated[int, Meta(ge=0, le=MOST_IDLE, description="Fruitless shots in a row so far.")]


class Potted(Event, frozen=True, tag="potted"):
    """A disc dropped, `ms` into the shot. `pocket` is the point at the pocket's centre."""

    disc: str
    pocket: Point
    ms: int


class Respotted(Event, frozen=True, tag="respotted"):
    """A disc was put back, once everything had stopped."""

    disc: str
    at: Point


class Piece(Struct, frozen=True):
    radius: float
    mass: float


class Shot(Struct, frozen=True):
    # Where each disc that did not drop came to rest, the shooter included.
    resting: Layout
    # In the order in which they dropped.
    potted: list[str]
    touched: bool
    events: Events


class Tabletop(Struct, frozen=True, kw_only=True):
    surface: Surface
    # The name and build of the disc that players strike, and the build of all the rest.
    shooter: str
    shooter_piece: Piece
    piece: Piece
    # Every disc's name, in the order that settles ties and in which views list them.
    names: tuple[str, ...]
    speed_per_power: int

    def launch(self, layout: Layout, dx: int, dy: int, power: int) -> Simulation:
        """The shot, not yet run. `layout` includes the shooter."""
        own, piece = self.shooter_piece, self.piece
        velocity = along(dx, dy, self.speed_per_power * power)
        discs = [
            Disc(name, own.radius, own.mass, float(x), float(y), *velocity)
            if name == self.shooter
            else Disc(name, piece.radius, piece.mass, float(x), float(y))
            for name, (x, y) in self.in_order(layout).items()
        ]
        return Simulation(self.surface, discs)

    def shoot(self, seat: Seat, layout: Layout, dx: int, dy: int, power: int) -> Shot:
        run = self.launch(layout, dx, dy, power).run()
        return Shot(
            resting=self.settled(run),
            potted=[drop.disc for drop in run.drops],
            touched=any(other != WALL for _, _, other in run.contacts),
            events=[
                Paths(seat, run.paths, run.contacts),
                *(Potted(seat, drop.disc, drop.pocket, drop.ms) for drop in run.drops),
            ],
        )

    def settled(self, run: Simulation) -> Layout:
        """Where each disc stopped, to the millimetre. A disc that is nudged has its path mended.

        Discs that began overlapping can stop so, and plain rounding would then add to the overlap.
        """
        resting = {disc.name: (round(disc.x), round(disc.y)) for disc in run.discs}
        for disc in run.discs:
            path = run.paths.get(disc.name, [])
            if len(path) < 2:
                continue
            others = [at for name, at in resting.items() if name != disc.name]
            if not self.has_room(resting[disc.name], others):
                x, y = resting[disc.name] = self.nudged(resting[disc.name], others)
                path[-1] = path[-1][0], x, y
        return resting

    def nudged(self, at: Point, others: list[Point]) -> Point:
        """The nearest point with room. If there is none close by, a neighbour has to give way."""
        near = ((at[0] + dx, at[1] + dy) for dx, dy in NUDGES)
        return next((point for point in near if self.has_room(point, others)), at)

    def has_room(self, at: Point, others: list[Point]) -> bool:
        return self.holds(at, SLACK) and is_free(at, others, 2 * self.piece.radius - SLACK)

    def in_order(self, layout: Layout) -> Layout:
        return {name: layout[name] for name in self.names if name in layout}

    def holds(self, at: Point, slack: int = 0) -> bool:
        """Whether a disc can rest here: within the walls, and out of the pockets."""
        surface, margin = self.surface, self.piece.radius - slack
        return (
            surface.left + margin <= at[0] <= surface.right - margin
            and surface.near + margin <= at[1] <= surface.far - margin
            and is_free(at, surface.pockets, surface.pocket_radius - slack)
        )

    def checked(self, given: Mapping[Name, Point]) -> Layout:
        """A setup's discs, if they could be lying so."""
        layout: Layout = dict(given.items())
        for name, at in layout.items():
            if not self.holds(at, SLACK):
                raise InvalidSetup(f"`{name}` cannot rest at {list(at)}, in a wall or a pocket.")
        for one, other in combinations(layout, 2):
            if distance(layout[one], layout[other]) < 2 * self.piece.radius - SLACK:
                raise InvalidSetup(f"`{one}` and `{other}` overlap by more than {SLACK} mm.")
        return self.in_order(layout)


def is_free(at: Point, others: Iterable[Point], clearance: float) -> bool:
    return all(squared_gap(at, other) >= clearance * clearance for other in others)


def racked(spots: Layout, chance: Chance) -> Layout:
    """Each disc within a millimetre of its spot, so that no break can be learnt by heart."""
    return {
        name: (x + chance.between(-1, 1), y + chance.between(-1, 1))
        for name, (x, y) in spots.items()
    }
