"""Chess's moves and events, as callers send and receive them."""

from functools import cache
from typing import Annotated, Literal, cast

from msgspec import Meta, field

from parlour_rules.engine import Event, Events, Move
from parlour_rules.games.board import Square
from parlour_rules.games.chess import san
from parlour_rules.games.chess.board import Board, Ply
from parlour_rules.games.chess.geometry import CASTLES, NAMES, SQUARES

Promotion = Literal["q", "r", "b", "n"]


class MovePiece(Move, frozen=True, tag="move"):
    """Give `from` and `to`, with `promotion` if a pawn promotes; or `uci` alone; or `san` alone."""

    source: Square | None = field(default=None, name="from")
    to: Square | None = None
    promotion: Promotion | None = None
    uci: Annotated[str, Meta(pattern="^([a-h][1-8]){2}[qrbn]?$")] | None = None
    san: Annotated[str, Meta(min_length=1, max_length=12)] | None = None

    def __post_init__(self) -> None:
        squares = self.source or self.to or self.promotion
        forms = [form for form in (squares, self.uci, self.san) if form]
        if len(forms) != 1 or (squares and not (self.source and self.to)):
            raise ValueError("Give `from` and `to`, or `uci`, or `san`, and only one of the three")


class Moved(Event, frozen=True, tag="move"):
    """A move in each notation. In castling, `rook` gives the rook's own from and to."""

    source: Square = field(name="from")
    to: Square
    promotion: Promotion | None
    san: str
    uci: str
    rook: tuple[Square, Square] | None


class Captured(Event, frozen=True, tag="capture"):
    """The seat took `piece` (a FEN letter) from `squares`. En passant, that is not `to`."""

    squares: list[Square]
    count: int
    piece: str


@cache
def listed(ply: Ply) -> MovePiece:
    origin, target, promotion = ply
    return MovePiece(NAMES[origin], NAMES[target], cast(Promotion, promotion) or None)


def uci(move: MovePiece) -> str:
    """The UCI of a move that is not given as SAN."""
    return move.uci or f"{move.source}{move.to}{move.promotion or ''}"


def ply_of(move: MovePiece) -> Ply:
    """The ply of a move that is not given as SAN, and so needs no board to be read."""
    text = uci(move)
    return SQUARES[text[:2]], SQUARES[text[2:4]], text[4:]


def events_of(board: Board, ply: Ply) -> Events:
    origin, target, _ = ply
    move = listed(ply)
    castle = CASTLES.get(board.castles(ply))
    rook = (NAMES[castle.rook], NAMES[castle.rook_to]) if castle else None
    written = san.write(board, ply)
    events: Events = [
        Moved(board.turn, NAMES[origin], NAMES[target], move.promotion, written, uci(move), rook)
    ]
    if (victim := board.victim(ply)) is not None:
        events.append(Captured(board.turn, [NAMES[victim]], 1, board.squares[victim]))
    return events
