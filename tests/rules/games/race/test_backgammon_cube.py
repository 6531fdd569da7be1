import json
from itertools import product

import pytest

from parlour_rules.catalogue import referee
from parlour_rules.conformance.screens import check_screen
from parlour_rules.engine import Chance
from parlour_rules.games.race.backgammon_cube import DOUBLE, DROP
from parlour_rules.games.race.backgammon_cube_bot import Stakes
from parlour_rules.games.race.dice import ROLL
from parlour_rules.selfplay import random_play, seed_for
from parlour_rules.textplay import TextTable, dialogue
from scripts.game_records import RECORDS
from tests.rules.games.boards import bot_move
from tests.rules.games.race.test_backgammon import START, points
from tests.rules.subjects import CODES, SHELF
from tests.support.reading import told, typing
from tests.support.table import Table, plain, refused_start

RACE = {6: 5, 5: 5, 4: 5, 19: -5, 20: -5, 21: -5}
CENTRED = {"value": 1, "owner": None, "offered": False, "crawford": False}


def match(held=RACE, to=7, gammons=True, **setup):
    setup["points"] = points(held)
    return Table("backgammon", setup=setup, cube=True, match_to=to, gammons=gammons)


def kinds(table):
    return [move["type"] for move in table.legal()]


def play_a_roll(table):
    seat = table.play("roll").to_act
    while table.to_act == seat:
        table.play(table.legal()[0])
    return table


@pytest.mark.parametrize("options", [{}, {"cube": False}])
def test_without_the_cube_a_match_is_stored_byte_for_byte_as_it_was_released(options):
    record = json.loads((RECORDS / "backgammon.v1.json").read_text())
    seed = bytes.fromhex(record["seed"])
    position = referee.start("backgammon", 2, json.dumps(options), seed).position
    for move in record["moves"][: record["saved"]["after"]]:
        position = position.play(move["seat"], json.dumps(move["move"])).position
    assert referee.save(position).hex() == record["saved"]["state"]
    assert plain(position.game.options) == record["options"]
    assert plain(position.view(0)).keys() == record["views"][0].keys()


def test_without_the_cube_nobody_doubles():
    table = Table("backgammon", match_to=7, setup={"points": points(RACE)})
    assert kinds(table) == ["roll"]
    assert {table.refusal(move).reason for move in ("double", "take", "drop")} == {"no_cube"}
    assert "option `cube`" in refused_start("backgammon", setup={"cube": {}})


def test_a_double_that_is_taken_gives_the_taker_the_cube():
    table = match()
    assert (kinds(table), table.view()["cube"]) == (["roll", "double"], CENTRED)
    assert table.refusal("take").reason == "not_doubled"
    assert table.play("double").events() == [{"type": "double", "seat": 0, "value": 2}]
    assert (table.to_act, table.view()["phase"], kinds(table)) == ([1], "doubled", ["take", "drop"])
    assert {table.refusal(move).reason for move in ("roll", "double")} == {"must_answer"}
    assert table.play("take").events() == [{"type": "take", "seat": 1, "value": 2}]
    assert table.view()["cube"] == CENTRED | {"value": 2, "owner": 1}
    assert (table.to_act, kinds(table)) == ([0], ["roll"])
    assert table.refusal("double").reason == "not_your_cube"
    play_a_roll(table).play("double").play("take")
    assert table.view()["cube"] == CENTRED | {"value": 4, "owner": 0}


def test_a_drop_loses_the_stake_before_the_double_and_never_a_gammon():
    table = match({1: 1, 2: -15}, cube={"value": 2, "owner": 0}).play("double").play("drop")
    assert table.events() == [
        {"type": "drop", "seat": 1},
        {"type": "game_won", "seat": 0, "points": 2, "cube": 2},
        {"type": "round", "seat": None, "round": 2},
    ]
    view = table.view()
    assert (view["scores"], view["cube"], view["points"]) == ([2, 0], CENTRED, points(START))


@pytest.mark.parametrize(
    ("losers", "gammons", "won"),
    [
        ({19: -14}, True, "the game, for 4"),
        ({19: -15}, True, "a gammon, for 8"),
        ({2: -15}, True, "a backgammon, for 12"),
        ({2: -15}, False, "the game, for 4"),
    ],
)
def test_the_cube_multiplies_the_score(losers, gammons, won):
    table = match({1: 1} | losers, 25, gammons, cube={"value": 4, "owner": 1})
    table.play("roll").play("move", from_=1, to="off")
    assert table.view()["scores"] == [int(won.split()[-1]), 0]
    assert f"You won {won} points." in told(table, 0)


def test_a_double_comes_before_a_roll_but_not_before_the_first():
    assert match().play("roll").refusal("double").reason == "too_late"
    for opening_roll in (False, True):
        table = Table("backgammon", cube=True, match_to=7, opening_roll=opening_roll)
        assert table.refusal("double").reason == "too_early"
    assert kinds(play_a_roll(match(START))) == ["roll", "double"]


