from math import atan2, cos, degrees, radians, sin
from statistics import correlation, mean, stdev

import pytest

from parlour_rules.games.aim.dartboard import MARKS, bed_at
from parlour_rules.games.aim.darts import Throw
from tests.rules.games.aim.shots import assert_mean, assert_rate, openings, told
from tests.support.table import Table, refused_start

CLOCKWISE = [20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5]
AIMS = MARKS | {"25": (0, 100), "MISS": (0, 2000)}


def steady(*remaining, **options):
    return Table("darts", len(remaining), wobble=0, setup={"remaining": remaining}, **options)


def throw(game, beds):
    for bed in beds.split():
        x, y = AIMS[bed]
        assert told(game.play("throw", x=x, y=y), "dart", "bed") == [bed]
    return game


@pytest.mark.parametrize(
    ("radius", "on_the_wire", "beyond"),
    [
        (64, ("BULL", 50), ("25", 25)),
        (159, ("25", 25), ("S20", 20)),
        (990, ("S20", 20), ("T20", 60)),
        (1070, ("T20", 60), ("S20", 20)),
        (1620, ("S20", 20), ("D20", 40)),
        (1700, ("D20", 40), ("MISS", 0)),
    ],
)
def test_a_dart_on_a_ring_belongs_inside_it(radius, on_the_wire, beyond):
    for y, (bed, points) in ((radius, on_the_wire), (radius + 1, beyond)):
        [dart] = steady(501).play("throw", x=0, y=y).events()
        assert dart == {"type": "dart", "seat": 0, "at": [0, y], "bed": bed, "points": points}


def test_segments_agree_with_trigonometry_all_round_the_board():
    for tenth in range(3600):
        x, y = (round(1300 * part(radians(tenth / 10))) for part in (sin, cos))
        if abs(x) != abs(y):
            number = CLOCKWISE[int((degrees(atan2(x, y)) + 9) % 360 // 18)]
            assert bed_at((x, y)).name == f"S{number}"


def test_a_dart_on_a_diagonal_wire_goes_clockwise():
    corners = [(500, 500), (500, -500), (-500, -500), (-500, 500)]
    assert [bed_at(at).name for at in corners] == ["S4", "S2", "S16", "S12"]


def test_a_turn_is_three_darts_needing_no_double_to_start_and_a_miss_uses_one():
    game = throw(steady(501, 501), "S5 MISS")
    view = game.view()
    assert (view["remaining"], view["turn_start"], view["darts_left"]) == ([496, 501], 501, 1)
    assert [dart["bed"] for dart in view["darts"]] == ["S5", "MISS"]
    view = throw(game, "T19").view()
    assert (view["remaining"], view["turn"], view["round"]) == ([439, 501], 1, 1)
    assert (view["darts"], view["darts_left"]) == ([], 3)
    view = throw(game, "S1 S1 S1").view()
    assert (view["turn"], view["round"], view["turn_start"]) == (0, 2, 439)


@pytest.mark.parametrize(
    ("start", "beds", "reason"),
    [
        (40, "T20", "below_zero"),
        (50, "S20 D20", "below_zero"),
        (100, "T20 S20 T7", "below_zero"),
        (21, "S20", "left_one"),
        (61, "S20 D20", "left_one"),
        (20, "S20", "no_double"),
        (120, "T20 T20", "no_double"),
        (25, "25", "no_double"),
    ],
)
def test_a_bust_ends_the_turn_and_undoes_all_of_it(start, beds, reason):
    game = throw(steady(start, 301), beds)
    assert game.events("bust") == [{"type": "bust", "seat": 0, "reason": reason, "restored": start}]
    assert (game.view()["remaining"], game.to_act) == ([start, 301], [1])


@pytest.mark.parametrize(("start", "beds"), [(2, "D1"), (50, "BULL"), (170, "T20 T20 BULL")])
def test_a_double_or_the_bullseye_wins_at_once(start, beds):
    result = throw(steady(start, 40, 2, 40), beds).result
    assert result == {"ranks": [1, 3, 2, 3], "scores": [0, 40, 2, 40], "reason": "checkout"}


def test_without_double_out_only_going_below_zero_busts():
    game = throw(steady(21, double_out=False), "S20 S2")
    assert (told(game, "bust", "reason"), game.view()["remaining"]) == (["below_zero"], [21])
    assert throw(game, "S20 S1").result["reason"] == "checkout"


def test_501_takes_nine_darts():
    game = throw(Table("darts", 1, wobble=0), "T20 " * 7 + "T19 D12")
    assert game.result == {"ranks": [1], "scores": [0], "reason": "checkout"}


@pytest.mark.parametrize("start", [301, 701])
def test_other_starts(start):
    assert Table("darts", 3, start=start).view()["remaining"] == [start] * 3


def test_the_last_round_is_played_out_and_the_lowest_wins():
    game = Table("darts", 3, wobble=0, setup={"round": 50, "remaining": [90, 60, 30]})
    assert throw(game, "S20 S20 S20 MISS MISS MISS").result is None
    result = throw(game, "T20").result
    assert result == {"ranks": [1, 3, 1], "scores": [30, 60, 30], "reason": "round_limit"}


def test_offsets_replace_the_next_wobbles_whoever_throws():
    game = Table("darts", setup={"offsets": [[1, 2], [3, 4], [5, 6], [-7, 8]]})
    landed = [told(game.play("throw", x=100, y=0), "dart", "at")[0] for _ in range(5)]
    assert landed[:4] == [[101, 2], [103, 4], [105, 6], [93, 8]]
    assert landed[4:] == told(Table("darts").play("throw", x=100, y=0), "dart", "at") != [[100, 0]]


def test_the_rest_play_on_when_a_seat_leaves_mid_turn():
    game = throw(steady(100, 200, 40), "T20").leave(0)
    assert (game.to_act, game.view()["darts_left"]) == ([1], 3)
    assert throw(game, "S1 S1 S1 D20").result["ranks"] == [3, 2, 1]


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ({"remaining": [1, 40]}, "remaining[0]"),
        ({"remaining": [40]}, "an entry for each seat"),
        ({"round": 51}, "past the last"),
        ({"turn": 2}, "seat 2's turn"),
    ],
)
def test_an_impossible_setup_is_refused(setup, words):
    assert words in refused_start("darts", setup=setup)


def darts_at(x, y):
    return [events[0] for events in openings("darts", 3000, lambda state, chance: Throw(x, y))]


def test_wobble_is_centred_and_as_wide_as_the_option_on_each_axis():
    xs, ys = zip(*(dart["at"] for dart in darts_at(0, 0)), strict=True)
    assert (stdev(xs), stdev(ys)) == pytest.approx((120, 120), rel=0.03)
    assert abs(mean(xs)) < 7 and abs(mean(ys)) < 7 and abs(correlation(xs, ys)) < 0.06


@pytest.mark.parametrize(
    ("y", "bed", "rate", "average"),
    [(1030, "T20", 0.21, 25.8), (0, "BULL", 0.13, 22.3), (1660, "D20", 0.25, None)],
)
def test_calibration(y, bed, rate, average):
    darts = darts_at(0, y)
    assert_rate([dart["bed"] == bed for dart in darts], rate)
    if average:
        assert_mean([dart["points"] for dart in darts], average)
