"""Alpha-beta search over bare boards. Every value is from the side to move's point of view."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress

from parlour_rules.bots import Effort
from parlour_rules.games.chess.board import ARMIES, EMPTY, Board, Ply
from parlour_rules.games.chess.evaluation import VALUES, Evaluation
from parlour_rules.games.chess.fen import Fen
from parlour_rules.games.chess.geometry import RAYS
from parlour_rules.games.chess.mating import is_insufficient
from parlour_rules.games.chess.plies import legal_plies, pseudo_legal

MATE = 100_000
DRAW = 0
# Checks are searched without using up depth, so a line needs a limit of its own.
_LONGEST_LINE = 40
_WORTH = {EMPTY: 0} | {piece: VALUES[piece.lower()] for piece in "".join(ARMIES)}
# By piece and then by the opposing king's square: where it would give check on an open board.
_CHECKS = {
    piece: [{square for ray in rays for square in ray} for rays in RAYS[piece.swapcase()]]
    for piece in RAYS
}


class _Spent(Exception):
    pass


class Search:
    """One decision. It stops when its effort is spent, or when `out_of_time` says so."""

    def __init__(
        self,
        root: Fen,
        seen: Iterable[bytes],
        clock_limit: int,
        effort: Effort,
        out_of_time: Callable[[], bool],
    ) -> None:
        self.root = root
        self.clock_limit = clock_limit
        self.effort = effort
        self.nodes = effort.nodes
        self.out_of_time = out_of_time
        self.evaluation = Evaluation(root.board)
        # Coming back to a position of the game, or of the line in hand, is taken for a draw.
        self.seen = set(seen)
        self.line: list[bytes] = []
        # What did well before is tried first: by position, and wherever it was played.
        self.best: dict[bytes, Ply] = {}
        self.cutoffs: Counter[Ply] = Counter()

    def choose(self, whims: dict[Ply, int]) -> Ply:
        """The best of the plies in `whims`, each of which gets that small bonus."""
        board = self.root.board
        lead = self.evaluation.lead(board)
        plies = self._ordered(board, list(whims), None)
        with suppress(_Spent):
            for depth in range(1, self.effort.depth + 1):
                best = -MATE
                for ply in list(plies):
                    value = self._try(
                        board, ply, lead + whims[ply], self.root.clock, depth, best, MATE
                    )
                    if value is not None and value > best:
                        best = value
                        plies.remove(ply)
                        plies.insert(0, ply)
                if abs(best) >= MATE - _LONGEST_LINE - 1:
                    break
                if depth > 1 and self.effort.is_done(self.effort.nodes - self.nodes, best):
                    break
        return plies[0]

    def _try(
        self, board: Board, ply: Ply, lead: int, clock: int, depth: int, alpha: int, beta: int
    ) -> int | None:
        """What a pseudo-legal ply is worth to its mover, or None if it is not legal."""
        after = board.after(ply)
        if after.in_check(board.turn):
            return None
        clock = 0 if board.is_progress(ply) else clock + 1
        key = after.fingerprint()
        if key in self.seen or key in self.line or self._is_drawn(after, clock):
            self._count_node()
            return DRAW
        lead += self.evaluation.gain(board, ply)
        self.line.append(key)
        value = -self._value(after, key, -lead, clock, depth - 1, -beta, -alpha)
        self.line.pop()
        return value

    def _is_drawn(self, board: Board, clock: int) -> bool:
        if clock == 0:
            return is_insufficient(board)
        # A mate on the last move before the limit stands.
        return clock >= self.clock_limit and bool(legal_plies(board))

    def _value(
        self, board: Board, key: bytes, lead: int, clock: int, depth: int, alpha: int, beta: int
    ) -> int:
        in_check = board.in_check(board.turn)
        if len(self.line) >= _LONGEST_LINE or (depth <= 0 and not in_check):
            return self._settled(board, lead, alpha, beta)
        self._count_node()
        if in_check:
            depth = max(depth, 0) + 1
        elif lead >= beta and self._could_pass(board, lead, depth, beta):
            return beta

        # A side that is losing needs its quiet moves too, once one could repeat a position.
        prunes = depth == 1 and not in_check and (alpha >= DRAW or clock < 3)
        tried = 0
        for ply in self._ordered(board, pseudo_legal(board), self.best.get(key)):
            if tried and prunes and self._is_futile(board, ply, alpha - lead):
                continue
            # A late, quiet move is seldom the best, so it must first show promise at less depth.
            if tried >= 4 and depth >= 3 and not in_check and not board.is_progress(ply):
                glance = self._try(board, ply, lead, clock, depth - 1, alpha, alpha + 1)
                if glance is None or glance <= alpha:
                    continue
            value = self._try(board, ply, lead, clock, depth, alpha, beta)
            if value is None:
                continue
            tried += 1
            if value > alpha:
                alpha = value
                self.best[key] = ply
                if alpha >= beta:
                    self.cutoffs[ply] += depth * depth
                    break
        if tried:
            return alpha
        return len(self.line) - MATE if in_check else DRAW

    def _is_futile(self, board: Board, ply: Ply, needed: int) -> bool:
        """Whether a line's last ply gains no more than `needed`, and cannot be a direct check."""
        if self.evaluation.gain(board, ply) > needed:
            return False
        return ply[1] not in _CHECKS[board.squares[ply[0]]][board.king(1 - board.turn)]

    def _could_pass(self, board: Board, lead: int, depth: int, beta: int) -> bool:
        """Whether the mover would reach `beta` even by passing, and so need not be searched."""
        # With only pawns to move, having to move is too often a burden for this to hold.
        if not any(officer in board.squares for officer in ARMIES[board.turn][1:5]):
            return False
        passed = Board(board.squares, 1 - board.turn, board.castling)
        reply = self._value(passed, passed.fingerprint(), -lead, 0, depth - 3, -beta, 1 - beta)
        return -reply >= beta

    def _settled(self, board: Board, lead: int, alpha: int, beta: int) -> int:
        """The value once the captures and promotions that are worth making have been made."""
        self._count_node()
        if lead >= beta:
            return lead
        alpha = max(alpha, lead)
        for ply in self._ordered(board, pseudo_legal(board, quiet=False), None):
            gained = lead + self.evaluation.gain(board, ply)
            if gained <= alpha or ply[2] not in ("", "q"):
                continue
            after = board.after(ply)
            if not after.in_check(board.turn):
                alpha = max(alpha, -self._settled(after, -gained, -beta, -alpha))
                if alpha >= beta:
                    break
        return alpha

    def _ordered(self, board: Board, plies: list[Ply], first: Ply | None) -> list[Ply]:
        """`first`, then the biggest captures by the smallest pieces, then by past cutoffs."""
        squares, cutoffs = board.squares, self.cutoffs.get

        def promise(ply: Ply) -> int:
            if ply == first:
                return 2 * MATE
            won = _WORTH[squares[ply[1]]] + (VALUES[ply[2]] if ply[2] else 0)
            return MATE + 10 * won - _WORTH[squares[ply[0]]] if won else cutoffs(ply, 0)

        return sorted(plies, key=promise, reverse=True)

    def _count_node(self) -> None:
        self.nodes -= 1
        if self.nodes < 0 or (self.nodes % 64 == 0 and self.out_of_time()):
            raise _Spent
