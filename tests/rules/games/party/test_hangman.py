import json
import unicodedata

import pytest

from parlour_rules.bots import LEVELS
from parlour_rules.catalogue import shelf
from tests.support.packs import bot_move, uploaded
from tests.support.table import Table, refused_start

WORDS = ["ice", "cream", "cat", "dog", "at"]


def guessing(*secrets, **options):
    return Table("hangman", setup={"secrets": secrets, "words": WORDS}, **options)


def guess(table, letters):
    for letter in letters:
        table.play("guess", letter=letter)
    return table


def test_seat_0_sets_a_secret_that_only_it_sees():
    table = guessing()
    assert (table.to_act, table.legal(), table.view()["pattern"]) == ([0], None, [])
    table.play("set_secret", text="  Ice  CRÉAM")
    assert table.view(1) == {
        "phase": "guess",
        "round": 1,
        "setter": 0,
        "pattern": list("___ _____"),
        "misses": [],
        "letters": list("abcdefghijklmnopqrstuvwxyz"),
        "bones_left": 8,
        "last": None,
        "secret": None,
        "scores": [0, 0],
    }
    assert table.view(None) == table.view(1) == table.view(0) | {"secret": None}
    assert table.view(0)["secret"] == table.events(seat=0)[0]["secret"] == "ice cream"
    assert table.to_act == [1]


def test_nothing_that_the_guesser_or_a_spectator_gets_depends_on_the_hidden_letters():
    def seen(*secrets):
        table = guessing(*secrets)
        told = [table.events(seat=seat) for seat in (1, None)]
        told += [table.play("solve", text="cut").events(seat=1), guess(table, "cz").events(seat=1)]
        return json.dumps([told, table.view(1), table.view(None), bot_move(table)])

    assert seen("cat", "dog") == seen("cow", "horse")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("at", "bad_length"),
        ("  ", "bad_length"),
        ("a" * 31, "bad_length"),
        ("a a a a a", "too_many_words"),
        ("ice-cream", "not_a_letter"),
        ("c_t", "not_a_letter"),
        ("cat5", "not_a_letter"),
        ("ice\ncream", "control_character"),
        ("ice lolly", "not_a_word"),
    ],
)
def test_secrets_that_are_refused(text, reason):
    assert guessing().refusal("set_secret", text=text).reason == reason


def test_words_of_one_letter_and_without_the_dictionary_any_words_will_do():
    assert guessing().play("set_secret", text="x cat").view(0)["secret"] == "x cat"
    longest = "abcdefghij klmnopqrs tuvwxyzabc d"
    assert guessing(dictionary=False).play("set_secret", text=longest).view(0)["secret"] == longest


def test_a_secret_cannot_be_used_twice():
    table = guessing("cat").play("solve", text="cat")
    assert table.refusal("set_secret", text="CAT").reason == "repeated"


def test_a_letter_fills_all_its_blanks_or_adds_a_bone():
    table = guess(guessing("ice cream"), "zÉ")
    assert table.events() == [
        {"type": "guess", "seat": 1, "letter": "e", "places": [2, 6], "bones_left": 7}
    ]
    view = guess(table, "b").view()
    assert (view["pattern"], view["misses"]) == (list("__e __e__"), ["z", "b"])
    assert (view["bones_left"], len(view["letters"])) == (6, 23)


@pytest.mark.parametrize(
    ("letter", "reason"),
    [("C", "already_tried"), ("z", "already_tried")]
    + [(sign, "not_a_letter") for sign in ("at", "7", " ", "_", "gb")],
)
def test_guesses_that_are_refused(letter, reason):
    assert guess(guessing("cat"), "cz").refusal("guess", letter=letter).reason == reason


def test_moves_belong_to_their_phase():
    assert guessing().refusal("guess", letter="a").reason == "wrong_phase"
    assert guessing("cat").refusal("set_secret", text="dog").reason == "wrong_phase"


