"""What the three trick games have in common."""

import pytest

from tests.rules.games.card_tables import lay, redeals, split, tricks_table
from tests.support.table import Table, refused_start

CALLS = {
    "call-break": {"bids": [3, 3, 3, 3]},
    "spades": {"bids": [3, 3, 3, 3]},
    "belote": {"trump": "S"},
}

pytestmark = pytest.mark.parametrize("game", CALLS)


def test_the_highest_card_of_the_suit_led_wins_and_leads(game):
    table = tricks_table(game, "7H 7C | QH 8C | AH 9C | AD TC", CALLS[game])
    assert lay(table, "7H QH").view()["trick"] == [
        {"seat": 0, "card": "7H"},
        {"seat": 1, "card": "QH"},
    ]
    view = lay(table, "AH AD").view()
    assert (view["turn"], view["tricks"][1:], view["trick"]) == (2, [0, 1, 0], [])
    assert [laid["card"] for laid in view["last_trick"]] == ["7H", "QH", "AH", "AD"]
    assert table.events("trick") == [
        {"type": "trick", "seat": 2, "cards": ["7H", "QH", "AH", "AD"]}
    ]


def test_the_highest_trump_wins(game):
    table = tricks_table(game, "AH 7C | 7S 8C | KH 9C | 8S TC", CALLS[game])
    assert lay(table, "AH 7S KH 8S").to_act == [3]


def test_a_seat_must_follow_suit_with_a_card_of_its_own(game):
    table = lay(tricks_table(game, "7H 7C | QH 8S | AH 9C | AD TC", CALLS[game]), "7H")
    refusal = table.refusal("play", card="8S")
    assert refusal.reason == "must_follow_suit"
    assert refusal.detail == "You hold a heart, so you must follow suit."
    assert table.refusal("play", card="AH").reason == "not_in_hand"


def test_the_next_round_is_dealt_by_itself_and_begins_one_seat_on(game):
    table = tricks_table(game, "7H | 8H | 9H | TH", CALLS[game] | {"round": 2})
    view = lay(table, "8H 9H TH 7H").view(2)
    assert (view["round"], view["turn"], view["tricks"]) == (3, 2, [0] * 4)
    assert view["phase"] != "play" and view["last_trick"] == []
    dealt = [event["cards"] for event in table.events("deal", seat=2)]
    assert dealt == view["hands"] == [None, None, view["hands"][2], None]


def test_a_redeal_gives_nobody_a_played_card_or_a_suit_they_failed_to_follow(game):
    table = tricks_table(game, "7H 7C 8C | 7D 8D 9D | AH 9C TC | 8H TD JD", CALLS[game])
    worlds = [state.deal.hands for state in redeals(lay(table, "7H 7D AH 8H"), seat=2)]
    held = [{card for hands in worlds for card in hands[seat]} for seat in range(4)]
    assert held[2] == {"9C", "TC"}
    assert not {"7H", "7D", "AH", "8H"} & set.union(*held)
    # Only in spades may a seat that holds trumps throw a diamond.
    assert {card[1] for card in held[1]} == set("CDS" if game == "spades" else "CD")
    assert {card[1] for card in held[0]} == set("CDHS")


def test_a_setup_may_say_who_calls_and_leads_first(game):
    table = Table(game, setup={"turn": 2})
    while table.view()["phase"] != "play":
        table.play(table.legal()[1])
    assert table.to_act == [2]


@pytest.mark.parametrize(
    ("setup", "fault"),
    [
        ({"hands": split("7H | 7H | 8H | 9H")}, "7H is named 2 times"),
        ({"hands": split("7H 7C | TH | 8H | 9H")}, "of one size"),
        ({"hands": split("7H | TH | 8H")}, "each of the 4 seats"),
        ({"hands": split("7H | TH | 8H | 9H")}, "`tricks` must add up to"),
        ({"tricks": [1, 0, 0, 0]}, "`tricks` must add up to 0"),
        ({"round": 51}, "`round` cannot be past"),
    ],
)
def test_an_impossible_setup_is_refused(game, setup, fault):
    assert fault in refused_start(game, setup=CALLS[game] | setup)


def test_short_hands_need_the_calls(game):
    setup = {"hands": split("7H | TH | 8H | 9H"), "tricks": [7, 0 if game == "belote" else 5, 0, 0]}
    assert f"needs `{next(iter(CALLS[game]))}`" in refused_start(game, setup=setup)
