"""Shorthand for the tests of card and tile games."""

from parlour_rules.bots import Mind
from parlour_rules.bots.choosing import choose
from parlour_rules.engine import Chance
from parlour_rules.selfplay import seed_for
from tests.support.table import Table, plain


def split(text):
    """`"AS 2H | KD"` as a list of cards for each seat."""
    return [part.split() for part in text.split("|")]


def playable(table):
    return [move["card"] for move in table.legal() if move["type"] == "play"]


def lay(table, cards):
    for card in cards.split():
        table.play("play", card=card)
    return table


def bot_move(table, level="hard", seed=0):
    mind = Mind(level, Chance(seed_for(seed)), think_s=600, may_decline=True)
    return plain(choose(table.position, table.to_act[0], mind))


def redeals(table, seat, count=40):
    game, state = table.position.game, table.position.state
    return [game.redeal(state, seat, Chance(seed_for(number))) for number in range(count)]


def tricks_table(game, hands, setup, **options):
    """A trick game just before a lead. Unless the setup says, seat 0 took the tricks gone."""
    hands = split(hands)
    gone = (8 if game == "belote" else 13) - len(hands[0])
    return Table(game, setup={"hands": hands, "tricks": [gone, 0, 0, 0]} | setup, **options)
