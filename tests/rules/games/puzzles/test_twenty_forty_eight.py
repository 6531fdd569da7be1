from collections import Counter

import pytest

from parlour_rules.engine import Chance
from parlour_rules.selfplay import random_play, seed_for
from tests.support.packs import bot_move
from tests.support.table import Table, plain, refused_start

EMPTY = [0, 0, 0, 0]
CORNER = [{"at": "d1", "value": 2}]
# Sliding the bottom row left leaves room for one last tile.
CROWDED = [[2, 4, 2, 4], [4, 2, 4, 2], [2, 4, 2, 4], [0, 8, 16, 32]]


def table(board, spawns=CORNER, **options):
    return Table("2048", setup={"board": board, "spawns": spawns}, **options)


def tiles(view):
    return [tile for row in view["board"] for tile in row if tile]


def test_a_run_opens_with_two_tiles():
    view = Table("2048").view()
    assert len(tiles(view)) == 2
    assert (view["score"], view["won"]) == (0, False)


def test_scripted_spawns_supply_the_opening_tiles():
    spawns = [{"at": "a4", "value": 4}, *CORNER]
    board = Table("2048", setup={"spawns": spawns}).view()["board"]
    assert board == [[4, 0, 0, 0], EMPTY, EMPTY, [0, 0, 0, 2]]


@pytest.mark.parametrize(
    ("before", "after", "score"),
    [
        ([2, 2, 2, 0], [4, 2, 0, 0], 4),
        ([2, 2, 2, 2], [4, 4, 0, 0], 8),
        ([4, 2, 2, 0], [4, 4, 0, 0], 4),
        ([2, 2, 4, 8], [4, 4, 8, 0], 4),
        ([8, 0, 0, 8], [16, 0, 0, 0], 16),
        ([0, 2, 4, 2], [2, 4, 2, 0], 0),
    ],
)
def test_pairs_merge_once_from_the_side_slid_toward(before, after, score):
    def column(line):
        return [[tile, 0, 0, 0] for tile in line]

    def row(line):
        return [line, EMPTY, EMPTY, EMPTY]

    for way, draw, order in (
        ("left", row, 1),
        ("right", row, -1),
        ("up", column, 1),
        ("down", column, -1),
    ):
        view = table(draw(before[::order])).play("slide", direction=way).view()
        *top, bottom = draw(after[::order])
        assert (view["board"], view["score"]) == ([*top, [*bottom[:3], 2]], score)


def test_events_follow_each_tile():
    assert table([[2, 0, 2, 8], EMPTY, EMPTY, EMPTY]).play("slide", direction="left").events() == [
        {"type": "slide", "seat": 0, "direction": "left", "tiles": [["c4", "a4"], ["d4", "b4"]]},
        {"type": "merge", "seat": 0, "at": "a4", "value": 4},
        {"type": "spawn", "seat": 0, "at": "d1", "value": 2},
    ]


def test_only_slides_that_change_the_board_are_legal():
    run = table([[2, 4, 0, 0], EMPTY, EMPTY, EMPTY])
    assert [move["direction"] for move in run.legal()] == ["down", "right"]
    assert run.refusal("slide", direction="left").reason == "no_change"
    run = table([EMPTY, [0, 2, 0, 0], EMPTY, EMPTY])
    assert [move["direction"] for move in run.legal()] == ["up", "down", "left", "right"]


def test_a_spawn_on_a_taken_square_is_spent():
    spawns = [{"at": "a1", "value": 4}, {"at": "b4", "value": 4}]
    run = table([EMPTY, EMPTY, EMPTY, [0, 0, 0, 8]], spawns).play("slide", direction="left")
    assert run.events("spawn")[0]["at"] != "a1"
    assert run.play("slide", direction="right").view()["board"][0][1] == 4


def test_play_goes_on_after_the_goal():
    run = table([[1024, 1024, 0, 0], EMPTY, EMPTY, EMPTY]).play("slide", direction="left")
    assert (run.view()["won"], run.result, len(run.events("goal"))) == (True, None, 1)
    assert not run.play("slide", direction="down").events("goal")


@pytest.mark.parametrize(("goal", "reason"), [(64, "no_moves"), (32, "goal_reached")])
def test_the_run_ends_when_nothing_can_move(goal, reason):
    run = table(CROWDED, goal=goal).play("slide", direction="left")
    assert run.result == {"ranks": [1], "scores": [0], "reason": reason}


def test_the_end_is_judged_after_the_new_tile():
    run = table(CROWDED, [{"at": "d1", "value": 4}]).play("slide", direction="left")
    assert [move["direction"] for move in run.legal()] == ["up", "down"]


def test_resigning_keeps_the_score():
    run = table([[4, 4, 0, 0], EMPTY, EMPTY, EMPTY]).play("slide", direction="left").leave(0)
    assert run.result == {"ranks": [1], "scores": [8], "reason": "resigned"}


def test_new_tiles_are_spread_evenly_and_one_in_ten_is_a_four():
    game, chance = Table("2048").position.game, Chance(seed_for("spawns"))
    spawns = [event for _ in range(4000) for event in game.start(None, chance)[1]]
    squares = Counter(spawn.at for spawn in spawns)
    # Chi-squared with 15 degrees of freedom passes 37.7 one time in a thousand.
    assert len(squares) == 16
    assert sum((count - 500) ** 2 / 500 for count in squares.values()) < 37.7
    assert 720 < sum(spawn.value == 4 for spawn in spawns) < 880


def test_the_tiles_add_up_to_all_that_has_spawned():
    run = Table("2048")
    total = sum(tiles(run.view()))
    for _, step in random_play(run.position, Chance(seed_for(0))):
        total += sum(event["value"] for event in plain(step.events) if event["type"] == "spawn")
        assert sum(tiles(plain(step.position.view(0)))) == total


def test_a_hint_avoids_a_slide_that_is_sure_to_lose():
    run = table([[16, 32, 64, 128], [32, 64, 128, 256], [8, 16, 32, 64], [0, 8, 16, 32]])
    assert [move["direction"] for move in run.legal()] == ["down", "left"]
    assert bot_move(run)["direction"] == "left"


@pytest.mark.parametrize(
    ("board", "fault"),
    [
        ([EMPTY] * 4, "already over"),
        ([[2, 4, 2, 4], [4, 2, 4, 2]] * 2, "already over"),
        ([[3, 0, 0, 0], EMPTY, EMPTY, EMPTY], "board"),
        ([[2, 0, 0, 0], EMPTY, EMPTY], "board"),
    ],
)
def test_impossible_setups(board, fault):
    assert fault in refused_start("2048", setup={"board": board})
