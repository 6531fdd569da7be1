"""Chess's bot. The levels differ in how far they look, and in how often they do not look."""

from collections.abc import Mapping

from parlour_rules.bots import Effort, Level, Mind
from parlour_rules.engine import Seat
from parlour_rules.games.chess.chess import Chess, State
from parlour_rules.games.chess.plies import legal_plies
from parlour_rules.games.chess.search import Search
from parlour_rules.games.chess.wire import MovePiece, listed

# Depth is in plies, after which captures are still followed to their end.
EFFORTS: Mapping[Level, Effort] = {
    "easy": Effort(depth=1, nodes=300, blunders=0.35),
    "medium": Effort(depth=2, nodes=1_500, blunders=0.05),
    "hard": Effort(depth=20, nodes=4_000, ample_lead=500),
}
# Each move gets a bonus of under this many hundredths of a pawn, so that games differ.
WHIM = 6


def think(game: Chess, state: State, seat: Seat, mind: Mind) -> MovePiece:
    effort = EFFORTS[mind.level]
    plies = legal_plies(state.fen.board)
    if len(plies) == 1 or mind.chance.fraction() < effort.blunders:
        return listed(mind.chance.choice(plies))
    clock_limit = 2 * game.options.no_capture_limit
    search = Search(state.fen, state.seen, clock_limit, effort, mind.out_of_time)
    return listed(search.choose({ply: mind.chance.below(WHIM) for ply in plies}))


BOT = think
