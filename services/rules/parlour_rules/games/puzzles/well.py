"""The pieces of blocks, and how they fall down the well."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

WIDTH, DEPTH = 9, 16
FULL = (1 << WIDTH) - 1

# The rows from the bottom up, as far as the last with anything in it. Bit n is column n.
Well = tuple[int, ...]
Piece = Literal["I3", "L3", "I4", "O4", "T4", "S4", "Z4", "J4", "L4", "P5", "U5", "T5"]

_DRAWINGS: dict[Piece, str] = {
    "I3": "###",
    "L3": "#./##",
    "I4": "####",
    "O4": "##/##",
    "T4": "###/.#.",
    "S4": ".##/##.",
    "Z4": "##./.##",
    "J4": "#../###",
    "L4": "..#/###",
    "P5": "##/##/#.",
    "U5": "#.#/###",
    "T5": "###/.#./.#.",
}


class Shape(Struct, frozen=True):
    # Top row first.
    drawing: tuple[str, ...]
    rows: Well
    # For each of its columns, how far the lowest cell is above the shape's bottom.
    undersides: tuple[int, ...]


def stacked(drawing: Sequence[str]) -> Well:
    """Rows drawn top first, as a well."""
    rows = [sum(1 << at for at, cell in enumerate(row) if cell == "#") for row in reversed(drawing)]
    while rows and not rows[-1]:
        rows.pop()
    return tuple(rows)


_ROW_DRAWINGS = ["".join(".#"[row >> at & 1] for at in range(WIDTH)) for row in range(FULL + 1)]


def drawn(well: Well) -> list[str]:
    return [_ROW_DRAWINGS[row] for row in (0,) * (DEPTH - len(well)) + well[::-1]]


def _rotations(drawing: tuple[str, ...]) -> Iterator[Shape]:
    first = drawing
    while True:
        # Each column read upward is a row of the shape turned clockwise.
        turned = tuple("".join(column) for column in zip(*reversed(drawing), strict=True))
        yield Shape(drawing, stacked(drawing), tuple(column.index("#") for column in turned))
        if (drawing := turned) == first:
            return


SHAPES = {piece: list(_rotations(tuple(rows.split("/")))) for piece, rows in _DRAWINGS.items()}


def heights(well: Well) -> list[int]:
    tops = [0] * WIDTH
    covered = 0
    for height in range(len(well), 0, -1):
        if fresh := well[height - 1] & ~covered:
            covered |= fresh
            for column in range(WIDTH):
                if fresh >> column & 1:
                    tops[column] = height
    return tops


def landing(tops: list[int], shape: Shape, column: int) -> int:
    """The row in which the shape's bottom comes to rest."""
    return max(map(int.__sub__, tops[column:], shape.undersides))


def drops(well: Well, piece: Piece) -> Iterator[tuple[int, int, int]]:
    """The rotation, column and landing row of each drop that ends inside the well."""
    tops = heights(well)
    for rotation, shape in enumerate(SHAPES[piece]):
        for column in range(WIDTH - len(shape.undersides) + 1):
            row = landing(tops, shape, column)
            if row + len(shape.rows) <= DEPTH:
                yield rotation, column, row


def settled(well: Well, shape: Shape, column: int, row: int) -> tuple[Well, list[int]]:
    """The well once a shape has landed and full rows have gone, and which rows those were."""
    rows = list(well) + [0] * (row + len(shape.rows) - len(well))
    full = []
    for level, cells in enumerate(shape.rows, row):
        rows[level] |= cells << column
        if rows[level] == FULL:
            full.append(level)
    for level in reversed(full):
        del rows[level]
    return tuple(rows), full
