from itertools import islice

import pytest

from parlour_rules.engine import Chance
from parlour_rules.selfplay import random_play, seed_for
from tests.support.packs import bot_move
from tests.support.table import Table, refused_start

PIECES = {
    "I3": ("###", 2),
    "L3": ("#./##", 4),
    "I4": ("####", 2),
    "O4": ("##/##", 1),
    "T4": ("###/.#.", 4),
    "S4": (".##/##.", 2),
    "Z4": ("##./.##", 2),
    "J4": ("#../###", 4),
    "L4": ("..#/###", 4),
    "P5": ("##/##/#.", 4),
    "U5": ("#.#/###", 4),
    "T5": ("###/.#./.#.", 4),
}
SHAFT = ".########"


def table(queue, *board, **options):
    return Table("blocks", setup={"queue": queue.split(), "board": board}, **options)


def stack(run):
    """The board from its highest filled row down."""
    board = run.view()["board"]
    return board[next((row for row, cells in enumerate(board) if "#" in cells), 16) :]


def test_a_new_run():
    view = Table("blocks").view()
    assert (view["board"], len(view["queue"])) == (["." * 9] * 16, 2)
    assert (view["lines"], view["placed"], view["score"]) == (0, 0, 0)


@pytest.mark.parametrize("piece", PIECES)
def test_each_piece_has_its_shape_and_every_drop_is_listed_in_order(piece):
    run = table(piece)
    shapes = run.view()["shapes"]
    assert ("/".join(shapes[0]), len(shapes)) == PIECES[piece]
    assert [(move["rotation"], move["column"]) for move in run.legal()] == [
        (turns, column)
        for turns, shape in enumerate(shapes)
        for column in range(10 - len(shape[0]))
    ]


def test_rotations_go_clockwise():
    shapes = ["/".join(shape) for shape in table("J4").view()["shapes"]]
    assert shapes == ["#../###", "##/#./#.", "###/..#", ".#/.#/##"]


def test_pieces_come_in_bags_of_one_each_after_any_script():
    run, pieces = table("O4 O4 O4"), []
    assert run.view()["queue"] == ["O4", "O4"]
    for _ in range(39):
        pieces.append(run.view()["queue"][0])
        run.play(bot_move(run, "easy"))
    bags = [pieces[start : start + 12] for start in (3, 15, 27)]
    assert pieces[:3] == ["O4"] * 3
    assert [sorted(bag) for bag in bags] == [sorted(PIECES)] * 3
    assert bags[0] != bags[1]


def test_a_piece_falls_straight_until_any_cell_is_stopped():
    run = table("T4", "..#......", "..#......").play("drop", rotation=0, column=2)
    assert stack(run) == ["..###....", "..##.....", "..#......"]
    assert run.events() == [
        {
            "type": "drop",
            "seat": 0,
            "piece": "T4",
            "rotation": 0,
            "column": 2,
            "row": 13,
            "points": 4,
        }
    ]


def test_a_piece_cannot_get_under_an_overhang():
    run = table("O4", "#........", ".........", ".........").play("drop", rotation=0, column=0)
    assert stack(run) == ["##.......", "##.......", "#........", ".........", "........."]


@pytest.mark.parametrize(("rows", "score"), [(0, 4), (1, 44), (2, 104), (3, 224), (4, 504)])
def test_rows_cleared_at_once_score_more(rows, score):
    run = table("I4", *[SHAFT] * rows).play("drop", rotation=1, column=0)
    assert (run.view()["score"], run.view()["lines"], run.view()["placed"]) == (score, rows, 1)
    assert stack(run) == ["#........"] * (4 - rows)


def test_rows_move_down_whole_and_loose_cells_do_not_fall():
    run = table("I3", "....#....", SHAFT, ".###.####", SHAFT).play("drop", rotation=1, column=0)
    assert run.events("clear") == [{"type": "clear", "seat": 0, "rows": [13, 15], "points": 100}]
    assert stack(run) == ["....#....", "####.####"]


def test_refusals():
    assert table("S4").refusal("drop", rotation=2, column=0).reason == "no_such_rotation"
    assert table("S4").refusal("drop", rotation=0, column=7).reason == "outside_well"


def test_a_piece_must_fit_before_any_row_clears():
    run = table("I3", "....#####", SHAFT, *["#.#######"] * 14)
    assert run.refusal("drop", rotation=1, column=0).reason == "no_room"
    assert [(move["rotation"], move["column"]) for move in run.legal()] == [(0, 0), (0, 1)]


@pytest.mark.parametrize(("max_pieces", "reason"), [(2, "topped_out"), (1, "piece_limit")])
def test_the_run_ends_when_the_next_piece_fits_nowhere(max_pieces, reason):
    run = table("I3 O4", *[SHAFT] * 15, max_pieces=max_pieces).play("drop", rotation=0, column=3)
    assert run.result == {"ranks": [1], "scores": [4], "reason": reason}


@pytest.mark.parametrize("seed", range(5))
def test_cells_are_lost_only_with_full_rows(seed):
    position, cells = table("I4 I4", *[SHAFT] * 3, seed=seed).position, 24
    for _, step in islice(random_play(position, Chance(seed_for(seed))), 100):
        cells += int(step.events[0].piece[1])
        view = step.position.view(0)
        assert "".join(view.board).count("#") == cells - 9 * view.lines


def test_a_hint_takes_four_rows():
    run = table("I4 O4", *[SHAFT] * 4)
    assert bot_move(run) == {"type": "drop", "rotation": 1, "column": 0}


@pytest.mark.parametrize(
    ("setup", "fault"),
    [
        ({"board": ["#########"]}, "full"),
        ({"board": ["####"]}, "board"),
        ({"board": [SHAFT] * 16, "queue": ["O4"]}, "already over"),
        ({"queue": ["X5"]}, "queue"),
    ],
)
def test_impossible_setups(setup, fault):
    assert fault in refused_start("blocks", setup=setup)
