"""What the dice games have in common."""

from collections import Counter
from itertools import islice

import pytest

from parlour_rules.engine import Chance
from parlour_rules.selfplay import random_play, seed_for
from tests.support.packs import bot_move
from tests.support.table import Table, plain

TOKEN_RACES = ["ludo", "snakes-and-ladders", "pachisi"]
RACES = [*TOKEN_RACES, "backgammon"]
# Chi-squared passes these one time in a thousand, by the number of outcomes.
UNLIKELY = {6: 20.5, 36: 66.6}


@pytest.mark.parametrize("game", RACES)
def test_every_roll_is_as_likely_as_another(game):
    start, chance = Table(game).position, Chance(seed_for(game))
    (roll,) = start.legal(0)
    counts = Counter(start.game.apply(start.state, 0, roll, chance)[0].roll for _ in range(7200))
    even = 7200 / len(counts)
    assert len(counts) == (36 if game in ("pachisi", "backgammon") else 6)
    assert sum((count - even) ** 2 / even for count in counts.values()) < UNLIKELY[len(counts)]


@pytest.mark.parametrize("game", RACES)
def test_a_script_is_hidden_from_views_and_bots(game):
    plain_table, scripted = Table(game), Table(game, setup={"dice": [6, 5, 4]})
    assert scripted.view(0) == plain_table.view(0)
    redealt = scripted.position.game.redeal(scripted.position.state, 0, Chance(seed_for(0)))
    assert redealt == plain_table.position.state


def test_the_seed_takes_over_from_a_script_in_the_middle_of_a_roll():
    tables = [Table("backgammon", seed=seed, setup={"dice": [3]}) for seed in range(40)]
    rolls = {tuple(table.play("roll").view()["roll"]) for table in tables}
    assert rolls == {(3, face) for face in range(1, 7)}


@pytest.mark.parametrize("game", RACES)
def test_rolling_and_moving_come_in_order(game):
    dice = [6] if game == "ludo" else [5, 1]
    move = Table(game, setup={"dice": dice}).play("roll").legal()[0]
    table = Table(game, setup={"dice": dice})
    assert table.refusal(move).reason == "must_roll"
    assert table.play("roll").refusal("roll").reason == "already_rolled"


@pytest.mark.parametrize("game", TOKEN_RACES)
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_events_account_for_every_token_and_each_position_is_possible(game, seats):
    table = Table(game, seats, seed=seats)
    rules, tokens = table.position.game, table.view()["tokens"]
    for _, step in islice(random_play(table.position, Chance(seed_for(seats))), 1500):
        for event in plain(step.events):
            if "token" in event:
                own = tokens[event.get("owner", event["seat"])]
                assert own[event["token"]] == event["from"]
                own[event["token"]] = event.get("to", rules.yard)
        assert plain(step.position.view(None))["tokens"] == tokens
        assert all(rules.yard <= position <= rules.home for own in tokens for position in own)
        rules.check_position(tokens)


@pytest.mark.parametrize("seed", range(3))
def test_backgammon_keeps_fifteen_checkers_a_side(seed):
    off = [0, 0]
    for seat, step in random_play(Table("backgammon", seed=seed).position, Chance(seed_for(seed))):
        off[seat] += plain(step.move).get("to") == "off"
        view = step.position.view(None)
        for side, sign in enumerate((1, -1)):
            on_points = sum(max(0, sign * count) for count in view.points)
            assert on_points + view.bar[side] + off[side] == 15
        assert list(view.off) == off


def test_the_last_roll_is_played_before_the_limit_ranks_by_progress():
    table = Table("snakes-and-ladders", 3, max_rolls=2, setup={"dice": [2, 4]})
    assert table.play("roll").play("move", token=0).play("roll").result is None
    table.play("move", token=0)
    assert table.result == {"ranks": [2, 1, 3], "scores": [None] * 3, "reason": "roll_limit"}


@pytest.mark.parametrize("game", TOKEN_RACES)
def test_a_leaver_loses_its_tokens_and_its_roll(game):
    fresh = Table(game, 4).view()["tokens"]
    tokens = [[seat + 10, *own[1:]] for seat, own in enumerate(fresh)]
    table = Table(game, 4, setup={"tokens": tokens, "turn": 3, "dice": [6, 6]}).play("roll")
    assert (table.leave(0).view()["turn"], table.view()["phase"]) == (3, "move")
    view = table.leave(3).view()
    assert view["tokens"] == [fresh[0], tokens[1], tokens[2], fresh[3]]
    assert (view["turn"], view["phase"], view["left"]) == (1, "roll", [0, 3])
    assert view.get("sixes", 0) == view.get("doubles", 0) == 0
    assert table.leave(1, "timeout").result["ranks"] == [4, 2, 1, 3]


@pytest.mark.parametrize(
    ("game", "tokens", "dice"),
    [
        ("ludo", [[2, 42, -1, -1], [19, -1, -1, -1]], [3]),
        ("snakes-and-ladders", [[10, 80, 0], [83, 0, 0]], [3]),
        ("pachisi", [[2, 42, -1, -1], [11, -1, -1, -1]], [2, 1]),
    ],
)
def test_the_hard_bot_finds_a_capture(game, tokens, dice):
    table = Table(game, setup={"tokens": tokens, "dice": dice}).play("roll")
    while table.view()["phase"] == "move":
        table.play(bot_move(table))
    assert table.view()["tokens"][1] == Table(game).view()["tokens"][1]
