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

GAME = "morabaraba"
# Seat 0 closes a mill with g4-g1. Seat 1 has one on rank 7, and loose cows on b4 and d5.
MILL_IN_ONE = """
    o - - o - - o
    - . - . - . -
    - - . o . - -
    . o . - . . x
    - - x . . - -
    - . - . - . -
    x - - x - - .
"""
THREE_EACH = """
    o - - o - - .
    - . - . - . -
    - - . o . - -
    . . . - . . .
    - - . . x - -
    - . - . - . -
    x - - x - - .
"""
FILLING = "a1 d1 g1 b2 d2 f2 d3 c3 b4 e3 c4 a4 e4 f4 g4 c5 d5 e5 b6 d6 f6 a7 d7 g7"


def test_cows_are_placed_in_turn_before_any_moves():
    table = play(Table(GAME), "a1 g7 d2")
    assert table.view() == {
        "board": {"a1": 0, "d2": 0, "g7": 1},
        "hand": [10, 11],
        "quiet": 0,
        "removing": False,
        "turn": 1,
    }
    assert reason(table, "a1") == "occupied"
    assert reason(table, "d4") == "off_board"
    assert reason(table, "g7-d7") == "must_place"
    assert reason(table, "xa1") == "no_removal"


def test_a_cow_steps_to_a_neighbour_along_a_line():
    table = set_up(GAME, MILL_IN_ONE)
    assert table.legal() == moves("a1-a4 a1-b2 c3-b2 c3-c4 c3-d3 d1-d2 d1-g1 g4-f4 g4-g1")
    assert reason(table, "a1-g1") == "not_adjacent"
    assert reason(table, "b4-a4") == "not_your_piece"
    assert reason(table, "g1") == "empty_hand"
    shows(play(table, "a1-b2"), quiet=1, turn=1)


@pytest.mark.parametrize("line", ["a1 b2 c3", "g1 f2 e3", "a7 b6 c5", "g7 f6 e5", "d1 d2 d3"])
def test_a_mill_while_placing_earns_a_shot(line):
    first, second, third = line.split()
    table = play(Table(GAME), f"{first} a4 {second} g4 {third}")
    assert table.events("mill") == [{"type": "mill", "seat": 0, "squares": sorted(line.split())}]
    assert table.legal() == moves("xa4 xg4")
    assert reason(table, "d7") == "must_remove"
    play(table, "xa4")
    assert table.events() == [{"type": "capture", "seat": 0, "squares": ["a4"], "count": 1}]
    shows(table, hand=[9, 10], removing=False, turn=1)


@pytest.mark.parametrize("placed", ["b4 a1 c4 g7 e4", "d2 a1 d3 g7 d5"])
def test_no_line_crosses_the_centre(placed):
    shows(play(Table(GAME), placed), removing=False, turn=1)


def test_two_mills_at_once_earn_one_shot():
    table = play(Table(GAME), "d1 b6 g1 f6 a4 d5 a7 e4 a1")
    assert len(table.events("mill")) == 2
    shows(play(table, "xb6"), removing=False, turn=1)


def test_a_shot_lapses_with_no_enemy_on_the_board():
    table = Table(GAME, setup={"board": {"a1": 0, "d1": 0}, "hand": [5, 5]})
    shows(play(table, "g1"), hand=[4, 5], removing=False, turn=1)


def test_cows_in_a_mill_are_protected():
    table = play(set_up(GAME, MILL_IN_ONE, quiet=7), "g4-g1")
    assert table.legal() == moves("xb4 xd5")
    assert reason(table, "xa7") == "protected"
    assert reason(table, "xa1") == reason(table, "xb2") == "not_an_enemy"
    shows(play(table, "xb4"), quiet=0, turn=1)


def test_any_cow_may_be_shot_when_all_are_in_mills():
    table = play(set_up(GAME, MILL_IN_ONE.replace("o .", ". .")), "g4-g1")
    assert table.legal() == moves("xa7 xd7 xg7")
    assert ending(play(table, "xd7")) == ("too_few_pieces", 0)


def test_a_standing_mill_earns_nothing_until_it_is_opened_and_closed():
    table = play(set_up(GAME, MILL_IN_ONE), "g4-g1 xb4 d5-e5")
    shows(table, removing=False, turn=0)
    shows(play(table, "g1-g4 e5-d5 g4-g1"), removing=True, turn=0)


def test_three_cows_fly_unless_the_option_is_off():
    table = set_up(GAME, THREE_EACH)
    assert len(table.legal()) == 3 * 18
    shows(play(table, "e3-g1"), removing=True)
    assert reason(set_up(GAME, THREE_EACH, flying=False), "e3-g1") == "not_adjacent"


def test_cows_in_hand_count_towards_the_three():
    table = set_up(GAME, THREE_EACH, hand=[1, 1])
    assert reason(table, "e3-g1") == "must_place"
    assert play(table, "g1 xa7").result is None


def test_a_full_board_loses_for_seat_0_or_draws_by_option():
    assert ending(play(Table(GAME), FILLING)) == ("no_moves", 1)
    assert ending(play(Table(GAME, full_board_draw=True), FILLING)) == ("board_full", None)


def test_a_mill_that_fills_the_board_still_shoots():
    swapped = {"d7": "d6", "d6": "d7", "d5": "c5", "c5": "d5", "b6": "e5", "e5": "b6"}
    points = [swapped.get(point, point) for point in FILLING.split()[:-1]]
    board = {point: index % 2 for index, point in enumerate(points)}
    table = Table(GAME, setup={"board": board, "hand": [0, 1], "turn": 1}, full_board_draw=True)
    shows(play(table, "g7"), removing=True, turn=1)


def test_fifty_turns_without_a_mill_draw():
    assert play(set_up(GAME, MILL_IN_ONE, quiet=48), "a1-a4").result is None
    table = set_up(GAME, MILL_IN_ONE, quiet=49)
    assert ending(play(table, "a1-a4")) == ("no_capture_limit", None)


def test_a_mill_on_the_last_turn_averts_the_draw():
    assert play(set_up(GAME, MILL_IN_ONE, quiet=49), "g4-g1 xb4").result is None


def test_placements_do_not_count_towards_the_limit():
    shows(play(Table(GAME, no_capture_limit=1), "a1 d1 g1"), quiet=0, turn=1)


@pytest.mark.parametrize(
    ("setup", "complaint"),
    [
        ({"board": {"a1": 1}}, "Seat 1 has 13 pieces"),
        ({"board": {"a2": 0}, "hand": [5, 5]}, "no a2"),
        ({"hand": [5, 4]}, "hands are equal"),
        ({"hand": [-1, 0]}, "hand"),
        ({"hand": [2, 2]}, "already over"),
        ({"removing": True}, "removing"),
    ],
)
def test_impossible_setups_are_refused(setup, complaint):
    assert complaint in refused_start(GAME, setup=setup)


def test_known_counts_and_walk():
    assert counts(GAME, 3) == [24, 552, 12144]
    assert walk(Table(GAME)) == (110, "too_few_pieces", 1)


def test_the_hard_bot_blocks_a_mill():
    assert bot_move(play(Table(GAME), "a1 d6 b2")) == move("c3")
