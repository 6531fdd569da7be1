from collections import Counter
from itertools import islice

import pytest

from parlour_rules.engine import Chance
from parlour_rules.games.puzzles import beads
from parlour_rules.selfplay import random_play, seed_for
from tests.support.packs import bot_move
from tests.support.table import Table, refused_start

# No two beads of a colour are near enough for any swap to line them up.
STUCK = ["GBYPRGB", "PRGBYPR", "BYPRGBY", "RGBYPRG", "YPRGBYP", "GBYPRGB", "PRGBYPR"]
SQUARES = [file + rank for rank in "1234567" for file in "abcdefg"]


def table(*top, refills="", **options):
    return Table(
        "bead-match", setup={"board": [*top, *STUCK[len(top) :]], "refills": refills}, **options
    )


def three(**options):
    """Swapping c7 and d7 clears three reds from the top row."""
    return table("RRYRPGB", **options)


def swaps(run):
    return [(move["from"], move["to"]) for move in run.legal() if move["type"] == "swap"]


def has_line(rows):
    lines = [*rows, *map("".join, zip(*rows, strict=True))]
    return any(colour * 3 in line for line in lines for colour in "RGBYP")


def swaps_by_trial(rows):
    for one in range(49):
        for other in (one + 1, one + 7):
            if other < 49 and (other - one == 7 or other % 7):
                cells = list("".join(reversed(rows)))
                cells[one], cells[other] = cells[other], cells[one]
                if has_line(["".join(cells[at : at + 7]) for at in range(0, 49, 7)]):
                    yield SQUARES[one], SQUARES[other]


def test_a_new_run():
    view = Table("bead-match").view()
    assert [len(row) for row in view.pop("board")] == [7] * 7
    assert view == {"moves_left": 12, "target": 500, "boosters_left": 10, "score": 0}


@pytest.mark.parametrize("seed", range(8))
def test_every_board_has_no_line_and_lists_exactly_the_swaps_that_make_one(seed):
    start = Table("bead-match", seed=seed, store=False).position
    steps = islice(random_play(start, Chance(seed_for(seed))), 11)
    for position in [start, *(step.position for _, step in steps)]:
        rows = position.view(0).board
        assert not has_line(rows)
        assert [(move.from_, move.to) for move in position.legal(0)] == list(swaps_by_trial(rows))


def test_a_line_of_three_scores_thirty_and_uses_a_move():
    run = three(refills="GBY").play("swap", from_="d7", to="c7")
    board = ["GBYYPGB", *STUCK[1:]]
    assert run.events() == [
        {"type": "swap", "seat": 0, "from": "c7", "to": "d7"},
        {
            "type": "wave",
            "seat": 0,
            "combo": 1,
            "cleared": ["a7", "b7", "c7"],
            "points": 30,
            "refills": "GBY",
            "board": board,
        },
    ]
    assert (run.view()["board"], run.view()["score"], run.view()["moves_left"]) == (board, 30, 11)


@pytest.mark.parametrize(
    ("to", "reason"), [("b1", "no_line"), ("b2", "not_adjacent"), ("a1", "not_adjacent")]
)
def test_a_swap_must_be_of_neighbours_and_make_a_line(to, reason):
    assert three().refusal("swap", from_="a1", to=to).reason == reason


def test_the_ends_of_two_rows_are_not_neighbours():
    assert three().refusal("swap", from_="g1", to="a2").reason == "not_adjacent"


def test_a_bead_in_two_lines_counts_once():
    run = table("RRYRPGB", "PBRBYPR", "BYRPGBY").play("swap", from_="c7", to="d7")
    wave = run.events("wave")[0]
    assert (wave["cleared"], wave["points"]) == (["c5", "c6", "a7", "b7", "c7"], 50)


def test_each_cascade_raises_the_combo():
    run = three(refills="PPP" + "BBB" + "GBY").play("swap", from_="c7", to="d7")
    waves = [(wave["combo"], wave["points"]) for wave in run.events("wave")]
    assert (waves, run.view()["score"]) == ([(1, 30), (2, 60), (3, 90)], 180)


def test_beads_fall_and_columns_refill_from_the_left_and_from_below():
    run = three(refills="RGBY").play("bomb", at="a1")
    wave = run.events("wave")[0]
    assert (wave["cleared"], wave["points"]) == (["a1", "b1", "a2", "b2"], 40)
    assert [row[:2] for row in wave["board"]] == ["GY", "RB", "RR", "PR", "BY", "RG", "YP"]


