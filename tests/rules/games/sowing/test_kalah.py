import pytest

from tests.rules.games.boards import counts, walk
from tests.rules.games.sowing.pits import beside_open_spiel, captures, drawn, laid, sow
from tests.support.table import Table, refused_start

FACING_NOTHING = """
    4 4 . 4 4 4
    2 4 . 4 4 4
"""


@pytest.mark.parametrize(("options", "seeds"), [({}, 4), ({"seeds": 3}, 3), ({"seeds": 6}, 6)])
def test_every_pit_begins_with_the_same_seeds(options, seeds):
    assert Table("kalah", **options).view() == {"pits": [seeds] * 12, "stores": [0, 0], "turn": 0}


def test_a_sowing_passes_through_your_own_store():
    table = sow(Table("kalah"), 4)
    assert table.events() == [{"type": "sow", "seat": 0, "pit": 4, "path": [5, "store", 6, 7]}]
    assert sow(table, 11).events()[0]["path"] == ["store", 0, 1, 2]
    assert (table.view()["stores"], table.to_act) == ([1, 1], [0])


def test_a_long_sowing_skips_the_opposing_store_but_not_the_emptied_pit():
    before = """
        1 1 1 1  1 1
        1 1 1 1 16 1
    """
    assert sow(laid("kalah", before), 4).view() == {
        "pits": drawn("""
            2 2 2 2 2 3
            2 2 2 2 1 3
        """),
        "stores": [12, 11],
        "turn": 1,
    }


def test_a_last_seed_in_your_store_earns_another_move():
    table = sow(Table("kalah"), 2)
    assert table.to_act == [0]
    assert sow(table, 0, 8).to_act == [1]


def test_a_last_seed_in_your_empty_pit_takes_the_facing_seeds_and_ends_the_turn():
    table = laid(
        "kalah",
        """
        4 4 5 4 4 4
        2 4 . 4 4 4
        """,
    )
    assert captures(sow(table, 0)) == [(2, 1), (9, 5)]
    assert table.view() == {
        "pits": drawn("""
            4 4 . 4 4 4
            . 5 . 4 4 4
        """),
        "stores": [8, 3],
        "turn": 1,
    }


def test_a_last_seed_in_an_opposing_empty_pit_takes_nothing():
    before = """
        4 4 4 4 4 .
        4 4 4 4 3 4
    """
    assert captures(sow(laid("kalah", before), 4)) == []


def test_thirteen_seeds_come_home_and_capture():
    before = """
        1 . 1 1 13 1
        1 1 1 1  . 1
    """
    assert captures(sow(laid("kalah", before, turn=1), 7)) == [(7, 1), (4, 1)]


def test_a_last_seed_that_faces_nothing_stays():
    table = sow(laid("kalah", FACING_NOTHING), 0)
    assert (captures(table), table.view()["pits"][2]) == ([], 1)


def test_with_empty_capture_it_is_won_by_itself():
    table = sow(laid("kalah", FACING_NOTHING, empty_capture=True), 0)
    assert captures(table) == [(2, 1)]
    assert (table.view()["stores"], table.to_act) == ([6, 5], [1])


def test_an_empty_row_ends_the_game_even_with_a_move_owed():
    before = """
        . 2 . . 1 .
        . . . . . 1
    """
    table = sow(laid("kalah", before), 5)
    assert table.result == {"ranks": [2, 1], "scores": [23, 25], "reason": "side_empty"}
    assert table.events("sweep") == [{"type": "sweep", "seat": 1, "seeds": 3}]
    assert table.view()["pits"] == [0] * 12


def test_a_capture_that_empties_the_opposing_row_ends_the_game_and_level_stores_draw():
    setup = {"pits": [1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 3, 0], "stores": [18, 24]}
    table = sow(Table("kalah", setup=setup), 0)
    assert table.result == {"ranks": [1, 1], "scores": [24, 24], "reason": "side_empty"}


def test_more_than_half_the_seeds_does_not_end_the_game():
    table = sow(Table("kalah", setup={"pits": [1] * 12, "stores": [24, 12]}), 5)
    assert (table.view()["stores"], table.result) == ([25, 12], None)


@pytest.mark.parametrize(
    ("options", "starters"),
    [
        ({}, {0}),
        ({"coin_toss": True}, {0, 1}),
        ({"coin_toss": True, "setup": {"stores": [0, 0]}}, {0, 1}),
        ({"coin_toss": True, "setup": {"turn": 0}}, {0}),
        ({"coin_toss": True, "setup": {"turn": 1}}, {1}),
    ],
)
def test_the_toss_picks_the_starter_unless_the_setup_does(options, starters):
    assert {Table("kalah", seed=seed, **options).to_act[0] for seed in range(16)} == starters


def test_only_your_own_pits_with_seeds_can_be_sown():
    table = sow(Table("kalah"), 2)
    assert table.refusal("sow", pit=2).reason == "empty_pit"
    assert table.refusal("sow", pit=6).reason == "not_your_pit"


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        ({"seeds": 7}, "seeds"),
        ({"seeds": 3, "setup": {"pits": [4] * 12}}, "36 seeds in all, not 48"),
        ({"setup": {"pits": [8] * 6 + [0] * 6}}, "side_empty"),
    ],
)
def test_an_impossible_start_is_refused(options, fault):
    assert fault in refused_start("kalah", **options)


def test_move_counts():
    assert counts("kalah", 6) == [6, 35, 185, 942, 4690, 23233]


def test_the_walk():
    table = Table("kalah")
    assert walk(table) == (61, "side_empty", 0)
    assert table.result["scores"] == [25, 23]


def test_random_games_agree_with_open_spiel():
    for seed in range(150):
        table = Table("kalah")
        for theirs in beside_open_spiel(table, "mancala", lambda pit: pit + 1 + pit // 6, seed):
            # Its board begins with seat 1's store, and it is not swept at the end.
            board = [round(seeds) for seeds in theirs.observation_tensor(0)[:14]]
            if table.result:
                assert table.result["scores"] == [sum(board[1:8]), board[0] + sum(board[8:])]
            else:
                pits, stores = table.view()["pits"], table.view()["stores"]
                assert board == [stores[1], *pits[:6], stores[0], *pits[6:]]
