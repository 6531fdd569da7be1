"""Discs that slide, collide and drop: the physics of pool, carrom and the pin deck.

Time passes in slices. Friction comes off each speed as a slice begins, and within it discs move
uniformly, so the next contact is the root of a quadratic and nothing can tunnel at any speed.
Lengths are millimetres and times are seconds, except in keyframes.

Between contacts a disc only slows along a straight line. That bounds how soon it can meet
anything, so a pair is not looked at again until then, or until one of the two is knocked.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from heapq import heappop, heappush
from math import inf, sqrt
from typing import Literal

from msgspec import Struct

from parlour_rules.engine import Event
from parlour_rules.games.aim.measures import Point

SLICE_S = 0.02
MOST_CONTACTS = 2000
# Discs that close more slowly than this (speed times distance) are left alone. Their impulse
# could vanish in rounding, and the same contact would then be found for ever.
CREEP = 0.001
WALL = "wall"

Keyframe = tuple[int, int, int]
Contact = tuple[int, str, str]
# What a disc can meet besides another: the centre of a pocket, or a limit of the surface.
Edge = Point | Literal["side", "end", "pit"]
# A time, the indexes of two discs (the same twice for an edge), and the number of meetings that
# had happened when it was foreseen. It is void if either disc has met anything since.
Forecast = tuple[float, int, int, int]


class Surface(Struct, frozen=True, kw_only=True):
    deceleration: float
    disc_restitution: float
    wall_restitution: float
    # The sides are at `left` and `right` in x, and the ends at `near` and `far` in y.
    left: float = 0
    right: float
    near: float = 0
    far: float
    pockets: tuple[Point, ...] = ()
    pocket_radius: float = 0
    # A disc that meets either end within `mouth` of x = `middle` drops there.
    middle: int | None = None
    mouth: float = 0
    # A disc drops once its centre reaches this y.
    pit: float = inf


@dataclass(slots=True, eq=False)
class Disc:
    name: str
    radius: float
    mass: float
    x: float
    y: float
    vx: float = 0.0
    vy: float = 0.0
    # The rest is kept by the simulation.
    index: int = field(default=0, init=False)
    speed: float = field(default=0.0, init=False)
    last_meeting: int = field(default=0, init=False)
    heading_for: Edge = field(default="side", init=False)


class Drop(Struct, frozen=True):
    disc: str
    pocket: Point
    ms: int


class Paths(Event, frozen=True, tag="paths"):
    """Keyframes `[ms, x, y]` for each disc that moved, and contacts `[ms, disc, disc or wall]`."""

    paths: dict[str, list[Keyframe]]
    contacts: list[Contact]


class Simulation:
    """One shot. It moves the discs that it is given, and their order settles ties."""

    def __init__(self, surface: Surface, discs: Iterable[Disc]) -> None:
        self.surface = surface
        self._all = tuple(discs)
        # Those that have not dropped.
        self.discs = list(self._all)
        self.paths: dict[str, list[Keyframe]] = {}
        self.contacts: list[Contact] = []
        self.drops: list[Drop] = []
        self.slices = 0
        self._now = 0.0
        self._slice_end = 0.0
        self._meetings = 0
        self._moving: list[Disc] = []
        # Heaps: of meetings within this slice, and of the soonest that others could happen.
        self._due: list[Forecast] = []
        self._later: list[Forecast] = []
        for index, disc in enumerate(self._all):
            disc.index = index
            if disc.vx or disc.vy:
                self._set_off(disc)

    def run(self) -> "Simulation":
        while self.step():
            pass
        return self

    def step(self) -> bool:
        """Plays one slice. False once everything is at rest."""
        self.slices += 1
        self._slice_end = self.slices * SLICE_S
        dose = self.surface.deceleration * SLICE_S
        if self.slices == 1:
            # Half a dose gives each slice the speed of its midpoint, so that distances are true.
            self._slow(dose / 2)
            self._foresee(*self._moving)
        else:
            self._slow(dose)
            self._look_again()
        while self._due:
            time, first, second, made = heappop(self._due)
            disc, other = self._all[first], self._all[second]
            if disc.last_meeting <= made and other.last_meeting <= made:
                self._advance(time)
                self._resolve(disc, other)
                if len(self.contacts) >= MOST_CONTACTS:
                    self._slow(inf)
                    self._due.clear()
        self._advance(self._slice_end)
        return bool(self._moving)

    def _advance(self, time: float) -> None:
        wait, self._now = time - self._now, time
        for disc in self._moving:
            disc.x += disc.vx * wait
            disc.y += disc.vy * wait

    def _slow(self, loss: float) -> None:
        for disc in tuple(self._moving):
            speed = disc.speed
            if speed > loss:
                disc.speed = slower = speed - loss
                kept = slower / speed
                disc.vx *= kept
                disc.vy *= kept
            else:
                disc.vx = disc.vy = disc.speed = 0.0
                self._moving.remove(disc)
                self._mark(disc)

    def _set_off(self, disc: Disc) -> None:
        """Takes note of a disc's new velocity."""
        disc.speed = sqrt(disc.vx * disc.vx + disc.vy * disc.vy)
        if disc not in self._moving:
            self._moving.append(disc)
        self._mark(disc)

    def _foresee(self, *knocked: Disc) -> None:
        others = self.discs.copy()
        for disc in knocked:
            others.remove(disc)
            self._foresee_edge(disc)
            self._foresee_discs(disc, others)

    def _look_again(self) -> None:
        later = self._later
        while later and later[0][0] < self._slice_end:
            _, first, second, made = heappop(later)
            disc, other = self._all[first], self._all[second]
            if disc.last_meeting <= made and other.last_meeting <= made:
                if disc is other:
                    self._foresee_edge(disc)
                else:
                    self._foresee_discs(disc, (other,))

    def _foresee_discs(self, disc: Disc, others: Iterable[Disc]) -> None:
        x, y, vx, vy, index = disc.x, disc.y, disc.vx, disc.vy, disc.index
        now, slice_end = self._now, self._slice_end
        # A disc can go no further than its present speed would take it in its `horizon`.
        braking = 2 * self.surface.deceleration
        horizon = SLICE_S + disc.speed / braking
        for other in others:
            dx = other.x - x
            dy = other.y - y
            # Each one's speed towards the other. These and the gap are times the distance.
            own = vx * dx + vy * dy
            theirs = -(other.vx * dx + other.vy * dy)
            if own <= 0.0:
                if theirs <= 0.0:
                    continue
                own = 0.0
            elif theirs < 0.0:
                theirs = 0.0
            apart, touching = sqrt(dx * dx + dy * dy), disc.radius + other.radius
            gap = (apart - touching) * apart
            if gap > own * horizon + theirs * (SLICE_S + other.speed / braking):
                continue
            time, heap = now + gap / (own + theirs), self._later
            if time < slice_end:
                time = now + _time_to_close(dx, dy, other.vx - vx, other.vy - vy, touching)
                if time < slice_end:
                    heap = self._due
                else:
                    time = slice_end
            if index < other.index:
                heappush(heap, (time, index, other.index, self._meetings))
            else:
                heappush(heap, (time, other.index, index, self._meetings))

    def _foresee_edge(self, disc: Disc) -> None:
        surface = self.surface
        x, y, vx, vy, radius = disc.x, disc.y, disc.vx, disc.vy, disc.radius
        wait = horizon = SLICE_S + disc.speed / (2 * surface.deceleration)
        for pocket in surface.pockets:
            until = _time_to_close(x - pocket[0], y - pocket[1], vx, vy, surface.pocket_radius)
            if until < wait:
                wait, disc.heading_for = until, pocket
        # Rounding can leave a disc a little beyond a wall, which it then meets at once.
        if vx and wait > 0:
            until = ((surface.right - radius if vx > 0 else surface.left + radius) - x) / vx
            if until < wait:
                wait, disc.heading_for = until, "side"
        if vy and wait > 0:
            until = ((surface.far - radius if vy > 0 else surface.near + radius) - y) / vy
            if until < wait:
                wait, disc.heading_for = until, "end"
        if vy > 0 and (until := (surface.pit - y) / vy) < wait:
            wait, disc.heading_for = until, "pit"
        if wait < horizon:
            time = self._now + max(wait, 0.0)
            heap = self._due if time < self._slice_end else self._later
            heappush(heap, (time, disc.index, disc.index, self._meetings))

    def _resolve(self, disc: Disc, other: Disc) -> None:
        """Plays out a meeting of two discs, or of one with the edge that it was heading for."""
        surface, ms = self.surface, round(self._now * 1000)
        self._meetings += 1
        disc.last_meeting = other.last_meeting = self._meetings
        if other is not disc:
            _collide(disc, other, surface.disc_restitution)
            self.contacts.append((ms, disc.name, other.name))
            self._set_off(disc)
            self._set_off(other)
            self._foresee(disc, other)
        elif (pocket := self._pocket(disc, disc.heading_for)) is not None:
            self._mark(disc)
            self.discs.remove(disc)
            self._moving.remove(disc)
            self.drops.append(Drop(disc.name, pocket, ms))
        else:
            if disc.heading_for == "side":
                disc.vx *= -surface.wall_restitution
            else:
                disc.vy *= -surface.wall_restitution
            self.contacts.append((ms, disc.name, WALL))
            self._set_off(disc)
            self._foresee(disc)

    def _pocket(self, disc: Disc, edge: Edge) -> Point | None:
        """Where a disc that has met this edge drops, if it does."""
        surface = self.surface
        if not isinstance(edge, str):
            return edge
        if edge == "pit":
            return round(disc.x), round(disc.y)
        middle = surface.middle
        if edge == "end" and middle is not None and abs(disc.x - middle) <= surface.mouth:
            return middle, round(surface.far if disc.vy > 0 else surface.near)
        return None

    def _mark(self, disc: Disc) -> None:
        path = self.paths.setdefault(disc.name, [])
        keyframe = round(self._now * 1000), round(disc.x), round(disc.y)
        if not path or path[-1] != keyframe:
            path.append(keyframe)


def _time_to_close(x: float, y: float, vx: float, vy: float, radius: float) -> float:
    """When a point comes within `radius` of the origin: 0 if it is within and closing, or inf."""
    closing = -(x * vx + y * vy)
    if closing <= CREEP:
        return inf
    outside = x * x + y * y - radius * radius
    if outside <= 0:
        return 0.0
    discriminant = closing * closing - (vx * vx + vy * vy) * outside
    # The smaller root, in the form that loses no digits when the gap is tiny.
    return outside / (closing + sqrt(discriminant)) if discriminant > 0 else inf


def _collide(one: Disc, other: Disc, restitution: float) -> None:
    """Exchanges an impulse along the line of centres."""
    dx, dy = other.x - one.x, other.y - one.y
    closing = (one.vx - other.vx) * dx + (one.vy - other.vy) * dy
    share = (1 + restitution) * closing / (dx * dx + dy * dy) / (one.mass + other.mass)
    one.vx -= share * other.mass * dx
    one.vy -= share * other.mass * dy
    other.vx += share * one.mass * dx
    other.vy += share * one.mass * dy
