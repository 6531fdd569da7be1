import pytest

from parlour_rules.games.tricks.belote import POINTS
from tests.rules.games.card_tables import bot_move, lay, playable, split, tricks_table
from tests.support.table import Table, refused_start


def belote(hands, setup=None, **options):
    return tricks_table("belote", hands, {"trump": "H"} | (setup or {}), **options)


def third_seat(hand, trick, **options):
    """Seat 2, holding `hand`, after the two cards of `trick`. Hearts are trumps."""
    first, second = trick.split()
    return lay(belote(f"{first} 7C 8C | {second} 9C TC | {hand} | JC QC KC", **options), trick)


def test_trumps_hold_62_points_and_each_other_suit_30():
    for suit, total in zip("HCDS", (62, 30, 30, 30), strict=True):
        assert sum(worth for card, worth in POINTS["H"].items() if card[1] == suit) == total


@pytest.mark.parametrize("seed", range(10))
def test_a_round_is_worth_162_or_182_with_belote(seed):
    table = Table("belote", seed=seed, max_rounds=1)
    while table.result is None:
        table.play(table.legal()[0])
    view = table.view()
    assert sum(view["scores"]) == (162 if view["belote"] is None else 182)


def test_the_leader_must_name_trumps_first():
    table = Table("belote")
    view = table.view(0)
    assert (view["phase"], view["trump"], view["hand_counts"]) == ("trump", None, [8] * 4)
    assert [move["suit"] for move in table.legal()] == ["C", "D", "H", "S"]
    assert table.refusal("play", card=view["hands"][0][0]).reason == "must_name_trump"
    view = table.play("trump", suit="d").view()
    assert (view["phase"], view["trump"], view["turn"]) == ("play", "D", 0)
    assert table.refusal("trump", suit="H").reason == "trump_named"


@pytest.mark.parametrize(("suit", "order"), [("H", "J9ATKQ87"), ("S", "ATKQJ987")])
def test_the_order_of_the_cards(suit, order):
    for place in range(7):
        high, low = order[place] + suit, order[place + 1] + suit
        table = belote(f"{low} 7C | {high} 8C | 7D 9C | 8D TC")
        assert lay(table, f"{low} {high} 7D 8D").to_act == [1]


@pytest.mark.parametrize(
    ("hand", "trick", "legal"),
    [
        ("7S AS JH", "8S KS", "AS 7S"),
        ("7H JH AS", "8H KH", "7H JH"),
        ("7H JH AD", "AS 7S", "AD 7H JH"),
        ("7H JH AD", "7S AS", "7H JH"),
        ("7H JH AD", "AS KH", "JH"),
        ("7H 8H AD", "AS KH", "7H 8H"),
        ("AD 7D 8D", "AS KH", "AD 7D 8D"),
    ],
)
def test_what_a_seat_must_play(hand, trick, legal):
    assert playable(third_seat(hand, trick)) == legal.split()


def test_a_seat_may_play_under_a_partners_trump():
    table = belote("AS 7C 8C | KH 9C TC | 7S JC QC | 7H JH AD")
    assert playable(lay(table, "AS KH 7S")) == ["AD", "7H", "JH"]


def test_raise_on_trump_lead_binds_even_over_a_partner():
    table = third_seat("7H JH AS", "KH 8H", raise_on_trump_lead=True)
    assert (playable(table), table.refusal("play", card="7H").reason) == (["JH"], "must_beat")
    assert playable(third_seat("7S AS JH", "8S KS", raise_on_trump_lead=True)) == ["AS", "7S"]


def test_a_team_scores_its_cards_and_10_for_the_last_trick():
    table = lay(belote("AS 7C | TS JH | KS 8C | 7S 9C", {"points": [50, 5]}), "AS TS KS 7S")
    assert table.view()["points"] == [75, 5]
    view = lay(table, "7C JH 8C 9C").view()
    assert (view["scores"], view["points"], view["trump"]) == ([75, 35], [0, 0], None)


def test_belote_shows_with_the_second_card_and_counts_without_a_trick():
    table = lay(belote("JH 9H | KH QH | 7C 8C | 7D 8D"), "JH KH 7C 7D")
    assert table.view(2)["belote"] is None
    assert lay(table, "9H QH").view()["belote"] == 1
    assert table.events("belote") == [{"type": "belote", "seat": 1}]
    view = lay(table, "8C 8D").view()
    assert (view["scores"], view["belote"]) == ([51, 20], None)


def test_partners_cannot_make_belote_between_them():
    assert lay(belote("KH | 7C | QH | 7D"), "KH 7C QH 7D").view()["scores"] == [17, 0]


@pytest.mark.parametrize(
    ("points", "scores"), [([45, 81], [82, 81]), ([44, 81], [20, 142]), ([0, 90], [20, 107])]
)
def test_a_naming_team_that_does_not_outscore_the_other_keeps_only_belote(points, scores):
    table = belote("KH QH | 7C 8C | 7S 8S | 7D 8D", {"points": points}, contract=True)
    assert lay(table, "KH 7C 7S 7D QH 8C 8S 8D").view()["scores"] == scores


@pytest.mark.parametrize(("tricks", "score"), [([4, 0, 3, 0], 100), ([4, 1, 2, 0], 10)])
def test_capot_makes_the_last_trick_worth_100(tricks, score):
    table = belote("7H | 7C | 7S | 7D", {"tricks": tricks}, capot=True)
    assert lay(table, "7H 7C 7S 7D").view()["scores"] == [score, 0]


def test_the_first_team_to_501_wins_unless_they_are_level():
    result = lay(belote("7H | 7C | 7S | 7D", {"scores": [491, 500]}), "7H 7C 7S 7D").result
    assert result == {"ranks": [1, 2, 1, 2], "scores": [501, 500, 501, 500], "reason": "target"}
    level = {"scores": [491, 500], "points": [0, 1]}
    assert lay(belote("7H | 7C | 7S | 7D", level), "7H 7C 7S 7D").result is None


def test_low_cards_are_not_in_the_deck():
    assert "no 2H" in refused_start("belote", setup={"hands": split("2H | 7C | 7S | 7D")})


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_bots_name_their_strong_suit(level):
    hands = (
        "JD 9D AD 8D 7C AS 7H 8H | 7D TD 8C 9C 7S 8S 9H TH"
        " | QD KD TC JC 9S TS JH QH | QC KC AC JS QS KS KH AH"
    )
    assert bot_move(Table("belote", setup={"hands": split(hands)}), level)["suit"] == "D"


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_bots_put_points_on_a_partners_trick(level):
    table = lay(belote("7S 7C | AS 8C | 8S 9C | TD 7D"), "7S AS 8S")
    assert bot_move(table, level)["card"] == "TD"
