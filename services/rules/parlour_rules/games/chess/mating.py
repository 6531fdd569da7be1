"""Whether a side could still give mate, however badly the other played."""

from parlour_rules.engine import Seat
from parlour_rules.games.chess.board import ARMIES, Board
from parlour_rules.games.chess.plies import legal_plies

# Enough for two kings wandering on either side of a wall of pawns. Stored matches replay
# through this, so changing it is a change to the rules.
MOST_POSITIONS = 2_000


def is_insufficient(board: Board) -> bool:
    """Whether neither side has the pieces to mate."""
    return _lacks_material(board, 0) and _lacks_material(board, 1)


def could_mate(board: Board, seat: Seat) -> bool:
    """False only where no run of legal moves ends with `seat` giving mate.

    Past counting material, it plays out every future of a position that has few of them, as
    when the play is forced or the pawns are locked. Any other position is taken to be alive.
    """
    found, waiting = {board}, [board]
    while waiting:
        position = waiting.pop()
        if _lacks_material(position, seat):
            continue
        plies = legal_plies(position)
        mated = not plies and position.in_check(1 - seat)
        if mated or len(found) > MOST_POSITIONS:
            return True
        fresh = [child for child in map(position.after, plies) if child not in found]
        found.update(fresh)
        waiting += fresh
    return False


def _lacks_material(board: Board, seat: Seat) -> bool:
    squares = board.squares
    pawn, knight, bishop, rook, queen, _ = tuple(ARMIES[seat])
    if pawn in squares or rook in squares or queen in squares:
        return False
    if knight in squares:
        # A lone knight needs the king hemmed in by one of its own pieces. A queen will not do,
        # since she could always take the knight.
        hemmed = any(piece in squares for piece in ARMIES[1 - seat][:4])
        return squares.count(knight) == 1 and bishop not in squares and not hemmed
    if bishop in squares:
        # So do bishops of one colour, and a rook or queen could always block the check.
        shades = {(at // 8 + at) % 2 for at, piece in enumerate(squares) if piece in "Bb"}
        return len(shades) == 1 and not any(piece in squares for piece in "PpNn")
    return True
