"""Solves and sets sudokus, as exact cover over the 729 placings of a digit in a cell.

A set of placings is an int, with bit 9 × cell + digit - 1 for each. Stored matches replay through
`generate`, so the order in which it searches must never change.
"""

from collections.abc import Callable, Iterable, Iterator

from parlour_rules.engine import Chance

CELLS = range(81)
DIGITS = range(1, 10)
EMPTY = "."

_UNITS = [
    *(CELLS[start : start + 9] for start in CELLS[::9]),
    *(CELLS[start::9] for start in range(9)),
    *([at for at in CELLS if at // 27 * 3 + at % 9 // 3 == box] for box in range(9)),
]


def placing(cell: int, digit: int) -> int:
    return 1 << (9 * cell + digit - 1)


# A solution has exactly one placing from each of these: a digit for each cell, and a cell for
# each digit in each row, column and box.
NEEDS = [sum(placing(cell, digit) for digit in DIGITS) for cell in CELLS] + [
    sum(placing(cell, digit) for cell in unit) for unit in _UNITS for digit in DIGITS
]
_ALL = (1 << 729) - 1


def each(placings: int) -> Iterator[int]:
    while placings:
        yield (lowest := placings & -placings)
        placings ^= lowest


def _compatible() -> list[int]:
    rivals = [0] * 730
    for need in NEEDS:
        for one in each(need):
            rivals[one.bit_length()] |= need ^ one
    return [_ALL ^ ruled_out for ruled_out in rivals]


# By a placing's bit length: itself, and every placing that can stand with it.
_COMPATIBLE = _compatible()


def cell_and_digit(one: int) -> tuple[int, int]:
    cell, index = divmod(one.bit_length() - 1, 9)
    return cell, index + 1


def possible_in(board: Iterable[str]) -> int:
    """The placings on a board, and those that clash with none of them."""
    possible = _ALL
    for cell, digit in enumerate(board):
        if digit != EMPTY:
            possible &= _COMPATIBLE[9 * cell + int(digit)]
    return possible


def written(solution: int) -> str:
    return "".join(str(cell_and_digit(one)[1]) for one in each(solution))


def attempts(
    possible: int,
    needs: list[int] = NEEDS,
    order: Callable[[Iterable[int]], Iterable[int]] = list,
) -> Iterator[int]:
    """Each solution, and a 0 for each dead end on the way, so that a caller can give up."""
    while True:
        unmet = []
        for need in needs:
            ways = possible & need
            if not ways:
                yield 0
                return
            if ways.bit_count() == 1:
                possible &= _COMPATIBLE[ways.bit_length()]
            else:
                unmet.append(need)
        if not unmet:
            yield possible
            return
        if len(unmet) == len(needs):
            break
        needs = unmet
    for guess in order(each(min((possible & need for need in needs), key=int.bit_count))):
        yield from attempts(possible & _COMPATIBLE[guess.bit_length()], needs, order)


def generate(fewest: int, most: int, chance: Chance) -> tuple[str, str]:
    """A puzzle with from `fewest` to `most` givens, and its only solution."""
    while True:
        solution = written(next(filter(None, attempts(_ALL, order=chance.shuffled))))
        board = list(solution)
        to_remove = len(CELLS) - chance.between(fewest, most)
        for cell in chance.shuffled(CELLS):
            board[cell] = EMPTY
            # The solution stays the only one unless some other digit would do here.
            others = possible_in(board) ^ placing(cell, int(solution[cell]))
            if others & NEEDS[cell] and any(attempts(others)):
                board[cell] = solution[cell]
            elif board.count(EMPTY) == to_remove:
                break
        if len(CELLS) - board.count(EMPTY) <= most:
            return "".join(board), solution
