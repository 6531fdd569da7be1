"""Pachisi's bot plays for bonus steps, and ends its roll on safe squares or in blockades."""

from collections import Counter
from itertools import product

from parlour_rules.games.race.pachisi import BOARD, CAPTURE_BONUS
from parlour_rules.games.race.tokens_bot import CircuitStandings, Planner

COVERED = Counter(
    distance
    for one, other in product(range(1, 7), repeat=2)
    for distance in {one, other, one + other}
)

BOT = Planner(
    CircuitStandings(
        BOARD,
        odds={distance: rolls / 36 for distance, rolls in COVERED.items()},
        entered=12,
        sheltered=8,
        finished=8,
        bounty=CAPTURE_BONUS,
        pairs_hold=lambda game: True,
    ),
    # Only the dice decide who rolls next.
    extra_roll=0,
)
