import pytest

from parlour_rules.games.aim.archery import Shoot
from tests.rules.games.aim.shots import assert_mean, openings, told, types
from tests.support.table import Table, refused_start


def calm(seats=2, **options):
    return Table("archery", seats, wobble=0, wind_max=0, **options)


def shoot(game, arrows=1, x=0, y=0):
    for _ in range(arrows):
        game.play("shoot", x=x, y=y)
    return game


@pytest.mark.parametrize("ring", range(1, 11))
def test_an_arrow_on_a_line_takes_the_higher_score(ring):
    assert told(shoot(calm(), y=-61 * ring), "arrow", "points") == [11 - ring]
    assert told(shoot(calm(), x=11 * ring, y=60 * ring), "arrow", "points") == [11 - ring]
    assert told(shoot(calm(), x=1, y=61 * ring), "arrow", "points") == [10 - ring]


def test_an_arrow_lands_at_aim_plus_wind_plus_wobble():
    game = Table("archery", gust=50, setup={"winds": [[140, -20]], "offsets": [[3, 70]]})
    assert game.events() == [{"type": "end_started", "seat": None, "end": 1, "wind": [140, -20]}]
    arrow = {"aim": [-100, 5], "at": [43, 55], "points": 9}
    assert shoot(game, x=-100, y=5).events() == [{"type": "arrow", "seat": 0} | arrow]
    view = game.view()
    assert (view["arrows"], view["arrows_left"], view["totals"]) == ([[arrow], []], 2, [9, 0])


def test_each_seat_shoots_three_in_the_same_wind_and_seat_0_opens_every_end():
    game = Table("archery", wobble=0, setup={"winds": [[100, 0], [0, 30]]})
    assert (told(shoot(game, 3), "end_scored", "points"), game.to_act) == ([27], [1])
    assert types(shoot(game, 3)) == ["arrow", "end_scored", "end_started"]
    view = game.view()
    assert (view["end"], view["wind"], view["turn"], view["totals"]) == (2, [0, 30], 0, [27, 27])
    assert view["arrows"] == [[], []]


def test_the_wind_is_new_each_end_and_fills_its_range():
    game = Table("archery", 1, ends=100, wind_max=8)
    winds = [shoot(game, 3).view()["wind"] for _ in range(99)]
    assert {x for x, _ in winds} == set(range(-8, 9))
    assert {y for _, y in winds} == set(range(-2, 3))


def test_a_gust_is_hidden_steady_for_three_arrows_and_each_seats_own():
    game = calm(gust=50)
    assert game.view() == calm(gust=50, seed=1).view()
    landed = [tuple(told(shoot(game), "arrow", "at")[0]) for _ in range(12)]
    assert [len(set(landed[first : first + 3])) for first in (0, 3, 6, 9)] == [1] * 4
    assert len(set(landed)) == 4
    assert all(abs(x) <= 50 and abs(y) <= 50 for x, y in landed)


def test_a_later_wind_is_not_shown():
    one, other = (Table("archery", setup={"winds": [[5, 5], [x, 0]]}) for x in (1, 2))
    assert (one.view(0), one.events()) == (other.view(0), other.events())


def test_twelve_perfect_ends_make_360_and_equal_totals_draw():
    game = shoot(calm(), 71)
    assert game.result is None
    assert shoot(game).result == {"ranks": [1, 1], "scores": [360, 360], "reason": "ends_complete"}


def test_every_end_is_shot_however_great_the_lead():
    game = shoot(calm(setup={"end": 11, "totals": [10, 300]}), 11)
    assert game.result is None
    assert shoot(game).result == {"ranks": [2, 1], "scores": [70, 360], "reason": "ends_complete"}


def test_the_end_closes_when_its_last_archer_leaves():
    game = shoot(calm(3, ends=2), 7).leave(2)
    assert (game.view()["end"], game.to_act) == (2, [0])
    assert shoot(game, 6).result["ranks"] == [1, 1, 3]


@pytest.mark.parametrize(
    ("setup", "words"),
    [({"end": 13}, "past the last"), ({"totals": [0]}, "an entry for each seat")],
)
def test_an_impossible_setup_is_refused(setup, words):
    assert words in refused_start("archery", setup=setup)


@pytest.mark.parametrize(
    ("allowance", "gust", "average"), [(1, 0, 9.6), (1, 50, 9.4), (0, 50, 7.7)]
)
def test_calibration(allowance, gust, average):
    def aim(state, chance):
        return Shoot(-allowance * state.wind[0], -allowance * state.wind[1])

    shots = openings("archery", 1500, aim, gust=gust)
    assert_mean([events[0]["points"] for events in shots], average)
