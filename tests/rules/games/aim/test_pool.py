from itertools import combinations
from math import dist

import pytest

from benchmarks.breaks import pool_break
from parlour_rules.catalogue import referee
from parlour_rules.engine import Chance
from parlour_rules.selfplay import random_play, seed_for
from tests.rules.games.aim.shots import assert_rate, openings, told, types
from tests.support.table import Table, refused_start

# Every pot below is played straight down the table, at the side pocket at [1270, 0].
DOWN = {"type": "shoot", "dx": 0, "dy": -1, "power": 100}
TAP = {"type": "shoot", "dx": 1, "dy": 0, "power": 1}
PARKED = {"7": [2200, 1000], "8": [2300, 900]}


def pot(ball):
    return {"cue": [1270, 500], ball: [1270, 200]}


def pot_and_scratch(ball):
    """The cue ball clips a ball that hangs over the pocket, and follows it in."""
    return {"cue": [1250, 400], ball: [1302, 29]}


def table(balls, seats=2, turn=0, idle=0, **options):
    return Table("pool", seats, setup={"balls": balls, "turn": turn, "idle": idle}, **options)


def test_the_rack_is_eight_balls_each_within_a_millimetre_of_its_spot():
    spots = [(1905, 635), (1957, 605), (1957, 665), (2009, 575), (2009, 695), (2061, 605)]
    spots += [(2061, 665), (2009, 635)]
    views = [Table("pool", seed=seed).view() for seed in range(20)]
    for view in views:
        assert (view["balls"]["cue"], view["object_balls"], view["turn"]) == ([635, 635], 7, 0)
        assert all(dist(view["balls"][str(n)], spot) < 1.5 for n, spot in enumerate(spots, 1))
    assert len({str(view["balls"]) for view in views}) == 20


@pytest.mark.parametrize("seat", [0, 1])
def test_either_seat_may_pot_any_object_ball_and_shoot_again(seat):
    game = table(PARKED | pot("3"), turn=seat, idle=5).play(DOWN)
    assert types(game) == ["paths", "potted"]
    assert (told(game, "potted", "disc"), told(game, "potted", "pocket")) == (["3"], [[1270, 0]])
    assert (game.to_act, game.view()["object_balls"], game.view()["idle"]) == ([seat], 1, 0)


def test_events_follow_each_ball_from_where_it_was_to_where_it_ends():
    game = table(PARKED | pot("3")).play(DOWN)
    [paths], [contacts] = told(game, "paths", "paths"), told(game, "paths", "contacts")
    # 243 mm from 800 mm/s at 400 mm/s² takes 331 ms.
    assert contacts == [[331, "cue", "3"]]
    assert paths.keys() == {"cue", "3"}
    assert paths["cue"][:2] == [[0, 1270, 500], [331, 1270, 257]]
    assert paths["cue"][-1][1:] == game.view()["balls"]["cue"]
    assert paths["3"][0] == [331, 1270, 200]
    assert [paths["3"][-1][0]] == told(game, "potted", "ms")


@pytest.mark.parametrize("ball", ["3", "8"])
def test_hitting_any_ball_without_a_pot_or_a_cushion_only_passes_the_turn(ball):
    game = table(PARKED | pot(ball)).play(DOWN | {"power": 60})
    assert (types(game), game.to_act, game.view()["idle"]) == (["paths"], [1], 1)


def test_touching_only_a_cushion_is_a_foul_and_the_cue_ball_stays():
    game = table(PARKED | {"cue": [300, 200]}).play(DOWN)
    assert (told(game, "foul", "reason"), game.to_act) == (["no_contact"], [1])
    # It meets the cushion with 628.5 mm left to roll, and keeps 0.75² of that.
    assert dist(game.view()["balls"]["cue"], [300, 382]) < 3


def test_a_ball_potted_on_a_scratch_stays_down_and_the_turn_passes():
    game = table(PARKED | pot_and_scratch("3"), idle=5).play(DOWN)
    assert types(game) == ["paths", "potted", "potted", "foul", "respotted"]
    assert told(game, "foul", "reason") == ["scratch"]
    assert game.view()["balls"] == PARKED | {"cue": [635, 635]}
    assert (game.to_act, game.view()["idle"]) == ([1], 0)


