"""Says why a move is illegal."""

from parlour_rules.engine import IllegalMove
from parlour_rules.games.chess.board import ARMIES, EMPTY, KINGS, Board, Ply
from parlour_rules.games.chess.geometry import CASTLES, COLOURS, NAMES
from parlour_rules.games.chess.plies import castling_obstacle, pseudo_legal


def refusal(board: Board, ply: Ply) -> IllegalMove:
    """The refusal for a ply that is known not to be legal."""
    origin, target, promotion = ply
    own = ARMIES[board.turn]
    if board.squares[origin] == EMPTY:
        return IllegalMove("no_piece", f"There is no piece on {NAMES[origin]}.")
    piece = board.describe(origin)
    if board.squares[origin] not in own:
        detail = f"The {piece} is not yours: you are playing {COLOURS[board.turn]}."
        return IllegalMove("not_your_piece", detail)
    right = board.castles(ply)
    if right and right in own and (obstacle := castling_obstacle(board, right)):
        return castling_refusal(right, obstacle)
    if board.squares[target] in own and target != origin:
        return IllegalMove("occupied", f"You cannot capture your own {board.describe(target)}.")
    ways = [way for way in pseudo_legal(board) if way[:2] == (origin, target)]
    if not ways:
        return IllegalMove("unreachable", f"Your {piece} cannot move to {NAMES[target]}.")
    if not board.is_safe(ways[0]):
        return IllegalMove("king_in_check", _exposure(board, origin, target))
    if promotion:
        detail = "Only a pawn that reaches the last rank is promoted."
        return IllegalMove("cannot_promote", detail)
    detail = f"Say what your pawn becomes on {NAMES[target]}: a queen, rook, bishop or knight."
    return IllegalMove("must_promote", detail)


def castling_refusal(right: str, obstacle: str) -> IllegalMove:
    return IllegalMove("cannot_castle", f"You cannot castle {CASTLES[right].wing}: {obstacle}.")


def _exposure(board: Board, origin: int, target: int) -> str:
    if board.squares[origin] in KINGS:
        return f"Your king would be in check on {NAMES[target]}."
    if board.in_check(board.turn):
        return "Your king is in check, and that move would leave it so."
    return f"Moving your {board.describe(origin)} there would expose your king to check."
