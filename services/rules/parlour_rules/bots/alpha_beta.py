"""Search for two-seat games with nothing hidden and no chance."""

from collections.abc import Callable, Mapping
from math import inf
from typing import Any

from msgspec import Struct

from parlour_rules.bots.mind import Level, Mind
from parlour_rules.engine import Game, Move, Result, Seat

WIN = 1_000_000.0

# How good a state is for a seat, well inside ±WIN. It takes the game, the state and the seat.
Evaluate = Callable[[Any, Any, Seat], float]


class Effort(Struct, frozen=True):
    # In whole turns: a further move by the same seat costs no depth.
    depth: int
    nodes: int
    # How often the bot plays at random instead.
    blunders: float = 0.0


EFFORTS: Mapping[Level, Effort] = {
    "easy": Effort(depth=1, nodes=200, blunders=0.35),
    "medium": Effort(depth=2, nodes=1_000, blunders=0.05),
    "hard": Effort(depth=20, nodes=8_000),
}


class AlphaBeta:
    """Deepens until its nodes are spent, trying first the moves that did well before."""

    def __init__(self, evaluate: Evaluate, efforts: Mapping[Level, Effort] = EFFORTS) -> None:
        self.evaluate = evaluate
        self.efforts = efforts

    def __call__(self, game: Game[Any, Any, Any], state: Any, seat: Seat, mind: Mind) -> Move:
        effort = self.efforts[mind.level]
        # Shuffled, so that the choice between equal moves varies from game to game.
        moves: list[Move] = mind.chance.shuffled(mind.moves(game, state, seat))
        if len(moves) == 1 or mind.chance.fraction() < effort.blunders:
            return moves[0]
        search = _Search(game, seat, self.evaluate, mind, effort.nodes)
        try:
            for depth in range(1, effort.depth + 1):
                if search.decides(state, moves, depth):
                    break
        except _Spent:
            pass
        return moves[0]


class _Spent(Exception):
    pass


class _Search:
    def __init__(
        self, game: Game[Any, Any, Any], seat: Seat, evaluate: Evaluate, mind: Mind, nodes: int
    ) -> None:
        self.game = game
        self.seat = seat
        self.evaluate = evaluate
        self.mind = mind
        self.nodes = nodes
        self.cutoffs: dict[Move, int] = {}
        self.guessed = False

    def decides(self, state: Any, moves: list[Move], depth: int) -> bool:
        """Brings the best move to the front. True if searching deeper could change nothing."""
        self.guessed = False
        best = -inf
        for move in list(moves):
            value = self.value(state, self.seat, move, depth, best, inf)
            if value > best:
                best = value
                moves.remove(move)
                moves.insert(0, move)
        return abs(best) >= WIN or not self.guessed

    def value(
        self, state: Any, mover: Seat, move: Move, depth: int, alpha: float, beta: float
    ) -> float:
        """What `move` is worth to the searching seat."""
        self.nodes -= 1
        if self.nodes < 0 or (self.nodes % 32 == 0 and self.mind.out_of_time()):
            raise _Spent
        game = self.game
        state, _ = game.apply(state, mover, move, self.mind.chance)
        status = game.status(state)
        if isinstance(status, Result):
            # Depth to spare makes a quick win better, and a slow loss less bad.
            return (status.ranks[1 - self.seat] - status.ranks[self.seat]) * (WIN + depth)
        actor = status.seats[0]
        depth -= actor != mover
        if depth <= 0:
            self.guessed = True
            return self.evaluate(game, state, self.seat)

        cutoffs = self.cutoffs
        mine = actor == self.seat
        for reply in sorted(game.legal_moves(state, actor) or (), key=lambda m: -cutoffs.get(m, 0)):
            value = self.value(state, actor, reply, depth, alpha, beta)
            if mine:
                alpha = max(alpha, value)
            else:
                beta = min(beta, value)
            if alpha >= beta:
                cutoffs[reply] = cutoffs.get(reply, 0) + depth * depth
                break
        return alpha if mine else beta