@pytest.mark.parametrize(
    ("in_the_way", "x"),
    [([], 635), ([692], 635), ([691], 634), ([635, 560], 503), (range(80, 700, 100), 737)],
)
def test_a_scratched_cue_ball_takes_the_first_free_point_down_and_then_up(in_the_way, x):
    balls = {str(n): [at, 635] for n, at in enumerate(in_the_way, 1)}
    game = table({"8": [2300, 900], "cue": [1270, 300]} | balls).play(DOWN)
    assert told(game, "respotted", "at") == [game.view()["balls"]["cue"]] == [[x, 635]]


@pytest.mark.parametrize(
    ("balls", "wins", "reason"),
    [
        (pot("8"), True, "eight_potted"),
        (pot_and_scratch("8"), False, "scratch_on_eight"),
        (PARKED | pot("8"), False, "early_eight"),
        (PARKED | pot_and_scratch("8"), False, "early_eight"),
    ],
)
@pytest.mark.parametrize("seat", [0, 1])
def test_potting_the_eight_ends_the_game(balls, wins, reason, seat):
    ranks = [1, 2] if wins == (seat == 0) else [2, 1]
    game = table(balls, turn=seat).play(DOWN)
    assert game.result == {"ranks": ranks, "scores": [None, None], "reason": reason}
    assert game.view()["turn"] is None


@pytest.mark.parametrize(("left", "right"), ["18", "81"])
def test_the_eight_is_early_on_the_shot_that_pots_the_last_object_ball(left, right):
    game = table({"cue": [1270, 400], left: [1241, 29], right: [1299, 29]}).play(DOWN)
    assert sorted(told(game, "potted", "disc")) == ["1", "8"]
    assert (game.result["reason"], game.result["ranks"]) == ("early_eight", [2, 1])


def test_a_scratch_that_leaves_a_due_eight_up_is_only_a_foul():
    game = table({"cue": [1270, 300], "8": [2300, 900]}).play(DOWN)
    assert (told(game, "foul", "reason"), game.to_act) == (["scratch"], [1])


def test_an_eight_on_the_break_loses_unless_it_is_respotted():
    shots = ({"type": "shoot", "dx": 100_000, "dy": dy, "power": 1000} for dy in range(-1000, 1000))
    shot = next(one for one in shots if "8" in told(Table("pool").play(one), "potted", "disc"))
    assert Table("pool").play(shot).result["reason"] == "early_eight"
    game = Table("pool", respot_eight=True).play(shot)
    assert game.result is None
    assert told(game, "respotted", "at")[0] == game.view()["balls"]["8"] == [1905, 635]


def test_respot_eight_forgives_only_the_break():
    assert table(PARKED | pot("8"), respot_eight=True).play(DOWN).result["reason"] == "early_eight"
    game = Table("pool", respot_eight=True).play(TAP)
    assert game.position.state.breaking
    assert not game.play(TAP | {"power": 200}).position.state.breaking


def test_ball_in_hand_is_for_the_one_shot_after_a_foul():
    game = table(PARKED | pot("3"), ball_in_hand=True)
    assert game.refusal(DOWN | {"cue": [1270, 400]}).reason == "not_in_hand"
    assert game.play(TAP).view()["in_hand"]
    for taken in ([1270, 256], [28, 600], [50, 50]):
        assert game.refusal(DOWN | {"cue": taken}).reason == "cue_not_free"
    game.play(DOWN | {"cue": [1270, 257]})
    assert told(game, "paths", "paths")[0]["cue"][0] == [0, 1270, 257]
    assert (told(game, "potted", "disc"), game.view()["in_hand"]) == (["3"], False)


def test_without_the_option_a_foul_gives_no_ball_in_hand():
    game = table(PARKED | pot("3")).play(TAP)
    assert game.refusal(DOWN | {"cue": [1270, 400]}).reason == "not_in_hand"


@pytest.mark.parametrize(("idle", "options"), [(38, {}), (1, {"idle_limit": 3})])
def test_the_idle_limit_draws(idle, options):
    game = table(PARKED | pot("3"), idle=idle, **options).play(TAP)
    assert game.result is None
    drawn = {"ranks": [1, 1], "scores": [None, None], "reason": "no_pot_limit"}
    assert game.play(TAP).result == drawn


def test_alone_you_keep_the_table_and_rank_first_even_after_an_early_eight():
    game = table(PARKED | pot("8"), seats=1).play(TAP)
    assert game.to_act == [0]
    assert game.play(DOWN).result == {"ranks": [1], "scores": [None], "reason": "early_eight"}


