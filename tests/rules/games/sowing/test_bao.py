"""Bao, and the relays that omweso has in common with it."""

import pytest

from tests.rules.games.boards import counts, walk
from tests.rules.games.sowing.pits import captures, drawn, laid, open_pits, sow
from tests.support.table import Table, refused_start

both = pytest.mark.parametrize("game", ["bao", "omweso"])

ENDLESS = [4, 1, 0, 3, 2, 1, 0, 3, 0, 1, 2, 3, 0, 2, 1, 3, 38] + [0] * 15


def handfuls(table):
    return [(event["pit"], event["path"]) for event in table.events("sow")]


def test_every_pit_begins_with_two_seeds():
    assert Table("bao").view() == {"pits": [2] * 32, "stores": [0, 0], "quiet": 0, "turn": 0}


@both
def test_only_your_own_pits_with_two_or_more_can_be_sown(game):
    table = laid(
        game,
        """
        . . . . . . . 58
        . . . . . . .  .
        . . . . . . 3  .
        . 1 2 . . . .  .
        """,
    )
    assert open_pits(table) == [2, 9]
    reasons = [table.refusal("sow", pit=pit).reason for pit in (0, 1, 16, 32)]
    assert reasons == ["empty_pit", "single_seed", "not_your_pit", "invalid"]


@both
def test_each_seat_sows_round_its_own_rows_and_stops_in_an_empty_pit(game):
    before = """
        . . . 55 . . . .
        . . .  . . . 3 .
        . 3 .  . . . . .
        . . .  . 3 . . .
    """
    table = laid(game, before)
    assert handfuls(sow(table, 14)) == [(14, [15, 0, 1])]
    assert handfuls(sow(table, 30)) == [(30, [31, 16, 17])]
    assert table.view()["quiet"] == 2


@both
def test_a_last_seed_among_others_is_lifted_with_them_and_sown_on(game):
    before = """
        . . . . . . . 58
        . . . . . . .  .
        . . . . . . .  .
        2 . 1 . 3 . .  .
    """
    table = sow(laid(game, before), 0)
    assert handfuls(table) == [(0, [1, 2]), (2, [3, 4]), (4, [5, 6, 7, 8])]
    assert table.view()["pits"][:16] == [0, 1, 0, 1, 0, 1, 1, 1, 1] + [0] * 7


@both
def test_a_full_lap_does_not_skip_the_emptied_pit(game):
    table = sow(Table(game, setup={"pits": [16] + [0] * 15 + [3] * 16}), 0)
    assert table.view()["pits"][:16] == [1] * 16


@both
def test_landing_in_an_empty_front_pit_never_captures(game):
    before = """
        . . . . . . . 31
        . . . . . . . 31
        . . . . . . .  .
        . . . . . . 2  .
    """
    assert captures(sow(laid(game, before), 6)) == []


def test_a_capture_takes_the_facing_front_pit_and_ends_the_move():
    before = """
        . . . . . . . 4
        . . . . . . . 5
        . . . . . . . 2
        . . . . . . 2 .
    """
    table = sow(laid("bao", before, quiet=9), 6)
    assert captures(table) == [(31, 5)]
    assert table.view() == {
        "pits": drawn("""
            . . . . . . . 4
            . . . . . . . .
            . . . . . . . 3
            . . . . . . . 1
        """),
        "stores": [30, 26],
        "quiet": 0,
        "turn": 1,
    }


def test_seat_1_captures_after_a_relay_even_with_none_to_spare():
    before = """
        . 1 . 2 . . . .
        1 . . . . . . .
        4 . . . . . . .
        2 . . . . . . .
    """
    table = sow(laid("bao", before, turn=1, relay_limit=1), 20)
    assert [event["type"] for event in table.events()] == ["sow", "sow", "capture"]
    assert captures(table) == [(15, 4)]


def test_a_front_pit_that_faces_nothing_relays_and_the_back_row_is_safe():
    before = """
        . . . . . . . 4
        . . . . . . . .
        . . . . . . . 1
        . . . . . . 2 .
    """
    table = sow(laid("bao", before), 6)
    assert (handfuls(table), captures(table)) == ([(6, [7, 8]), (8, [9, 10])], [])


@both
def test_an_endless_relay_is_legal_and_stops_at_the_limit(game):
    table = Table(game, setup={"pits": ENDLESS})
    assert 0 in open_pits(table)
    view = sow(table, 0).view()
    assert view["pits"][:16] == [0, 2, 1, 0, 1, 2, 3, 4, 0, 2, 1, 3, 0, 2, 1, 4]
    assert (len(handfuls(table)), view["quiet"], view["turn"]) == (201, 1, 1)
    last = handfuls(table)[-1][1][-1]
    assert table.events()[-1] == {"type": "relay_limit", "seat": 0, "pit": last}


@both
def test_the_relay_limit_is_an_option(game):
    assert len(handfuls(sow(Table(game, setup={"pits": ENDLESS}, relay_limit=3), 0))) == 4


def test_a_seat_with_only_single_seeds_loses():
    before = """
        1 1 1 . . . . .
        . . . . . . . 5
        . . . . . . . 2
        . . . . . . 2 .
    """
    table = sow(laid("bao", before), 6)
    assert table.result == {"ranks": [1, 2], "scores": [None, None], "reason": "no_moves"}


@both
def test_a_long_stretch_without_a_capture_draws(game):
    table = sow(Table(game, setup={"pits": ENDLESS, "quiet": 99}), 0)
    assert table.result == {"ranks": [1, 1], "scores": [None, None], "reason": "no_capture_limit"}


@both
def test_a_seat_without_a_move_loses_even_at_the_limit(game):
    pits = [2] + [0] * 15 + [2, 0, 0, 0, 60] + [0] * 11
    table = sow(Table(game, setup={"pits": pits}, no_capture_limit=2), 0, 16)
    assert (table.result["reason"], table.result["ranks"]) == ("no_moves", [2, 1])


@both
@pytest.mark.parametrize(
    ("setup", "fault"),
    [
        ({"pits": [1] * 32}, "64 seeds in all, not 32"),
        ({"pits": [4] * 16}, "pits"),
        ({"pits": [1] * 16 + [3] * 16}, "no_moves"),
        ({"quiet": 100}, "no_capture_limit"),
    ],
)
def test_an_impossible_setup_is_refused(game, setup, fault):
    assert fault in refused_start(game, setup=setup)


def test_move_counts():
    assert counts("bao", 4) == [16, 240, 3159, 39131]


def test_the_walk():
    assert walk(Table("bao")) == (64, "no_moves", 1)
