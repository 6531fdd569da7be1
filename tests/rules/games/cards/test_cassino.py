from itertools import combinations

import pytest

from parlour_rules.engine import Chance
from parlour_rules.games.cards.cassino_captures import groups
from parlour_rules.games.playing_cards import DECK, NUMBER
from parlour_rules.selfplay import random_play, seed_for
from tests.rules.games.card_tables import bot_move, split
from tests.support.table import Table, refused_start, seen_by


def cassino(hands, cards, setup=None, **options):
    fields = {"hands": split(hands), "table": cards.split(), "deck": []} | (setup or {})
    return Table("cassino", len(fields["hands"]), setup=fields, **options)


def captures(table, card):
    moves = [move for move in table.legal() if move["type"] == "capture"]
    return {" ".join(move["group"]) for move in moves if move["card"] == card}


def trail(table, cards):
    for card in cards.split():
        table.play("trail", card=card)
    return table


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("seed", range(5))
def test_a_round_is_48_moves_and_11_points_less_any_tie(seats, seed):
    table = Table("cassino", seats, seed)
    assert (table.view()["hand_counts"], len(table.view()["table"])) == ([4] * seats, 4)
    steps = [step for _, step in random_play(table.position, Chance(seed_for(seed)))]
    tallies = seen_by(None, steps[-1].events)[-1]["tallies"]
    tied = 3 * (not any(t["cards"] for t in tallies)) + (not any(t["spades"] for t in tallies))
    assert (len(steps), sum(steps[-1].position.state.scores)) == (48, 11 - tied)


def test_a_ten_has_1698_groups_on_the_fullest_table():
    table = cassino("TS | KS", " ".join(DECK.cards[:36]))
    assert len(captures(table, "TS")) == len(table.legal()) - 1 == 1698


@pytest.mark.parametrize("seed", range(10))
def test_the_groups_are_those_that_brute_force_finds(seed):
    table = tuple(Chance(seed_for(seed)).shuffled(DECK.cards[:24])[:9])
    every = [group for size in range(2, 10) for group in combinations(DECK.sorted(table), size)]
    for total in range(1, 11):
        fitting = [group for group in every if sum(NUMBER[card] for card in group) == total]
        assert sorted(groups(table, total)) == sorted(fitting)


def test_a_capture_takes_all_of_its_rank_and_at_most_one_group():
    table = cassino("9S KS | 2C 3C", "9H 5D KH 4H 9C 6C 3D")
    assert captures(table, "9S") == {"", "4H 5D", "3D 6C"}
    view = table.play("capture", card="9S", group=["5d", "4H"]).view()
    assert (view["table"], view["last_capturer"]) == (["KH", "6C", "3D"], 0)
    assert view["captured"] == [["9S", "4H", "5D", "9C", "9H"], []]
    assert table.step.move.group == ("4H", "5D")


def test_pictures_capture_only_by_rank():
    table = cassino("JS 2S | 2C 3C", "JH 5D 6C JC")
    assert captures(table, "JS") == {""}
    assert table.play("capture", card="JS", group=[]).view()["table"] == ["5D", "6C"]


@pytest.mark.parametrize(
    ("card", "group", "reason"),
    [
        ("JS", "5D 6C", "rank_only"),
        ("8S", "", "nothing_captured"),
        ("8S", "5D 3C", "not_on_table"),
        ("8S", "4H 4H", "repeated_card"),
        ("8S", "4H 5D", "wrong_sum"),
        ("8S", "4H KH", "not_for_groups"),
        ("4S", "4H", "group_too_small"),
        ("9S", "4H 5D", "not_in_hand"),
    ],
)
def test_a_bad_capture_is_refused(card, group, reason):
    table = cassino("JS 8S 4S | 2C 3C 9S", "4H 5D 6C KH")
    assert table.refusal("capture", card=card, group=group.split()).reason == reason


def test_any_card_may_be_trailed_and_later_deals_leave_the_table_alone():
    setup = {"deck": ["2C", "3C", "4C", "5C", "6C", "7C", "8C", "9C"], "turn": 1}
    view = trail(cassino("KS | KC", "KH", setup), "KC KS").view(1)
    assert (view["table"], view["turn"], view["deck_count"]) == (["KH", "KC", "KS"], 0, 0)
    assert view["hands"] == [None, ["6C", "7C", "8C", "9C"]]


