"""The disc simulation: known answers, and what must hold for every shot."""

from functools import cache
from itertools import combinations, pairwise
from math import cos, dist, hypot, sin, sqrt, tau

import pytest
from msgspec.structs import replace

from benchmarks.breaks import crowded_flick
from parlour_rules.engine import Chance
from parlour_rules.games.aim.bowling_lane import DECK, SPOTS, Line
from parlour_rules.games.aim.carrom_board import BOARD, opening
from parlour_rules.games.aim.discs import MOST_CONTACTS, SLICE_S, Disc, Simulation, Surface
from parlour_rules.games.aim.pool import CUE_SPOT, RACK, TABLE
from parlour_rules.games.aim.tabletop import is_free, racked
from parlour_rules.selfplay import seed_for

FLOOR = Surface(deceleration=400, disc_restitution=0.9, wall_restitution=0.75, right=9e3, far=9e3)
HAIR = 0.001
SHOTS = 40

on_every_surface = pytest.mark.parametrize("game", ["pool", "carrom", "bowling"])


def scattered(table, chance, size):
    """Every disc somewhere in a square of this size at one corner, with room for the striker."""
    layout = {}
    for name in table.names:
        while name not in layout:
            at = chance.between(30, size), chance.between(30, size)
            if table.holds(at) and is_free(at, layout.values(), 2 * table.shooter_piece.radius):
                layout[name] = at
    return layout


def launched(game, number):
    """Breaks, and shots of any strength among discs that are huddled or spread out."""
    chance = Chance(seed_for(f"{game} {number}"))
    power = chance.choice([1000, chance.between(1, 1000)])
    if game == "bowling":
        pins = tuple(pin for pin in SPOTS if number % 2 or chance.below(3))
        x, spin = chance.between(-350, 350), chance.between(-25, 25)
        return Line.of(x, 0, 1, power, spin, 0).into(pins)
    if number % 3 == 0 and game == "pool":
        layout = racked(RACK, chance) | {"cue": CUE_SPOT}
        return TABLE.launch(layout, 1000, chance.between(-40, 40), power)
    if number % 3 == 0:
        x = chance.between(150, 590)
        return BOARD.launch(opening(chance) | {"striker": (x, 118)}, 370 - x, 252, power)
    table = TABLE if game == "pool" else BOARD
    layout = scattered(table, chance, chance.choice([330, 710]))
    angle = tau * chance.fraction()
    return table.launch(layout, round(1e5 * cos(angle)), round(1e5 * sin(angle)), power)


@cache
def films(game):
    """Each finished shot, with copies of its discs before it and after every slice."""
    found = []
    for number in range(SHOTS):
        shot, frames, moving = launched(game, number), [], True
        frames.append(copies(shot))
        while moving:
            moving = shot.step()
            frames.append(copies(shot))
        found.append((shot, frames))
    assert any(shot.drops for shot, _ in found)
    return found


def copies(shot):
    return [
        Disc(one.name, one.radius, one.mass, one.x, one.y, one.vx, one.vy) for one in shot.discs
    ]


def energy(discs):
    return sum(disc.mass * (disc.vx**2 + disc.vy**2) for disc in discs)


def overlap(one, other):
    return one.radius + other.radius - hypot(one.x - other.x, one.y - other.y)


@on_every_surface
def test_energy_never_rises_and_is_all_spent(game):
    for _, frames in films(game):
        energies = [energy(frame) for frame in frames]
        assert all(after < before for before, after in pairwise(energies))
        assert energies[-1] == 0


@on_every_surface
def test_discs_never_overlap(game):
    for _, frames in films(game):
        for frame in frames:
            assert all(overlap(*pair) < HAIR for pair in combinations(frame, 2))


@on_every_surface
def test_a_disc_leaves_the_surface_only_by_dropping(game):
    for shot, frames in films(game):
        surface = shot.surface
        for disc in (disc for frame in frames for disc in frame):
            margin = disc.radius - HAIR
            assert surface.left + margin < disc.x < surface.right - margin
            assert surface.near + margin < disc.y < min(surface.far - margin, surface.pit)
            assert is_free((disc.x, disc.y), surface.pockets, surface.pocket_radius - HAIR)
        accounted = [disc.name for disc in frames[-1]] + [drop.disc for drop in shot.drops]
        assert sorted(accounted) == sorted(disc.name for disc in frames[0])


@on_every_surface
def test_no_disc_passes_through_another_within_a_slice(game):
    for shot, frames in films(game):
        knocks = {(ms, name) for ms, *names in shot.contacts for name in names}
        for number, (before, after) in enumerate(pairwise(frames)):
            # A disc that touched nothing in this slice went straight from one frame to the next.
            during = {name for ms, name in knocks if 20 * number <= ms <= 20 * number + 20}
            ends = {disc.name: disc for disc in after if disc.name not in during}
            for one, other in combinations([disc for disc in before if disc.name in ends], 2):
                start = complex(other.x - one.x, other.y - one.y)
                last, other_last = ends[one.name], ends[other.name]
                if run := complex(other_last.x - last.x, other_last.y - last.y) - start:
                    nearest = start + run * min(max(-(start / run).real, 0), 1)
                    assert abs(nearest) > one.radius + other.radius - HAIR


