"""The built-in games, as the conformance suite takes them."""

import json
from functools import cache
from pathlib import Path

from parlour_common.languages import Languages
from parlour_common.settings import read_settings
from parlour_rules.conformance.subject import Subject
from parlour_rules.games.chess.mating import could_mate

CODES = ("en", "fr", "sw")
SHELF = Languages(read_settings().languages)
# `<game>.json` here is a setup to be played too. A game whose only secret is a script needs one.
SETUPS = Path(__file__).parent / "setups"
# Left to itself, random play clears two thousand right digits before it fills the grid.
SHORTER = {"sudoku": {"max_clears": 20}}


class BuiltIn(Subject):
    def forfeit_draws(self, position, leaver):
        """Only by resigning to a side that could never mate."""
        return self.id == "chess" and not could_mate(position.state.fen.board, 1 - leaver)


@cache
def subject(game):
    path = SETUPS / f"{game}.json"
    found = BuiltIn(game, SHELF, CODES, json.loads(path.read_bytes()) if path.exists() else None)
    found.shorter = SHORTER.get(game, {})
    return found
