"""How the games that are won by taking every piece come to an end."""

from parlour_rules.engine import Result, Seat, Turn
from parlour_rules.games.bitboard import Pieces


def standing(
    pieces: Pieces, turn: Seat, *, blocked: bool, at_limit: bool, hand: tuple[int, int] = (0, 0)
) -> Turn | Result:
    """Tests the endings in order, so that a win beats a limit reached by the same move."""
    for seat in (0, 1):
        if not (pieces[seat] or hand[seat]):
            return Result.win(1 - seat, "no_pieces")
    if blocked:
        return Result.win(1 - turn, "no_moves")
    if at_limit:
        return Result.draw("no_capture_limit")
    return Turn((turn,))
