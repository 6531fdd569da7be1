"""Small packs and bots' moves, for the tests of the games that read packs."""

import json

from parlour_rules.bots import Mind
from parlour_rules.bots.choosing import choose
from parlour_rules.catalogue import shelf
from parlour_rules.engine import Chance
from parlour_rules.packs.reading import read_pack
from parlour_rules.selfplay import seed_for
from tests.support.table import plain


def uploaded(kind, rows, language=""):
    """Puts a pack on the shelf, and gives the `pack_hash` for a `Table`."""
    return shelf.keep(read_pack(json.dumps(rows).encode(), kind, language).content).hash


def question(text, **more):
    """A row whose right answer is always `right`."""
    wrong = ["wrong 1", "wrong 2", "wrong 3"]
    return {"question": text, "correct_answer": "right", "incorrect_answers": wrong} | more


def bot_move(table, level="hard", seed=0):
    """The move of a bot that has all the time it wants."""
    mind = Mind(level, Chance(seed_for(seed)), clock=lambda: 0.0)
    return plain(choose(table.position, table.to_act[0], mind))
