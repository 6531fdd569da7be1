"""How backgammon's checkers move, seen from the side that is moving.

A board is 26 numbers, the mover's checkers positive and the opponent's negative. The mover goes
from its bar at 25 down through the points, and off below 1. The opponent's bar is at 0.
"""

from collections.abc import Iterator

from parlour_rules.games.race.dice import Faces

Board = tuple[int, ...]
# A checker's start and end.
Play = tuple[int, int]

BAR, OFF = 25, 0
HOME = 6
CHECKERS = 15


def turned(board: Board) -> Board:
    """The board as the other side sees it."""
    return tuple([-count for count in reversed(board)])


def occupied(board: Board) -> list[int]:
    """Where the mover has checkers, farthest first."""
    return [point for point in range(BAR, OFF, -1) if board[point] > 0]


def borne_off(board: Board) -> int:
    return CHECKERS - sum(count for count in board if count > 0)


def pips(board: Board) -> int:
    return sum(point * count for point, count in enumerate(board) if count > 0)


def plays(board: Board, die: int) -> Iterator[Play]:
    """Each way to play one die, with no thought for the others."""
    points = [BAR] if board[BAR] else occupied(board)
    for start in points:
        end = start - die
        if end > OFF:
            if board[end] >= -1:
                yield start, end
        elif points[0] <= HOME and (end == OFF or start == points[0]):
            yield start, OFF


def played(board: Board, start: int, end: int) -> Board:
    after = list(board)
    after[start] -= 1
    if end != OFF:
        if after[end] < 0:
            after[end] = 0
            after[0] -= 1
        after[end] += 1
    return tuple(after)


def can_use(board: Board, die: int) -> bool:
    """A die left over when the last checker is borne off counts as used."""
    return any(plays(board, die)) or not occupied(board)


def legal_plays(board: Board, dice: Faces) -> dict[Play, int]:
    """Each play that the rules allow, with the die that it spends. `dice` is largest first."""
    high, low = dice[0], dice[-1]
    if high == low:
        # One play of a double never takes another away, so there is no need to look ahead.
        return dict.fromkeys(plays(board, high), high)
    # The larger die comes last, so that it is the one spent when either would bear a checker off.
    with_both = {
        play: die
        for die, other in ((low, high), (high, low))
        for play in plays(board, die)
        if can_use(played(board, *play), other)
    }
    return with_both or legal_plays(board, (high,)) or legal_plays(board, (low,))
