"""The bubble shooter's hexagonal board, and a shot's flight across it in whole numbers."""

from collections.abc import Callable, Iterable

ROWS = 12
DANGER_ROW = ROWS - 1
EMPTY = "."

SPACING, ROW_HEIGHT = 1000, 866
# How near a shot comes to a bubble before it stops.
TOUCH = 900
# A shot's centre stays this far from the walls and the ceiling.
MARGIN = 500
# It moves this far each step, across or up, whichever is the more.
STRIDE = 50
SPAN = 7000
LAUNCH_Y = 11500

Point = tuple[int, int]

WIDTHS = [8 - row % 2 for row in range(ROWS)]
# A board is a string with a letter for each of these cells, which are `(row, column)`.
CELLS = [(row, column) for row in range(ROWS) for column in range(WIDTHS[row])]
ROW_CELLS = [range(sum(WIDTHS[:row]), sum(WIDTHS[: row + 1])) for row in range(ROWS)]
CENTRES = [
    (MARGIN + SPACING * column + SPACING // 2 * (row % 2), MARGIN + ROW_HEIGHT * row)
    for row, column in CELLS
]


def distance_squared(one: Point, other: Point) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


NEIGHBOURS = [
    [cell for cell, near in enumerate(CENTRES) if 0 < distance_squared(centre, near) <= SPACING**2]
    for centre in CENTRES
]


def rows(board: str) -> list[str]:
    return [board[cells.start : cells.stop] for cells in ROW_CELLS]


def filled(board: str) -> list[int]:
    return [cell for cell, bubble in enumerate(board) if bubble != EMPTY]


def painted(board: str, cells: Iterable[int], bubble: str) -> str:
    after = list(board)
    for cell in cells:
        after[cell] = bubble
    return "".join(after)


def spread(seeds: Iterable[int], joins: Callable[[int], bool]) -> set[int]:
    """The cells that join, and are linked to one of `seeds` through others that do."""
    frontier = [cell for cell in seeds if joins(cell)]
    found = set(frontier)
    while frontier:
        for near in NEIGHBOURS[frontier.pop()]:
            if near not in found and joins(near):
                found.add(near)
                frontier.append(near)
    return found


def group(board: str, cell: int) -> list[int]:
    return sorted(spread([cell], lambda near: board[near] == board[cell]))


def loose(board: str) -> list[int]:
    """The bubbles that nothing joins to the top row."""
    held = spread(ROW_CELLS[0], lambda cell: board[cell] != EMPTY)
    return [cell for cell in filled(board) if cell not in held]


def flight(board: str, dx: int, dy: int) -> tuple[list[Point], Point]:
    """Where a shot bounces, and where it stops."""
    longer, sign = max(abs(dx), dy), -1 if dx < 0 else 1
    centres = [[CENTRES[at] for at in cells if board[at] != EMPTY] for cells in ROW_CELLS]
    lowest = max((row[0][1] for row in centres if row), default=MARGIN)
    # Nothing can be touched before this step.
    step = max(0, (LAUNCH_Y - lowest - TOUCH) * longer // (STRIDE * dy))
    while True:
        step += 1
        across = STRIDE * step * abs(dx) // longer
        folded = (SPAN // 2 + sign * across) % (2 * SPAN)
        x = MARGIN + min(folded, 2 * SPAN - folded)
        y = LAUNCH_Y - STRIDE * step * dy // longer
        if y <= MARGIN or touches(centres, x, y):
            break
    bounces = [
        (MARGIN + SPAN * ((count % 2 == 0) == (dx > 0)), LAUNCH_Y - gone * dy // abs(dx))
        for count, gone in enumerate(range(SPAN // 2, across, SPAN))
    ]
    return bounces, (x, y)


def touches(centres: list[list[Point]], x: int, y: int) -> bool:
    first = max(0, (y - MARGIN - TOUCH) // ROW_HEIGHT + 1)
    for row in centres[first : (y - MARGIN + TOUCH) // ROW_HEIGHT + 1]:
        for near_x, near_y in row:
            if -TOUCH < x - near_x < TOUCH and (x - near_x) ** 2 + (y - near_y) ** 2 < TOUCH**2:
                return True
    return False


def resting_cell(board: str, stop: Point) -> int:
    """The nearest empty cell that would hold a bubble; of equals, the first in `CELLS`."""
    holding = {*ROW_CELLS[0], *(near for cell in filled(board) for near in NEIGHBOURS[cell])}
    free = (cell for cell in holding if board[cell] == EMPTY)
    return min(free, key=lambda cell: (distance_squared(CENTRES[cell], stop), cell))
