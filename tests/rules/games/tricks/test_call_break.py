import pytest

from tests.rules.games.card_tables import bot_move, lay, playable, tricks_table
from tests.support.table import Table, refused_start


def call_break(hands, setup=None, **options):
    return tricks_table("call-break", hands, {"bids": [3, 3, 3, 3]} | (setup or {}), **options)


def third_seat(hand, trick, **options):
    """Seat 2, holding `hand`, after the two cards of `trick`."""
    first, second = trick.split()
    hands = f"{first} 2C 3C | {second} 4C 5C | {hand} | 6C 7C 8C"
    return lay(call_break(hands, **options), trick)


def test_a_call_is_from_1_to_13():
    table = Table("call-break")
    assert table.view()["hand_counts"] == [13] * 4
    assert [move["tricks"] for move in table.legal()] == list(range(1, 14))
    assert table.refusal("bid", tricks=0).reason == "bid_too_low"
    assert "at least 1" in refused_start("call-break", setup={"bids": [0, 1, 1, 1]})


def test_spades_may_be_led_at_once():
    assert playable(call_break("2H AS | 3H 4H | 5H 6H | 7H 8H")) == ["AS", "2H"]


@pytest.mark.parametrize(
    ("hand", "trick", "legal", "refused"),
    [
        ("2H 9H KH", "5H TH", "KH", {"9H": "must_beat"}),
        ("2H AS KH", "5H TH", "KH", {"AS": "must_follow_suit"}),
        ("2H 9H AS", "5H TH", "2H 9H", {"AS": "must_follow_suit"}),
        ("2H AS KH", "5H 3S", "2H KH", {"AS": "must_follow_suit"}),
        ("2S KS AH", "5S TS", "KS", {"2S": "must_beat"}),
        ("2S KS AD", "5H TH", "2S KS", {"AD": "must_trump"}),
        ("2S KS AD", "5H TS", "KS", {"2S": "must_overtrump", "AD": "must_trump"}),
        ("2S 3S AD", "5H TS", "2S 3S", {"AD": "must_trump"}),
        ("AD 2D KC", "5H TS", "AD 2D KC", {}),
    ],
)
def test_what_a_seat_must_play(hand, trick, legal, refused):
    table = third_seat(hand, trick)
    assert playable(table) == legal.split()
    assert {card: table.refusal("play", card=card).reason for card in refused} == refused


def test_without_must_undertrump_only_a_spade_that_would_lose_may_be_kept():
    assert playable(third_seat("2S 3S AD", "5H TS", must_undertrump=False)) == ["AD", "2S", "3S"]
    assert playable(third_seat("2S KS AD", "5H TS", must_undertrump=False)) == ["KS"]
    assert playable(third_seat("2S 3S AD", "5H TH", must_undertrump=False)) == ["2S", "3S"]


def test_a_made_call_scores_with_tenths_and_a_missed_one_is_lost():
    table = lay(call_break("AH | 2H | 3H | 4H", {"tricks": [4, 2, 3, 3]}), "AH 2H 3H 4H")
    assert table.view()["tenths"] == [32, -30, 30, 30]


def test_ten_extra_tricks_make_a_point():
    table = lay(call_break("AH | 2H | 3H | 4H"), "AH 2H 3H 4H")
    assert table.view()["tenths"][0] == 40


def test_the_totals_rank_after_five_rounds():
    setup = {"tricks": [4, 2, 3, 3], "tenths": [91, 0, 1, 1], "round": 5}
    assert lay(call_break("AH | 2H | 3H | 4H", setup), "AH 2H 3H 4H").result == {
        "ranks": [1, 4, 2, 2],
        "scores": [12.3, -3.0, 3.1, 3.1],
        "reason": "rounds_complete",
    }


def test_a_stand_in_calls_1():
    table = Table("call-break").leave(0).leave(2).play("bid", tricks=4)
    assert (table.view()["bids"], table.to_act) == ([1, 4, 1, None], [3])


def test_a_stand_in_plays_its_first_legal_card_and_cannot_win():
    table = call_break("5H 2C | 2H KH | 3H 4C | 4H 5C", {"tenths": [0, 900, 0, 0]}, rounds=1)
    assert lay(table.leave(1), "5H").events("play")[1]["card"] == "KH"
    assert lay(table, "3H 4H").view()["trick"] == [{"seat": 1, "card": "2H"}]
    assert lay(table, "4C 5C 2C").result["ranks"] == [1, 4, 2, 2]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_bots_calls_add_up_to_most_of_the_tricks(level):
    table = Table("call-break", seed=3)
    for _ in range(4):
        table.play(bot_move(table, level))
    assert 8 <= sum(table.view()["bids"]) <= 13
