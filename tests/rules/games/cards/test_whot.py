import pytest

from parlour_rules.games.cards.whot_cards import DECK, VALUE
from tests.rules.games.card_tables import bot_move, playable
from tests.support.table import Table, refused_start

SPARE = ["square-10 square-11", "square-13 square-3", "square-7 cross-13"]


def whot(*hands, pile="circle-7", seats=2, market=None, setup=None, **options):
    """Hands that are not given hold two cards that do nothing."""
    hands = [*hands, *SPARE[len(hands) - 1 :]][:seats]
    fields = {"hands": [hand.split() for hand in hands], "pile": pile.split()} | (setup or {})
    if market is not None:
        fields["market"] = market.split()
    return Table("whot", seats, setup=fields, **options)


def test_the_deck_has_54_cards_that_count_472():
    assert len(DECK.cards) == 54
    assert sum(VALUE[card] for card in DECK.cards) == 472


@pytest.mark.parametrize(("seats", "options", "size"), [(2, {}, 5), (4, {"hand_size": 6}, 6)])
def test_the_deal(seats, options, size):
    view = Table("whot", seats, **options).view(1)
    assert view["hand_counts"] == [size] * seats
    assert (len(view["pile"]), view["market_count"]) == (1, 53 - size * seats)
    assert [hand is not None for hand in view["hands"]] == [seat == 1 for seat in range(seats)]
    assert (view["turn"], view["phase"], view["reshuffles_left"]) == (0, "play", 20)


def test_a_card_must_match_by_shape_or_number_or_be_a_whot():
    table = whot("circle-3 star-7 star-4 whot-20 whot-20")
    assert playable(table) == ["circle-3", "star-7", "whot-20"]
    assert table.refusal("play", card="star-4").reason == "no_match"
    assert table.refusal("play", card="circle-4").reason == "not_in_hand"
    assert table.play("play", card="STAR-7").to_act == [1]


def test_the_first_card_has_no_effect_and_anything_follows_a_first_whot():
    assert whot("circle-3 star-4", pile="circle-2").view()["owed"] == [0, 0]
    assert playable(whot("circle-3 star-4", pile="whot-20")) == ["circle-3", "star-4"]


def test_drawing_is_always_allowed_ends_the_turn_and_is_private():
    table = whot("circle-3", market="star-1 star-2").play("draw")
    assert table.to_act == [1]
    assert table.events(seat=0) == [{"type": "draw", "seat": 0, "count": 1, "cards": ["star-1"]}]
    assert table.events(seat=1) == [{"type": "draw", "seat": 0, "count": 1, "cards": None}]


def test_a_whot_is_followed_by_a_call_which_binds_the_next_card():
    table = whot("whot-20 star-4", "cross-3 circle-3 whot-20")
    assert table.refusal("call", shape="star").reason == "nothing_to_call"
    table.play("play", card="whot-20")
    assert (table.view()["phase"], len(table.legal())) == ("call", 5)
    assert table.refusal("draw").reason == "must_call"
    table.play("call", shape="cross")
    assert (table.to_act, table.view()["called"]) == ([1], "cross")
    assert playable(table) == ["cross-3", "whot-20"]
    assert table.refusal("play", card="circle-3").reason == "wrong_shape"
    assert table.play("play", card="cross-3").view()["called"] is None


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("card", ["circle-1", "circle-8"])
def test_hold_on_and_suspension_give_an_ordinary_extra_turn(card, seats):
    table = whot(f"{card} star-4", seats=seats).play("play", card=card)
    assert (table.to_act, table.legal()) == ([0], [{"type": "draw"}])


@pytest.mark.parametrize(("card", "count"), [("circle-2", 2), ("circle-5", 3)])
def test_a_pick_makes_the_next_seat_draw_and_returns_the_turn(card, count):
    table = whot(f"{card} star-4", "cross-2 cross-5", seats=3).play("play", card=card)
    assert (table.view()["owed"], table.legal()) == ([0, count, 0], [{"type": "draw"}])
    assert table.refusal("play", card="cross-2").reason == "must_draw"
    table.play("draw")
    assert (table.view()["hand_counts"], table.to_act) == ([1, 2 + count, 2], [0])


def test_general_market_sends_every_other_seat_in_order():
    table = whot("star-3", "cross-14 star-1", "circle-14 star-4", seats=4, setup={"turn": 2})
    table.play("play", card="circle-14")
    for seat in (3, 0, 1):
        assert (table.to_act, table.legal()) == ([seat], [{"type": "draw"}])
        table.play("draw")
    assert (table.view()["hand_counts"], table.to_act) == ([2, 3, 1, 3], [2])