def test_uncovering_the_secret_scores_the_unused_bones_and_swaps_the_jobs():
    table = guess(guessing("cat"), "xycat")
    view = table.view()
    assert view["last"] == {"secret": "cat", "solved": True, "points": 6}
    assert (view["scores"], view["round"], view["setter"], table.to_act) == ([0, 6], 2, 1, [1])
    assert (view["phase"], view["bones_left"], view["misses"]) == ("set", 8, [])


def test_a_wrong_solve_adds_a_bone_and_a_right_one_wins_the_round():
    table = guessing("ice cream").play("solve", text="icecream")
    assert (table.view()["bones_left"], table.view()["misses"]) == (7, [])
    assert table.play("solve", text=" ICE  cream").view()["scores"] == [0, 7]


def test_the_last_bone_ends_the_round_with_no_score():
    table = guess(guessing("cat", bones=4), "cawxy").play("solve", text="car")
    assert table.view()["last"] == {"secret": "cat", "solved": False, "points": 0}
    assert table.events("round_end")[0]["secret"] == "cat"


def test_every_round_is_played_and_the_higher_score_wins():
    table = guess(guessing("cat", "dog", rounds=2), "cat")
    assert (table.result, table.to_act, table.view(1)["secret"]) == (None, [0], "dog")
    guess(table, "xdog")
    assert table.result == {"ranks": [2, 1], "scores": [7, 8], "reason": "rounds_complete"}
    assert guess(guessing("cat", "dog", rounds=2), "catdog").result["ranks"] == [1, 1]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("typed", ["ẹgbẹ", "ẹgbẹ́", "E\u0329GBE\u0329\u0301"])
def test_yoruba_letters_are_distinct_and_tones_are_not(typed, form):
    text = unicodedata.normalize(form, typed)
    table = guess(Table("hangman", language="yo").play("set_secret", text=text), "egb")
    assert (table.view()["pattern"], table.view()["bones_left"]) == (["_"] * 3, 5)
    assert table.refusal("guess", letter="c").reason == "not_a_letter"
    guess(table, [unicodedata.normalize(form, "Ẹ̀")])
    assert table.view()["pattern"] == ["ẹ", "_", "ẹ"]
    assert guess(table, ["GB"]).view()["last"] == {"secret": "ẹgbẹ", "solved": True, "points": 5}


@pytest.mark.parametrize("language", ["en", "yo"])
@pytest.mark.parametrize("level", LEVELS)
def test_bots_set_only_common_words(level, language):
    common = shelf.named(f"words-{language}").common
    table = Table("hangman", language=language)
    assert all(bot_move(table, level, seed)["text"] in common for seed in range(10))


@pytest.mark.parametrize("words", [[], ["at"], ["cat"]])
def test_bots_finish_a_match_even_when_the_list_runs_out(words):
    table = Table("hangman", setup={"words": words})
    while table.result is None:
        table.play(bot_move(table))
    assert table.result["reason"] == "rounds_complete"


def test_the_hard_bot_guesses_from_the_words_that_fit():
    rows = ["jazz", "jinx", "fuzz", "tree", "eaten"]
    table = Table("hangman", pack_hash=uploaded("words", rows), setup={"secrets": ["jazz"]})
    guess(table, "ja")
    assert bot_move(table) == {"type": "guess", "letter": "z"}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rounds": 3}, "options.rounds"),
        ({"bones": 13}, "options.bones"),
        ({"setup": {"secrets": ["ox"]}}, "3 to 30"),
        ({"setup": {"secrets": ["cat", "Cat"]}}, "all different"),
        ({"setup": {"secrets": ["cat", "dog", "hen"]}, "rounds": 2}, "at most 2"),
        ({"pack": "words-yo"}, "Set language to yo"),
    ],
)
def test_matches_that_cannot_begin(options, cause):
    assert cause in refused_start("hangman", **options)


def test_a_pack_needs_a_secret_for_each_round():
    assert "this has 3" in refused_start("hangman", pack_hash=uploaded("words", WORDS[1:]))
