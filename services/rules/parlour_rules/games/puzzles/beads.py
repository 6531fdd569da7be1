"""The bead-match board: its lines, the swaps that make one, and how beads fall."""

from collections.abc import Collection, Iterator, Sequence

from parlour_rules.engine import Chance
from parlour_rules.games.puzzles.grid import Grid

SIDE = 7
GRID = Grid(SIDE)
COLOURS = "RGBYP"
SHUFFLES = 100

Pair = tuple[int, int]

TRIPLES = [(at, at + 1, at + 2) for at in GRID.squares if at % SIDE < SIDE - 2] + [
    (at, at + SIDE, at + 2 * SIDE) for at in GRID.squares[: -2 * SIDE]
]


def _openings() -> Iterator[tuple[int, int, int, Pair]]:
    for triple in TRIPLES:
        for gap in triple:
            one, other = (square for square in triple if square != gap)
            for bead in GRID.neighbours(gap):
                if bead not in triple:
                    yield one, other, bead, (min(gap, bead), max(gap, bead))


# Three squares that hold one colour, and the swap that would then put them in a line.
OPENINGS = sorted(_openings(), key=lambda opening: opening[3])


def lined(board: Sequence[str]) -> set[int]:
    """The squares that are in any line of three or more."""
    return {at for a, b, c in TRIPLES if board[a] == board[b] == board[c] for at in (a, b, c)}


def swaps(board: str) -> Iterator[Pair]:
    """The swaps on a board with no line, in square order: once for each three that they join."""
    return (swap for a, b, c, swap in OPENINGS if board[a] == board[b] == board[c])


def has_swap(board: str) -> bool:
    return any(swaps(board))


def swapped(board: str, one: int, other: int) -> str:
    beads = list(board)
    beads[one], beads[other] = beads[other], beads[one]
    return "".join(beads)


def refilled(board: str, cleared: Collection[int], refills: str) -> str:
    """The board once beads have fallen, and `refills` have filled each column from below."""
    beads = list(board)
    fresh = iter(refills)
    for file in sorted({square % SIDE for square in cleared}):
        column = [board[square] for square in GRID.squares[file::SIDE] if square not in cleared]
        beads[file::SIDE] = column + [next(fresh) for _ in range(SIDE - len(column))]
    return "".join(beads)


def dealt(chance: Chance) -> str:
    """New beads with no line and at least one swap."""
    while True:
        board = ""
        for square in GRID.squares:
            beside = board[-2:] if square % SIDE >= 2 else ""
            below = board[square - 2 * SIDE :: SIDE] if square >= 2 * SIDE else ""
            board += chance.choice([bead for bead in COLOURS if bead * 2 not in (beside, below)])
        if has_swap(board):
            return board


def reshuffled(board: str, chance: Chance) -> str:
    """The same beads with no line and at least one swap, or new ones if they will not come so."""
    for _ in range(SHUFFLES):
        beads = "".join(chance.shuffled(board))
        if not lined(beads) and has_swap(beads):
            return beads
    return dealt(chance)
