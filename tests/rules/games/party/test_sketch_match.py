import json
import unicodedata
from itertools import combinations

import pytest

from parlour_rules.catalogue import referee
from parlour_rules.engine.errors import Invalid
from parlour_rules.selfplay import seed_for
from tests.support.packs import uploaded
from tests.support.table import Table, refused_start

VEHICLES = {"name": "Vehicles", "answers": ["bicycle=bike", "car"]}
BOTH = {0: ["car", "bus"], 2: ["bus", "car"], 1: ["van"], 3: ["van"]}


def rolled(seats=4, **options):
    return Table("sketch-match", seats, setup={"categories": [VEHICLES]}, **options).play("roll")


def drawn(labels, seats=4, **options):
    """Each seat in `labels` has drawn a dot for each of its labels: at x its seat, y the box."""
    table = rolled(seats, **options)
    for seat in table.to_act:
        for box in range(len(labels.get(seat, ()))):
            table.play("sketch", seat, strokes=[[seat, box]])
        table.play("done", seat)
    return table


def labelled(labels, seats=4, **options):
    table = drawn(labels, seats, **options)
    for seat, own in labels.items():
        table.play("label", seat, labels=own)
    return table


def claimed(one, other, seats=4, **options):
    """Seats 0 and 2 have linked their only drawings."""
    table = labelled({0: [one], 2: [other]}, seats, **options)
    return table.play("match", 0, boxes=[[0, 0]]).play("match", 2, boxes=[[0, 0]])


def schedule(table):
    rounds = []
    while table.result is None:
        rounds.append((table.view()["pairs"], table.view()["caller"]))
        assert table.to_act == [table.view()["caller"]]
        table.play("roll").timeout()
    return rounds


def test_four_seats_begin_0_with_2_and_take_turns_to_call():
    assert schedule(Table("sketch-match")) == [
        ([[0, 2], [1, 3]], 0),
        ([[0, 3], [1, 2]], 1),
        ([[0, 1], [2, 3]], 2),
    ]


@pytest.mark.parametrize("seats", range(4, 9))
def test_everyone_partners_everyone_once_and_an_odd_seat_calls(seats):
    rounds = schedule(Table("sketch-match", seats))
    met = sorted(tuple(pair) for pairs, _ in rounds for pair in pairs)
    assert met == list(combinations(range(seats), 2))
    if seats % 2:
        assert not any(caller in pair for pairs, caller in rounds for pair in pairs)


def test_partners_can_be_fixed_at_an_even_table():
    rounds = schedule(Table("sketch-match", rotate=False, rounds=5))
    assert rounds == [([[0, 2], [1, 3]], caller) for caller in (0, 1, 2, 3, 0)]
    assert "even number" in refused_start("sketch-match", 5, rotate=False)


def test_it_is_casual_only_and_has_no_bots_or_hints():
    facts = referee.games["sketch-match"].facts
    assert not facts.bots and not facts.hints
    with pytest.raises(Invalid, match="casual only"):
        referee.start("sketch-match", None, "{}", seed_for(0), ranked=True)


def test_the_roll_reveals_the_category_and_each_phase_has_its_own_timer():
    table = Table("sketch-match")
    assert (table.view()["category"], table.view()["timer"]) == (None, None)
    assert table.legal() == [{"type": "roll"}]
    tables = [rolled(5, draw_seconds=20), drawn(BOTH), labelled(BOTH), claimed("car", "car")]
    assert [table.view()["timer"] for table in tables] == [
        {"id": id, "seconds": seconds} for id, seconds in enumerate((20, 45, 60, 30), 1)
    ]
    assert (tables[0].view()["category"], tables[0].to_act) == ("Vehicles", [0, 2, 3, 4])
    assert tables[-1].timeout().play("roll").view()["timer"]["id"] == 5


def test_the_seventh_sketch_finishes_a_sheet():
    table = rolled()
    fullest = [[255, 0] * 941] + [[7, 7]] * 59
    for _ in range(7):
        table.play("sketch", 2, strokes=fullest)
    assert (table.to_act, table.view()["drawn"]) == ([0, 1, 3], [0, 0, 7, 0])
    assert table.view(2)["sheets"][2] == [fullest] * 7


@pytest.mark.parametrize(
    ("strokes", "reason"),
    [
        ([], "invalid"),
        ([[]], "invalid"),
        ([[0, 256]], "invalid"),
        ([[0, 0]] * 61, "invalid"),
        ([[1, 2, 3]], "odd_stroke"),
        ([[0, 0] * 1000, [0, 0]], "too_many_points"),
    ],
)
def test_sketches_that_are_refused(strokes, reason):
    assert rolled().refusal("sketch", strokes=strokes).reason == reason


@pytest.mark.parametrize(
    ("labels", "reason"),
    [
        (["car"], "label_count"),
        (["car", " "], "label_count"),
        (["car", " CÁR"], "repeated"),
        (["car", "b\nus"], "control_character"),
        (["car", "x" * 41], "invalid"),
    ],
)
def test_labels_that_are_refused(labels, reason):
    assert drawn(BOTH).refusal("label", 0, labels=labels).reason == reason


@pytest.mark.parametrize(
    ("boxes", "reason"),
    [
        ([[2, 0]], "empty_box"),
        ([[0, 1]], "empty_box"),
        ([[0, 0], [1, 0]], "box_twice"),
    ],
)
def test_links_that_are_refused(boxes, reason):
    table = labelled({0: ["car", "bus"], 2: ["car"]})
    assert table.refusal("match", 0, boxes=boxes).reason == reason


