"""Wires the referee to the built-in and packaged games, and the shelf of packs."""

from parlour_rules.engine.referee import Referee
from parlour_rules.packages.finding import every_game
from parlour_rules.packs.shelf import PackShelf

shelf = PackShelf()
referee = Referee(every_game(), shelf)
