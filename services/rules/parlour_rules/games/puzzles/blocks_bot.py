"""Hints for blocks place both known pieces so as to keep the stack low, flat and free of holes."""

from collections.abc import Mapping

from parlour_rules.bots import Level, Mind
from parlour_rules.engine import Seat
from parlour_rules.games.puzzles.blocks import Blocks, Drop, State
from parlour_rules.games.puzzles.well import FULL, SHAPES, WIDTH, Piece, Well, drops, settled

# How many of the best drops are followed by a search for the next piece's.
FOLLOWED: Mapping[Level, int] = {"easy": 1, "medium": 3, "hard": 10}
TOPPED_OUT = 1e6
# A row with its two walls.
WALLS = 1 | 1 << (WIDTH + 1)


def hint(game: Blocks, state: State, seat: Seat, mind: Mind) -> Drop:
    firsts = outcomes(state.well, state.queue[0])
    firsts.sort(key=lambda first: first[0] + disorder(first[1]))
    best, least = firsts[0][2], float("inf")
    for cost, well, drop in firsts[: FOLLOWED[mind.level]]:
        if mind.out_of_time():
            break
        seconds = (more + disorder(then) for more, then, _ in outcomes(well, state.queue[1]))
        total = cost + min(seconds, default=TOPPED_OUT)
        if total < least:
            best, least = drop, total
    return best


def outcomes(well: Well, piece: Piece) -> list[tuple[float, Well, Drop]]:
    """Each drop, after its cost (it lands high, and clears little) and the well that it leaves."""
    found = []
    for rotation, column, row in drops(well, piece):
        shape = SHAPES[piece][rotation]
        after, full = settled(well, shape, column, row)
        cost = row + len(shape.rows) / 2 - 2 * len(full) ** 2
        found.append((cost, after, Drop(rotation, column)))
    return found


def disorder(well: Well) -> float:
    """Edges between filled and empty cells, holes, and shafts one cell wide."""
    edges = holes = buried = shafts = 0
    above = covered = open_shafts = 0
    for row in reversed(well):
        walled = row << 1 | WALLS
        # Every row has the two edges of its walls' gap, so only those beyond them count.
        edges += (walled ^ walled >> 1).bit_count() - 3 + (row ^ above).bit_count()
        holes += (covered & ~row).bit_count()
        buried += bool(covered & ~row)
        shaft = walled & walled >> 2 & ~row & FULL
        shafts += shaft.bit_count() + 2 * (shaft & open_shafts).bit_count()
        above, covered, open_shafts = row, covered | row, shaft
    edges += (above ^ FULL).bit_count()
    return edges + 3 * holes + 3 * buried + shafts


BOT = hint
