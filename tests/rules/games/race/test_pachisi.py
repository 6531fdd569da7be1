from itertools import product

import pytest

from tests.support.table import Table, refused_start

YARD = [-1] * 4


def rolled(red, green=YARD, dice=(1, 2), **options):
    """Red has rolled. Green's position p is red's p + 34, or p - 34."""
    return Table("pachisi", setup={"tokens": [red, green], "dice": dice}, **options).play("roll")


def steps(table):
    return [(move["token"], move["steps"]) for move in table.legal()]


def red(table):
    return table.view()["tokens"][0]


def test_a_new_game():
    view = Table("pachisi").view()
    assert (view["tokens"], view["arms"], view["doubles"]) == ([YARD, YARD], [0, 2], 0)


def test_each_die_is_a_step_for_any_token_in_any_order():
    table = rolled([1, 20, -1, 71], dice=[2, 4])
    assert (table.view()["roll"], table.view()["steps"]) == ([2, 4], [4, 2])
    assert steps(table) == [(0, 4), (0, 2), (1, 4), (1, 2)]
    assert table.refusal("move", token=0, steps=6).detail == "You have 4 or 2 to play, not 6."
    assert table.refusal("move", token=2, steps=2).reason == "in_yard"
    assert table.refusal("enter", token=2).reason == "needs_five"
    table.play("move", token=0, steps=2).play("move", token=0, steps=4)
    assert (red(table), table.to_act) == ([7, 20, -1, 71], [1])


def test_a_move_may_leave_the_other_step_unplayable():
    # Token 1 could take the 1, which would leave the 6 for token 0.
    table = rolled([65, 1, 71, 71], [37, 37, -1, -1], dice=[6, 1], bonuses=False)
    assert steps(table) == [(0, 6), (0, 1), (1, 1)]
    table.play("move", token=0, steps=1)
    assert (table.events("pass")[0]["steps"], table.to_act) == ([6], [1])


def test_fifteen_rolls_in_36_enter_a_token():
    tables = [rolled(YARD, dice=dice) for dice in product(range(1, 7), repeat=2)]
    assert sum(table.legal()[0]["type"] == "enter" for table in tables) == 15


def test_entering_is_the_only_move_when_it_is_possible():
    table = rolled([10, -1, -1, 71], dice=[3, 5])
    assert table.legal() == [{"type": "enter", "token": 1}, {"type": "enter", "token": 2}]
    assert table.refusal("move", token=0, steps=3).reason == "must_enter"
    assert table.refusal("enter", token=0).reason == "already_entered"
    assert steps(table.play("enter", token=2)) == [(0, 3), (2, 3)]


def test_two_dice_that_make_five_are_both_spent():
    table = rolled(YARD, dice=[1, 4]).play("enter", token=0)
    assert (red(table), table.to_act) == ([0, -1, -1, -1], [1])


def test_double_five_enters_two():
    table = rolled(YARD, dice=[5, 5]).play("enter", token=0).play("enter", token=1)
    assert (red(table), table.to_act, table.view()["phase"]) == ([0, 0, -1, -1], [0], "roll")


def test_a_blockade_on_the_entry_square_stops_entering_until_it_opens():
    assert rolled(YARD, [34, 34, -1, -1], dice=[5, 2]).to_act == [1]
    table = rolled([0, 0, -1, -1], dice=[5, 2])
    assert table.refusal("enter", token=2).reason == "blockade"
    assert table.play("move", token=0, steps=2).legal()[0] == {"type": "enter", "token": 2}


def test_a_die_already_played_cannot_make_up_five():
    assert steps(rolled([0, 0, -1, -1], dice=[3, 2]).play("move", token=0, steps=2)) == [
        (0, 3),
        (1, 3),
    ]


@pytest.mark.parametrize(
    ("own", "green"),
    [([35, 1, -1, -1], [4, 4, -1, -1]), ([35, 1, 38, 38], YARD), ([62, 1, 65, 65], YARD)],
)
def test_no_token_lands_on_or_passes_a_blockade(own, green):
    for face in (3, 4):
        table = rolled(own, green, dice=[face, 6])
        assert table.refusal("move", token=0, steps=face).reason == "blockade"
    assert (0, 2) in steps(rolled(own, green, dice=[2, 6]))


def test_a_blockade_cannot_move_up_as_a_pair():
    table = rolled([10, 10, -1, -1], dice=[3, 3]).play("move", token=0, steps=3)
    assert steps(table) == [(0, 3)]
    assert table.refusal("move", token=1, steps=3).reason == "blockade_moved"


