import json
from string import ascii_lowercase

import pytest

from parlour_rules.bots import LEVELS
from parlour_rules.catalogue import referee
from parlour_rules.selfplay import seed_for
from tests.support.packs import bot_move, uploaded
from tests.support.table import Table, refused_start

COUNTRIES = {
    "name": "Countries",
    "answers": ["The Gambia", "Ghana", "Côte d'Ivoire", "Netherlands=Holland", "Zambia"],
}
ALL_BUT_Z = list(ascii_lowercase[:-1])


def ready(seats=2, cleared=(), **options):
    setup = {"categories": [COUNTRIES] * 12, "cleared": cleared}
    return Table("a-to-z", seats, setup=setup, **options)


def answering(*answers, **terms):
    table = ready(**terms).play("start")
    for text in answers:
        table.play("answer", text=text)
    return table


def voting(seats):
    return answering("qatar", "xanadu", seats=seats).play("done")


def numbered(count, listed=0):
    return uploaded(
        "categories",
        [{"name": str(n), "answers": ["ant"] if n < listed else []} for n in range(count)],
    )


def called(table, turns):
    names = []
    for _ in range(turns):
        names.append(table.play("start").view()["category"])
        table.play("done")
    return names


def test_nobody_sees_the_category_before_the_timer_runs():
    table = ready()
    assert table.legal() == [{"type": "start"}]
    assert table.view() == {
        "phase": "ready",
        "round": 1,
        "number": None,
        "category": None,
        "cleared": [[], []],
        "lit": [],
        "pending": {},
        "timer": None,
        "scores": [0, 0],
    }


def test_starting_reveals_the_category_and_lights_the_uncleared_letters():
    table = answering(cleared=[["B", "a"], []], seconds=45)
    view = table.view()
    assert (view["category"], view["timer"]["seconds"]) == ("Countries", 45)
    assert view["lit"] == list(ascii_lowercase[2:])
    assert view["cleared"] == [["a", "b"], []]
    assert view["number"] in range(1, 7)
    assert table.legal() is None
    assert "ghana" not in json.dumps([view, table.events()]).lower()


@pytest.mark.parametrize(
    ("text", "letter"),
    [
        ("the Gambia", "g"),
        ("  GAMBIA ", "g"),
        ("cote   d'ivoire", "c"),
        ("Co\u0302te d'Ivoire", "c"),
        ("Holland", "h"),
        ("The Netherlands", "n"),
    ],
)
def test_a_listed_answer_clears_its_letter_at_once(text, letter):
    view = answering(text).view()
    assert (view["cleared"][0], view["scores"], view["pending"]) == ([letter], [1, 0], {})
    assert letter not in view["lit"]


def test_an_article_is_dropped_only_before_another_word():
    pending = answering("the", "an ox", "Andorra").view()["pending"]
    assert pending == {"t": "the", "o": "ox", "a": "andorra"}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("gabon", "letter_not_lit"),
        ("quebec", "letter_not_lit"),
        ("7up", "letter_not_lit"),
        ("b ", "bad_length"),
        ("b", "invalid"),
        ("b" * 41, "invalid"),
        ("benin\n", "control_character"),
    ],
)
def test_answers_that_are_refused(text, reason):
    assert answering("ghana", "qatar").refusal("answer", text=text).reason == reason


def test_each_phase_takes_only_its_own_moves():
    assert ready().refusal("answer", text="ghana").reason == "wrong_phase"
    assert answering().refusal("vote", reject=[]).reason == "wrong_phase"
    assert voting(2).refusal("done").reason == "wrong_phase"


def test_under_list_judging_an_unlisted_answer_does_nothing():
    table = answering(judge="list")
    before = table.view()
    assert table.play("answer", text="qatar").view() == before
    assert table.events()[0]["outcome"] == "unlisted"


def test_ranked_play_is_judged_by_list():
    start = referee.start("a-to-z", 2, "{}", seed_for(0), ranked=True)
    assert start.position.game.options.judge == "list"


def test_with_nothing_pending_there_is_no_vote():
    for table in (answering("ghana").play("done"), answering("ghana").timeout()):
        view = table.view()
        assert (table.to_act, view["phase"], view["category"]) == ([1], "ready", None)


def test_answering_ends_after_sixty_answers():
    table = answering(*["qatar"] * 59, judge="list")
    assert table.to_act == [0]
    assert table.play("answer", text="qatar").to_act == [1]


def test_answering_ends_when_no_letter_is_lit():
    assert answering("zanzibar", cleared=[ALL_BUT_Z, []]).view()["phase"] == "vote"


def test_each_timed_phase_has_one_timer_of_its_own():
    table = answering()
    first = table.view()["timer"]
    assert table.play("answer", text="qatar").view()["timer"] == first
    vote = table.timeout().view()["timer"]
    later = table.timeout().play("start").view()["timer"]
    assert (first["seconds"], vote["seconds"]) == (30, 20)
    assert len({first["id"], vote["id"], later["id"]}) == 3


@pytest.mark.parametrize(
    ("seats", "against", "stands"),
    [(2, 0, True), (2, 1, False), (3, 1, True), (3, 2, False), (4, 1, True), (4, 2, False)],
)
def test_an_answer_falls_if_more_than_half_of_the_opponents_reject_it(seats, against, stands):
    table = voting(seats)
    assert table.to_act == list(range(1, seats))
    for seat in range(1, seats):
        table.play("vote", seat=seat, reject=["Q"] if seat <= against else [])
    assert table.view()["cleared"][0] == (["q", "x"] if stands else ["x"])
    assert table.events("verdict")[0]["rejected_by"] == list(range(1, against + 1))


