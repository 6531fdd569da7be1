import pytest

from parlour_rules.engine import Chance
from parlour_rules.games.aim.bowling import Roll
from parlour_rules.games.aim.bowling_lane import SPOTS
from parlour_rules.selfplay import seed_for
from tests.rules.games.aim.shots import assert_mean, assert_rate, openings, told, types
from tests.support.table import Table, refused_start

STRAIGHT = {"type": "roll", "x": 0, "dx": 0, "dy": 1, "power": 600, "spin": 0}
RACK = list(range(1, 11))
NINE_BLANKS = [0] * 18


def bowled(pinfall, seats=1, **setup):
    game = Table("bowling", seats, setup={"pinfall": pinfall} | setup)
    for _ in pinfall:
        game.play(STRAIGHT)
    return game


def true_roll(rolls=(), **move):
    return Table("bowling", 1, wobble=0, setup={"rolls": [rolls]}).play(STRAIGHT | move)


@pytest.mark.parametrize(
    ("rolls", "score"),
    [
        ([10] * 12, 300),
        ([5] * 21, 150),
        ([0] * 20, 0),
        ([9, 0] * 10, 90),
        ([10, 5, 5] * 5 + [10], 200),
    ],
)
def test_whole_games(rolls, score):
    assert bowled(rolls).result == {"ranks": [1], "scores": [score], "reason": "frames_complete"}


@pytest.mark.parametrize(
    ("rolls", "frames", "total"),
    [
        ([3], [None], 0),
        ([3, 4], [7], 7),
        ([3, 7], [None], 0),
        ([3, 7, 4], [14, None], 14),
        ([10, 3], [None, None], 0),
        ([10, 3, 4], [17, 24], 24),
        ([10, 10, 4], [24, None, None], 24),
        ([0, 10, 3, 4], [13, 20], 20),
    ],
)
def test_a_frame_is_null_until_its_bonus_is_in(rolls, frames, total):
    view = bowled(rolls).view()
    assert (view["rolls"], view["frames"], view["totals"]) == ([rolls], [frames], [total])


@pytest.mark.parametrize(
    ("tenth", "faced", "marks"),
    [
        ([3, 4], [10, 7], "--"),
        ([3, 7, 5], [10, 7, 10], "-/-"),
        ([3, 7, 10], [10, 7, 10], "-/X"),
        ([0, 10, 10], [10, 10, 10], "-/X"),
        ([10, 7, 2], [10, 10, 3], "X--"),
        ([10, 7, 3], [10, 10, 3], "X-/"),
        ([10, 0, 10], [10, 10, 10], "X-/"),
        ([10, 10, 4], [10, 10, 10], "XX-"),
        ([10, 10, 10], [10, 10, 10], "XXX"),
    ],
)
def test_the_tenth_frame(tenth, faced, marks):
    game = Table("bowling", setup={"rolls": [NINE_BLANKS] * 2, "pinfall": tenth})
    for pins, mark in zip(faced, marks, strict=True):
        assert (game.to_act, game.view()["frame"], len(game.view()["standing"])) == ([0], 10, pins)
        assert types(game.play(STRAIGHT))[1:] == {"X": ["strike"], "/": ["spare"], "-": []}[mark]
    assert (game.to_act, game.view()["totals"]) == ([1], [sum(tenth), 0])


def test_scores_agree_with_counting_each_roll_as_often_as_it_is_owed():
    chance = Chance(seed_for("sheets"))
    for _ in range(40):
        rolls, score, owed = [], 0, []
        for frame in range(10):
            first = min(10, chance.between(0, 14))
            own = [10] if first == 10 else [first, min(10 - first, chance.between(0, 10))]
            extra = [chance.between(0, 5) for _ in range(3 - len(own))] * (sum(own) == 10)
            for index, count in enumerate(own + extra * (frame == 9)):
                rolls.append(count)
                score += count * (1 + len(owed))
                owed = [more - 1 for more in owed if more > 1]
                owed += [len(extra)] * bool(extra and frame < 9 and index == len(own) - 1)
        assert bowled(rolls).result["scores"] == [score]


def test_seats_take_turns_by_frame_and_a_strike_ends_one():
    game = Table("bowling", setup={"pinfall": [10, 4, 9]})
    assert game.play(STRAIGHT).to_act == [1]
    assert (game.play(STRAIGHT).to_act, game.view()["standing"]) == ([1], RACK[4:])
    # The script's 9 is capped at the six that stand.
    assert told(game.play(STRAIGHT), "pins", "down") == [RACK[4:]]
    view = game.view()
    assert (view["turn"], view["frame"], view["standing"]) == (0, 2, RACK)
    assert "lane" in types(game.play(STRAIGHT))


