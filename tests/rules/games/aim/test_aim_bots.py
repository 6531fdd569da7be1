"""What each bot knows. How strong it is belongs to benchmarks/bots.py."""

from math import dist, inf
from statistics import mean

import pytest

from parlour_rules.bots import LEVELS, Mind
from parlour_rules.bots.choosing import choose
from parlour_rules.engine import Chance
from parlour_rules.selfplay import seed_for
from tests.rules.games.aim.shots import told
from tests.support.table import Table, plain


def bot_move(game, level="hard", seed=0):
    return plain(choose(game.position, game.to_act[0], Mind(level, Chance(seed_for(seed)), inf)))


@pytest.mark.parametrize(
    ("game", "level", "ending"),
    [
        ("pool", "medium", "eight_potted"),
        ("carrom", "medium", "all_potted"),
        ("darts", "medium", "checkout"),
        ("archery", "easy", "ends_complete"),
        ("bowling", "easy", "frames_complete"),
        ("golf", "easy", "holes_complete"),
    ],
)
def test_a_bot_plays_a_game_to_its_proper_end(game, level, ending):
    table, moves = Table(game, 1), 0
    while table.result is None:
        table.play(bot_move(table, level, moves := moves + 1))
    assert table.result["reason"] == ending


@pytest.mark.parametrize(
    ("game", "setup", "error"),
    [
        ("darts", {}, lambda move: dist((move["x"], move["y"]), (0, 1030))),
        ("archery", {"winds": [[200, 9]]}, lambda move: dist((move["x"], move["y"]), (-200, -9))),
        ("bowling", {}, lambda move: abs(move["dx"] - 265)),
        ("golf", {}, lambda move: abs(move["dx"])),
    ],
)
def test_a_better_bot_has_a_steadier_hand_but_none_is_perfect(game, setup, error):
    table = Table(game, setup=setup)
    easy, medium, hard = (
        mean(error(bot_move(table, level, seed)) for seed in range(50)) for level in LEVELS
    )
    assert easy > medium > hard > 0


def test_the_pool_bot_cuts_a_ball_in_and_leaves_an_easier_eight_alone():
    game = Table("pool", setup={"balls": {"cue": [1270, 500], "8": [1270, 150], "1": [2200, 300]}})
    assert told(game.play(bot_move(game)), "potted", "disc") == ["1"]


def test_the_pool_bot_uses_ball_in_hand():
    balls = {"cue": [200, 635], "8": [300, 635], "1": [2300, 400]}
    game = Table("pool", ball_in_hand=True, setup={"balls": balls})
    move = bot_move(game.play("shoot", dx=0, dy=1, power=1))
    assert "cue" in move and told(game.play(move), "potted", "disc") == ["1"]


@pytest.mark.parametrize(("seat", "coin"), [(0, "w1"), (1, "b1")])
def test_the_carrom_bot_pots_its_own_colour(seat, coin):
    setup = {"coins": {"w1": [620, 600], "b1": [120, 140]}, "counts": [8, 8], "turn": seat}
    game = Table("carrom", setup=setup)
    assert told(game.play(bot_move(game)), "credited", "disc") == [coin]


@pytest.mark.parametrize(
    ("needed", "double_out", "bed"), [(32, True, "D16"), (41, True, "S9"), (17, False, "S17")]
)
def test_the_darts_bot_plans_its_finish(needed, double_out, bed):
    game = Table("darts", 1, wobble=0, double_out=double_out, setup={"remaining": [needed]})
    assert told(game.play(bot_move(game)), "dart", "bed") == [bed]


def test_the_archery_bot_learns_a_gust_only_from_its_first_arrow():
    game = Table("archery", wobble=0, gust=500)
    first, second = (told(game.play(bot_move(game)), "arrow", "points")[0] for _ in range(2))
    assert first < 9 and second == 10


def test_the_bowling_bot_picks_up_a_corner_pin():
    game = Table("bowling", 1, setup={"rolls": [[9]]})
    assert game.play(bot_move(game)).events("spare")
