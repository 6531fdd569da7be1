from itertools import islice

import pytest

from parlour_rules.engine import Chance
from parlour_rules.games.puzzles import sudoku
from parlour_rules.selfplay import seed_for
from tests.support.packs import bot_move
from tests.support.table import Table, refused_start

SOLVED = [
    "123456789",
    "456789123",
    "789123456",
    "231564897",
    "564897231",
    "897231564",
    "312645978",
    "645978312",
    "978312645",
]
# a1, b1 and i9 are 9, 7 and 9.
NEARLY = ["12345678.", *SOLVED[1:8], "..8312645"]
PEERS = [
    [
        other
        for other in range(81)
        if other // 9 == cell // 9
        or other % 9 == cell % 9
        or (other // 27, other % 9 // 3) == (cell // 27, cell % 9 // 3)
    ]
    for cell in range(81)
]


def solutions(cells):
    """Plain backtracking on the cell with fewest digits left. It shares nothing with the game's."""
    left = {
        cell: set("123456789") - {cells[peer] for peer in PEERS[cell]}
        for cell in range(81)
        if cells[cell] == "."
    }
    if not left:
        yield cells
        return
    cell = min(left, key=lambda cell: len(left[cell]))
    for digit in sorted(left[cell]):
        yield from solutions(cells[:cell] + digit + cells[cell + 1 :])


def table(givens=NEARLY, **options):
    return Table("sudoku", setup={"givens": givens}, **options)


def finish(run):
    for at, digit in (("a1", 9), ("b1", 7), ("i9", 9)):
        run.play("place", at=at, digit=digit)
    return run


@pytest.mark.parametrize(
    ("options", "fewest", "most"),
    [({"difficulty": "easy"}, 40, 45), ({}, 32, 39), ({"difficulty": "hard"}, 26, 31)],
)
def test_each_puzzle_has_its_givens_and_exactly_one_solution(options, fewest, most):
    puzzles = set()
    for seed in range(15):
        run = Table("sudoku", seed=seed, **options)
        givens = "".join(reversed(run.view()["givens"]))
        assert fewest <= 81 - givens.count(".") <= most
        (solution,) = islice(solutions(givens), 2)
        assert solution == run.position.state.solution
        for cell in range(81):
            assert [solution[peer] for peer in PEERS[cell]].count(solution[cell]) == 1
        puzzles.add(solution)
    assert len(puzzles) == 15


def test_the_right_digit_stays():
    run = table().play("place", at="B1", digit=7)
    assert run.events() == [{"type": "place", "seat": 0, "at": "b1", "digit": 7}]
    assert run.view() == {
        "board": [*NEARLY[:8], ".78312645"],
        "givens": NEARLY,
        "mistakes": 0,
        "rejected": {},
        "clears_left": 2000,
        "score": 0,
    }


def test_a_wrong_digit_is_played_and_counted_even_if_it_clashes():
    run = table().play("place", at="a1", digit=8).play("place", at="a1", digit=7)
    assert run.events() == [{"type": "digit_rejected", "seat": 0, "at": "a1", "digit": 7}]
    view = run.view()
    assert (view["board"], view["mistakes"], view["rejected"]) == (NEARLY, 2, {"a1": [7, 8]})
    run.play("place", at="a1", digit=9).play("clear", at="a1")
    assert run.refusal("place", at="a1", digit=8).reason == "already_rejected"


def test_the_list_is_every_untried_digit_and_then_the_clears():
    run = table().play("place", at="b1", digit=7).play("place", at="a1", digit=1)
    assert run.legal() == [
        *({"type": "place", "at": "a1", "digit": digit} for digit in range(2, 10)),
        *({"type": "place", "at": "i9", "digit": digit} for digit in range(1, 10)),
        {"type": "clear", "at": "b1"},
    ]


def test_refusals():
    run = table().play("place", at="b1", digit=7)
    assert run.refusal("place", at="c1", digit=8).reason == "given"
    assert run.refusal("clear", at="c1").reason == "given"
    assert run.refusal("place", at="b1", digit=7).reason == "occupied"
    assert run.refusal("clear", at="a1").reason == "empty_cell"


def test_clears_run_out():
    run = table(max_clears=1).play("place", at="b1", digit=7).play("clear", at="b1")
    assert (run.view()["board"], run.view()["clears_left"]) == (NEARLY, 0)
    run.play("place", at="b1", digit=7)
    assert {move["type"] for move in run.legal()} == {"place"}
    assert run.refusal("clear", at="b1").reason == "no_clears_left"


@pytest.mark.parametrize(("mistakes", "score"), [(0, 1000), (3, 850), (18, 100), (24, 100)])
def test_each_mistake_costs_fifty_down_to_100(mistakes, score):
    run = table()
    right = {"a1": 9, "b1": 7, "i9": 9}
    for move in [move for move in run.legal() if move["digit"] != right[move["at"]]][:mistakes]:
        run.play(move)
    assert finish(run).result == {"ranks": [1], "scores": [score], "reason": "solved"}


def test_an_unfinished_run_scores_nothing_and_is_not_listed():
    run = table().play("place", at="a1", digit=9).leave(0)
    assert run.result == {"ranks": [1], "scores": [0], "reason": "resigned"}
    assert run.position.game.facts.listed_reasons == ("solved",)


def test_a_redeal_keeps_nothing_of_the_solution():
    position = Table("sudoku").position
    spoilt = sudoku.State(position.state.sheet, "1" * 81)
    one, other = (
        position.game.redeal(state, 0, Chance(seed_for(0))) for state in (position.state, spoilt)
    )
    assert one == other != position.state


@pytest.mark.parametrize("seed", range(4))
def test_hints_solve_a_hard_puzzle_without_a_mistake(seed):
    run = Table("sudoku", seed=seed, difficulty="hard")
    while not run.result:
        run.play(bot_move(run))
    assert run.result["scores"] == [1000]


def test_a_puzzle_with_only_seventeen_givens_is_accepted():
    givens = [
        ".......1.",
        "4........",
        ".2.......",
        "....5.4.7",
        "..8...3..",
        "..1.9....",
        "3..4..2..",
        ".5.1.....",
        "...8.6...",
    ]
    run = table(givens)
    assert run.play(bot_move(run)).events("place")


@pytest.mark.parametrize(
    ("givens", "fault"),
    [
        (["." * 9] * 9, "more than one solution"),
        ([row.replace("1", ".").replace("2", ".") for row in SOLVED], "more than one solution"),
        (["11" + "." * 7, *["." * 9] * 8], "no solution"),
        (["12345678.", "........9", *["." * 9] * 7], "no solution"),
        (SOLVED, "already over"),
        (SOLVED[1:], "givens"),
    ],
)
def test_impossible_setups(givens, fault):
    assert fault in refused_start("sudoku", setup={"givens": givens})


def test_the_work_that_a_setup_can_cause_is_bounded(monkeypatch):
    monkeypatch.setattr(sudoku, "MOST_ATTEMPTS", 1)
    assert "too long" in refused_start("sudoku", setup={"givens": ["." * 9] * 9})
