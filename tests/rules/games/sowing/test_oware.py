"""Oware, and all that ayo has in common with it."""

import pytest

from tests.rules.games.boards import counts, walk
from tests.rules.games.sowing.pits import (
    beside_open_spiel,
    captures,
    drawn,
    laid,
    open_pits,
    sow,
)
from tests.support.table import Table, refused_start

both = pytest.mark.parametrize("game", ["oware", "ayo"])

# Two lone seeds that chase each other round the board, and stand here again after twelve moves.
CHASE = """
    1 . . . . .
    . . . . . 1
"""
LAP = [5, 11, 0, 6, 1, 7, 2, 8, 3, 9, 4, 10]


@both
def test_every_pit_begins_with_four_seeds(game):
    assert Table(game).view() == {"pits": [4] * 12, "stores": [0, 0], "quiet": 0, "turn": 0}


@both
def test_seeds_are_sown_anticlockwise_one_to_a_pit(game):
    table = sow(Table(game), 3, 10)
    assert table.view()["pits"] == drawn("""
        5 . 4 4 5 5
        5 5 5 . 5 5
    """)
    assert table.events() == [{"type": "sow", "seat": 1, "pit": 10, "path": [11, 0, 1, 2]}]
    assert table.view()["quiet"] == 2


@both
def test_the_emptied_pit_is_skipped_on_every_lap(game):
    before = """
        4 4  4 4 4 4
        . . 23 . . .
    """
    assert sow(laid(game, before), 2).view()["pits"] == drawn("""
        6 6 6 6 6 6
        2 2 . 3 2 2
    """)


@both
@pytest.mark.parametrize(
    ("row", "taken"),
    [
        pytest.param("4 . 1 4 4 4", [(9, 2)], id="a two"),
        pytest.param("4 . 2 4 4 4", [(9, 3)], id="a three"),
        pytest.param("4 . . 1 1 1", [], id="not a one"),
        pytest.param("4 . 3 1 1 1", [], id="not a four"),
        pytest.param("4 . 1 2 3 1", [(9, 2), (8, 3)], id="backwards as far as a four"),
        pytest.param("4 . 1 . 1 1", [(9, 2)], id="backwards as far as a one"),
        pytest.param("4 2 1 2 1 2", [(9, 2), (8, 3), (7, 2), (6, 3)], id="as far as the row"),
    ],
)
def test_a_last_seed_captures_opposing_twos_and_threes(game, row, taken):
    table = laid(game, f"{row}\n 4 4 4 4 5 1", quiet=7)
    before = table.view()["stores"]
    view = sow(table, 4).view()
    assert captures(table) == taken
    assert view["stores"] == [before[0] + sum(seeds for _, seeds in taken), before[1]]
    assert not any(view["pits"][pit] for pit, _ in taken)
    assert view["quiet"] == (0 if taken else 8)


@both
def test_seat_1_captures_no_further_back_than_pit_0(game):
    before = """
        1 3 4 4 4 4
        1 2 4 4 4 4
    """
    assert captures(sow(laid(game, before, turn=1), 10)) == [(1, 3), (0, 2)]


@both
def test_your_own_twos_and_threes_are_not_captured(game):
    before = """
        4 4 4 4 4 4
        2 1 2 4 4 4
    """
    assert captures(sow(laid(game, before), 0)) == []


@both
def test_an_empty_row_must_be_fed(game):
    table = laid(
        game,
        """
        . . . . . .
        5 . 4 2 2 .
        """,
    )
    assert open_pits(table) == [2, 4]
    refusal = table.refusal("sow", pit=3)
    assert refusal.reason == "must_feed"
    assert "pit 2" in refusal.detail


@both
def test_a_seat_that_cannot_feed_keeps_its_seeds(game):
    table = Table(
        game, setup={"pits": [3, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1], "stores": [20, 23], "turn": 1}
    )
    sow(table, 11)
    assert table.result == {"ranks": [1, 2], "scores": [25, 23], "reason": "no_moves"}
    assert table.events("sweep") == [{"type": "sweep", "seat": 0, "seeds": 5}]
    assert table.view() == {"pits": [0] * 12, "stores": [25, 23], "quiet": 1, "turn": None}


def test_a_grand_slam_is_sown_but_captures_nothing():
    table = laid(
        "oware",
        """
        . . . . 1 1
        1 . . . . 2
        """,
        quiet=3,
    )
    assert open_pits(table) == [0, 5]
    assert sow(table, 5).view() == {
        "pits": [1, 0, 0, 0, 0, 0, 2, 2, 0, 0, 0, 0],
        "stores": [21, 22],
        "quiet": 4,
        "turn": 1,
    }


