import pytest

from parlour.rules.v1 import rules_pb2 as pb
from parlour_rules.wire import write_position
from tests.support.packs import bot_move
from tests.support.table import Table, refused_start

FILES = "abcdefghijklmno"
# Every square, winding up the board from a1 to o15.
WINDING = [f"{file}{rank}" for rank in range(1, 16) for file in FILES[:: 1 if rank % 2 else -1]]


def table(options=None, **setup):
    return Table("snake", setup={"food": "a1"} | setup, **options or {})


def batch(run, ticks, **turns):
    """`batch(run, 5, up=2)` turns up before the third of five steps."""
    steering = [{"at": at, "direction": way} for way, at in turns.items()]
    return {"type": "advance", "tick": run.view()["tick"], "ticks": ticks, "turns": steering}


def advance(run, ticks, **turns):
    return run.play(batch(run, ticks, **turns))


def test_a_new_run():
    run = Table("snake")
    view = run.view()
    assert view.pop("food") not in view["snake"]
    assert (len(view.pop("next_food")), run.legal()) == (3, None)
    assert view == {
        "snake": ["h8", "g8", "f8"],
        "direction": "right",
        "tick": 0,
        "crashed": False,
        "continues_left": 1,
        "score": 0,
    }


def test_a_turn_applies_just_before_its_step():
    run = advance(table(), 5, right=0, up=2, left=4)
    assert run.events() == [
        {"type": "advance", "seat": 0, "path": ["i8", "j8", "j9", "j10", "i10"]}
    ]
    view = run.view()
    assert (view["snake"], view["direction"], view["tick"]) == (["i10", "j10", "j9"], "left", 5)


@pytest.mark.parametrize(("ticks", "over", "played_ms"), [(4, False, 800), (50, True, 1600)])
def test_the_time_played_is_reported_for_pacing_even_by_the_last_batch(ticks, over, played_ms):
    sent = pb.Position()
    write_position(sent, advance(table({"tick_ms": 200, "store": False}), ticks).position)
    assert (sent.HasField("result"), sent.played_ms) == (over, played_ms)


@pytest.mark.parametrize(
    ("ticks", "turns", "reason"),
    [
        (1, {"left": 0}, "reverse"),
        (50, {"up": 30, "down": 40}, "reverse"),
        (5, {"up": 5}, "bad_turns"),
        (5, {"up": 2, "left": 2}, "bad_turns"),
        (5, {"up": 3, "left": 1}, "bad_turns"),
        (51, {}, "invalid"),
    ],
)
def test_a_bad_batch_is_refused_whole(ticks, turns, reason):
    assert table().refusal(batch(table(), ticks, **turns)).reason == reason


def test_a_batch_cannot_be_played_twice():
    run = table()
    move = batch(run, 2)
    assert run.play(move).refusal(move).reason == "stale_tick"


def test_food_scores_ten_and_grows_the_snake():
    run = advance(table(food="j8", next_food=["c3", "d4", "e5", "f6"]), 3)
    assert run.events("eat") == [{"type": "eat", "seat": 0, "tick": 2, "at": "j8", "food": "c3"}]
    view = run.view()
    assert (view["snake"], view["score"]) == (["k8", "j8", "i8", "h8"], 10)
    assert (view["food"], view["next_food"]) == ("c3", ["d4", "e5", "f6"])


def test_food_that_would_land_on_the_snake_moves_on():
    assert advance(table(food="i8", next_food=["f8"]), 1).view()["food"] == "j8"
    run = table(snake=["n15", "m15", "l15"], food="o15", next_food=["m15"])
    assert advance(run, 1).view()["food"] == "a1"


def test_play_cannot_change_the_order_of_the_food():
    quick = advance(table(food="i8"), 1)
    slow = table(food="i8")
    advance(advance(slow, 2, up=0, right=1), 1, down=0)
    assert (slow.view()["score"], slow.view()["next_food"]) == (10, quick.view()["next_food"])


def test_the_head_may_follow_the_tail():
    run = advance(table(snake=["b3", "b2", "c2", "c3"]), 4, right=0, down=1, left=2, up=3)
    assert (run.view()["snake"], run.view()["crashed"]) == (["b3", "b2", "c2", "c3"], False)


