"""Where ayo parts from oware. What they share is tested in `test_oware.py`."""

from tests.rules.games.sowing.pits import captures, laid, open_pits, sow
from tests.support.table import Table

ONLY_A_SLAM = [0, 0, 0, 0, 0, 2, 1, 1, 0, 0, 0, 0]


def test_a_grand_slam_is_refused_while_there_is_another_move():
    table = laid(
        "ayo",
        """
        . . . . 1 1
        1 . . . . 2
        """,
    )
    assert open_pits(table) == [0]
    refusal = table.refusal("sow", pit=5)
    assert refusal.reason == "grand_slam"
    assert "pit 0" in refusal.detail


def test_a_forced_grand_slam_captures_and_can_draw():
    table = Table("ayo", setup={"pits": ONLY_A_SLAM, "stores": [20, 24]})
    assert open_pits(table) == [5]
    assert captures(sow(table, 5)) == [(7, 2), (6, 2)]
    assert table.result == {"ranks": [1, 1], "scores": [24, 24], "reason": "no_moves"}


def test_a_forced_grand_slam_can_make_a_majority():
    table = sow(Table("ayo", setup={"pits": ONLY_A_SLAM, "stores": [22, 22]}), 5)
    assert table.result == {"ranks": [1, 2], "scores": [26, 22], "reason": "majority"}


def test_when_every_move_is_a_grand_slam_any_will_do_and_the_mover_sweeps_the_rest():
    table = Table("ayo", setup={"pits": [0, 0, 0, 0, 2, 1, 1] + [0] * 5, "stores": [21, 23]})
    assert open_pits(table) == [4, 5]
    assert sow(table, 5).events("sweep") == [{"type": "sweep", "seat": 0, "seeds": 2}]
    assert table.result == {"ranks": [1, 2], "scores": [25, 23], "reason": "no_moves"}


def test_feeding_comes_before_the_ban_on_grand_slams():
    table = laid(
        "ayo",
        """
        . . . . .  .
        1 . . . . 17
        """,
    )
    assert open_pits(table) == [5]
    assert table.refusal("sow", pit=0).reason == "must_feed"
    assert len(captures(sow(table, 5))) == 6


def test_of_the_moves_that_feed_a_grand_slam_is_dropped():
    table = laid(
        "ayo",
        """
        . . . .  . .
        1 . . . 18 1
        """,
    )
    assert open_pits(table) == [5]
    assert "pit 5" in table.refusal("sow", pit=0).detail
    assert table.refusal("sow", pit=4).reason == "grand_slam"