def test_a_grand_slam_counts_as_feeding():
    table = laid(
        "oware",
        """
        . . . . .  .
        1 . . . 2 17
        """,
    )
    assert open_pits(table) == [4, 5]
    assert sow(table, 5).view()["pits"][6:] == [2] * 6


@both
@pytest.mark.parametrize(
    ("stores", "result"),
    [
        ([23, 18], {"ranks": [1, 2], "scores": [25, 18], "reason": "majority"}),
        ([22, 19], None),
    ],
)
def test_25_seeds_win_and_leave_the_board_unscored(game, stores, result):
    table = Table(game, setup={"pits": [0, 0, 0, 0, 0, 1, 1, 5, 0, 0, 0, 0], "stores": stores})
    assert sow(table, 5).result == result
    assert table.view()["pits"][7] == 5


@both
@pytest.mark.parametrize("repetitions", [2, 3, 5])
def test_a_repeated_position_ends_the_game_and_the_first_counts(game, repetitions):
    table = laid(game, CHASE, repetitions=repetitions)
    *moves, last = LAP * (repetitions - 1)
    assert sow(table, *moves).result is None
    assert sow(table, last).result == {"ranks": [1, 1], "scores": [24, 24], "reason": "repetition"}


@both
def test_the_quiet_limit_sweeps_each_row_to_its_owner(game):
    table = sow(Table(game, no_capture_limit=1), 5)
    assert table.result == {"ranks": [2, 1], "scores": [20, 28], "reason": "no_capture_limit"}
    assert [(event["seat"], event["seeds"]) for event in table.events("sweep")] == [
        (0, 20),
        (1, 28),
    ]


@both
def test_the_quiet_limit_is_100_unless_set(game):
    table = sow(Table(game, setup={"quiet": 98}), 0)
    assert table.result is None
    assert sow(table, 6).result["reason"] == "no_capture_limit"


@both
def test_repetition_is_tested_before_the_limit(game):
    assert sow(laid(game, CHASE, no_capture_limit=12), *LAP).result["reason"] == "repetition"


@both
def test_only_your_own_pits_with_seeds_can_be_sown(game):
    table = sow(Table(game), 0, 6)
    assert table.refusal("sow", pit=0).reason == "empty_pit"
    assert table.refusal("sow", pit=7).reason == "not_your_pit"
    assert table.refusal("sow", pit=12).reason == "invalid"


@both
def test_a_forfeit_keeps_the_stores_as_scores(game):
    table = Table(game, setup={"pits": [3] * 12, "stores": [10, 2]}).leave(0)
    assert table.result == {"ranks": [2, 1], "scores": [10, 2], "reason": "resigned"}


@both
@pytest.mark.parametrize(
    ("setup", "fault"),
    [
        ({"stores": [1, 0]}, "48 seeds in all, not 49"),
        ({"pits": [4] * 11}, "pits"),
        ({"pits": [-1, 9] + [4] * 10}, "pits"),
        ({"quiet": 100}, "no_capture_limit"),
        ({"pits": [1] * 12, "stores": [25, 11]}, "majority"),
        ({"pits": [0] * 6 + [8] * 6}, "no_moves"),
    ],
)
def test_an_impossible_setup_is_refused(game, setup, fault):
    assert fault in refused_start(game, setup=setup)


@both
def test_move_counts(game):
    assert counts(game, 6) == [6, 36, 190, 1014, 5219, 27332]


@both
def test_the_walk(game):
    table = Table(game)
    assert walk(table) == (96, "majority", 1)
    assert table.result["scores"] == [16, 26]


def test_random_games_agree_with_open_spiel():
    reasons = set()
    for seed in range(150):
        # OpenSpiel has no quiet limit, and sweeps the board after a majority too.
        table = Table("oware", no_capture_limit=1000)
        for theirs in beside_open_spiel(table, "oware", lambda pit: pit % 6, seed):
            _, stores, pits = theirs.observation_string(0).split("|")
            view = table.view()
            if not table.result or table.result["reason"] != "majority":
                assert view["stores"] + view["pits"] == list(map(int, (stores + pits).split()))
        reasons.add(table.result["reason"])
    assert reasons == {"majority", "no_moves", "repetition"}
