import pytest

from tests.rules.games.boards import bot_move
from tests.rules.games.sowing.pits import laid

TWO_ROWS = """
    4 4 4 2 1 2
    1 1 1 1 4 1
"""
EXTRA_MOVE_FIRST = """
    1 1 1 1 1 20
    . . . . 1  1
"""
FOUR_ROWS = """
    1 . . . . . .  2
    . . . . . . . 55
    . . . . . . .  2
    2 . . . . . 2  .
"""


@pytest.mark.parametrize(
    ("game", "picture", "best"),
    [("oware", TWO_ROWS, 4), ("ayo", TWO_ROWS, 4), ("kalah", EXTRA_MOVE_FIRST, 5)],
)
def test_hard_finds_the_move_that_wins_most_seeds(game, picture, best):
    assert bot_move(laid(game, picture))["pit"] == best


@pytest.mark.parametrize("game", ["bao", "omweso"])
def test_hard_raids_the_full_pit(game):
    assert bot_move(laid(game, FOUR_ROWS))["pit"] == 6
