"""The 28 tiles of a double-six set, each written with its high half first: `6-4`."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from parlour_rules.games.deck import Deck

Tile = Annotated[str, Meta(pattern="^[0-6]-[0-6]$")]
Tiles = Annotated[tuple[Tile, ...], Meta(max_length=28)]
TilesBySeat = Annotated[tuple[Tiles, ...], Meta(max_length=4)]
Half = Annotated[int, Meta(ge=0, le=6)]
# Tiles as they lie, from left to right.
Line = Annotated[tuple[tuple[Half, Half], ...], Meta(max_length=28)]

HALVES = {f"{high}-{low}": (high, low) for high in range(7) for low in range(high + 1)}
SET = Deck(HALVES)
PIPS = {tile: high + low for tile, (high, low) in HALVES.items()}
# The tile that is greatest by this measure leads.
CLAIM = {tile: (high == low, high + low, high) for tile, (high, low) in HALVES.items()}
# For each number, the tiles that bear it.
BEARING = [frozenset(tile for tile in HALVES if half in HALVES[tile]) for half in range(7)]


def tile_of(one: int, other: int) -> str:
    return f"{max(one, other)}-{min(one, other)}"


def high_first(tile: str) -> str:
    return tile if tile in HALVES else tile[::-1]


def pips(tiles: Iterable[str]) -> int:
    return sum(map(PIPS.__getitem__, tiles))


def best_lead(tiles: Iterable[str]) -> str:
    return max(tiles, key=CLAIM.__getitem__)


def far_half(tile: str, end: int) -> int:
    """The number left open when `tile` is joined to `end`."""
    return PIPS[tile] - end
