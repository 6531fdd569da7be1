"""Square boards. Squares are numbered from 0 in the order a1, b1, ... then a2."""

from collections.abc import Iterable, Sequence
from itertools import chain
from string import ascii_lowercase
from typing import Literal, TypeVar, get_args

T = TypeVar("T")

Direction = Literal["up", "down", "left", "right"]
DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
_OFFSETS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


class Grid:
    def __init__(self, side: int) -> None:
        self.side = side
        self.squares = range(side * side)
        self.names = [f"{ascii_lowercase[at % side]}{at // side + 1}" for at in self.squares]
        self.number = {name: square for square, name in enumerate(self.names)}

    def beside(self, square: int, direction: Direction) -> int | None:
        """The next square in a direction, or None at the edge."""
        right, up = _OFFSETS[direction]
        file, rank = square % self.side + right, square // self.side + up
        return rank * self.side + file if 0 <= file < self.side and 0 <= rank < self.side else None

    def neighbours(self, square: int) -> list[int]:
        return [near for way in DIRECTIONS if (near := self.beside(square, way)) is not None]

    def named(self, squares: Iterable[int]) -> list[str]:
        return [self.names[square] for square in squares]

    def rows(self, cells: Sequence[T]) -> list[Sequence[T]]:
        """The rows as a view has them, top first."""
        return [cells[start : start + self.side] for start in self.squares[:: self.side][::-1]]

    def drawn(self, cells: Sequence[str]) -> list[str]:
        return ["".join(row) for row in self.rows(cells)]


def cells_of(rows: Sequence[Iterable[T]]) -> list[T]:
    """The contents of each square, from rows that are given top first."""
    return list(chain.from_iterable(reversed(rows)))
