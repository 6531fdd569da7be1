import pytest

from tests.rules.games.boards import (
    bot_move,
    counts,
    ending,
    move,
    moves,
    play,
    reason,
    set_up,
    shows,
    walk,
)
from tests.support.table import Table, refused_start

GAME = "yote"
JUMP = """
    . . . . . o
    . . . . . .
    . . . . . .
    . o . . . .
    x o . o . .
"""
# Seat 0 leaves seat 1 stuck with d1-c1.
HEMMED_IN = """
    x . . .
    x . . .
    o x . x
"""


def test_the_board_is_six_files_by_five_ranks():
    table = Table(GAME)
    assert table.view() == {"board": {}, "hand": [12, 12], "quiet": 0, "removing": False, "turn": 0}
    assert table.legal() == [move(file + rank) for file in "abcdef" for rank in "12345"]
    assert reason(table, "g1") == reason(table, "a6") == "off_board"


def test_a_seat_may_move_with_pieces_in_hand_and_drops_count_as_quiet():
    table = play(Table(GAME), "a1 f5")
    assert table.legal()[:3] == moves("a1-a2 a1-b1 a2")
    shows(play(table, "a1-a2"), board={"a2": 0, "f5": 1}, hand=[11, 11], quiet=3)


def test_a_drop_never_captures():
    assert play(Table(GAME), "a1 b1 c1").view()["board"] == {"a1": 0, "b1": 1, "c1": 0}


@pytest.mark.parametrize(
    ("tried", "why"),
    [
        ("a1-c3", "out_of_reach"),
        ("a1-a3", "out_of_reach"),
        ("a1-b1", "occupied"),
        ("d1-e1", "not_your_piece"),
        ("c3", "empty_hand"),
        ("xb1", "no_removal"),
    ],
)
def test_refusals(tried, why):
    assert reason(set_up(GAME, JUMP), tried) == why


def test_a_piece_neither_steps_diagonally_nor_jumps_a_friend():
    table = set_up(GAME, "x x . . o")
    assert reason(table, "a1-b2") == reason(table, "a1-c1") == "out_of_reach"


def test_capturing_is_optional():
    table = set_up(GAME, JUMP)
    assert table.legal() == moves("a1-a2 a1-c1")
    shows(play(table, "a1-a2"), quiet=1, turn=1)


def test_a_single_jump_takes_one_piece_and_then_any_other():
    table = play(set_up(GAME, JUMP, quiet=79), "a1-c1")
    assert table.events("capture") == [
        {"type": "capture", "seat": 0, "squares": ["b1"], "count": 1}
    ]
    shows(table, removing=True, turn=0)
    assert table.legal() == moves("xb2 xd1 xf5")
    assert reason(table, "c1-e1") == "must_remove"
    assert reason(table, "xc1") == "not_an_enemy"
    shows(play(table, "xf5"), board={"b2": 1, "c1": 0, "d1": 1}, quiet=0, removing=False, turn=1)


def test_the_second_removal_never_takes_from_the_hand():
    shows(play(set_up(GAME, "x o .", hand=[0, 1]), "a1-c1"), hand=[0, 1], removing=False, turn=1)


def test_taking_the_last_piece_wins():
    assert ending(play(set_up(GAME, "x o ."), "a1-c1")) == ("no_pieces", 0)
    assert ending(play(set_up(GAME, "x o . . o"), "a1-c1 xe1")) == ("no_pieces", 0)


def test_a_stuck_seat_is_skipped_and_the_skip_is_not_counted():
    table = play(set_up(GAME, HEMMED_IN), "d1-c1")
    assert table.events()[-1] == {"type": "pass", "seat": 1}
    shows(table, quiet=1, turn=0)


def test_a_seat_that_can_drop_or_jump_is_not_stuck():
    assert play(set_up(GAME, HEMMED_IN, hand=[0, 1]), "d1-c1").to_act == [1]
    assert play(set_up(GAME, HEMMED_IN), "d1-e1").legal() == moves("a1-c1")


def test_a_setup_can_begin_with_a_pass():
    table = set_up(GAME, "x / x / o x x", turn=1)
    assert (table.events(), table.to_act) == ([{"type": "pass", "seat": 1}], [0])


def test_one_piece_each_plays_on_until_eighty_quiet_turns():
    table = play(set_up(GAME, "x . . . o", quiet=78), "a1-a2")
    assert table.result is None
    assert ending(play(table, "e1-e2")) == ("no_capture_limit", None)


def test_impossible_setups_are_refused():
    assert "13 pieces" in refused_start(GAME, setup={"board": {"a1": 0}})
    assert "already over" in refused_start(GAME, setup={"hand": [3, 0]})


def test_known_counts_and_walk():
    assert counts(GAME, 3) == [30, 870, 27180]
    assert walk(Table(GAME)) == (200, "no_capture_limit", None)


def test_the_hard_bot_removes_the_piece_that_could_jump_back():
    assert bot_move(play(set_up(GAME, JUMP), "a1-c1")) == move("xd1")