@on_every_surface
def test_keyframes_alone_are_enough_to_draw_a_shot(game):
    for shot, frames in films(game)[:12]:
        starts = {disc.name: (disc.x, disc.y) for disc in frames[0]}
        for number, frame in enumerate(frames):
            for disc in frame:
                path = shot.paths.get(disc.name, [(0, *starts[disc.name])])
                at = drawn(path, 20 * number, shot.surface.deceleration)
                # Keyframes are whole milliseconds, and half of one is 5 mm at the top speed.
                assert dist(at, (disc.x, disc.y)) < 6


def drawn(path, ms, deceleration):
    """Where a frontend that follows the rules text puts a disc."""
    if ms <= path[0][0]:
        return path[0][1:]
    for (began, *start), (ended, *end) in pairwise(path):
        if began <= ms < ended and (length := dist(start, end)):
            t, span = (ms - began) / 1000, (ended - began) / 1000
            share = t / span + deceleration * t * (span - t) / 2 / length
            return [one + (other - one) * share for one, other in zip(start, end, strict=True)]
    return [keyframe for keyframe in path if keyframe[0] <= ms][-1][1:]


@on_every_surface
def test_a_shot_lasts_no_longer_than_its_energy_allows(game):
    for shot, frames in films(game):
        # Friction takes energy E at a rate of at least sqrt(2·m·E) × deceleration.
        fastest = sqrt(energy(frames[0]) / min(disc.mass for disc in frames[0]))
        assert shot.slices <= fastest / shot.surface.deceleration / SLICE_S + 2
        assert len(shot.contacts) < MOST_CONTACTS / 5


def test_a_shot_that_would_rattle_on_is_stopped_where_it_is():
    coins, flick = crowded_flick()
    shot = BOARD.launch(coins | {"striker": (flick.x, 118)}, flick.dx, flick.dy, flick.power).run()
    assert len(shot.contacts) == MOST_CONTACTS
    assert energy(shot.discs) == 0
    assert all(BOARD.holds((disc.x, disc.y), slack=2) for disc in shot.discs)


@pytest.mark.parametrize("speed", [1e3, 1e5, 1e7])
@pytest.mark.parametrize("offset", [0, 19.99])
def test_even_a_graze_is_found_at_any_speed(speed, offset):
    discs = [Disc("a", 10, 1, 100, 500, speed), Disc("b", 10, 1, 700, 500 + offset)]
    shot = Simulation(replace(FLOOR, pit=600), discs)
    while not shot.contacts and shot.step():
        pass
    assert shot.contacts[0][1:] == ("a", "b")


def test_a_near_miss_is_a_miss():
    shot = Simulation(FLOOR, [Disc("a", 10, 1, 100, 500, 1e3), Disc("b", 10, 1, 700, 520.01)]).run()
    assert (shot.contacts, list(shot.paths)) == ([], ["a"])


def test_a_collision_keeps_momentum_and_acts_along_the_line_of_centres():
    heavy, light = Disc("a", 25, 3, 500, 500, 1004), Disc("b", 25, 1, 550, 530)
    Simulation(FLOOR, [heavy, light]).step()
    # At 1000 mm/s along a 3-4-5 triangle they close at 800; 1.9 × 800 × 3/4 is 1140.
    assert (light.vx, light.vy) == pytest.approx((912, 684))
    assert (heavy.vx, heavy.vy) == pytest.approx((1000 - 912 / 3, -684 / 3))


def test_a_wall_scales_only_the_velocity_across_it():
    disc = Disc("a", 10, 1, 15, 500, -602.4, 803.2)
    shot = Simulation(FLOOR, [disc])
    shot.step()
    assert (disc.vx, disc.vy) == pytest.approx((450, 800))
    assert shot.contacts == [(8, "a", "wall")]


def test_overlapping_discs_that_are_parting_do_not_collide():
    shot = Simulation(FLOOR, [Disc("a", 10, 1, 500, 500, -100), Disc("b", 10, 1, 518, 500)]).run()
    assert shot.contacts == []


@pytest.mark.parametrize("sides", [(12, -12), (-12, 12)])
def test_of_two_contacts_at_once_the_lower_disc_is_first(sides):
    pair = [Disc(name, 10, 1, 600, 500 + side) for name, side in zip("bc", sides, strict=True)]
    shot = Simulation(FLOOR, [Disc("a", 10, 1, 500, 500, 1000), *pair]).run()
    assert [contact[2] for contact in shot.contacts[:2]] == ["b", "c"]


def test_a_disc_drops_as_its_centre_reaches_the_pit():
    shot = Simulation(DECK, [Disc("a", 61, 1, 0, 19000, 0, 5000)]).run()
    assert [drop.pocket for drop in shot.drops] == [(0, 19400)]
