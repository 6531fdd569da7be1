import pytest

from tests.rules.games.boards import (
    bot_move,
    counts,
    drawn,
    ending,
    moves,
    play,
    reason,
    set_up,
    shows,
    walk,
)
from tests.support.table import Table, refused_start

GAME = "achi"
SLIDING = """
    o x o
    x . o
    x o x
"""


def test_pieces_are_placed_in_turn_on_any_empty_point():
    table = play(Table(GAME), "b2 a1 c3")
    assert table.view() == {
        "board": {"a1": 1, "b2": 0, "c3": 0},
        "hand": [2, 3],
        "slides": 0,
        "turn": 1,
    }
    assert table.events() == [{"type": "place", "seat": 0, "at": "c3"}]
    assert reason(table, "b2") == "occupied"
    assert reason(table, "d1") == "off_board"
    assert reason(table, "a1-a2") == "must_place"


def test_a_line_made_while_placing_wins():
    assert ending(play(Table(GAME), "a1 a2 b2 a3 c3")) == ("line", 0)


def test_the_centre_touches_every_point():
    assert set_up(GAME, SLIDING).legal() == moves("a1-b2 a2-b2 b3-b2 c1-b2")
    assert set_up(GAME, SLIDING, turn=1).legal() == moves("a3-b2 b1-b2 c2-b2 c3-b2")


def test_a_slide_follows_a_line_to_the_next_point():
    picture = """
        o x o
        x o x
        x . .
    """
    table = set_up(GAME, picture)
    assert table.legal() == moves("a1-b1 c2-c1")
    assert reason(table, "a2-b1") == reason(table, "b3-b1") == "not_adjacent"
    assert reason(table, "b2-b1") == "not_your_piece"
    assert reason(table, "b1") == "empty_hand"
    play(table, "a1-b1")
    assert table.events() == [{"type": "move", "seat": 0, "from": "a1", "to": "b1"}]
    shows(table, slides=1, turn=1)


def test_a_slide_may_undo_the_last_one():
    table = play(set_up(GAME, "x . . / . . . / . . o"), "a3-b3 c1-b1 b3-a3")
    shows(table, board={"a3": 0, "b1": 1}, slides=3)


def test_a_seat_can_be_blocked_before_any_slide():
    assert ending(play(Table(GAME), "a1 a3 a2 c3 c1 b1 c2 b2")) == ("no_moves", 1)


def test_the_sixtieth_slide_draws():
    assert play(set_up(GAME, SLIDING, slides=58), "a1-b2").result is None
    assert ending(play(set_up(GAME, SLIDING, slides=59), "a1-b2")) == ("slide_limit", None)


def test_a_line_beats_the_limit():
    picture = """
        o x o
        x . x
        o x o
    """
    table = set_up(GAME, picture, slide_limit=1)
    assert ending(play(table, "b1-b2")) == ("line", 0)


@pytest.mark.parametrize(
    ("setup", "complaint"),
    [
        ({"board": {"a1": 0}}, "5 pieces, 4 of them in hand"),
        ({"board": {"d1": 0}, "hand": [3, 4], "turn": 1}, "no d1"),
        ({"hand": [3, 4]}, "hands are equal"),
        ({"turn": 1}, "hands are equal"),
        ({"slides": -1}, "slides"),
        ({"board": drawn(SLIDING), "hand": [0, 0], "slides": 60}, "already over"),
    ],
)
def test_impossible_setups_are_refused(setup, complaint):
    assert complaint in refused_start(GAME, setup=setup)


def test_known_counts_and_walk():
    assert counts(GAME, 6) == [9, 72, 504, 3024, 15120, 54720]
    assert walk(Table(GAME)) == (5, "line", 0)


def test_the_hard_bot_wins_from_the_first_seat_even_against_itself():
    table = Table(GAME)
    while not table.result:
        table.play(bot_move(table))
    assert ending(table)[1] == 0


def winners(bot, played):
    """Who wins, over every line that can be played against the hard bot."""
    table = Table(GAME)
    for one in played:
        table.play(one)
    if table.result:
        return {ending(table)[1]}
    replies = [bot_move(table, seed=len(played))] if table.to_act == [bot] else table.legal()
    return set().union(*(winners(bot, [*played, reply]) for reply in replies))


def test_the_hard_bot_beats_every_line_from_the_first_seat():
    assert winners(0, []) == {0}


@pytest.mark.parametrize("opening", ["a1", "a2"])
def test_the_hard_bot_beats_every_line_that_leaves_it_the_centre(opening):
    assert winners(1, moves(opening)) == {1}