def test_a_defence_adds_to_the_debt_and_takes_the_extra_turn():
    table = whot("circle-2 star-4", "cross-2 circle-5 whot-20", seats=3, defend=True)
    assert playable(table.play("play", card="circle-2")) == ["cross-2"]
    assert table.play("play", card="cross-2").view()["owed"] == [0, 0, 4]
    assert table.play("draw").to_act == [1]


def test_a_debt_is_announced_as_it_grows():
    table = whot("circle-2 star-4", "star-2 star-3", seats=3, defend=True)
    assert table.play("play", card="circle-2").events("owe") == [
        {"type": "owe", "seat": 1, "count": 2}
    ]
    assert table.play("play", card="star-2").events("owe") == [
        {"type": "owe", "seat": 2, "count": 4}
    ]


def test_general_market_has_no_defence():
    table = whot("circle-14 star-4", "cross-14 star-1", defend=True)
    assert playable(table.play("play", card="circle-14")) == []


def test_pass_on_skips_with_an_8_and_moves_on_after_a_pick():
    table = whot("circle-8 star-4", seats=4, pass_on=True).play("play", card="circle-8")
    assert (table.to_act, table.events("skip")) == ([2], [{"type": "skip", "seat": 1}])
    table = whot("circle-5 star-4", seats=4, pass_on=True).play("play", card="circle-5")
    assert table.play("draw").to_act == [2]


@pytest.mark.parametrize("card", ["circle-3", "circle-2", "circle-14", "whot-20"])
def test_any_last_card_wins_at_once_and_the_rest_rank_by_total(card):
    table = whot(card, "star-7", "cross-13", "whot-20", seats=4).play("play", card=card)
    assert table.result == {"ranks": [1, 3, 2, 4], "scores": [None] * 4, "reason": "went_out"}
    assert table.events("totals")[0]["totals"] == [0, 14, 13, 20]
    assert table.view()["owed"] == [0] * 4


def test_an_empty_market_is_refilled_from_under_the_top_card():
    table = whot("circle-2 star-4", pile="star-3 star-7 circle-7", market="cross-1")
    table.play("play", card="circle-2").play("draw")
    assert [event["type"] for event in table.events()] == ["draw", "reshuffle", "draw"]
    view = table.view()
    assert (view["pile"], view["market_count"], view["reshuffles_left"]) == (["circle-2"], 2, 19)


def test_the_game_stops_when_no_card_can_be_found():
    assert whot("star-4", market="").play("draw").result["reason"] == "market_exhausted"
    table = whot("circle-5 star-8", "cross-3", market="cross-13", reshuffles=0)
    table.play("play", card="circle-5").play("draw")
    assert table.events("totals")[0]["totals"] == [16, 16]
    assert (table.result["ranks"], table.result["reason"]) == ([1, 1], "market_exhausted")


def test_a_leavers_hand_goes_under_the_market_and_their_debt_lapses():
    table = whot("circle-2 star-4", "cross-3", seats=3, market="star-1")
    view = table.play("play", card="circle-2").leave(1).view()
    assert (view["owed"], view["turn"], view["left"]) == ([0, 0, 0], 0, [1])
    assert "cross-3" in table.play("draw").play("draw").view(2)["hands"][2]
    assert table.leave(0).result["ranks"] == [2, 3, 1]


def test_a_leavers_extra_turn_and_call_lapse():
    table = whot("circle-14 star-4", seats=3).play("play", card="circle-14").leave(0)
    assert table.play("draw", seat=1).play("draw", seat=2).to_act == [1]
    table = whot("whot-20 star-4", seats=3).play("play", card="whot-20").leave(0)
    assert (table.to_act, playable(table)) == ([1], ["square-10", "square-11"])


@pytest.mark.parametrize(
    ("setup", "fault"),
    [
        ({"hands": [["star-1"], ["star-1"]]}, "star-1 is named 2 times"),
        ({"pile": ["whot-20"] * 6}, "whot-20 is named 6 times"),
        ({"pile": ["star-6"]}, "pile[0]"),
        ({"hands": [["star-1"]]}, "each of the 2 seats"),
        ({"hands": [["star-1"], []]}, "already over"),
        ({"pile": []}, "needs a card"),
        ({"pile": ["star-1"], "called": "star"}, "ends with a Whot"),
        ({"market": ["star-1"]}, "Too little is left"),
        ({"turn": 2}, "`turn`"),
    ],
)
def test_an_impossible_setup_is_refused(setup, fault):
    assert fault in refused_start("whot", setup=setup)


def test_the_hard_bot_finds_the_run_that_goes_out():
    table = whot("circle-1 circle-8 star-8 star-4")
    assert bot_move(table) == {"type": "play", "card": "circle-1"}