def test_the_crawford_game_comes_once():
    table = match(scores=[5, 2]).play("double").play("drop")
    assert table.events()[-1] == {"type": "crawford", "seat": None}
    assert play_a_roll(table).refusal("double").reason == "crawford_game"

    table = match({24: -1, 6: 14}, scores=[6, 2], turn=1)
    assert table.refusal("double").reason == "crawford_game"
    table.play("roll").play("move", from_=24, to="off")
    assert (table.view()["scores"], table.view()["cube"]) == ([6, 3], CENTRED)
    assert play_a_roll(table).refusal("double").reason == "dead_cube"
    assert kinds(play_a_roll(table)) == ["roll", "double"]


def test_a_cube_that_already_wins_the_match_is_dead():
    assert (
        match(scores=[5, 0], cube={"value": 2, "owner": 0}).refusal("double").reason == "dead_cube"
    )
    assert kinds(match(to=1)) == ["roll"]


@pytest.mark.parametrize(
    ("cube", "complaint"),
    [
        ({"value": 3, "owner": 0}, "no face 3"),
        ({"value": 2}, "owner"),
        ({"owner": 1}, "owner"),
        ({"crawford": True}, "match point"),
        ({"value": 2, "owner": 0, "offered": True}, "could not have offered"),
    ],
)
def test_impossible_cubes_are_refused(cube, complaint):
    setup = {"points": points(RACE), "cube": cube}
    assert complaint in refused_start("backgammon", cube=True, match_to=7, setup=setup)


def test_random_matches_keep_the_score_and_have_one_crawford_game_at_most():
    crawfords = []
    for seed in range(12):
        start = Table("backgammon", seed=seed, cube=True, match_to=5, gammons=True).position
        steps = [step for _, step in random_play(start, Chance(seed_for(seed)))]
        events = [event for step in steps for event in plain(step.events)]
        wins = [event for event in events if event["type"] == "game_won"]
        scores = [sum(won["points"] for won in wins if won["seat"] == seat) for seat in (0, 1)]
        assert plain(steps[-1].position.result)["scores"] == scores
        assert all(
            referee.load(referee.save(one.position)).state == one.position.state
            for one in steps[::7]
        )
        crawfords.append(sum(event["type"] == "crawford" for event in events))
    assert set(crawfords) == {0, 1}


@pytest.mark.parametrize("code", CODES)
def test_each_step_of_a_double_fits_the_smallest_screen(code):
    table = match(scores=[5, 0])
    for wanted in (DOUBLE, DROP, ROLL):
        text, seat, language = TextTable(table.step), table.to_act[0], SHELF.get(code)
        screens = text.screens(seat, language, 140, 3)
        said, move = dialogue(screens, *text.route(seat, language, wanted))
        assert move == wanted
        for screen, _ in said:
            check_screen(screen, (140, 3), text.scene(seat))
        table.play(plain(move))
    assert table.view()["cube"]["crawford"]


def test_a_double_is_offered_and_answered_in_text():
    table = match()
    assert typing(table)[-4:] == ["Cube: 1", "Roll, or double.", "1) Roll", "2) Double"]
    assert told(table.play(typing(table, "2")), 1) == (
        "Ama doubled to 2. Take and play for 2, or drop and lose 1?"
    )
    assert typing(table, "pass") == {"type": "drop"}
    table.play(typing(table, "TAKE"))
    assert "Cube: 2, Kofi's" in typing(table)
    assert typing(table, "double")[0] == "Your opponent owns the cube."
    assert "Crawford game" in typing(match(scores=[6, 0]))


@pytest.mark.parametrize(
    ("behind", "offer", "answer"),
    [(0, "roll", "take"), (6, "double", "take"), (20, "double", "drop")],
)
def test_the_hard_bot_doubles_and_takes_by_the_race(behind, offer, answer):
    # Both sides have 75 pips to go, until one of Black's checkers is set back.
    white = {at: count for at, count in RACE.items() if count > 0}
    black = {20: -5, 21: -5, 19: -3}
    for back in (behind // 2, behind - behind // 2):
        black[19 - back] = black.get(19 - back, 0) - 1
    table = match(white | black, to=15)
    assert bot_move(table) == {"type": offer}
    assert bot_move(table.play("double")) == {"type": answer}


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_bot_that_trails_doubles_at_once_after_the_crawford_game(level):
    assert bot_move(match(scores=[2, 6], cube={}), level) == {"type": "double"}


def test_the_hard_bot_plays_on_for_a_gammon_only_if_gammons_count():
    closed = dict.fromkeys(range(1, 7), 2) | {7: 3, 12: -6, 13: -6}
    for gammons, wanted in ((True, "roll"), (False, "double")):
        assert bot_move(match(closed, gammons=gammons, bar=[0, 3])) == {"type": wanted}


def test_at_every_score_a_double_has_a_drop_point_and_is_not_offered_when_lost():
    for needs, other_needs, value in product(range(2, 26), range(1, 26), (1, 2, 4, 8, 16)):
        if value < needs:
            stakes = Stakes(needs, other_needs, value, 0.0)
            assert 0 < stakes.drop_point() <= 1, stakes
            assert stakes.worth_doubling(0.1) == (other_needs <= value), stakes
