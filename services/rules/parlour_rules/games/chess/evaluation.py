"""What each piece is worth on each square, in hundredths of a pawn.

The tables are drawn up afresh for the position in which the bot is to move. So they can take
account of the stage of the game and of the pawns, and yet a move is priced by a few look-ups.
"""

from parlour_rules.engine import Seat
from parlour_rules.games.chess.board import ARMIES, EMPTY, PAWNS, Board, Ply
from parlour_rules.games.chess.geometry import CASTLES

VALUES = {"p": 100, "n": 320, "b": 330, "r": 500, "q": 950, "k": 0}
_ALL_OFFICERS = 2 * (2 * VALUES["n"] + 2 * VALUES["b"] + 2 * VALUES["r"] + VALUES["q"])

# By file, or by rank as the piece's owner counts them.
_CENTRALITY = (0, 1, 2, 3, 3, 2, 1, 0)
_PAWN_ADVANCE = (0, 0, 4, 10, 20, 35, 60, 0)
_PASSED_PAWN = (0, 5, 8, 15, 30, 50, 80, 0)
_CENTRE_PAWN = (0, -3, 1, 7, 7, 5, 0, 0)
_PAWN_FILE = (0, 0, 1, 3, 3, 0, 0, 0)
_KING_SHELTER = (20, 35, 25, -5, 0, 0, 40, 25)


class Evaluation:
    def __init__(self, board: Board) -> None:
        self._tables = {EMPTY: [0] * 64}
        for seat, army in enumerate(ARMIES):
            outlook = _Outlook(board, seat)
            for piece in army:
                self._tables[piece] = [outlook.worth(piece.lower(), at) for at in range(64)]

    def lead(self, board: Board) -> int:
        """How far ahead the side to move is."""
        own = ARMIES[board.turn]
        return sum(
            self._tables[piece][at] * (1 if piece in own else -1)
            for at, piece in enumerate(board.squares)
        )

    def gain(self, board: Board, ply: Ply) -> int:
        """What `ply` adds to the mover's lead."""
        origin, target, promotion = ply
        tables, squares = self._tables, board.squares
        piece = lands = squares[origin]
        if promotion:
            lands = promotion if board.turn else promotion.upper()
        gain = tables[lands][target] - tables[piece][origin]
        if (victim := board.victim(ply)) is not None:
            gain += tables[squares[victim]][victim]
        elif board.castling and (right := board.castles(ply)):
            castle = CASTLES[right]
            rook = tables[squares[castle.rook]]
            gain += rook[castle.rook_to] - rook[castle.rook]
        return gain


class _Outlook:
    """One side's view of a board. Ranks are counted from that side's own end."""

    def __init__(self, board: Board, seat: Seat) -> None:
        self.seat = seat
        own, opposing = (_officers(board, side) for side in (seat, 1 - seat))
        # From 1, with every officer on the board, to 0 with none.
        self.early = min(1.0, (own + opposing) / _ALL_OFFICERS)
        self.hunting = own - opposing >= 400 and opposing <= VALUES["r"]
        self.hunted = opposing - own >= 400 and own <= VALUES["r"]
        self.opposing_king = self.place(board.king(1 - seat))
        pawns = [
            [self.place(at) for at, piece in enumerate(board.squares) if piece == PAWNS[side]]
            for side in (seat, 1 - seat)
        ]
        self.pawn_files = {file for file, _ in pawns[0]}
        # On each file, the rank from which no opposing pawn could stop one of ours.
        self.passed_from = [
            max((rank for other, rank in pawns[1] if abs(other - file) <= 1), default=0)
            for file in range(8)
        ]

    def place(self, square: int) -> tuple[int, int]:
        file, rank = divmod(square, 8)
        return file, 7 - rank if self.seat else rank

    def worth(self, kind: str, square: int) -> int:
        file, rank = self.place(square)
        central = _CENTRALITY[file] + _CENTRALITY[rank]
        undeveloped = self.early * (rank == 0)
        match kind:
            case "p":
                bonus = self.pawn(file, rank)
            case "n":
                bonus = 9 * central - 30 - 8 * undeveloped
            case "b":
                bonus = 4 * central - 8 - 16 * undeveloped
            case "r":
                bonus = (
                    2 * _CENTRALITY[file] + 15 * (file not in self.pawn_files) + 18 * (rank == 6)
                )
            case "q":
                bonus = (4 - 3 * self.early) * central - 8 * self.early * (rank > 2)
            case _:
                bonus = self.king(file, rank, central)
        return VALUES[kind] + round(bonus)

    def pawn(self, file: int, rank: int) -> float:
        advance = _PAWN_ADVANCE[rank] + _PASSED_PAWN[rank] * (rank >= self.passed_from[file])
        return (1 - 0.8 * self.early) * advance + self.early * _PAWN_FILE[file] * _CENTRE_PAWN[rank]

    def king(self, file: int, rank: int, central: int) -> float:
        # Mating a bare king takes driving it to the edge, with one's own king close behind.
        if self.hunted:
            return 20 * central
        if self.hunting:
            other_file, other_rank = self.opposing_king
            return 2 * central - 10 * (abs(file - other_file) + abs(rank - other_rank))
        return self.early * (_KING_SHELTER[file] - 30 * rank) + (1 - self.early) * 10 * central


def _officers(board: Board, seat: Seat) -> int:
    """The value of a side's pieces other than pawns."""
    return sum(VALUES[piece.lower()] * board.squares.count(piece) for piece in ARMIES[seat][1:])
