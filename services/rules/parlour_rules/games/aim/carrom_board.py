"""The carrom board: where coins start, where they return, and where the striker may go."""

from collections.abc import Iterator
from itertools import cycle, product
from typing import Literal, get_args

from parlour_rules.engine import Chance, Seat
from parlour_rules.games.aim.discs import Surface
from parlour_rules.games.aim.measures import Point, squared_gap
from parlour_rules.games.aim.tabletop import Layout, Piece, Tabletop, is_free, racked

Coin = Literal[
    "w1", "w2", "w3", "w4", "w5", "w6", "w7", "w8", "w9",
    "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "b9",
    "queen",
]  # fmt: skip
QUEEN, STRIKER = "queen", "striker"
# The first letter of each seat's coins.
COLOURS = ("w", "b")

SIZE = 740
CENTRE = (370, 370)
COIN_WIDTH, STRIKER_WIDTH = 32, 42
STRIKER_CLEARANCE = (COIN_WIDTH + STRIKER_WIDTH) // 2
BASELINE_Y = (118, 622)
BASELINE_X = range(150, 591)

BOARD = Tabletop(
    surface=Surface(
        deceleration=800,
        disc_restitution=0.9,
        wall_restitution=0.75,
        right=SIZE,
        far=SIZE,
        pockets=((23, 23), (717, 23), (23, 717), (717, 717)),
        pocket_radius=23,
    ),
    shooter=STRIKER,
    shooter_piece=Piece(STRIKER_WIDTH / 2, 15),
    piece=Piece(COIN_WIDTH / 2, 5),
    names=(STRIKER, *get_args(Coin)),
    speed_per_power=4,
)

# Round the inner ring and then the outer, in half steps across and whole rows up.
_RINGS = (
    (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1),
    (4, 0), (3, 1), (2, 2), (0, 2), (-2, 2), (-3, 1),
    (-4, 0), (-3, -1), (-2, -2), (0, -2), (2, -2), (3, -1),
)  # fmt: skip
_SPOTS = {
    f"{colour}{index // 2 + 1}": (CENTRE[0] + round(17.5 * across), CENTRE[1] + 31 * up)
    for index, (colour, (across, up)) in enumerate(zip(cycle(COLOURS), _RINGS))
}

# Nearest the centre first. Eighteen coins cannot cover the points within 200 of it.
_RETURN_POINTS = sorted(
    product(range(170, 571, 10), range(170, 571, 10)), key=lambda at: (squared_gap(at, CENTRE), at)
)


def opening(chance: Chance) -> Layout:
    return BOARD.in_order(racked(_SPOTS, chance) | {QUEEN: CENTRE})


def of_colour(coins: Layout | list[str], seat: Seat) -> list[str]:
    return [coin for coin in coins if coin[0] == COLOURS[seat]]


def return_point(coins: Layout) -> Point:
    return next(at for at in _RETURN_POINTS if is_free(at, coins.values(), COIN_WIDTH))


def on_baseline(coins: Layout, seat: Seat) -> Layout:
    """The coins that keep the striker off some part of a seat's baseline."""

    def nearest(x: int) -> Point:
        return min(max(x, BASELINE_X[0]), BASELINE_X[-1]), BASELINE_Y[seat]

    return {
        coin: at
        for coin, at in coins.items()
        if not is_free(nearest(at[0]), [at], STRIKER_CLEARANCE)
    }


def striker_places(coins: Layout, seat: Seat) -> Iterator[Point]:
    """The free points of a seat's baseline, from low x to high."""
    in_the_way = on_baseline(coins, seat).values()
    places = ((x, BASELINE_Y[seat]) for x in BASELINE_X)
    return (at for at in places if is_free(at, in_the_way, STRIKER_CLEARANCE))