def test_a_seat_sees_its_own_sheet_then_its_partners_drawings_then_everything():
    def shown(table, seat):
        view = table.view(seat)
        return [[at for at in range(4) if view[part][at]] for part in ("sheets", "labels")]

    assert shown(drawn(BOTH).play("label", 2, labels=BOTH[2]), 0) == [[0], []]
    table = labelled(BOTH)
    assert (shown(table, 0), shown(table, None)) == ([[0, 2], [0]], [[], []])
    assert table.view(0)["sheets"][2] == [[[2, 0]], [[2, 1]]]
    table.play("match", 1, boxes=[[0, 0]]).play("match", 3, boxes=[[0, 0]]).timeout()
    assert shown(table, None) == shown(table.timeout(), None) == [[0, 1, 2, 3]] * 2
    assert (table.view()["round"], len(table.view()["claims"])) == (2, 1)
    assert (shown(table.play("roll"), 0), table.view()["claims"]) == ([[], []], [])


def test_links_and_votes_are_secret_until_their_phase_ends():
    def seen(table):
        return json.dumps([[table.view(seat), table.events(seat=seat)] for seat in (2, 3, None)])

    linking = [labelled(BOTH).play("match", 0, boxes=boxes) for boxes in ([], [[0, 1]])]
    voting = [claimed("car", "car").play("vote", 1, overturn=cast) for cast in ([], [0])]
    assert seen(linking[0]) == seen(linking[1]) and seen(voting[0]) == seen(voting[1])
    assert linking[1].timeout().events("links") == [{"type": "links", "seat": 0, "boxes": [[0, 1]]}]
    assert voting[1].timeout().events("verdict")[0]["voters"] == [1]


def test_a_claim_needs_both_partners_and_scores_2_or_loses_1():
    table = labelled({0: ["car", "bus", "van"], 2: ["bus", "car", "tram"], 1: ["ox"], 3: ["cow"]})
    table.play("match", 0, boxes=[[1, 0], [2, 2], [0, 1]]).play("match", 2, boxes=[[1, 0], [0, 1]])
    table.play("match", 1, boxes=[[0, 0]]).play("match", 3, boxes=[[0, 0]])
    assert table.view()["claims"] == [
        {"seats": [0, 2], "boxes": [0, 1], "match": True},
        {"seats": [0, 2], "boxes": [1, 0], "match": True},
        {"seats": [1, 3], "boxes": [0, 0], "match": False},
    ]
    assert table.refusal("vote", 1, overturn=[2]).reason == "own_claim"
    assert table.refusal("vote", 1, overturn=[3]).reason == "no_such_claim"
    assert table.timeout().view()["scores"] == [4, -1, 4, -1]


@pytest.mark.parametrize(
    ("one", "other", "match"),
    [("The Tram", "a tram", True), ("bike", "a Bicycle", True), ("bike", "car", False)],
)
def test_labels_match_if_equal_or_aliases(one, other, match):
    assert claimed(one, other).view()["claims"][0]["match"] is match


@pytest.mark.parametrize(
    ("seats", "other", "voters", "points"),
    [(4, "car", [1], 2), (4, "car", [1, 3], -1), (4, "auto", [1, 3], 2), (5, "auto", [1, 4], 2)],
)
def test_more_than_half_of_the_other_seats_overturn_a_claim(seats, other, voters, points):
    table = claimed("car", other, seats, rounds=1)
    assert table.to_act == [1, *range(3, seats)]
    for seat in table.to_act:
        table.play("vote", seat, overturn=[0, 0] if seat in voters else [])
    assert table.result["scores"][:4] == [points, 0, points, 0]
    assert table.result["reason"] == "rounds_complete"
    assert table.view()["claims"][0]["match"] == (points == 2)


def test_unlabelled_drawings_are_discarded_and_their_pair_does_not_match():
    table = drawn(BOTH)
    for seat in (0, 1, 3):
        table.play("label", seat, labels=BOTH[seat])
    assert table.timeout().events("discard") == [{"type": "discard", "seat": 2}]
    assert (table.view()["drawn"], table.to_act) == ([2, 1, 0, 1], [1, 3])


def test_the_game_ends_by_score_below_four_seats():
    table = claimed("car", "car").timeout().leave(2)
    assert table.result == {
        "ranks": [1, 2, 4, 2],
        "scores": [2, 0, 2, 0],
        "reason": "too_few_seats",
    }


def test_a_leavers_partner_sits_out_the_round_and_later_rounds_pair_those_who_stay():
    table = rolled(6).leave(2)
    assert (table.view()["pairs"], table.to_act) == ([[1, 5], [3, 4]], [1, 3, 4, 5])
    for pairs, caller in schedule(table.timeout()):
        assert sorted([caller, *pairs[0], *pairs[1]]) == [0, 1, 3, 4, 5]


def test_fixed_partners_stay_together_and_those_left_alone_pair_up():
    table = Table("sketch-match", 6, rotate=False).leave(0)
    assert (table.view()["pairs"], table.to_act) == ([[1, 5], [3, 4]], [2])
    assert table.leave(5).view()["pairs"] == [[1, 2], [3, 4]]


def test_a_claim_stands_when_its_maker_leaves_during_the_review():
    assert claimed("car", "car", 5).leave(2).timeout().view()["scores"][0] == 2


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("other", "match"), [("ỌKỌ", True), ("o\u0329ko\u0329", True), ("oko", False)]
)
def test_yoruba_labels_match_without_their_tones_but_not_without_their_dots(other, match, form):
    pack = uploaded("categories", [str(n) for n in range(6)], "yo")
    table = claimed(unicodedata.normalize(form, "ọkọ̀"), other, pack_hash=pack)
    assert table.view()["claims"][0]["match"] is match


def test_drawings_made_before_the_time_runs_out_are_kept():
    table = rolled().play("sketch", 2, strokes=[[1, 1]]).timeout()
    assert (table.view()["phase"], table.to_act) == ("label", [2])
