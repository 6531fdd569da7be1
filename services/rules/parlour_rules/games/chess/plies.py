"""Move generation."""

from parlour_rules.games.chess.board import ARMIES, EMPTY, PAWNS, Board, Ply
from parlour_rules.games.chess.geometry import CASTLES, FORWARD, LAST_RANK, PAWN_RANK, RAYS

PROMOTIONS = "bnqr"


def legal_plies(board: Board) -> list[Ply]:
    if board.in_check(board.turn):
        return [ply for ply in pseudo_legal(board) if board.is_safe(ply)]
    # Only these pieces, and a capture en passant, can expose a king that is not yet in check.
    risky = (board.king(board.turn), *board.pinned())
    return [
        ply
        for ply in pseudo_legal(board)
        if (ply[0] not in risky and ply[1] != board.en_passant) or board.is_safe(ply)
    ]


def pseudo_legal(board: Board, quiet: bool = True) -> list[Ply]:
    """The mover's plies, with those that leave its king in check.

    Without `quiet`, only captures and promotions.
    """
    squares, own = board.squares, ARMIES[board.turn]
    plies: list[Ply] = []
    for origin, piece in enumerate(squares):
        if piece not in own:
            continue
        if piece in PAWNS:
            _add_pawn_plies(plies, board, origin, quiet)
            continue
        for ray in RAYS[piece][origin]:
            for target in ray:
                met = squares[target]
                if met != EMPTY:
                    if met not in own:
                        plies.append((origin, target, ""))
                    break
                if quiet:
                    plies.append((origin, target, ""))
    if quiet:
        for right in board.castling:
            if right in own and not castling_obstacle(board, right):
                plies.append((CASTLES[right].king, CASTLES[right].king_to, ""))
    return plies


def _add_pawn_plies(plies: list[Ply], board: Board, origin: int, quiet: bool) -> None:
    squares, turn = board.squares, board.turn
    ahead = origin + FORWARD[turn]
    promotes = ahead % 8 == LAST_RANK[turn]
    targets = []
    for (target,) in RAYS[PAWNS[turn]][origin]:
        if squares[target] in ARMIES[1 - turn] or target == board.en_passant:
            targets.append(target)
    if (quiet or promotes) and squares[ahead] == EMPTY:
        targets.append(ahead)
        if origin % 8 == PAWN_RANK[turn] and squares[ahead + FORWARD[turn]] == EMPTY:
            targets.append(ahead + FORWARD[turn])
    for target in targets:
        if promotes:
            plies += [(origin, target, piece) for piece in PROMOTIONS]
        else:
            plies.append((origin, target, ""))


def castling_obstacle(board: Board, right: str) -> str:
    """Why the mover may not set out to castle, or "". Where the king lands is judged as usual."""
    castle = CASTLES[right]
    if right not in board.castling:
        return "your king or that rook has moved, or the rook is gone"
    if any(board.squares[square] != EMPTY for square in castle.between):
        return "a piece stands between your king and the rook"
    if board.in_check(castle.seat):
        return "your king is in check"
    if board.is_attacked(castle.rook_to, 1 - castle.seat):
        return "your king would cross an attacked square"
    return ""
