import pytest

from tests.support.table import Table, refused_start

GAME = "snakes-and-ladders"
LADDERS = {3: 22, 8: 30, 20: 41, 27: 56, 36: 57, 50: 69, 63: 81, 71: 92, 77: 96}
SNAKES = {17: 6, 33: 12, 44: 25, 54: 34, 62: 43, 74: 52, 87: 66, 94: 75, 98: 79}


def rolled(own, other=(0, 0, 0), dice=(1,), **options):
    return Table(GAME, setup={"tokens": [own, other], "dice": dice}, **options).play("roll")


def lone_token_goes(square, face):
    table = rolled([square], [0], [face], token_count=1)
    if table.view()["phase"] == "move":
        table.play("move", token=0)
    return table.view()["tokens"][0][0]


def test_a_new_game():
    view = Table(GAME).view()
    assert view["tokens"] == [[0, 0, 0], [0, 0, 0]]
    assert dict(view["jumps"]) == LADDERS | SNAKES


def test_any_number_brings_on_any_token():
    table = rolled([0, 0, 0], dice=[2])
    assert table.legal() == [{"type": "move", "token": token} for token in range(3)]
    assert table.play("move", token=1).view()["tokens"][0] == [0, 2, 0]
    assert table.to_act == [1]


@pytest.mark.parametrize(("start", "end"), (LADDERS | SNAKES).items())
def test_ladders_go_up_and_snakes_down(start, end):
    face = 2 if start - 1 in SNAKES else 1
    table = rolled([start - face, 0, 0], dice=[face]).play("move", token=0)
    kind = "ladder" if start in LADDERS else "snake"
    assert table.events() == [
        {"type": "move", "seat": 0, "token": 0, "from": start - face, "to": start},
        {"type": kind, "seat": 0, "token": 0, "from": start, "to": end},
    ]
    assert table.view()["tokens"][0] == [end, 0, 0]


def test_a_lone_token_needs_seven_rolls_at_least_and_37_7291_on_average():
    squares = [square for square in range(100) if square not in LADDERS | SNAKES]
    leads = {at: [lone_token_goes(at, face) for face in range(1, 7)] for at in squares}
    fewest, mean = dict.fromkeys(squares, 100) | {100: 0}, dict.fromkeys([*squares, 100], 0)
    for _ in range(300):
        for square in reversed(squares):
            fewest[square] = 1 + min(fewest[to] for to in leads[square])
            mean[square] = 1 + sum(mean[to] for to in leads[square]) / 6
    assert (fewest[0], round(mean[0], 4)) == (7, 37.7291)


@pytest.mark.parametrize(("capture", "after"), [(True, [0, 0, 5]), (False, [22, 22, 5])])
def test_rivals_are_captured_where_the_move_ends(capture, after):
    table = rolled([2, 0, 0], [22, 22, 5], capture=capture).play("move", token=0)
    assert (table.view()["tokens"], table.to_act) == ([[22, 0, 0], after], [1])


def test_own_tokens_share_and_the_last_square_is_safe():
    assert rolled([4, 5, 0]).play("move", token=0).view()["tokens"][0] == [5, 5, 0]
    table = rolled([99, 0, 0], [100, 0, 0]).play("move", token=0)
    assert table.view()["tokens"] == [[100, 0, 0], [100, 0, 0]]


def test_a_usable_roll_must_be_used_even_on_a_snake():
    table = rolled([99, 95, 100], dice=[3])
    assert table.legal() == [{"type": "move", "token": 1}]
    assert table.refusal("move", token=0).reason == "overshoot"
    assert table.play("move", token=1).view()["tokens"][0] == [99, 79, 100]


@pytest.mark.parametrize(("six_again", "turn"), [(False, 1), (True, 0)])
def test_a_six_earns_a_roll_only_by_option(six_again, turn):
    assert rolled([0, 0, 0], dice=[6], six_again=six_again).play("move", token=0).to_act == [turn]


def test_a_six_that_no_token_can_use_passes_the_turn():
    table = rolled([99, 95, 100], dice=[6], six_again=True)
    assert (table.events("pass")[0]["steps"], table.to_act) == ([6], [1])


def test_all_three_on_100_wins():
    table = rolled([100, 97, 100], [99, 99, 100], dice=[3]).play("move", token=1)
    assert table.result == {"ranks": [1, 2], "scores": [None, None], "reason": "all_home"}


def test_a_custom_map_replaces_the_usual_one():
    table = rolled([0], [0], token_count=1, jumps=[[1, 100]]).play("move", token=0)
    assert (table.view()["jumps"], table.result["reason"]) == ([[1, 100]], "all_home")


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        ({"jumps": [[5, 9], [5, 2]]}, "start on 5"),
        ({"jumps": [[5, 9], [9, 2]]}, "ends on 9"),
        ({"jumps": [[5, 5]]}, "ends on 5"),
        ({"jumps": [[100, 5]]}, "jumps"),
        ({"jumps": [[5, 0]]}, "jumps"),
        ({"setup": {"tokens": [[3, 0, 0], [0, 0, 0]]}}, "rest on 3"),
        ({"setup": {"tokens": [[0, 0, 0], [0, 98, 0]]}}, "rest on 98"),
        ({"setup": {"tokens": [[5, 0, 0], [0, 5, 0]]}}, "share square 5"),
        ({"setup": {"tokens": [[100] * 3, [0] * 3]}}, "already over"),
    ],
)
def test_impossible_maps_and_setups(options, fault):
    assert fault in refused_start(GAME, **options)


def test_seats_may_be_set_up_on_one_square_without_capture():
    tokens = [[5, 0, 0], [0, 5, 0]]
    assert Table(GAME, capture=False, setup={"tokens": tokens}).view()["tokens"] == tokens
