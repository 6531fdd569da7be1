from math import comb

import pytest

from parlour_rules.games.cards.dominoes_tiles import HALVES, SET, pips
from tests.rules.games.card_tables import bot_move, redeals, split
from tests.support.table import Table, refused_start


def dominoes(hands, line=((6, 4), (4, 3)), boneyard="", setup=None, **options):
    """Unless `line` says otherwise, the ends are 6 and 3."""
    fields = {"hands": split(hands), "line": line, "boneyard": boneyard.split()} | (setup or {})
    return Table("dominoes", len(fields["hands"]), setup=fields, **options)


def plays(table):
    return [f"{move['tile']} {move['end']}" for move in table.legal()]


def test_the_set_has_28_tiles_and_168_pips_and_one_deal_in_345_has_no_double():
    assert (len(SET.cards), pips(SET.cards)) == (28, 168)
    plain = sum(high != low for high, low in HALVES.values())
    assert comb(28, 14) / comb(plain, 14) == 345


@pytest.mark.parametrize(("seats", "size", "boneyard"), [(2, 7, 14), (3, 5, 13), (4, 7, 0)])
def test_the_deal(seats, size, boneyard):
    view = Table("dominoes", seats, hand_size=size).view(0)
    assert (view["hand_counts"], view["boneyard_count"]) == ([size] * seats, boneyard)
    assert (view["line"], view["ends"]) == ([], None)


@pytest.mark.parametrize(
    ("hands", "lead"),
    [("6-5 1-1 | 2-2 0-0", "2-2"), ("6-1 2-0 | 5-4 1-0", "5-4"), ("5-4 1-0 | 3-6 2-0", "6-3")],
)
def test_the_highest_double_leads_or_else_the_heaviest_tile(hands, lead):
    table = dominoes(hands, line=(), boneyard="6-6")
    assert (table.to_act, plays(table)) == ([1], [f"{lead} right"])
    assert (
        table.refusal("play", tile=table.view(1)["hands"][1][0], end="right").reason == "must_lead"
    )
    assert table.refusal("play", tile=lead, end="left").reason == "must_lead"
    assert table.refusal("draw").reason == "must_play"
    assert table.play("play", tile=lead, end="right").view()["line"] == [list(HALVES[lead])]


def test_a_tile_must_match_its_end_and_turns_to_fit():
    table = dominoes("6-3 6-1 2-2 | 5-3 0-0")
    assert plays(table) == ["6-1 left", "6-3 left", "6-3 right"]
    assert table.refusal("play", tile="6-1", end="right").reason == "no_match"
    assert table.refusal("play", tile="5-3", end="right").reason == "not_in_hand"
    assert table.play("play", tile="1-6", end="left").events("play")[0]["lies"] == [1, 6]
    view = table.play("play", tile="5-3", end="right").view()
    assert (view["line"], view["ends"]) == ([[1, 6], [6, 4], [4, 3], [3, 5]], [1, 5])


def test_a_tile_is_listed_for_both_ends_when_they_are_equal():
    assert plays(dominoes("6-1 2-2 | 0-0", line=[[6, 6]])) == ["6-1 left", "6-1 right"]


def test_a_seat_draws_in_private_until_it_can_play_and_then_must():
    table = dominoes("2-2 | 5-3", boneyard="1-0 6-1 6-2")
    assert table.legal() == [{"type": "draw"}]
    table.play("draw")
    assert [table.events(seat=seat)[0]["tile"] for seat in (0, 1, None)] == ["1-0", None, None]
    assert plays(table.play("draw")) == ["6-1 left"]
    assert table.refusal("draw").reason == "must_play"


def test_a_seat_is_passed_over_once_the_last_tile_is_drawn():
    table = dominoes("2-2 | 5-3 0-0", boneyard="1-0").play("draw")
    assert (table.events("pass"), table.to_act) == ([{"type": "pass", "seat": 0}], [1])


def test_the_block_game_never_touches_the_boneyard():
    table = dominoes("2-2 | 5-3 0-0", boneyard="6-1", draw=False)
    assert table.to_act == [1]
    assert table.play("play", tile="5-3", end="right").result["reason"] == "blocked"
    assert table.view()["boneyard_count"] == 1


def test_going_out_scores_the_other_hands_and_beats_a_double_blank():
    table = dominoes("6-1 | 5-5 | 0-0 | 2-1").play("play", tile="6-1", end="left")
    assert table.result == {"ranks": [1, 4, 2, 3], "scores": [13, 0, 0, 0], "reason": "went_out"}
    assert table.events("round_end")[0]["pips"] == [0, 10, 0, 3]


