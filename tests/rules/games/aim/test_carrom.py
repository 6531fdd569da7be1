from math import atan2, dist

import pytest

from benchmarks.breaks import carrom_break
from tests.rules.games.aim.shots import assert_rate, openings, told, types
from tests.support.table import Table, refused_start

# Each colour in a row, clear of the centre and of every shot below.
PARKED = {f"w{n}": [170 + 40 * n, 270] for n in range(1, 10)}
PARKED |= {f"b{n}": [170 + 40 * n, 470] for n in range(1, 10)}

# Seat 0 shoots backwards, from an end of its baseline, at coins lined up with the nearest pocket.
POT = {"type": "flick", "x": 150, "dx": -127, "dy": -95, "power": 150}
POT_RIGHT = POT | {"x": 590, "dx": 127}
FOLLOW_IN = POT | {"power": 600}
TAP = {"type": "flick", "x": 370, "dx": 1, "dy": 0, "power": 1}
ON_THE_RIGHT = [685, 47]


def lined_up(*coins):
    return dict(zip(coins, ([55, 47], [83, 68]), strict=False))


def board(coins, counts=(0, 0), turn=0, idle=0, **options):
    setup = {"coins": PARKED | coins, "counts": counts, "turn": turn, "idle": idle}
    return Table("carrom", len(counts), setup=setup, **options)


def standing(game):
    return game.view()["counts"], game.view()["turn"]


