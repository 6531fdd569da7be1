"""Ayo's bot judges a position as oware's does."""

from parlour_rules.games.sowing.oware_bot import evaluate
from parlour_rules.games.sowing.seeds_bot import searching

BOT = searching(evaluate, nodes=2_500)