@pytest.mark.parametrize(
    ("other", "ranks", "scores"), [("2-0", [2, 1, 3], [0, 14, 0]), ("4-0", [1, 1, 3], [0, 0, 0])]
)
def test_a_block_goes_to_the_fewest_pips_and_a_tie_scores_nothing(other, ranks, scores):
    table = dominoes(f"6-1 2-2 | {other} | 5-5").play("play", tile="6-1", end="left")
    assert table.result == {"ranks": ranks, "scores": scores, "reason": "blocked"}


@pytest.mark.parametrize(
    ("scores", "rounds", "reason"),
    [([40, 0], 50, "target"), ([39, 0], 50, None), ([0, 20], 1, "round_limit")],
)
def test_rounds_go_on_to_the_target_or_the_limit(scores, rounds, reason):
    table = dominoes("6-1 | 5-5", setup={"scores": scores}, target=50, max_rounds=rounds)
    view = table.play("play", tile="6-1", end="left").view()
    assert view["scores"] == [scores[0] + 10, scores[1]]
    if reason:
        assert (table.result["reason"], table.result["ranks"][0]) == (reason, 1 + (rounds == 1))
    else:
        assert (view["round"], view["hand_counts"], len(table.legal())) == (2, [7, 7], 1)


def test_a_leavers_tiles_count_for_nobody():
    table = dominoes("6-6 | 6-1 | 5-5 | 2-1").leave(0)
    assert (table.to_act, table.view()["boneyard_count"]) == ([1], 0)
    table.play("play", tile="6-1", end="left")
    assert table.events("round_end")[0]["pips"] == [None, 0, 10, 3]
    assert (table.result["ranks"], table.result["scores"]) == ([4, 1, 3, 2], [0, 13, 0, 0])


def test_the_turn_stays_where_it_is_when_another_seat_leaves():
    table = dominoes("6-1 2-2 | 6-2 1-1 | 3-0 5-5").leave(1)
    assert table.to_act == [0]
    assert table.play("play", tile="6-1", end="left").to_act == [2]


def test_leaving_can_block_the_game():
    result = dominoes("6-6 | 5-5 | 2-1").leave(0).result
    assert result == {"ranks": [3, 2, 1], "scores": [0, 0, 10], "reason": "blocked"}


def test_a_lead_not_yet_made_is_chosen_afresh_and_a_leaver_is_dealt_no_more():
    table = dominoes("6-6 | 2-1 | 5-5", line=(), target=100).leave(0)
    assert (table.to_act, plays(table)) == ([2], ["5-5 right"])
    view = table.play("play", tile="5-5", end="right").view()
    assert (view["hand_counts"], view["boneyard_count"]) == ([0, 7, 7], 14)


def test_a_redeal_remembers_what_a_seat_could_not_play():
    table = dominoes("2-2 1-1 | 5-3 6-0", boneyard="6-1").play("draw")
    table.play("play", tile="6-1", end="left")
    held = {half for state in redeals(table, 1) for tile in state.hands[0] for half in HALVES[tile]}
    assert held == {0, 1, 2, 4, 5}


@pytest.mark.parametrize(
    ("setup", "fault"),
    [
        ({"hands": split("6-4 | 4-6")}, "6-4 is named 2 times"),
        ({"hands": split("6-4 | 1-1"), "line": [[4, 6]]}, "6-4 is named 2 times"),
        ({"line": [[6, 4], [3, 4]]}, "[6, 4] does not join [3, 4]"),
        ({"turn": 1}, "`turn` needs a `line`"),
        ({"turn": 2, "line": [[6, 4]]}, "`turn` must be a seat"),
        ({"hands": split("1-1 | 2-2"), "line": [[6, 4]], "boneyard": []}, "Nobody can play"),
        ({"hands": []}, "each of the 2 seats"),
        ({"scores": [50, 0]}, "already won"),
    ],
)
def test_an_impossible_setup_is_refused(setup, fault):
    assert fault in refused_start("dominoes", target=50, setup=setup)


def test_the_hard_bot_shuts_out_a_seat_that_has_passed():
    # With a 6 at each end seat 1 must pass again, and the last tile fits.
    table = dominoes("6-3 6-5 | 2-1", setup={"turn": 1}, draw=False)
    assert bot_move(table) == {"type": "play", "tile": "6-3", "end": "right"}
