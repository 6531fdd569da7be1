"""How a bot that is ahead turns its lead into a win, before the limit makes it a draw."""

from parlour_rules.games.bitboard import Bits, Board

PIECE = 100


def lead(own: float, enemy: float) -> float:
    """The worth of a lead in pieces. It grows as the board empties, so the leader trades."""
    return PIECE * (own - enemy) * (1 + 3 / (own + enemy))


def distance(board: Board, hunters: Bits, prey: Bits) -> float:
    """The mean number of steps from a hunter to the nearest prey, or 0 if either is missing."""
    if not (hunters and prey):
        return 0
    steps = 0
    reached = prey
    while still_out := hunters & ~reached:
        steps += still_out.bit_count()
        reached |= board.around(reached)
    return steps / hunters.bit_count()