def test_running_into_the_body_ends_the_run():
    run = advance(table({"store": False}, snake=["b3", "b2", "c2", "c3", "c4"]), 4, right=0)
    assert run.result == {"ranks": [1], "scores": [0], "reason": "self"}


@pytest.mark.parametrize("options", [{"store": False}, {"max_continues": 0}, {"max_ticks": 8}])
def test_a_crash_takes_a_tick_and_ends_a_run_that_cannot_continue(options):
    run = advance(table(options), 20)
    assert run.events("crash") == [{"type": "crash", "seat": 0, "tick": 8, "into": "wall"}]
    assert (run.view()["snake"], run.view()["tick"]) == (["o8", "n8", "m8"], 8)
    assert run.result["reason"] == "wall"


def test_a_crash_waits_for_continue_or_stop():
    assert table().refusal("continue").reason == table().refusal("stop").reason == "not_crashed"
    run = advance(table(food="i8", next_food=["a1"]), 20)
    assert (run.view()["crashed"], run.legal()) == (True, [{"type": "continue"}, {"type": "stop"}])
    assert run.refusal(batch(run, 1, up=0)).reason == "crashed"
    assert run.play("stop").result == {"ranks": [1], "scores": [10], "reason": "wall"}


def test_continuing_restores_the_starting_snake_and_keeps_the_score():
    run = advance(table(snake=["a3", "a4", "a5"], food="a2", next_food=["g8"]), 9).play("continue")
    view = run.view()
    assert (view["snake"], view["direction"], view["food"]) == (["h8", "g8", "f8"], "right", "i8")
    assert (view["score"], view["tick"], view["continues_left"]) == (10, 3, 0)
    assert run.step.item == "continue"
    assert advance(run, 20, down=0).result["reason"] == "wall"


def test_filling_the_board_ends_the_run():
    run = advance(table({"max_ticks": 1}, snake=WINDING[-2::-1], food="o15"), 5)
    assert (run.result["reason"], run.view()["food"], run.view()["tick"]) == ("board_full", None, 1)


def test_ticks_past_the_limit_are_thrown_away():
    run = advance(table({"max_ticks": 3}), 20)
    assert (run.result["reason"], run.view()["snake"][0]) == ("tick_limit", "k8")


def test_a_run_that_falls_behind_keeps_its_score():
    run = advance(table(food="i8"), 1).timeout()
    assert run.result == {"ranks": [1], "scores": [10], "reason": "timeout"}


def test_hints_eat_and_do_not_crash():
    run = Table("snake", max_ticks=600)
    while not run.result:
        run.play(bot_move(run))
    assert run.result["reason"] == "tick_limit"
    assert run.result["scores"][0] >= 400


def test_a_hint_passes_by_food_in_a_dead_end():
    snake = ["a3", "b3", "b2", "b1", "c1", "d1", "e1", "f1", "g1", "h1", "i1"]
    run = table(snake=snake, food="a1")
    assert run.play(bot_move(run)).events("advance")[0]["path"][0] == "a4"


def test_after_a_crash_the_hint_is_to_stop():
    assert bot_move(advance(table(), 20)) == {"type": "stop"}


@pytest.mark.parametrize(
    ("setup", "fault"),
    [
        ({"snake": ["a1", "b1"]}, "snake"),
        ({"snake": ["a2", "o1", "n1"]}, "broken at a2"),
        ({"snake": ["a1", "b1", "a1"]}, "crosses itself at a1"),
        ({"direction": "left"}, "neck"),
        ({"food": "g8"}, "on the snake"),
        ({"snake": WINDING}, "already over"),
    ],
)
def test_impossible_setups(setup, fault):
    assert fault in refused_start("snake", setup=setup)


def test_a_hint_allows_for_the_growth_that_the_next_food_will_cause():
    # After a1 the only way out is a2, and eating there too would keep the body on a3.
    snake = ["b1", "b2", "c2", "c3", "c4", "b4", "a4", "a3", "b3"]
    run = table(snake=snake, food="a1", next_food=["a2", "o15"])
    for _ in range(3):
        assert not run.play(bot_move(run)).view()["crashed"]
