"""Wires the referee to the registered games and the shelf of packs."""

from parlour_rules.engine.referee import Referee
from parlour_rules.games import all_games
from parlour_rules.packs.shelf import PackShelf

shelf = PackShelf()
referee = Referee(all_games(), shelf)
