"""The international draughts bot holds the centre and its back row, and races for a king."""

from parlour_rules.bots import AlphaBeta, efforts_up_to
from parlour_rules.engine import Seat
from parlour_rules.games.grid.international_draughts import InternationalDraughts, State
from parlour_rules.games.grid.international_draughts_board import BOARD, span
from parlour_rules.games.grid.pursuit import PIECE, lead

# A flying king's worth in men.
KING = 3
LONG_DIAGONAL = BOARD.bits("5 10 14 19 23 28 32 37 41 46")
# What a White man is worth besides, in each region. Black's are the same, turned about.
_WHITE_POSTS = (
    (span(6, 10), 40),
    (span(11, 15), 18),
    (span(16, 20), 6),
    (BOARD.bits("22 23 24 27 28 29"), 5),
    (BOARD.bits("32 33 34 37 38 39 42 43"), 3),
    (BOARD.bits("47 48 49"), 7),
    (BOARD.bits("16 25 26 35 36 45 46"), -3),
)
POSTS = (
    _WHITE_POSTS,
    tuple(
        (sum(BOARD.bit[str(51 - int(name))] for name in BOARD.names(region)), worth)
        for region, worth in _WHITE_POSTS
    ),
)


def evaluate(game: InternationalDraughts, state: State, seat: Seat) -> float:
    worth = lead(force(state, seat), force(state, 1 - seat))
    worth += placing(state, seat) - placing(state, 1 - seat)
    # A lead is worth little once the count towards a draw has begun.
    return worth if state.countdown is None else worth / 4


def force(state: State, seat: Seat) -> int:
    own = state.pieces[seat] & ~state.jumped
    return own.bit_count() + (KING - 1) * (own & state.kings).bit_count()


def placing(state: State, seat: Seat) -> int:
    own = state.pieces[seat]
    men = own & ~state.kings
    worth = 20 if own & state.kings & LONG_DIAGONAL else 0
    for region, each_man in POSTS[seat]:
        worth += each_man * (men & region).bit_count()
    return worth


BOT = AlphaBeta(
    evaluate,
    efforts_up_to(2_500, ample_lead=4 * PIECE),
    remembers=True,
    forcing=lambda state: bool(state.jumps),
)