def test_a_missing_vote_rejects_nothing():
    assert voting(3).play("vote", reject=["q", "x"]).timeout().view()["scores"][0] == 2


def test_votes_are_cast_at_once_and_in_secret():
    table = voting(4)
    view, phase = table.view(), table.position.status.phase
    table.play("vote", seat=2, reject=["q"])
    assert (table.view(), table.events()) == (view, [{"type": "vote", "seat": 2}])
    assert table.position.status.phase == phase != ""
    assert table.refusal("vote", seat=2, reject=[]).reason == "not_your_turn"


def test_a_vote_names_only_pending_letters():
    assert voting(2).refusal("vote", reject=["g"]).reason == "not_pending"


def test_a_rejected_letter_lights_again_and_a_word_may_return():
    table = voting(2).play("vote", reject=["q"])
    called(table, 1)
    assert table.play("start").play("answer", text="qatar").view()["pending"] == {"q": "qatar"}


def test_the_round_is_played_out_after_an_alphabet_is_cleared():
    table = answering("zambia", cleared=[ALL_BUT_Z, ALL_BUT_Z, []], seats=3)
    assert table.result is None
    called(table.play("start").play("answer", text="zambia"), 1)
    assert table.result == {
        "ranks": [1, 1, 3],
        "scores": [26, 26, 0],
        "reason": "alphabet_complete",
    }


def test_the_game_ends_after_the_last_round():
    table = answering("ghana", rounds=2).play("done")
    called(table, 3)
    assert table.result == {"ranks": [1, 2], "scores": [1, 0], "reason": "rounds_complete"}
    assert table.view()["round"] == 2


def test_the_number_picks_from_a_card_and_cards_return_only_when_all_are_used():
    table = Table("a-to-z", pack_hash=numbered(20), rounds=6)
    cards = table.position.state.deck.cards
    assert len({index for card in cards for index in card}) == 18
    for card in cards:
        view = table.play("start").view()
        assert view["category"] == str(card[view["number"] - 1])
        table.play("done")
    for _ in range(3):
        again = [int(name) for name in called(table, 3)]
        assert all(len(set(card) & set(again)) == 1 for card in cards)


def test_list_judging_deals_only_categories_with_answers():
    table = Table("a-to-z", pack_hash=numbered(60, listed=6), judge="list")
    assert set(called(table, 10)) <= set("012345")
    assert "only 5" in refused_start("a-to-z", pack_hash=numbered(60, listed=5), judge="list")


def test_the_pack_takes_over_when_the_script_runs_out():
    table = Table("a-to-z", pack_hash=numbered(6), setup={"categories": [COUNTRIES]})
    first, second = called(table, 2)
    assert first == "Countries" and second.isdigit()


def test_yoruba_has_its_own_alphabet_and_no_articles():
    rows = [{"name": str(n), "answers": ["gbẹ̀gìrì", "ẹ̀wà"]} for n in range(6)]
    table = Table("a-to-z", pack_hash=uploaded("categories", rows, "yo")).play("start")
    assert len(table.view()["lit"]) == 25
    for text in ("GBE\u0329GIRI", "ẹwa", "ewa", "a dupẹ"):
        table.play("answer", text=text)
    assert table.view()["cleared"][0] == ["ẹ", "gb"]
    assert table.view()["pending"] == {"e": "ewa", "a": "a dupẹ"}


def test_a_leaver_loses_its_pending_answers():
    table = voting(3).leave(0)
    assert (table.to_act, table.view()["scores"]) == ([1], [0, 0, 0])


def test_a_leaver_no_longer_counts_in_a_vote():
    table = voting(3).play("vote", seat=1, reject=["q"]).leave(2)
    assert table.view()["cleared"][0] == ["x"]
    table = voting(4).play("vote", seat=1, reject=["q"]).leave(1)
    assert table.play("vote", reject=["q"]).timeout().view()["cleared"][0] == ["q", "x"]


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"cleared": [[]]}, "each of 2 seats"),
        ({"cleared": [["a", "A"], []]}, "given once"),
        ({"cleared": [["gb"], []]}, "English letters"),
        ({"cleared": [[], list(ascii_lowercase)]}, "already be over"),
        ({"categories": [{"name": " "}]}, "blank"),
    ],
)
def test_impossible_setups(setup, cause):
    assert cause in refused_start("a-to-z", setup=setup)


def test_a_bot_gives_listed_answers_and_more_at_a_higher_level():
    every = {"name": "Words", "answers": [letter + "a" for letter in ascii_lowercase]}
    scores = {}
    for level in ("easy", "hard"):
        table = Table("a-to-z", setup={"categories": [every]})
        while table.to_act == [0]:
            table.play(bot_move(table, level, seed=table.view()["scores"]))
        scores[level] = table.view()["scores"][0]
    assert 1 <= scores["easy"] <= 3 and 6 <= scores["hard"] <= 10


def test_a_bot_rejects_only_nonsense():
    table = answering("qatar", "xzzz", "bcdfg").play("done")
    assert bot_move(table) == {"type": "vote", "reject": ["x", "b"]}


@pytest.mark.parametrize("level", LEVELS)
def test_bots_score_in_every_turn_of_a_game_judged_by_list(level):
    table = Table("a-to-z", judge="list", rounds=2)
    while table.result is None:
        table.play(bot_move(table, level))
    assert min(table.result["scores"]) >= 2
