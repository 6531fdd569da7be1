"""Boards whose sets of squares are integers, with one bit for each square.

Bits are in the order of the squares' names, so counting upwards gives the order of a legal list.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise, product

from parlour_rules.engine import IllegalMove, InvalidSetup, Seat
from parlour_rules.games.board import Captured, MovePiece, Place, Remove, Side

# A set of squares. A lone square is a set of one.
Bits = int
# Each seat's squares.
Pieces = tuple[Bits, Bits]
# A step in files and ranks.
Direction = tuple[int, int]

STRAIGHT: tuple[Direction, ...] = ((-1, 0), (0, -1), (0, 1), (1, 0))
DIAGONAL: tuple[Direction, ...] = ((-1, -1), (-1, 1), (1, -1), (1, 1))


def each(bits: Bits) -> list[Bits]:
    """The lone squares in a set, in order."""
    squares = []
    while bits:
        lowest = bits & -bits
        squares.append(lowest)
        bits ^= lowest
    return squares


def by_seat(seat: Seat, own: int, other: int) -> tuple[int, int]:
    """The pair that has `own` at `seat`."""
    return (other, own) if seat else (own, other)


class Board:
    """Named squares, some of which are joined as neighbours."""

    def __init__(self, names: Iterable[str], joins: Iterable[tuple[str, str]]) -> None:
        # Shorter names first, so that numbered squares are in the order of their numbers.
        in_order = sorted(names, key=lambda name: (len(name), name))
        self.bit = {name: 1 << index for index, name in enumerate(in_order)}
        self.name = {square: name for name, square in self.bit.items()}
        self.all = sum(self.name)
        self.neighbours = dict.fromkeys(self.name, 0)
        for one, other in joins:
            self.neighbours[self.bit[one]] |= self.bit[other]
            self.neighbours[self.bit[other]] |= self.bit[one]

    def bits(self, names: str) -> Bits:
        """The set written as `"a1 b2"`."""
        return sum(self.bit[name] for name in names.split())

    def names(self, bits: Bits) -> list[str]:
        return [self.name[square] for square in each(bits)]

    def empty(self, pieces: Pieces) -> Bits:
        return self.all ^ pieces[0] ^ pieces[1]

    def around(self, bits: Bits) -> Bits:
        """Every neighbour of any of these squares."""
        found = 0
        for square in each(bits):
            found |= self.neighbours[square]
        return found

    def show(self, pieces: Pieces) -> dict[str, Side]:
        """The `board` of a view."""
        first, occupied = pieces[0], pieces[0] | pieces[1]
        return {self.name[square]: 0 if square & first else 1 for square in each(occupied)}

    def read(self, board: Mapping[str, Seat], owned: int, hand: Sequence[int] = (0, 0)) -> Pieces:
        """The `board` of a setup, in a game where each seat has `owned` pieces."""
        pieces = [0, 0]
        for name, seat in board.items():
            if name not in self.bit:
                raise InvalidSetup(f"This board has no {name}.")
            pieces[seat] |= self.bit[name]
        for seat in (0, 1):
            if (total := pieces[seat].bit_count() + hand[seat]) > owned:
                held = f", {hand[seat]} of them in hand" if hand[seat] else ""
                raise InvalidSetup(f"Seat {seat} has {total} pieces{held}, but owns only {owned}.")
        return pieces[0], pieces[1]

    def placements(self, bits: Bits) -> list[Place]:
        return [Place(name) for name in self.names(bits)]

    def removals(self, bits: Bits) -> list[Remove]:
        return [Remove(name) for name in self.names(bits)]

    def slides(self, own: Bits, empty: Bits) -> list[MovePiece]:
        """Every step from one of `own` to a neighbour in `empty`."""
        return [
            MovePiece(self.name[source], self.name[target])
            for source in each(own & self.around(empty))
            for target in each(self.neighbours[source] & empty)
        ]

    def capture(self, seat: Seat, taken: Bits) -> Captured:
        return Captured(seat, self.names(taken), taken.bit_count())

    # Each of the following finds the squares that a move names, or refuses the move.

    def square(self, name: str) -> Bits:
        if name not in self.bit:
            raise IllegalMove("off_board", f"This board has no {name}.")
        return self.bit[name]

    def vacancy(self, pieces: Pieces, name: str) -> Bits:
        square = self.square(name)
        if square & (pieces[0] | pieces[1]):
            raise IllegalMove("occupied", f"There is already a piece on {name}.")
        return square

    def victim(self, pieces: Pieces, seat: Seat, name: str) -> Bits:
        square = self.square(name)
        if not square & pieces[1 - seat]:
            raise IllegalMove("not_an_enemy", f"Your opponent has no piece on {name}.")
        return square

    def ends(self, pieces: Pieces, seat: Seat, move: MovePiece) -> tuple[Bits, Bits]:
        """A piece of the seat's, and an empty square at any distance."""
        source = self.square(move.source)
        if not source & pieces[seat]:
            raise IllegalMove("not_your_piece", f"You have no piece on {move.source}.")
        return source, self.vacancy(pieces, move.to)

    def slide(self, pieces: Pieces, seat: Seat, move: MovePiece) -> tuple[Bits, Bits]:
        """A piece of the seat's, and an empty neighbour."""
        source, target = self.ends(pieces, seat, move)
        if not target & self.neighbours[source]:
            detail = f"A piece moves one step, and {move.source} is not joined to {move.to}."
            raise IllegalMove("not_adjacent", detail)
        return source, target


