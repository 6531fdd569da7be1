"""Ludo's bot comes out early, captures when it can, and keeps its leaders out of reach."""

from parlour_rules.games.race.ludo import BOARD
from parlour_rules.games.race.tokens_bot import CircuitStandings, Planner

# A rival 7 to 12 behind needs a 6 first, or will be within reach on its next turn.
ODDS = dict.fromkeys(range(1, 7), 1 / 6) | dict.fromkeys(range(7, 13), 1 / 24)

BOT = Planner(
    CircuitStandings(
        BOARD,
        ODDS,
        entered=18,
        sheltered=8,
        finished=4,
        bounty=4,
        pairs_hold=lambda game: game.options.blockades,
    ),
    extra_roll=4,
)