def test_the_leftovers_go_to_the_last_capturer_and_are_no_sweep():
    table = cassino("KC | TD", "KH AH", sweeps=True).play("capture", card="KC", group=[])
    assert trail(table, "TD").events("leftovers")[0] == {
        "type": "leftovers",
        "seat": 0,
        "cards": ["AH", "TD"],
    }
    assert table.result == {"ranks": [1, 2], "scores": [6, 0], "reason": "rounds_complete"}


def test_with_no_capture_the_leftovers_go_to_nobody():
    result = trail(cassino("AC | TD", "AH"), "AC TD").result
    assert (result["ranks"], result["scores"]) == ([1, 1], [0, 0])


@pytest.mark.parametrize(("sweeps", "score"), [(True, 4), (False, 3)])
def test_a_sweep_scores_only_with_its_option(sweeps, score):
    table = cassino("KC | 3D", "KH", sweeps=sweeps).play("capture", card="KC", group=[])
    assert table.view()["sweeps"] == [sweeps, 0]
    assert trail(table, "3D").result["scores"] == [score, 0]


@pytest.mark.parametrize(
    ("captured", "scores"),
    [
        ("3C 4C 5C | 3S TD", [3, 3]),
        ("2S AC | AS AD", [2, 2]),
        ("3C 4C | 3D 4D | 3S", [0, 0, 1]),
        ("3C 4C | 3D 4D AD | 5C 3S | ", [4, 1, 4, 1]),
    ],
)
def test_the_scoring_with_ties_and_teams(captured, scores):
    kings = ["KC", "KD", "KH", "KS"][: len(scores)]
    table = cassino("|".join(kings), "", {"captured": split(captured)})
    assert trail(table, " ".join(kings)).result["scores"] == scores


@pytest.mark.parametrize(
    ("scores", "rounds", "reason"),
    [([18, 0], 50, "target"), ([21, 24], 50, None), ([0, 0], 1, "round_limit")],
)
def test_rounds_go_on_to_the_target_or_the_limit(scores, rounds, reason):
    target = 21 if reason else 25
    setup = {"scores": scores, "last_capturer": 0}
    table = trail(cassino("KC | KD", "", setup, target=target, max_rounds=rounds), "KC KD")
    if reason:
        assert (table.result["reason"], table.result["ranks"]) == (reason, [1, 2])
    else:
        view = table.view()
        assert (view["round"], view["turn"], view["captured"]) == (2, 1, [[], []])


def test_a_stand_in_trails_its_first_card_and_cannot_reach_the_target():
    setup = {"scores": [20, 0, 0], "captured": split("TD | | ")}
    table = cassino("KC 5D | 2C 3C | 2D 3D", "5H", setup, target=21).leave(0)
    assert table.events("trail") == [{"type": "trail", "seat": 0, "card": "5D"}]
    view = trail(table, "2C 2D 3C 3D").view()
    assert (table.result, view["scores"], view["round"]) == (None, [25, 0, 0], 2)
    assert table.leave(2).result["ranks"] == [3, 1, 2]


def test_a_leavers_team_loses():
    result = Table("cassino", 4, target=21, setup={"scores": [3, 9]}).leave(3).result
    assert result == {"ranks": [1, 2, 1, 2], "scores": [3, 9, 3, 9], "reason": "resigned"}


@pytest.mark.parametrize(
    ("setup", "fault"),
    [
        ({"table": ["AS"], "captured": split("AS | ")}, "AS is named 2 times"),
        ({"hands": split("AS | 2S 3S")}, "of one size"),
        ({"hands": split("AS 2S 3S 4S 5S | AC 2C 3C 4C 5C")}, "from 1 to 4"),
        ({"table": ["AS"]}, "43 cards, not a multiple of 8"),
        ({"captured": [[]]}, "a pile for each of the 2 seats"),
        ({"last_capturer": 2}, "`last_capturer` must be a seat"),
        ({"scores": [1, 2, 3]}, "each of the 2 sides"),
    ],
)
def test_an_impossible_setup_is_refused(setup, fault):
    assert fault in refused_start("cassino", setup=setup)


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_bots_take_the_group_with_the_key_cards(level):
    table = cassino("8H | QC", "AS 2S 5D 3C 4C 4D", {"deck": DECK.cards[32:40]})
    assert bot_move(table, level)["group"] == ["AS", "2S", "5D"]