def test_a_move_stops_at_its_fiftieth_wave():
    run = three(refills="PPP" * 60).play("swap", from_="c7", to="d7")
    assert [event["type"] for event in run.events()] == ["swap", *["wave"] * 50, "shuffle"]
    assert run.view()["score"] == 30 * sum(range(51))
    assert not has_line(run.view()["board"])


def test_a_board_with_no_swap_is_reshuffled_for_nothing():
    assert not list(swaps_by_trial(STUCK))
    opened = table()
    played = table("RRPRYGB", refills="GBY").play("swap", from_="c7", to="d7")
    for run, before in ((opened, STUCK), (played, played.events("wave")[0]["board"])):
        board = run.view()["board"]
        assert run.events()[-1] == {"type": "shuffle", "seat": 0, "board": board}
        assert Counter("".join(board)) == Counter("".join(before))
        assert swaps(run) and run.view()["boosters_left"] == 10


def test_beads_that_cannot_be_shuffled_apart_are_replaced():
    board = beads.reshuffled("R" * 49, Chance(seed_for(0)))
    assert not has_line(beads.GRID.drawn(board)) and beads.has_swap(board)


def test_store_moves_are_listed_after_the_swaps():
    kinds = [move["type"] for move in three().legal()]
    assert kinds[len(swaps(three())) :] == [
        *["bomb"] * 49,
        *["colour_clear"] * 5,
        "shuffle",
        "extra_moves",
    ]


@pytest.mark.parametrize(("at", "count"), [("d4", 9), ("a4", 6), ("g7", 4)])
def test_a_bomb_is_cut_off_by_the_edges_and_costs_no_move(at, count):
    run = three().play("bomb", at=at)
    assert (run.events("wave")[0]["points"], run.step.item) == (10 * count, "bomb")
    assert (run.view()["moves_left"], run.view()["boosters_left"]) == (12, 9)


def test_a_colour_clear_takes_every_bead_of_a_colour_that_is_there():
    rows = ["RRGRBBG", "GGBBRRB"] * 3 + ["RRGRBBG"]
    run = table(*rows)
    assert [move["colour"] for move in run.legal() if "colour" in move] == ["R", "G", "B"]
    assert run.refusal("colour_clear", colour="P").reason == "colour_absent"
    wave = run.play("colour_clear", colour="g").events("wave")[0]
    assert (wave["combo"], wave["points"]) == (1, 10 * "".join(rows).count("G"))


def test_a_shuffle_keeps_the_beads_and_scores_nothing():
    before, after = three().view(), three().play("shuffle").view()
    assert after["board"] != before["board"]
    assert sorted("".join(after["board"])) == sorted("".join(before["board"]))
    assert (after["score"], after["moves_left"]) == (0, 12)


def test_a_run_allows_ten_store_moves():
    run = three()
    for _ in range(10):
        run.play("extra_moves")
    assert (run.view()["moves_left"], run.view()["boosters_left"]) == (62, 0)
    assert {move["type"] for move in run.legal()} == {"swap"}
    assert run.refusal("shuffle").reason == "no_boosters_left"


def test_the_store_can_be_shut():
    run = three(store=False)
    assert ({move["type"] for move in run.legal()}, run.view()["boosters_left"]) == ({"swap"}, 0)
    assert run.refusal("bomb", at="a1").reason == "store_disabled"


@pytest.mark.parametrize(("target", "reason"), [(30, "target_reached"), (31, "target_missed")])
def test_the_run_ends_with_its_last_move(target, reason):
    run = three(refills="GBY", moves=1, target=target).play("swap", from_="c7", to="d7")
    assert run.result == {"ranks": [1], "scores": [30], "reason": reason}


def test_reaching_the_target_does_not_end_the_run():
    assert three(target=10).play("swap", from_="c7", to="d7").result is None


def test_a_hint_prefers_the_line_of_five():
    run = table("GGYGGRB")
    assert len(swaps(run)) > 1
    assert bot_move(run) == {"type": "swap", "from": "c6", "to": "c7"}


@pytest.mark.parametrize(
    ("setup", "fault"),
    [
        ({"board": ["RRRPRGB", *STUCK[1:]]}, "line, at a7"),
        ({"board": [".BYPRGB", *STUCK[1:]]}, "board"),
        ({"board": STUCK[1:]}, "board"),
        ({"refills": "RX"}, "refills"),
    ],
)
def test_impossible_setups(setup, fault):
    assert fault in refused_start("bead-match", setup=setup)