class Lines(Board):
    """A board drawn as lines of three, on which consecutive points are neighbours."""

    def __init__(self, lines: Sequence[Sequence[str]]) -> None:
        points = {name for line in lines for name in line}
        super().__init__(points, (join for line in lines for join in pairwise(line)))
        self.lines = [sum(self.bit[name] for name in line) for line in lines]
        self.through = {point: [line for line in self.lines if line & point] for point in self.name}

    def lined_up(self, own: Bits) -> Bits:
        """Those of `own` that stand in a whole line."""
        found = 0
        for line in self.lines:
            if own & line == line:
                found |= line
        return found


class Grid(Board):
    """A rectangle of squares, joined along ranks and files."""

    def __init__(self, files: int, ranks: int) -> None:
        at = {
            (file, rank): f"{'abcdefgh'[file]}{rank + 1}"
            for file, rank in product(range(files), range(ranks))
        }
        steps = {
            (across, up): [
                (name, at[file + across, rank + up])
                for (file, rank), name in at.items()
                if (file + across, rank + up) in at
            ]
            for across, up in STRAIGHT + DIAGONAL
        }
        super().__init__(at.values(), steps[1, 0] + steps[0, 1])
        # For each direction: the squares that have a next one, and how many bits away that is.
        self._shifts = {
            (across, up): (sum(self.bit[name] for name, _ in pairs), across * ranks + up)
            for (across, up), pairs in steps.items()
        }
        # The squares coloured like a1 on a chessboard.
        self.dark = sum(self.bit[name] for place, name in at.items() if sum(place) % 2 == 0)
        self._ranks = ranks
        self._below_top = self._shifts[0, 1][0]

    def shift(self, bits: Bits, direction: Direction) -> Bits:
        """Each square's next in a direction. Those at the edge fall off."""
        inside, distance = self._shifts[direction]
        return (bits & inside) << distance if distance > 0 else (bits & inside) >> -distance

    def around(self, bits: Bits) -> Bits:
        up_and_down = (bits & self._below_top) << 1 | (bits >> 1) & self._below_top
        return (up_and_down | bits << self._ranks | bits >> self._ranks) & self.all

    def run(self, square: Bits, direction: Direction, among: Bits) -> Bits:
        """The unbroken row of `among` that begins next to a square."""
        found = 0
        while square := self.shift(square, direction) & among:
            found |= square
        return found

    def jumps(self, square: Bits, directions: Iterable[Direction]) -> dict[Bits, Bits]:
        """Each square two steps away, with the one in between."""
        return {
            landing: over
            for direction in directions
            if (landing := self.shift(over := self.shift(square, direction), direction))
        }

    def jumpers(self, own: Bits, enemy: Bits, empty: Bits, directions: Iterable[Direction]) -> Bits:
        """Those of `own` that face an enemy with an empty square behind it."""
        found = 0
        for across, up in directions:
            back = (-across, -up)
            found |= self.shift(self.shift(empty, back) & enemy, back)
        return found & own
