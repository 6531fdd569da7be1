import pytest

from tests.rules.games.boards import (
    counts,
    drawn,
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

GAME = "fanorona"
# b1-c1 approaches two and withdraws from one.
BOTH_WAYS = "o x . o o"
# After a1-b1 takes c1, the same piece can take b3 by stepping to b2.
CHAIN = """
    . . . o .
    . . . . .
    . o . x .
    . . . . .
    x . o . .
"""


def taken(table):
    (capture,) = table.events("capture")
    assert capture["count"] == len(capture["squares"])
    return capture["squares"]


def test_the_start():
    table = Table(GAME)
    board = drawn("""
        o o o o o
        o o o o o
        o x . o x
        x x x x x
        x x x x x
    """)
    assert table.view() == {"board": board, "quiet": 0, "path": [], "turn": 0}
    assert table.legal() == moves("b2-c3 b3-c3 c2-c3 d2-c3")


def test_only_dark_points_have_diagonals():
    table = set_up(GAME, "o / . / . / . / . x x . .")
    assert table.legal() == moves("b1-a1 b1-b2 c1-b2 c1-c2 c1-d1 c1-d2")
    assert reason(table, "b1-c2") == reason(table, "c1-e1") == "not_adjacent"
    assert reason(table, "c1-f1") == "off_board"


@pytest.mark.parametrize(
    ("picture", "step", "row"),
    [
        ("x . o o o", "a1-b1", ["c1", "d1", "e1"]),
        ("x . o . o", "a1-b1", ["c1"]),
        ("x . o x o", "a1-b1", ["c1"]),
        ("o o x . .", "c1-d1", ["a1", "b1"]),
        ("o . o x .", "d1-e1", ["c1"]),
        (". . o / . x . / . . .", "b2-a1", ["c3"]),
    ],
)
def test_a_step_takes_the_unbroken_row_ahead_or_behind(picture, step, row):
    assert taken(play(set_up(GAME, picture), step)) == row


def test_the_longer_row_is_taken_and_a_tie_takes_the_approach():
    assert taken(play(set_up(GAME, BOTH_WAYS), "b1-c1")) == ["d1", "e1"]
    assert taken(play(set_up(GAME, "o o x . o"), "c1-d1")) == ["a1", "b1"]
    assert taken(play(Table(GAME), "b3-c3")) == ["d3"]


def test_capturing_is_compulsory():
    refusal = set_up(GAME, CHAIN).refusal(move("a1-a2"))
    assert (refusal.reason, refusal.detail) == ("must_capture", "You must capture: a1 to b1 does.")


def test_a_turn_has_one_capture():
    table = play(set_up(GAME, CHAIN, quiet=59), "a1-b1")
    shows(table, path=[], quiet=0, turn=1)
    assert table.refusal("stop").reason == "no_chain"


def test_choose_capture_lists_a_step_twice_only_if_it_does_both():
    table = Table(GAME, choose_capture=True)
    both = [move("b3-c3") | {"capture": way} for way in ("approach", "withdrawal")]
    assert table.legal() == [move("b2-c3"), *both, *moves("c2-c3 d2-c3")]
    assert reason(table, "b3-c3") == "must_choose"
    assert table.refusal(move("b2-c3") | {"capture": "approach"}).reason == "no_choice"
    assert Table(GAME).refusal(both[0]).reason == "no_choice"


@pytest.mark.parametrize(("way", "row"), [("approach", ["d1", "e1"]), ("withdrawal", ["a1"])])
def test_the_chosen_row_is_taken_whatever_its_length(way, row):
    table = set_up(GAME, BOTH_WAYS, choose_capture=True)
    assert taken(table.play(move("b1-c1") | {"capture": way})) == row


def test_a_chain_goes_on_with_the_same_piece_and_ends_by_itself():
    table = play(set_up(GAME, CHAIN, chains=True), "a1-b1")
    shows(table, path=["a1", "b1"], turn=0)
    assert table.legal() == [move("b1-b2"), {"type": "stop"}]
    assert reason(table, "d3-d4") == reason(table, "b1-c1") == "must_continue"
    assert taken(play(table, "b1-b2")) == ["b3"]
    shows(table, path=[], quiet=0, turn=1)


def test_a_chain_may_be_declined():
    table = play(set_up(GAME, CHAIN, chains=True, quiet=5), "a1-b1").play("stop")
    shows(table, path=[], quiet=0, turn=1)


def test_a_chain_neither_keeps_its_direction_nor_returns_to_a_point():
    straight = set_up(GAME, ". . o / . / o x . . o", chains=True)
    assert reason(play(straight, "b1-c1"), "c1-d1") == "same_direction"
    back = set_up(GAME, ". . o / . / o x . o o", chains=True)
    assert reason(play(back, "b1-c1"), "c1-b1") == "revisited"
    assert straight.legal() == back.legal() == [move("c1-c2"), {"type": "stop"}]


def test_a_chain_may_take_up_an_earlier_direction_again():
    picture = """
        . . . . o
        . . . . .
        . o . . .
        . . . o .
        x . o . .
    """
    table = set_up(GAME, picture, chains=True)
    assert taken(play(table, "a1-b1 b1-b2 b2-c2")) == ["d2"]


def test_taking_the_last_piece_wins():
    assert ending(play(set_up(GAME, "x . o"), "a1-b1")) == ("no_pieces", 0)


def test_a_blocked_seat_loses_even_at_the_limit():
    table = set_up(GAME, "x . . / x . x / o x x", quiet=59)
    assert ending(play(table, "c2-b2")) == ("no_moves", 0)


def test_sixty_quiet_turns_draw():
    table = play(set_up(GAME, "x . . . o", quiet=58), "a1-a2")
    assert ending(play(table, "e1-e2")) == ("no_capture_limit", None)


def test_a_seat_owns_twelve_pieces():
    board = Table(GAME).view()["board"] | {"a3": 0}
    assert "owns only 12" in refused_start(GAME, setup={"board": board})


def test_known_counts_and_walk():
    assert counts(GAME, 6) == [4, 10, 39, 164, 636, 2740]
    assert walk(Table(GAME)) == (26, "no_pieces", 1)