@pytest.mark.parametrize(("x", "drops"), [(1234, False), (1235, True), (1305, True), (1306, False)])
@pytest.mark.parametrize(("y", "dy", "rail"), [(300, -1, 0), (970, 1, 1270)])
def test_the_side_pockets_are_seventy_wide(x, drops, y, dy, rail):
    game = table(PARKED | {"cue": [x, y]}).play(DOWN | {"dy": dy})
    assert told(game, "potted", "pocket") == [[1270, rail]] * drops


@pytest.mark.parametrize(("y", "rail"), [(29, 0), (1241, 1270)])
@pytest.mark.parametrize(("x", "dx", "end"), [(1000, 1, 2540), (1540, -1, 0)])
def test_a_ball_along_the_rail_passes_the_side_pocket_for_the_corner(y, rail, x, dx, end):
    game = table(PARKED | {"cue": [x, y]}).play("shoot", dx=dx, dy=0, power=200)
    assert told(game, "potted", "pocket") == [[end, rail]]


def test_the_length_of_a_direction_is_ignored():
    short = Table("pool").play("shoot", dx=100, dy=1, power=900)
    assert short.events() == Table("pool").play("shoot", dx=100_000, dy=1000, power=900).events()


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ({"balls": {"cue": [500, 500]}}, "both `cue` and `8`"),
        ({"balls": PARKED}, "both `cue` and `8`"),
        ({"balls": {"cue": [500, 500], "8": [554, 500]}}, "`cue` and `8` overlap"),
        ({"balls": PARKED | {"cue": [26, 500]}}, "`cue` cannot rest"),
        ({"balls": PARKED | {"cue": [45, 45]}}, "`cue` cannot rest"),
        ({"balls": PARKED | pot("9")}, "setup.balls"),
        ({"turn": 2}, "seat 2's turn"),
        ({"idle": 40}, "over"),
    ],
)
def test_an_impossible_setup_is_refused(setup, words):
    assert words in refused_start("pool", setup=setup)


@pytest.mark.parametrize(
    ("game", "discs", "width"), [("pool", "balls", 57), ("carrom", "coins", 32)]
)
def test_discs_come_to_rest_where_a_setup_could_put_them(game, discs, width):
    for number in range(3):
        start = referee.start(game, 2, "{}", seed_for(number)).position
        for _, step in random_play(start, Chance(seed_for(number))):
            if step.position.result is None:
                view = step.position.view(0)
                resting = getattr(view, discs)
                assert all(dist(*pair) >= width - 2 for pair in combinations(resting.values(), 2))
                setup = {discs: resting} | ({"counts": view.counts} if game == "carrom" else {})
                assert Table(game, setup=setup).position.view(0).idle == 0


def test_rounding_does_not_add_to_an_overlap_that_a_setup_allowed():
    # Two rows of balls 55 apart. The tap leaves the 7 at a point that rounds to 54.6 from the 2.
    balls = {ball: [1540, 831 + 55 * place] for place, ball in enumerate("5132")}
    balls |= {ball: [1588, 1023 + 55 * place] for place, ball in enumerate(["7", "cue", *"468"])}
    game = table(balls).play("shoot", dx=0, dy=1, power=5)
    resting, [paths] = game.view()["balls"], told(game, "paths", "paths")
    assert all(dist(*pair) >= 55 for pair in combinations(resting.values(), 2))
    assert all(path[-1][1:] == resting[ball] for ball, path in paths.items())


def test_power_100_rolls_800_mm():
    game = Table("pool").play(TAP | {"power": 100})
    assert game.view()["balls"]["cue"] == [635 + 800, 635]


def test_a_full_hit_nearly_stops_the_cue_ball():
    game = table({"cue": [300, 635], "8": [557, 635]}).play(TAP | {"power": 150})
    assert 500 <= game.view()["balls"]["cue"][0] <= 502
    assert game.view()["balls"]["8"][0] == pytest.approx(557 + 1600 * 0.975**2, abs=10)


def test_a_full_power_break_pots_as_often_as_it_should():
    breaks = openings("pool", 1500, lambda state, chance: pool_break(chance))
    potted = [{one["disc"] for one in events if one["type"] == "potted"} for events in breaks]
    assert_rate([bool(balls - {"cue"}) for balls in potted], 0.60)
    assert_rate(["cue" in balls for balls in potted], 0.10)
    assert_rate(["8" in balls for balls in potted], 0.03)
