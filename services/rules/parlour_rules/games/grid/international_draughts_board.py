"""How pieces move and capture on the fifty numbered squares of international draughts."""

from collections.abc import Iterator
from functools import cache

from parlour_rules.games.bitboard import DIAGONAL, Bits, Board, Direction, each

# Where a piece starts, where it lands, and what it jumps: 0 for a plain move.
Hop = tuple[Bits, Bits, Bits]

SIZE = 10
# Each square's number by its file and rank, which count from 0 at White's near left.
NUMBERS = {
    (file, rank): str((SIZE - 1 - rank) * SIZE // 2 + file // 2 + 1)
    for rank in range(SIZE)
    for file in range(rank % 2, SIZE, 2)
}
BOARD = Board(NUMBERS.values(), ())


def span(first: int, last: int) -> Bits:
    """The squares with these numbers, and all between."""
    return sum(BOARD.bit[str(number)] for number in range(first, last + 1))


def _ray(file: int, rank: int, way: Direction) -> list[Bits]:
    places = ((file + way[0] * far, rank + way[1] * far) for far in range(1, SIZE))
    return [BOARD.bit[NUMBERS[place]] for place in places if place in NUMBERS]


# From each square, the squares along each diagonal, nearest first.
RAYS = {
    BOARD.bit[number]: [ray for way in DIAGONAL if (ray := _ray(*place, way))]
    for place, number in NUMBERS.items()
}
# By seat, the squares to which a man can step. White goes towards the low numbers.
STEPS = [
    {
        square: sorted(ray[0] for ray in rays if (ray[0] > square) == seat)
        for square, rays in RAYS.items()
    }
    for seat in (0, 1)
]


def _leaps() -> list[tuple[Bits, int, int]]:
    """Squares from which a man's jump is alike: how many bits up it passes over, and lands."""
    found: dict[tuple[int, int], Bits] = {}
    for square, rays in RAYS.items():
        for over, landing, *_ in (ray for ray in rays if len(ray) > 1 and ray[0] > square):
            near, far = (one.bit_length() - square.bit_length() for one in (over, landing))
            found[near, far] = found.get((near, far), 0) | square
    return [(squares, near, far) for (near, far), squares in found.items()]


_LEAPS = _leaps()


def moves(seat: int, own: Bits, kings: Bits, empty: Bits) -> Iterator[Hop]:
    """Every move that captures nothing, in the order of the squares' numbers."""
    for source in each(own):
        for target in sorted(flights(source, empty)) if source & kings else STEPS[seat][source]:
            if target & empty:
                yield source, target, 0


def flights(source: Bits, empty: Bits) -> Iterator[Bits]:
    for ray in RAYS[source]:
        for square in ray:
            if not square & empty:
                break
            yield square


def jumps(source: Bits, king: bool, prey: Bits, empty: Bits) -> Iterator[Hop]:
    """A piece's single jumps. One that is already jumped is neither prey nor empty."""
    for ray in RAYS[source]:
        over = 0
        for square in ray if king else ray[:2]:
            if square & empty:
                if over:
                    yield source, square, over
            elif square & prey and not over:
                over = square
            else:
                break


def best_jumps(own: Bits, kings: Bits, prey: Bits, empty: Bits) -> tuple[Hop, ...]:
    """The first jump of each capture that takes the most pieces, in order."""
    able = own & kings
    for squares, near, far in _LEAPS:
        over = squares & prey >> near
        able |= own & (over & empty >> far | (over & empty) << far)
    lengths = {}
    for source in each(able):
        king = bool(source & kings)
        known: dict[tuple[Bits, Bits], int] = {}
        for hop in jumps(source, king, prey, empty):
            lengths[hop] = _most(hop[1], king, prey ^ hop[2], empty | source, known)
    most = max(lengths.values(), default=0)
    return tuple(sorted(hop for hop, length in lengths.items() if length == most))


def _most(
    source: Bits, king: bool, prey: Bits, empty: Bits, known: dict[tuple[Bits, Bits], int]
) -> int:
    """How many more a piece can take. A king has many ways to the same point, hence `known`."""
    if (source, prey) not in known:
        most = 0
        for _, landing, over in jumps(source, king, prey, empty):
            most = max(most, 1 + _most(landing, king, prey ^ over, empty, known))
        known[source, prey] = most
    return known[source, prey]


def first_jumps_to(end: Bits, source: Bits, king: bool, prey: Bits, empty: Bits) -> list[Hop]:
    """How a piece's longest captures that finish on `end` begin.

    There are none unless all of those take the same pieces.
    """
    empty |= source

    @cache
    def outcomes(at: Bits, left: Bits) -> frozenset[tuple[Bits, Bits]]:
        """Each square on which the piece can finish, with the prey that it leaves."""
        onward = [outcomes(to, left ^ over) for _, to, over in jumps(at, king, left, empty)]
        return frozenset().union(*onward) or frozenset({(at, left)})

    fewest = min(left.bit_count() for _, left in outcomes(source, prey))
    meant = {
        one for one in outcomes(source, prey) if one[0] == end and one[1].bit_count() == fewest
    }
    hops = jumps(source, king, prey, empty) if len(meant) == 1 else ()
    return [hop for hop in hops if meant <= outcomes(hop[1], prey ^ hop[2])]
