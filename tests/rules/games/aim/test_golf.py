from math import dist
from statistics import stdev

import pytest

from parlour_rules.engine import Chance
from parlour_rules.games.aim.golf import CARRY, Golf, Options, Stroke
from parlour_rules.games.aim.hand_bot import Hand
from parlour_rules.selfplay import seed_for
from tests.rules.games.aim.shots import assert_mean, openings, told, types
from tests.support.table import Table, refused_start

SHORT = {"par": 3, "length": 10_000}


def still(seats=1, holes=2, **setup):
    return Table("golf", seats, wobble=0, course=[SHORT] * holes, setup=setup)


def hit(game, *powers, dx=0, dy=1):
    for power in powers:
        game.play("stroke", dx=dx, dy=dy, power=power)
    return game


def test_the_standard_course():
    course = Table("golf").view()["course"]
    assert [hole["par"] for hole in course] == [4, 3, 5, 4, 4, 3, 4, 5, 4]
    assert [hole["length"] / 1000 for hole in course] == [35, 15, 48, 39, 32, 18, 41, 51, 37]


def test_a_stroke_goes_20_a_point_from_the_fairway_and_14_from_the_rough():
    game = hit(still(), 250, dx=3, dy=4)
    flight = {"from": [0, 0], "to": [3000, 4000], "wind": [0, 0], "lie": "rough"}
    assert game.events() == [{"type": "flight", "seat": 0} | flight]
    view = hit(game, 200, dx=-1, dy=0).view()
    assert (view["ball"], view["lie"]) == ([200, 4000], "fairway")
    assert (view["to_pin"], view["strokes"]) == (6003, 2)


@pytest.mark.parametrize(
    ("edge", "beyond"),
    [
        ([1500, 50], [1501, 50]),
        ([-1500, 50], [-1501, 50]),
        ([9, 0], [9, -1]),
        ([0, 11500], [0, 11501]),
    ],
)
def test_the_fairway_includes_its_edges(edge, beyond):
    assert [still(ball=ball).view()["lie"] for ball in (edge, beyond)] == ["fairway", "rough"]


@pytest.mark.parametrize(("wind", "holed"), [([120, 160], [1]), ([0, -200], [1]), ([1, 200], [])])
def test_resting_within_200_is_holed_with_no_putt_added(wind, holed):
    assert told(hit(still(offsets=[wind]), 500), "holed", "strokes") == holed


def test_passing_over_the_pin_is_not_holed_but_the_ball_can_come_back():
    game = hit(still(), 550)
    assert types(game) == ["flight"]
    assert types(hit(game, 50, dy=-1)) == ["flight", "holed", "hole_started"]
    view = game.view()
    assert (view["hole"], view["ball"], view["cards"], view["to_par"]) == (2, [0, 0], [[2]], [-1])


@pytest.mark.parametrize(("par", "limit"), [(3, 11), (4, 13), (5, 15)])
def test_a_ball_is_picked_up_at_twice_par_plus_five(par, limit):
    game = hit(Table("golf", course=[SHORT | {"par": par}]), *[1] * (limit - 1))
    assert game.result is None
    assert told(hit(game, 1), "picked_up", "strokes") == [limit]
    assert game.result == {"ranks": [1], "scores": [limit - par], "reason": "holes_complete"}


def test_the_last_stroke_can_still_be_holed():
    assert types(hit(still(holes=1, strokes=10), 500)) == ["flight", "holed"]


def test_each_seat_plays_the_hole_out_and_the_fewest_strokes_win():
    game = still(3)
    assert hit(game, 250).to_act == [0]
    assert (hit(game, 250).to_act, game.view()["ball"], game.view()["hole"]) == ([1], [0, 0], 1)
    assert (told(hit(game, 500, 500), "hole_started", "hole"), game.to_act) == ([2], [0])
    result = hit(game, 500, 500, 250, 250).result
    assert result == {"ranks": [2, 1, 2], "scores": [-3, -4, -3], "reason": "holes_complete"}


def test_hole_and_turn_follow_from_a_setups_cards():
    view = still(2, cards=[[4, 2], [5]], ball=[0, 900], strokes=3).view()
    assert (view["hole"], view["turn"], view["to_par"], view["strokes"]) == (2, 1, [0, 2], 3)


def test_a_round_given_up_keeps_its_score_but_is_not_one_for_the_leaderboard():
    result = hit(still(), 500).leave(0).result
    assert result["scores"] == [-2]
    assert Golf.facts.listed_reasons == ("holes_complete",) != (result["reason"],)


def test_the_next_seat_tees_off_when_one_leaves_mid_hole():
    view = hit(still(3), 100).leave(0).view()
    assert (view["turn"], view["ball"], view["strokes"]) == (1, [0, 0], 0)


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ({"cards": [[14], []]}, "allows 13 strokes"),
        ({"cards": [[], [4]]}, "in order"),
        ({"cards": [[4] * 10, [4] * 9]}, "more holes than the course"),
        ({"cards": [[4] * 9] * 2}, "over"),
        ({"ball": [0, 34_800]}, "already holed"),
        ({"strokes": 13}, "picked up after 13"),
    ],
)
def test_an_impossible_setup_is_refused(setup, words):
    assert words in refused_start("golf", 2, setup=setup)


@pytest.mark.parametrize(
    "course", [[], [SHORT] * 19, [SHORT | {"par": 0}], [SHORT | {"length": 200}]]
)
def test_an_impossible_course_is_refused(course):
    assert "options.course" in refused_start("golf", course=course)


@pytest.mark.parametrize("power", [100, 1000])
def test_the_wind_is_a_twentieth_of_the_stroke(power):
    strokes = openings("golf", 2000, lambda state, chance: Stroke(0, 1, power))
    winds = [part for events in strokes for part in events[0]["wind"]]
    assert stdev(winds) == pytest.approx(20 * power / 20, rel=0.03)


@pytest.mark.parametrize(
    ("line", "power", "strokes"), [(0, 0, 27), (0.05, 0.1, 31), (0.1, 0.2, 36)]
)
def test_calibration(line, power, strokes):
    golf, hand, chance = Golf(Options(), 1), Hand(line, power), Chance(seed_for("rounds"))
    rounds = []
    for _ in range(80):
        state, _ = golf.start(None, chance)
        while state.turn is not None:
            meant = golf.at_the_pin(state)
            # The error is in the power that the pin calls for, before the club's limit.
            hole = golf.hole(state)
            power = dist(state.ball, hole.pin) / CARRY[hole.lie(state.ball)]
            stroke = Stroke(*hand.strike(meant.dx, meant.dy, round(power), chance))
            state, _ = golf.apply(state, 0, stroke, chance)
        rounds.append(sum(state.cards[0]))
    assert_mean(rounds, strokes)
