import pytest

from tests.support.table import Table, refused_start

YARD = [-1] * 4


def rolled(red, yellow=YARD, dice=(1,), **options):
    """Red has rolled. Yellow's position p is red's p + 26, or p - 26."""
    return Table("ludo", setup={"tokens": [red, yellow], "dice": dice}, **options).play("roll")


def movable(table):
    return [move["token"] for move in table.legal()]


def test_a_new_game():
    table = Table("ludo")
    assert table.view() == {
        "turn": 0,
        "left": [],
        "phase": "roll",
        "roll": [],
        "steps": [],
        "tokens": [YARD, YARD],
        "arms": [0, 2],
        "sixes": 0,
    }
    assert table.legal() == [{"type": "roll"}]


@pytest.mark.parametrize("seats", [3, 4])
def test_more_seats_take_the_arms_in_order(seats):
    assert Table("ludo", seats).view()["arms"] == list(range(seats))


def test_only_a_six_leaves_the_yard_and_is_used_whole():
    table = rolled([-1, 3, -1, -1], dice=[5])
    assert movable(table) == [1]
    assert table.refusal("move", token=0).reason == "needs_six"
    table = rolled([-1, 3, -1, -1], dice=[6])
    assert movable(table) == [0, 1, 2, 3]
    assert table.play("move", token=2).view()["tokens"][0] == [-1, 3, 0, -1]
    assert table.events() == [{"type": "move", "seat": 0, "token": 2, "from": -1, "to": 0}]


def test_a_plain_move_passes_the_turn():
    table = rolled([4, 4, -1, -1], dice=[3])
    assert (table.view()["phase"], table.view()["steps"], movable(table)) == ("move", [3], [0, 1])
    view = table.play("move", token=1).view()
    assert (view["tokens"][0], view["turn"], view["roll"]) == ([4, 7, -1, -1], 1, [3])


def test_landing_captures_every_rival_there_and_earns_a_roll():
    table = rolled([27, -1, -1, -1], [4, 4, 3, -1], dice=[3]).play("move", token=0)
    assert table.view()["tokens"] == [[30, -1, -1, -1], [-1, -1, 3, -1]]
    assert table.events("capture") == [
        {"type": "capture", "seat": 0, "owner": 1, "token": token, "from": 4} for token in (0, 1)
    ]
    assert table.to_act == [0]


@pytest.mark.parametrize("square", range(1, 51))
def test_captures_happen_everywhere_but_on_the_safe_squares(square):
    # Green's track misses only square 12, and blue's only square 38.
    owner = 3 if square == 12 else 1
    tokens = [[square - 1], [-1], [-1], [-1]]
    tokens[owner] = [(square - 13 * owner) % 52]
    table = Table("ludo", 4, token_count=1, setup={"tokens": tokens, "dice": [1]})
    table.play("roll").play("move", token=0)
    assert bool(table.events("capture")) == (square not in (8, 13, 21, 26, 34, 39, 47))


def test_entering_captures_nothing():
    table = rolled(YARD, [26, -1, -1, -1], dice=[6]).play("move", token=0)
    assert table.view()["tokens"] == [[0, -1, -1, -1], [26, -1, -1, -1]]


def test_the_home_column_is_off_the_track():
    table = rolled([50, -1, -1, -1], [25, 27, 53, -1], dice=[3]).play("move", token=0)
    assert table.view()["tokens"] == [[53, -1, -1, -1], [25, 27, 53, -1]]


def test_home_takes_an_exact_roll_and_earns_another():
    table = rolled([53, 54, 56, -1], dice=[3])
    assert movable(table) == [0]
    assert table.refusal("move", token=1).detail == "Token 1 needs exactly 2 to get home."
    assert table.refusal("move", token=2).reason == "already_home"
    assert table.play("move", token=0).to_act == [0]


def test_a_six_that_captures_earns_only_one_roll():
    table = rolled([24, -1, -1, -1], [4, -1, -1, -1], dice=[6, 1]).play("move", token=0)
    assert table.play("roll").play("move", token=0).to_act == [1]


@pytest.mark.parametrize(("face", "reroll", "turn"), [(3, True, 1), (6, False, 1), (6, True, 0)])
def test_a_roll_that_no_token_can_use(face, reroll, turn):
    table = rolled([55, 56, 56, 56], dice=[face], reroll_unused_six=reroll)
    assert table.events("pass") == [{"type": "pass", "seat": 0, "steps": [face]}]
    assert (table.to_act, table.view()["phase"]) == ([turn], "roll")


def test_the_third_six_is_not_played():
    table = rolled(YARD, dice=[6, 6, 6]).play("move", token=0).play("roll").play("move", token=0)
    assert table.view()["sixes"] == 2
    view = table.play("roll").view()
    assert [event["type"] for event in table.events()] == ["roll", "third_six"]
    assert (view["tokens"][0], view["turn"], view["sixes"]) == ([6, -1, -1, -1], 1, 0)


def test_unused_sixes_count_toward_the_third():
    table = rolled([55, 56, 56, 56], dice=[6, 6, 6], reroll_unused_six=True)
    assert table.play("roll").play("roll").to_act == [1]


def test_another_number_resets_the_sixes():
    table = rolled([0, 55, -1, -1], dice=[6, 6, 1, 6]).play("move", token=0)
    table.play("roll").play("move", token=0).play("roll").play("move", token=1).play("roll")
    assert (table.to_act, table.view()["sixes"]) == ([0], 1)


@pytest.mark.parametrize(("face", "blocked"), [(2, False), (3, True), (5, True)])
def test_a_blockade_stops_landing_and_passing(face, blocked):
    position = ([27, 1, -1, -1], [4, 4, -1, -1], [face])
    assert movable(rolled(*position)) == [0, 1]
    table = rolled(*position, blockades=True)
    assert movable(table) == ([1] if blocked else [0, 1])
    assert not blocked or table.refusal("move", token=0).reason == "blockade"


def test_no_blockade_stands_on_a_safe_square_or_against_its_owner():
    table = rolled([32, 35, 35, -1], [8, 8, -1, -1], dice=[4], blockades=True)
    assert movable(table) == [0, 1, 2]


def test_the_first_seat_home_wins_and_the_rest_rank_by_progress():
    tokens = [[56, 55], [3, 4], [-1, 30], [2, 5]]
    table = Table("ludo", 4, token_count=2, setup={"tokens": tokens, "dice": [1]}).play("roll")
    assert table.refusal("move", token=2).reason == "no_such_token"
    table.play("move", token=1)
    assert table.result == {"ranks": [1, 3, 2, 3], "scores": [None] * 4, "reason": "all_home"}


@pytest.mark.parametrize(
    ("setup", "fault"),
    [
        ({"tokens": [[30, -1, -1, -1], [4, -1, -1, -1]]}, "share square 30"),
        ({"tokens": [[56] * 4, YARD]}, "already over"),
        ({"tokens": [YARD, [-1]]}, "4 positions"),
        ({"tokens": [YARD] * 3}, "2 seats"),
        ({"tokens": [[57, 0, 0, 0], YARD]}, "tokens"),
        ({"turn": 2}, "no seat 2"),
        ({"dice": [7]}, "dice"),
    ],
)
def test_impossible_setups(setup, fault):
    assert fault in refused_start("ludo", setup=setup)
