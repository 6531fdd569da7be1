"""2048's hints average over the tiles that may appear, and keep lines sorted and roomy."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import pairwise

from parlour_rules.bots import Level, Mind
from parlour_rules.engine import Seat
from parlour_rules.games.puzzles.grid import DIRECTIONS, Direction
from parlour_rules.games.puzzles.twenty_forty_eight import (
    Slide,
    State,
    TwentyFortyEight,
    destinations,
)

Line = tuple[int, ...]
# The four rows, bottom first, so that a whole row can be looked up at once.
Rows = tuple[Line, ...]

# The search goes one slide deeper for as long as it has met fewer boards than this.
BOARDS: Mapping[Level, int] = {"easy": 0, "medium": 20, "hard": 400}
DEEPEST = 5
LOST = -1e7


def hint(game: TwentyFortyEight, state: State, seat: Seat, mind: Mind) -> Slide:
    rows = tuple(state.board[start : start + 4] for start in range(0, 16, 4))
    choices = dict(slides(rows))
    search = Search(mind)
    best = next(iter(choices))
    for depth in range(DEEPEST):
        worths = {way: search.expected(after, depth) for way, after in choices.items()}
        if mind.out_of_time():
            break
        best = max(worths, key=worths.__getitem__)
        if len(choices) == 1 or len(search.known) >= BOARDS[mind.level]:
            break
    return Slide(best)


class Search:
    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self.known: dict[tuple[Rows, int], float] = {}

    def expected(self, rows: Rows, depth: int) -> float:
        """What a board is worth before its new tile appears, with `depth` more slides to look."""
        if (rows, depth) not in self.known:
            if depth == 0 or self.mind.out_of_time():
                worth = sum(map(line_worth, rows)) + sum(map(line_worth, zip(*rows, strict=True)))
            else:
                worth = sum(odds * self.best(then, depth - 1) for odds, then in spawns(rows))
            self.known[rows, depth] = worth
        return self.known[rows, depth]

    def best(self, rows: Rows, depth: int) -> float:
        return max((self.expected(after, depth) for _, after in slides(rows)), default=LOST)


def spawns(rows: Rows) -> Iterator[tuple[float, Rows]]:
    """Each board that the new tile may make, with its chance."""
    empty = [(y, x) for y, row in enumerate(rows) for x, tile in enumerate(row) if not tile]
    # The rare 4 matters only when room is short.
    tiles = ((2, 0.9), (4, 0.1)) if len(empty) <= 4 else ((2, 1.0),)
    for y, x in empty:
        for tile, odds in tiles:
            row = (*rows[y][:x], tile, *rows[y][x + 1 :])
            yield odds / len(empty), (*rows[:y], row, *rows[y + 1 :])


def slides(rows: Rows) -> Iterator[tuple[Direction, Rows]]:
    columns = tuple(zip(*rows, strict=True))
    up = tuple(zip(*map(to_end, columns), strict=True))
    down = tuple(zip(*map(to_start, columns), strict=True))
    boards = (up, down, tuple(map(to_start, rows)), tuple(map(to_end, rows)))
    return ((way, after) for way, after in zip(DIRECTIONS, boards, strict=True) if after != rows)


@lru_cache(maxsize=16384)
def to_start(line: Line) -> Line:
    after = [0] * 4
    for source, place in destinations(line):
        after[place] += line[source]
    return tuple(after)


@lru_cache(maxsize=16384)
def to_end(line: Line) -> Line:
    return to_start(line[::-1])[::-1]


@lru_cache(maxsize=16384)
def line_worth(line: Line) -> float:
    powers = [max(0, tile.bit_length() - 1) for tile in line]
    merges = sum(one == other for one, other in pairwise(filter(None, powers)))
    rises = [other**4 - one**4 for one, other in pairwise(powers)]
    disorder = min(
        sum(rise for rise in rises if rise > 0), -sum(rise for rise in rises if rise < 0)
    )
    bulk: float = sum(power**3.5 for power in powers)
    return 6 * powers.count(0) + 28 * merges - disorder - bulk / 4


BOT = hint
