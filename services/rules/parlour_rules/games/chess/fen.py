"""Forsyth-Edwards Notation: a position as one line of text."""

import re

from msgspec import Struct, structs

from parlour_rules.engine import InvalidSetup
from parlour_rules.games.chess.board import ARMIES, EMPTY, KINGS, PAWNS, Board, Ply, at_home, moved
from parlour_rules.games.chess.geometry import CASTLES, COLOURS, FORWARD, NAMES, PAWN_RANK, SQUARES

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

# After the pieces: each field's name, its pattern, and the pattern in words.
_FIELDS = [
    ("side to move", "[wb]", "w or b"),
    ("castling field", "-|K?Q?k?q?", "- or some of KQkq, in that order"),
    ("en passant field", "-|[a-h][36]", "- or a square on rank 3 or 6"),
    ("half-move clock", "[0-9]{1,4}", "a number from 0 to 9999"),
    ("move number", "[1-9][0-9]{0,5}", "a number from 1 to 999999"),
]


class Fen(Struct, frozen=True, array_like=True):
    """All that a FEN says: a board and its two counters."""

    board: Board
    # The plies since the last capture or pawn move.
    clock: int
    move_number: int

    def after(self, ply: Ply) -> "Fen":
        board = self.board
        clock = 0 if board.is_progress(ply) else self.clock + 1
        return Fen(board.after(ply), clock, self.move_number + board.turn)


def write(fen: Fen) -> str:
    board = fen.board
    pieces = "/".join([board.squares[rank::8] for rank in range(7, -1, -1)])
    for run in range(8, 0, -1):
        pieces = pieces.replace(EMPTY * run, str(run))
    passed = "-" if board.en_passant is None else NAMES[board.en_passant]
    rights = board.castling or "-"
    return f"{pieces} {'wb'[board.turn]} {rights} {passed} {fen.clock} {fen.move_number}"


def read(text: str) -> Fen:
    """Raises `InvalidSetup` for text that is not a FEN, or a position that cannot be played."""
    fields = text.split()
    if len(fields) == 4:
        fields += ["0", "1"]
    if len(fields) != 6:
        raise _invalid("A FEN has six fields, or four without its counters.")
    for field, (name, pattern, wanted) in zip(fields[1:], _FIELDS, strict=True):
        if not re.fullmatch(pattern, field):
            raise _invalid(f"The FEN's {name} must be {wanted}.")
    pieces, side, rights, passed, clock, move_number = fields
    board = Board(_read_pieces(pieces), "wb".index(side), rights.strip("-"))
    _check_armies(board.squares)
    if board.in_check(1 - board.turn):
        raise _invalid(f"{COLOURS[1 - board.turn]} is in check but is not to move.")
    _check_castling(board)
    if passed != "-":
        _check_double_step(board, SQUARES[passed])
        board = board.after_double_step(SQUARES[passed])
    return Fen(board, int(clock), int(move_number))


def _read_pieces(field: str) -> str:
    rows = field.split("/")
    if len(rows) != 8:
        raise _invalid(f"A FEN has 8 ranks, not {len(rows)}.")
    ranks = []
    for number, row in enumerate(reversed(rows), 1):
        rank = re.sub("[1-8]", lambda run: EMPTY * int(run[0]), row)
        if len(rank) != 8 or not re.fullmatch("([PNBRQKpnbrqk]|[1-8](?![1-8]))+", row):
            raise _invalid(f"Rank {number} of the FEN must give 8 squares, as pieces and gaps.")
        ranks.append(rank)
    return "".join(rank[file] for file in range(8) for rank in ranks)


def _check_armies(squares: str) -> None:
    for seat, colour in enumerate(COLOURS):
        if squares.count(KINGS[seat]) != 1:
            raise _invalid(f"{colour} must have exactly one king.")
        if squares.count(PAWNS[seat]) > 8:
            raise _invalid(f"{colour} has more than 8 pawns.")
        if sum(map(squares.count, ARMIES[seat])) > 16:
            raise _invalid(f"{colour} has more than 16 pieces.")
        if PAWNS[seat] in squares[0::8] + squares[7::8]:
            raise _invalid(f"{colour} has a pawn on rank 1 or 8.")


def _check_castling(board: Board) -> None:
    for right in board.castling:
        if not at_home(board.squares, right):
            castle = CASTLES[right]
            raise _invalid(
                f"For {COLOURS[castle.seat]} to castle {castle.wing}, its king must be on "
                f"{NAMES[castle.king]} and its rook on {NAMES[castle.rook]}."
            )


def _check_double_step(board: Board, passed: int) -> None:
    seat = 1 - board.turn
    origin, target = passed - FORWARD[seat], passed + FORWARD[seat]
    trail = board.squares[origin] + board.squares[passed] + board.squares[target]
    before = structs.replace(board, squares=moved(board.squares, target, origin))
    # A side that was in check before the step cannot have been waiting for it.
    if (
        origin % 8 != PAWN_RANK[seat]
        or trail != 2 * EMPTY + PAWNS[seat]
        or before.in_check(board.turn)
    ):
        raise _invalid(
            f"There is no en passant on {NAMES[passed]}: "
            f"{COLOURS[seat]} cannot just have stepped a pawn over it."
        )


def _invalid(detail: str) -> InvalidSetup:
    return InvalidSetup(detail, "options.setup.fen")
