"""Where omweso parts from bao. What they share is tested in `test_bao.py`."""

import pytest

from tests.rules.games.boards import counts, walk
from tests.rules.games.sowing.pits import captures, drawn, laid, sow
from tests.support.table import Table, refused_start

FULL_COLUMN = """
    56 . . . . . . 1
     . . . . . . . 3
     . . . . . . . 2
     . . . . . . 2 .
"""


def kinds(table):
    return [event["type"] for event in table.events()]


def test_every_pit_begins_with_two_seeds():
    assert Table("omweso").view() == {"pits": [2] * 32, "quiet": 0, "turns": 0, "turn": 0}


def test_a_full_column_is_captured_and_sown_on_by_itself():
    table = sow(laid("omweso", FULL_COLUMN, quiet=9), 6)
    assert table.events() == [
        {"type": "sow", "seat": 0, "pit": 6, "path": [7, 8]},
        {"type": "capture", "seat": 0, "pit": 31, "seeds": 3},
        {"type": "capture", "seat": 0, "pit": 16, "seeds": 1},
        {"type": "sow", "seat": 0, "pit": None, "path": [9, 10, 11, 12]},
    ]
    assert table.view() == {
        "pits": drawn("""
            56 . . . . . . .
             . . . . . . . .
             . . . 1 1 1 1 3
             . . . . . . . 1
        """),
        "quiet": 0,
        "turns": 1,
        "turn": 1,
    }


def test_from_the_origin_captured_seeds_retrace_the_capturing_handful():
    table = sow(laid("omweso", FULL_COLUMN, resow_from="origin"), 6)
    assert table.events("sow")[1]["path"] == [7, 8, 9, 10]


def test_the_origin_is_the_latest_relay_and_holds_for_a_further_capture():
    before = """
        52 . . . . . 2 1
         . . . . . . 2 2
         . . . . . . 1 1
         . . . . 2 . 1 .
    """
    table = sow(laid("omweso", before, resow_from="origin"), 4)
    paths = [event["path"] for event in table.events("sow")]
    assert paths == [[5, 6], [7, 8], [7, 8, 9], [7, 8, 9, 10]]


@pytest.mark.parametrize(("back", "front"), [(4, 0), (0, 4)])
def test_half_a_column_is_not_captured(back, front):
    before = f"""
        56 . . . . . . {back}
         . . . . . . . {front}
         . . . . . . . 2
         . . . . . . 2 .
    """
    assert kinds(sow(laid("omweso", before), 6)) == ["sow", "sow"]


def test_one_move_can_capture_twice():
    table = sow(Table("omweso"), 0)
    assert [pit for pit, _ in captures(table)] == [31, 16, 27, 20]
    assert table.view()["pits"][:16] == [1, 3, 0, 3, 3, 0] + [3] * 10


def test_a_capture_is_not_a_relay_and_does_not_restart_the_count():
    before = """
        57 . . . . . . 1
         . . . . . . . 1
         . . . . . 1 . 1
         . . . . 2 . 1 .
    """
    first = ["sow", "sow", "capture", "capture", "sow"]
    assert kinds(sow(laid("omweso", before, relay_limit=1), 4)) == [*first, "relay_limit"]
    assert kinds(sow(laid("omweso", before, relay_limit=2), 4)) == [*first, "sow"]


def test_ordinary_play_can_reach_the_relay_limit():
    table = sow(Table("omweso"), 0, 26, 9, 31, 10, 25, 12)
    assert kinds(table)[-1] == "relay_limit"


def test_the_turn_limit_draws_even_on_a_capture():
    table = sow(Table("omweso", setup={"turns": 498}), 0)
    assert table.result is None
    assert captures(sow(table, 26))
    assert table.result == {"ranks": [1, 1], "scores": [None, None], "reason": "turn_limit"}


def test_a_win_on_the_last_turn_stands():
    before = """
        1 . . . . . .  2
        . . . . . . .  2
        . . . . . . . 57
        . . . . . . 2  .
    """
    table = sow(laid("omweso", before, turn_limit=1), 6)
    assert (table.result["reason"], table.result["ranks"]) == ("no_moves", [1, 2])


def test_a_setup_at_the_turn_limit_is_refused():
    assert "turn_limit" in refused_start("omweso", setup={"turns": 10}, turn_limit=10)


def test_move_counts():
    assert counts("omweso", 4) == [16, 184, 2059, 17266]


def test_the_walk():
    assert walk(Table("omweso")) == (14, "no_moves", 1)
