"""The bot of both morris games values pieces, mills about to close and room to move."""

from typing import Any

from parlour_rules.bots import AlphaBeta
from parlour_rules.bots.alpha_beta import efforts_up_to
from parlour_rules.engine import Seat
from parlour_rules.games.bitboard import each
from parlour_rules.games.mills.morris import Morris, State

PIECE = 100
MILL = 14
PAIR = 6
STEP = 5
# For points at which a mill can be closed: on the seat's own turn, and beyond the one that its
# opponent has time to block.
SHOT = 70
SPARE_SHOT = 45


def evaluate(game: Morris[Any], state: State, seat: Seat) -> float:
    return strength(game, state, seat) - strength(game, state, 1 - seat)


def strength(game: Morris[Any], state: State, seat: Seat) -> int:
    board = game.board
    own, enemy = state.pieces[seat], state.pieces[1 - seat]
    worth = PIECE * (own.bit_count() + state.hand[seat])
    from_anywhere = game.captures_while_placing if state.hand[seat] else game.flies(state, seat)
    shots = 0
    for line in board.lines:
        if line & enemy:
            continue
        gap = line & ~own
        if not gap:
            worth += MILL
        elif gap.bit_count() == 1:
            worth += PAIR
            if from_anywhere or board.neighbours[gap] & own & ~line:
                shots |= gap
    if shots:
        if state.hand[seat] and not game.captures_while_placing:
            worth += MILL * shots.bit_count()
        else:
            worth += SHOT if seat == state.turn else SPARE_SHOT * (shots.bit_count() > 1)
    empty = board.empty(state.pieces)
    return worth + STEP * sum([(board.neighbours[one] & empty).bit_count() for one in each(own)])


BOT = AlphaBeta(evaluate, efforts_up_to(2_500), remembers=True)