def test_other_tokens_may_form_a_blockade_and_a_pair_may_go_home():
    table = rolled([10, 12, -1, -1], dice=[4, 2]).play("move", token=0, steps=4)
    assert red(table.play("move", token=1, steps=2)) == [14, 14, -1, -1]
    table = rolled([68, 68, -1, -1], dice=[3, 3]).play("move", token=0, steps=3)
    assert red(table.play("move", token=1, steps=3)) == [71, 71, -1, -1]


def test_a_capture_earns_twenty_which_can_capture_again():
    table = rolled([35, -1, -1, -1], [2, 22, -1, -1]).play("move", token=0, steps=1)
    assert [event["type"] for event in table.events()] == ["move", "capture", "bonus"]
    assert table.view()["steps"] == [20, 2]
    view = table.play("move", token=0, steps=20).view()
    assert (view["tokens"], view["steps"]) == ([[56, -1, -1, -1], YARD], [20, 2])


@pytest.mark.parametrize("square", range(35, 64))
def test_a_rival_on_a_safe_square_can_be_passed_but_not_landed_on(square):
    table = rolled([square - 1, -1, -1, -1], [square - 34, -1, -1, -1])
    if square in (41, 46, 51, 58, 63):
        assert steps(table) == [(0, 2)]
        assert table.refusal("move", token=0, steps=1).reason == "safe_square"
    else:
        assert table.play("move", token=0, steps=1).view()["tokens"][1] == YARD


def test_entering_captures_a_lone_rival():
    view = rolled(YARD, [34, -1, -1, -1], dice=[2, 3]).play("enter", token=0).view()
    assert (view["tokens"], view["steps"]) == ([[0, -1, -1, -1], YARD], [20])


def test_home_takes_an_exact_step_and_earns_ten():
    table = rolled([70, 5, -1, -1])
    assert table.refusal("move", token=0, steps=2).reason == "overshoot"
    assert steps(table.play("move", token=0, steps=1)) == [(1, 10), (1, 2)]


def test_bonuses_can_be_dropped():
    table = rolled([70, 35, -1, -1], [3, -1, -1, -1], bonuses=False)
    assert table.play("move", token=0, steps=1).view()["steps"] == [2]
    assert table.play("move", token=1, steps=2).to_act == [1]


@pytest.mark.parametrize("face", range(1, 7))
def test_a_double_with_an_empty_yard_adds_the_undersides(face):
    played = rolled([1, 2, 3, 71], dice=[face, face]).view()["steps"]
    assert (played, sum(played)) == (sorted([face, 7 - face] * 2, reverse=True), 14)
    assert rolled([1, 2, 0, -1], dice=[face, face]).view()["steps"] == [face, face]


def test_a_double_earns_a_roll_even_if_it_cannot_be_played():
    table = rolled(YARD, dice=[2, 2])
    assert (table.to_act, table.view()["phase"], table.view()["doubles"]) == ([0], "roll", 1)


@pytest.mark.parametrize(
    ("own", "penalty", "after"),
    [
        ([71, 69, 69, -1], True, [71, -1, 69, -1]),
        ([68, 70, -1, -1], True, [68, -1, -1, -1]),
        ([71, -1, -1, -1], True, [71, -1, -1, -1]),
        ([68, 70, -1, -1], False, [68, 70, -1, -1]),
    ],
)
def test_the_third_double_costs_the_foremost_token(own, penalty, after):
    table = rolled(own, dice=[6, 6, 4, 4, 1, 1], doubles_penalty=penalty).play("roll").play("roll")
    assert table.events("third_double")
    assert (red(table), table.to_act, table.view()["doubles"]) == (after, [1], 0)


def test_the_last_token_home_wins_at_once():
    table = rolled([71, 71, 71, 70]).play("move", token=3, steps=1)
    assert table.result == {"ranks": [1, 2], "scores": [None, None], "reason": "all_home"}
    assert ([event["type"] for event in table.events()], table.view()["steps"]) == (["move"], [])


@pytest.mark.parametrize(
    ("tokens", "fault"),
    [
        ([[41, -1, -1, -1], [7, -1, -1, -1]], "share square 41"),
        ([YARD, [66, 66, 66, -1]], "more than two tokens at 66"),
        ([[71] * 4, YARD], "already over"),
    ],
)
def test_impossible_setups(tokens, fault):
    assert fault in refused_start("pachisi", setup={"tokens": tokens})