def test_the_queen_starts_inside_two_rings_of_alternating_colours():
    coins = Table("carrom").view()["coins"]
    assert coins.pop("queen") == [370, 370]
    assert coins.keys() == PARKED.keys()
    for low, high, size in ((33, 38, 6), (58, 73, 12)):
        ring = [coin for coin, at in coins.items() if low < dist(at, (370, 370)) < high]
        ring.sort(key=lambda coin: atan2(coins[coin][1] - 370, coins[coin][0] - 370))
        assert "".join(coin[0] for coin in ring) in ("wb" * (size // 2), "bw" * (size // 2))
    assert Table("carrom", seed=1).view()["coins"] != Table("carrom").view()["coins"]


def test_each_seat_shoots_from_its_own_baseline_and_touching_nothing_passes_the_turn():
    game = Table("carrom")
    for seat, y in ((0, 118), (1, 622), (0, 118)):
        assert game.to_act == [seat]
        assert types(game.play(TAP)) == ["paths"]
        assert told(game, "paths", "paths")[0]["striker"][0] == [0, 370, y]
        assert "striker" not in game.view()["coins"]


@pytest.mark.parametrize("coin", ["w1", "queen"])
def test_your_own_coin_or_the_queen_counts_and_you_shoot_again(coin):
    game = board(lined_up(coin), idle=7).play(POT)
    assert game.events("credited") == [{"type": "credited", "seat": 0, "disc": coin}]
    assert told(game, "potted", "pocket") == [[23, 23]]
    assert (standing(game), game.view()["idle"]) == (([1, 0], 0), 0)
    assert coin not in game.view()["coins"]


def test_seat_1_plays_black_in_board_coordinates():
    game = board({"b1": [55, 693]}, turn=1).play(POT | {"dy": 95})
    assert (told(game, "potted", "pocket"), standing(game)) == ([[23, 717]], ([0, 1], 1))


def test_an_opponents_coin_returns_and_counts_for_nobody():
    game = board(lined_up("b1")).play(POT)
    assert types(game) == ["paths", "potted", "respotted"]
    assert (standing(game), game.view()["idle"]) == (([0, 0], 1), 1)
    assert game.view()["coins"]["b1"] == [370, 370]


def test_your_own_coin_with_an_opponents_still_earns_another_shot():
    game = board(lined_up("b1", "w1")).play(POT)
    assert (told(game, "respotted", "disc"), standing(game)) == (["b1"], ([1, 0], 0))


def test_potting_the_striker_is_a_foul_with_no_further_penalty():
    game = board({}, counts=(3, 2)).play(FOLLOW_IN)
    assert (told(game, "foul", "reason"), standing(game)) == (["striker_potted"], ([3, 2], 1))
    assert game.view()["coins"] == PARKED


@pytest.mark.parametrize("opponent_coins", ["return", "credit_owner"])
def test_a_foul_returns_every_coin_even_a_ninth(opponent_coins):
    game = board(lined_up("w1", "b1"), (8, 8), opponent_coins=opponent_coins).play(FOLLOW_IN)
    assert (told(game, "respotted", "disc"), standing(game)) == (["b1", "w1"], ([8, 8], 1))


def test_the_queen_returns_first_and_ties_go_to_lower_x_and_then_lower_y():
    game = board(lined_up("b1", "queen")).play(FOLLOW_IN)
    assert told(game, "respotted", "disc") == ["queen", "b1"]
    # 30 by 10 is 31.6 away, which is too near; 30 by 20 is the first to be clear.
    assert told(game, "respotted", "at") == [[370, 370], [340, 350]]


@pytest.mark.parametrize("coin", ["w1", "queen"])
def test_a_ninth_coin_wins_and_the_queen_can_be_it(coin):
    result = board(lined_up(coin), counts=(8, 4)).play(POT).result
    assert result == {"ranks": [1, 2], "scores": [9, 4], "reason": "all_potted"}


def test_a_count_can_pass_nine():
    assert board(lined_up("w1", "queen"), counts=(8, 4)).play(POT).result["scores"] == [10, 4]


def test_credit_owner_counts_a_coin_for_the_opponent_who_can_win_by_it():
    game = board(lined_up("b1"), opponent_coins="credit_owner").play(POT)
    assert (told(game, "credited", "seat"), standing(game)) == ([1], ([0, 1], 1))
    assert "b1" not in game.view()["coins"]
    game = board(lined_up("b1"), (8, 8), opponent_coins="credit_owner").play(POT)
    assert game.result["ranks"] == [2, 1]


@pytest.mark.parametrize(("seat", "ranks"), [(0, [1, 2]), (1, [2, 1])])
def test_if_both_reach_nine_the_shooter_wins(seat, ranks):
    coins = {coin: [x, 740 - y if seat else y] for coin, (x, y) in lined_up("w1", "b1").items()}
    game = board(coins, (8, 8), turn=seat, opponent_coins="credit_owner")
    game.play(POT | {"dy": 95 if seat else -95})
    assert game.result == {"ranks": ranks, "scores": [9, 9], "reason": "all_potted"}


def test_the_queen_can_be_covered_on_the_same_shot():
    game = board(lined_up("queen", "w1"), cover_queen=True).play(POT)
    assert (standing(game), game.view()["queen_pending"]) == (([2, 0], 0), False)


@pytest.mark.parametrize(
    ("shot", "after", "returned"),
    [
        (POT_RIGHT, ([2, 0], 0), []),
        (TAP, ([0, 0], 1), ["queen"]),
        (POT_RIGHT | {"power": 600}, ([0, 0], 1), ["queen", "w1"]),
    ],
)
def test_the_queen_waits_one_shot_to_be_covered(shot, after, returned):
    game = board(lined_up("queen") | {"w1": ON_THE_RIGHT}, cover_queen=True).play(POT)
    assert (standing(game), game.view()["queen_pending"]) == (([0, 0], 0), True)
    game.play(shot)
    assert (standing(game), told(game, "respotted", "disc")) == (after, returned)
    assert not game.view()["queen_pending"]


def test_the_striker_must_be_37_from_every_coin():
    game = board({"b1": [300, 118]})
    refusal = game.refusal(TAP | {"x": 336})
    assert refusal.reason == "striker_overlaps" and "`b1`" in refusal.detail
    assert game.play(TAP | {"x": 337}).to_act == [1]


@pytest.mark.parametrize(("spacing", "returned"), [(73, 7), (74, 0)])
def test_coins_that_block_a_whole_baseline_return_as_that_turn_begins(spacing, returned):
    wall = {f"w{n + 1}": [150 + spacing * n, 622] for n in range(7)}
    assert len(board(wall, turn=1).events("respotted")) == returned
    game = board(wall)
    assert game.view()["coins"] == PARKED | wall
    assert len(game.play(TAP).events("respotted")) == returned
    assert game.play(TAP | {"x": 187}).to_act == [0]


@pytest.mark.parametrize(("counts", "ranks"), [([2, 5], [2, 1]), ([4, 4], [1, 1])])
def test_at_the_idle_limit_the_higher_count_wins(counts, ranks):
    game = board({}, counts, idle=38).play(TAP)
    assert game.result is None
    assert game.play(TAP).result == {"ranks": ranks, "scores": counts, "reason": "no_pot_limit"}


@pytest.mark.parametrize("opponent_coins", ["return", "credit_owner"])
def test_alone_you_play_white(opponent_coins):
    game = board(lined_up("b1") | {"w1": ON_THE_RIGHT}, (8,), opponent_coins=opponent_coins)
    assert standing(game.play(POT)) == ([8], 0)
    assert game.play(POT_RIGHT).result == {"ranks": [1], "scores": [9], "reason": "all_potted"}


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ({"counts": [9, 0]}, "counts[0]"),
        ({"counts": [0]}, "an entry for each seat"),
        ({"coins": {"w1": [99, 99], "b1": [199, 99]}, "counts": [8, 7]}, "Seat 1 cannot reach"),
        ({"coins": PARKED | {"queen": [210, 299]}}, "`w1` and `queen` overlap"),
        ({"coins": PARKED | {"queen": [23, 23]}}, "`queen` cannot rest"),
        ({"coins": PARKED | {"striker": [99, 99]}}, "setup.coins"),
    ],
)
def test_an_impossible_setup_is_refused(setup, words):
    assert words in refused_start("carrom", setup=setup)


def test_power_200_slides_400_mm():
    game = Table("carrom").play(TAP | {"x": 150, "power": 200})
    assert told(game, "paths", "paths") == [{"striker": [[0, 150, 118], [1000, 550, 118]]}]


def test_a_full_power_break_pots_as_often_as_it_should():
    breaks = openings("carrom", 250, lambda state, chance: carrom_break(chance))
    potted = [{one["disc"] for one in events if one["type"] == "potted"} for events in breaks]
    assert_rate([bool(discs - {"striker"}) for discs in potted], 0.77)
