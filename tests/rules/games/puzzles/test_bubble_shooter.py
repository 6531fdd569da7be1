from fractions import Fraction
from itertools import count, islice

import pytest

from parlour_rules.engine import Chance
from parlour_rules.selfplay import random_play, seed_for
from tests.support.packs import bot_move
from tests.support.table import Table, refused_start

GAME = "bubble-shooter"
UP = {"type": "shoot", "dx": 0, "dy": 1}
# A shot straight up stops under this, in row 11.
PILLAR = ["...GB...", "...Y..."] * 4 + ["...GB...", "...R...", "...RR..."]


def table(*board, queue="RB", **options):
    return Table(GAME, setup={"board": board, "queue": list(queue)}, **options)


def centre(row, column):
    return 500 + 1000 * column + 500 * (row % 2), 500 + 866 * row


def squared(one, other):
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def flown_step_by_step(board, dx, dy):
    """The stop and the cell, by the rules' own sums and with no short cuts."""
    cells = [(row, column) for row, marks in enumerate(board) for column in range(len(marks))]
    bubbles = [centre(row, column) for row, column in cells if board[row][column] != "."]
    longer = max(abs(dx), dy)
    for k in count(1):
        u = (3500 + int(Fraction(50 * k * dx, longer))) % 14000
        stop = 500 + min(u, 14000 - u), 11500 - int(Fraction(50 * k * dy, longer))
        if stop[1] <= 500 or any(squared(stop, bubble) < 900**2 for bubble in bubbles):
            break
    holding = [
        (row, column)
        for row, column in cells
        if board[row][column] == "."
        and (row == 0 or any(squared(centre(row, column), at) <= 1000**2 for at in bubbles))
    ]
    return stop, min(holding, key=lambda cell: (squared(centre(*cell), stop), cell))


def test_a_new_run():
    run = Table(GAME)
    view = run.view()
    assert [len(row) for row in view["board"]] == [8, 7] * 6
    assert ["." not in row for row in view["board"]] == [True] * 5 + [False] * 7
    assert (len(view["queue"]), view["shots_left"], view["score"]) == (2, 80, 0)
    assert (view["ranges"], run.legal()) == ({"dx": [-1000, 1000], "dy": [1, 1000]}, None)


def test_rows_and_colours_shape_the_deal():
    board = Table(GAME, rows=9, colours=2).view()["board"]
    assert (set("".join(board[:9])), set("".join(board[9:]))) == ({"R", "G"}, {"."})


@pytest.mark.parametrize("seed", range(6))
def test_every_flight_follows_the_published_sums(seed):
    position = Table(GAME, seed=seed, rows=1 + seed).position
    for _, step in islice(random_play(position, Chance(seed_for(seed))), 25):
        shot = step.events[0]
        board = position.view(0).board
        assert (shot.stop, shot.cell) == flown_step_by_step(board, step.move.dx, step.move.dy)
        position = step.position


def test_a_shot_that_meets_nothing_sticks_to_the_ceiling_in_the_smaller_column():
    assert table("G.......").play(UP).events() == [
        {
            "type": "shoot",
            "seat": 0,
            "colour": "R",
            "bounces": [],
            "stop": [4000, 500],
            "cell": [0, 3],
        }
    ]


@pytest.mark.parametrize(("dx", "walls"), [(1, [7500, 500]), (-1, [500, 7500])])
def test_a_shot_bounces_off_the_walls(dx, walls):
    shot = table("...G....").play("shoot", dx=dx, dy=1).events()[0]
    assert shot["bounces"] == [[walls[0], 8000], [walls[1], 1000]]


def test_the_flattest_shot_is_eight_to_one():
    assert table("G.......").refusal("shoot", dx=-81, dy=10).reason == "too_flat"
    assert table("G.......").refusal("shoot", dx=0, dy=0).reason == "invalid"
    assert len(table(".......G").play("shoot", dx=-80, dy=10).events()[0]["bounces"]) == 13


def test_two_of_a_colour_do_not_pop_and_nor_does_any_other_group():
    view = table("GGGRB...").play(UP).view()
    assert (view["board"][:2], view["score"]) == (["GGGRB...", "...R..."], 0)
    assert (view["queue"][0], view["shots_left"]) == ("B", 79)


def test_a_group_pops_and_what_hung_from_it_drops():
    run = table("G.RRRR..", ".....B.", "......Y.").play(UP)
    assert run.events()[1:] == [
        {"type": "pop", "seat": 0, "cells": [[0, 2], [0, 3], [0, 4], [0, 5], [1, 3]], "points": 50},
        {"type": "drop", "seat": 0, "cells": [[1, 5], [2, 6]], "points": 30},
    ]
    assert run.view()["score"] == 80
    # The blue was already queued; only green is left to follow it.
    assert run.view()["queue"] == ["B", "G"]


def test_clearing_the_board_earns_200_even_with_the_last_shot():
    run = table("...RR...", max_shots=1).play(UP)
    assert run.result == {"ranks": [1], "scores": [230], "reason": "cleared"}


@pytest.mark.parametrize(
    ("queue", "pop_saves", "score", "reason"),
    [
        ("B", True, 0, "danger_line"),
        ("R", False, 40, "danger_line"),
        ("R", True, 40, "shot_limit"),
    ],
)
def test_a_shot_in_row_eleven(queue, pop_saves, score, reason):
    run = table(*PILLAR, queue=queue, pop_saves=pop_saves, max_shots=1).play(UP)
    assert run.events()[0]["cell"] == [11, 3]
    assert run.result == {"ranks": [1], "scores": [score], "reason": reason}


def test_clearing_the_board_comes_before_the_danger_line():
    run = table(*["...RR...", "...R..."] * 5, "...RR...").play(UP)
    assert (run.events()[0]["cell"], run.result["reason"]) == ([11, 3], "cleared")


def test_a_long_queue_is_shown_two_at_a_time():
    run = table("G.......", queue="RBYP")
    assert run.view()["queue"] == ["R", "B"]
    assert run.play(UP).play(UP).view()["queue"] == ["Y", "P"]


def test_colours_join_the_queue_evenly_however_many_of_each_are_left():
    start, chance = table("GGGGGGGR").position, Chance(seed_for("queue"))
    move = start.play(0, b'{"type": "shoot", "dx": 0, "dy": 1}').move
    joined = [start.game.apply(start.state, 0, move, chance)[0].queue[1] for _ in range(600)]
    assert set(joined) == {"R", "G"}
    assert 260 < joined.count("R") < 340


def test_a_hint_banks_a_shot_to_clear_the_board():
    run = table(".......R", "......R", ".....GG.")
    assert run.play(bot_move(run)).result["reason"] == "cleared"


@pytest.mark.parametrize(
    ("board", "fault"),
    [
        (["R......"], "Row 0 must have 8"),
        (["R.......", "..G...."], "[1, 2] does not hang"),
        ([*PILLAR, "...R..."], "danger line"),
        (["........"], "already over"),
        ([], "already over"),
    ],
)
def test_impossible_setups(board, fault):
    assert fault in refused_start(GAME, setup={"board": board})