@pytest.mark.parametrize(("last", "ranks"), [(3, [1, 2]), (4, [1, 1]), (5, [2, 1])])
def test_the_higher_total_wins(last, ranks):
    assert bowled([4, 4, 4, last], 2, rolls=[NINE_BLANKS] * 2).result["ranks"] == ranks


def test_frame_turn_and_pins_follow_from_a_setups_rolls():
    view = Table("bowling", 3, setup={"rolls": [[10, 10], [3, 4, 6], [0, 0]]}).view()
    assert (view["frame"], view["turn"], view["standing"]) == (2, 1, [7, 8, 9, 10])


def test_the_next_bowler_gets_a_full_rack_when_one_leaves_mid_frame():
    view = bowled([6], 3).leave(0).view()
    assert (view["turn"], view["standing"]) == (1, RACK)


@pytest.mark.parametrize(
    ("rolls", "words"),
    [
        ([[7, 4], []], "4 pins out of 3"),
        ([[*NINE_BLANKS, 10, 7, 4], NINE_BLANKS], "4 pins out of 3"),
        ([[0] * 21, NINE_BLANKS], "left over"),
        ([[], [10]], "in order"),
        ([[10, 10], []], "in order"),
        ([[3], [3]], "Seat 1 has begun a frame"),
        ([[10] * 12] * 2, "over"),
    ],
)
def test_an_impossible_setup_is_refused(rolls, words):
    assert words in refused_start("bowling", setup={"rolls": rolls})


def test_pins_are_numbered_left_to_right_from_the_front():
    assert [SPOTS[pin] for pin in (1, 2, 6, 7, 10)] == [
        (0, 18288), (-152.5, 18552), (305, 18816), (-457.5, 19080), (457.5, 19080),
    ]  # fmt: skip


@pytest.mark.parametrize(("power", "spin"), [(1, 50), (1000, 50), (600, -100), (600, 0)])
def test_the_ball_runs_straight_over_the_oil_and_then_hooks(power, spin):
    game = true_roll(x=20, dx=1, dy=200, power=power, spin=spin)
    [path], [deck] = told(game, "lane", "path"), told(game, "paths", "paths")
    for _, x, y in path:
        hook = 32000 * spin / (5000 + 5 * power) * (max(0, y - 12190) / 6098) ** 2
        assert x == pytest.approx(20 + y / 200 + hook, abs=0.5)
    assert deck["ball"][0] == [0, path[-1][1], 18000]


def test_a_gutter_ball_fells_nothing_even_if_it_would_have_hooked_back():
    game = true_roll(x=500, dx=1, dy=400, spin=-100)
    assert (types(game), told(game, "lane", "gutter")) == (["lane", "pins"], [True])
    assert told(game, "lane", "path")[0][-1][2] == 10900
    assert game.view()["standing"] == RACK


def test_only_pins_that_are_struck_fall():
    game = true_roll([6], x=-500)
    assert told(game, "pins", "down") == [[7]]
    assert told(game, "paths", "paths")[0].keys() == {"ball", "7"}


def test_a_pin_that_is_barely_moved_stays_up():
    game = true_roll([9], x=289, power=1)
    assert "10" in told(game, "paths", "paths")[0]
    assert told(game, "pins", "down") == [[]]
    assert told(true_roll([9], x=295, power=1), "pins", "down") == [[10]]


def test_the_ball_must_go_down_the_lane():
    assert Table("bowling").refusal(STRAIGHT | {"dx": -10, "dy": 99}).reason == "too_wide"
    assert told(true_roll(dx=-10, dy=100), "lane", "gutter") == [True]


@pytest.mark.parametrize(
    ("roll", "strikes", "pins"),
    [
        (Roll(200, 265, 18288, 600, -100), 0.58, 9.4),
        (Roll(65, 0, 1, 600, 0), 0.20, 8.8),
        (Roll(0, 0, 1, 600, 0), 0.03, 8.2),
    ],
)
def test_calibration(roll, strikes, pins):
    rolls = openings("bowling", 400, lambda state, chance: roll)
    counts = [len(one["down"]) for events in rolls for one in events if one["type"] == "pins"]
    assert_rate([count == 10 for count in counts], strikes)
    assert_mean(counts, pins)
