from itertools import product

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

GAME = "seega"
# Seat 0 traps b2 with c1-c2.
TRAP = """
    o . . . o
    . . . . .
    . . . . .
    x o . . .
    . . x . x
"""
# Seat 0 shuts seat 1 in with c1-b1.
CORNERED = """
    x . . . .
    o . x . .
"""


def fill(table, second):
    """Places every piece: seat 1 on the four squares given and eight others."""
    rest = [one["at"] for one in table.legal() if one["at"] not in second.split()]
    squares = (rest[:12], second.split() + rest[12:])
    while any(table.view()["hand"]):
        table.play(move(squares[table.to_act[0]].pop()))
    return table


def test_pieces_are_placed_two_to_a_turn_and_never_on_the_centre():
    table = Table(GAME)
    assert [play(table, at).to_act for at in ("a1", "a2", "a3", "a4")] == [[0], [1], [1], [0]]
    board = {"a1": 0, "a2": 0, "a3": 1, "a4": 1}
    assert table.view() == {"board": board, "hand": [10, 10], "quiet": 0, "extra": False, "turn": 0}
    assert reason(table, "c3") == "centre"
    assert reason(table, "f1") == "off_board"
    assert reason(table, "a1-b1") == "must_place"


def test_placing_never_captures():
    table = play(Table(GAME), "a1 e5 b1 e4 c1")
    assert table.view()["board"]["b1"] == 1


def test_seat_0_slides_first_unless_the_option_says_otherwise():
    assert fill(Table(GAME), "c2 c4 d3 e3").legal() == moves("b3-c3")
    table = fill(Table(GAME, first_slide=1), "c2 c4 d3 e3")
    assert table.legal() == moves("c2-c3 c4-c3 d3-c3")


def test_a_seat_can_be_blocked_before_its_first_slide():
    assert ending(fill(Table(GAME), "b3 c2 c4 d3")) == ("no_moves", 1)
    table = fill(Table(GAME, blocked="pass"), "b3 c2 c4 d3")
    assert table.events("pass") == [{"type": "pass", "seat": 0}]
    shows(table, quiet=0, turn=1)


def test_a_slide_is_one_square_along_a_rank_or_file():
    table = set_up(GAME, TRAP)
    assert table.legal() == moves("a2-a1 a2-a3 c1-b1 c1-c2 c1-d1 e1-d1 e1-e2")
    assert reason(table, "c1-d2") == reason(table, "e1-e3") == "not_adjacent"
    assert reason(table, "d4") == "empty_hand"


def test_a_capture_earns_a_move_by_any_piece_in_the_same_turn():
    table = play(set_up(GAME, TRAP, quiet=39), "c1-c2")
    assert table.events("capture") == [
        {"type": "capture", "seat": 0, "squares": ["b2"], "count": 1}
    ]
    shows(table, extra=True, turn=0)
    shows(play(table, "e1-e2"), extra=False, quiet=0, turn=1)
    shows(play(table, "a5-a4"), quiet=1)


def test_the_extra_move_can_earn_another():
    picture = """
        . x . . o
        . o . . .
        x o . . .
        . . x . .
    """
    table = set_up(GAME, picture)
    shows(
        play(table, "c1-c2 a2-b2"), board={"b2": 0, "b4": 0, "c2": 0, "e4": 1}, extra=True, turn=0
    )


def test_one_move_captures_in_several_directions_and_from_the_centre():
    picture = """
        . . x . .
        . . o . .
        x o . o x
        . . x . .
        . . . . .
    """
    table = set_up(GAME, picture)
    assert play(table, "c2-c3").events("capture")[0]["squares"] == ["b3", "c4", "d3"]
    assert ending(table) == ("no_pieces", 0)
    shows(table, extra=False)


@pytest.mark.parametrize(
    ("picture", "slide"),
    [
        ("x o o . x", "e1-d1"),
        (". x . / o . o", "b2-b1"),
        ("x o x / . . . / x . .", "a1-b1"),
        (". . x / . o . / . x .", "b1-a1"),
        (". x o . x / . / .", "e3-d3"),
        (". o . / x . . / .", "a2-a3"),
    ],
    ids=["run of two", "between two", "standing trap", "diagonal", "on centre", "empty centre"],
)
def test_what_does_not_capture(picture, slide):
    table = set_up(GAME, picture)
    before = len(table.view()["board"])
    assert len(play(table, slide).view()["board"]) == before
    shows(table, quiet=1, turn=1)


def test_a_piece_on_the_centre_helps_to_capture():
    table = set_up(GAME, ". o x / x . . / .")
    assert ending(play(table, "a2-a3")) == ("no_pieces", 0)


def test_a_blocked_seat_loses_even_at_the_limit():
    assert ending(play(set_up(GAME, CORNERED, quiet=39), "c1-b1")) == ("no_moves", 0)


def test_a_skipped_turn_is_not_counted():
    table = play(set_up(GAME, CORNERED, blocked="pass"), "c1-b1")
    assert table.events()[-1] == {"type": "pass", "seat": 1}
    shows(table, quiet=1, turn=0)


def test_a_setup_can_begin_with_a_pass():
    table = set_up(GAME, "x . / o x", turn=1, blocked="pass")
    assert (table.events(), table.to_act) == ([{"type": "pass", "seat": 1}], [0])


def test_the_limit_draws_whatever_the_count_and_nobody_then_passes():
    table = play(set_up(GAME, CORNERED, quiet=39, blocked="pass"), "c1-b1")
    assert ending(table) == ("no_capture_limit", None)
    assert table.events("pass") == []


def test_a_setup_takes_just_the_hands_that_placing_reaches():
    table, reached = Table(GAME), set()
    while any(hand := table.view()["hand"]):
        reached.add((*hand, *table.to_act))
        table.play(table.legal()[0])
    for first, second, turn in product(range(13), range(1, 13), (0, 1)):
        setup = {"board": {"a1": 0} if first == 0 else {}, "hand": [first, second], "turn": turn}
        if (first, second, turn) in reached:
            assert Table(GAME, setup=setup).to_act == [turn]
        else:
            assert "never leaves hands" in refused_start(GAME, setup=setup)


def test_a_setup_cannot_fill_the_centre_while_placing():
    assert "centre" in refused_start(GAME, setup={"board": {"c3": 0}, "hand": [10, 10]})


def test_known_counts_and_walk():
    assert counts(GAME, 3) == [24, 552, 12144]
    assert walk(Table(GAME)) == (131, "no_capture_limit", None)


def test_the_hard_bot_takes_a_square_beside_the_centre_before_it_is_too_late():
    table = play(Table(GAME), "a1 a5 b3 c2")
    for _ in range(2):
        table.play(bot_move(table))
    assert {"c4", "d3"} & set(table.view()["board"])
