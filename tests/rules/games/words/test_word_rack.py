import unicodedata
from collections import Counter
from itertools import permutations

import pytest

from parlour_rules.catalogue import shelf
from parlour_rules.games.words.tiles import TILE_SETS, words_in
from parlour_rules.packs import LANGUAGES
from tests.support.packs import bot_move, uploaded
from tests.support.table import Table, refused_start


def holding(rack, bag="e e e e e e e e", words=None, **options):
    setup = {"rack": rack.split(), "bag": bag.split(), "words": words}
    return Table("word-rack", setup=setup, **options)


def hinted_run(level, **terms):
    """Every tile in the order in which it was seen, and the finished table."""
    table = Table("word-rack", **terms)
    seen = table.view()["rack"]
    while table.result is None:
        table.play(bot_move(table, level))
        seen += [tile for drawn in table.events("draw") for tile in drawn["tiles"]]
    return seen, table


@pytest.mark.parametrize(("language", "by_value"), [("en", [40, 14, 6]), ("yo", [41, 13, 6])])
def test_a_bag_has_sixty_tiles_and_every_letter(language, by_value):
    tiles = TILE_SETS[language]
    assert Counter(tiles.values[tile] for tile in tiles.bag) == dict(enumerate(by_value, 1))
    assert set(tiles.bag) == set(LANGUAGES[language].alphabet)
    view = Table("word-rack", language=language).view()
    assert (len(view["rack"]), view["bag_left"], view["values"]) == (7, 53, tiles.values)


@pytest.mark.parametrize(
    ("rack", "word", "points"),
    [
        ("r e t a i n s", "at", 2),
        ("r e t a i n s", "ant", 3),
        ("q u i z a b c", "quiz", 16),
        ("r e t a i n s", "STARE ", 15),
        ("r e t a i n s", "retain", 24),
        ("r e t a i n s", "retains", 60),
        ("c a t", "cat", 29),
        ("c a f e x x x", "Café", 12),
    ],
)
def test_scores(rack, word, points):
    assert holding(rack).play("word", word=word).view()["score"] == points


def test_eight_letters_need_a_rack_of_eight():
    assert holding("s t r a i n e").refusal("word", word="strainer").reason == "not_in_rack"
    table = holding("s t r a i n e r", rack_size=8).play("word", word="strainer")
    assert (table.view()["score"], len(table.view()["rack"])) == (8 * 6 + 25, 8)


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("", "bad_length"),
        ("z", "bad_length"),
        ("zzzzzzzzz", "bad_length"),
        ("zzz", "not_in_rack"),
        ("tent", "not_in_rack"),
        ("a t", "not_in_rack"),
        ("tsrn", "not_a_word"),
        ("at\t", "control_character"),
    ],
)
def test_a_bad_word_is_refused_for_the_first_reason_that_applies(word, reason):
    assert holding("r e t a i n s").refusal("word", word=word).reason == reason


def test_a_word_takes_the_leftmost_tiles_and_new_ones_join_on_the_right():
    table = holding("t x a t y a z", bag="b c d").play("word", word="at")
    view = table.view()
    assert (view["rack"], view["bag_left"], view["played"]) == (list("xtyazbc"), 1, ["at"])
    assert table.events("draw")[0]["tiles"] == ["b", "c"]


def test_a_word_may_be_played_again_unless_repeats_are_off():
    table = holding("a t a t q", bag="", words=["at"]).play("word", word="at")
    assert table.play("word", word="at").view()["score"] == 4
    table = holding("a t a t q", bag="", words=["at"], repeats=False).play("word", word="at")
    assert table.refusal("word", word="AT").reason == "repeated"
    assert table.view()["stuck"]


def test_a_rack_with_no_word_is_stuck_until_the_player_stops():
    table = holding("a t q v v x z", bag="j k").play("word", word="at")
    assert (table.view()["stuck"], table.result) == (True, None)
    assert bot_move(table) == {"type": "stop"}
    assert table.play("stop").result == {"ranks": [1], "scores": [2], "reason": "stopped"}


def test_the_run_ends_when_the_bag_and_the_rack_are_empty():
    table = holding("a t", bag="o x").play("word", word="at").play("word", word="ox")
    assert table.result == {"ranks": [1], "scores": [27 + 29], "reason": "tiles_used"}


def test_nothing_played_changes_the_order_of_the_bag():
    (one, easy), (other, hard) = hinted_run("easy"), hinted_run("hard")
    shared = min(len(one), len(other))
    assert shared > 20 and one[:shared] == other[:shared]
    assert easy.view()["score"] < hard.view()["score"]
    assert Table("word-rack", seed=1).view()["rack"] != one[:7]


def test_the_bag_is_shuffled_again_until_the_opening_rack_holds_a_word():
    for seed in range(10):
        rack = Table("word-rack", seed=seed, setup={"words": ["tea"]}).view()["rack"]
        assert set("tea") <= set(rack)
    assert Table("word-rack", setup={"words": ["zzz"]}).view()["stuck"]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("typed", ["ẹgbẹ", "ẹgbẹ́", "Ẹ̀GBẸ́", "e\u0329gbe\u0329\u0301"])
def test_yoruba_is_read_with_or_without_tones(typed, form):
    table = holding("ẹ gb ẹ a a a a", language="yo")
    view = table.play("word", word=unicodedata.normalize(form, typed)).view()
    assert (view["score"], view["played"]) == (5, ["ẹgbẹ"])


def test_underdots_count_and_gb_is_one_tile():
    table = holding("ẹ g b ẹ ọ k ọ", words=["ẹgbẹ", "oko"], language="yo")
    assert table.refusal("word", word="oko").reason == "not_in_rack"
    assert table.refusal("word", word="ẹgbẹ").reason == "not_in_rack"
    assert table.refusal("word", word="gb").reason == "bad_length"
    assert table.view()["stuck"]


@pytest.mark.parametrize("language", ["en", "yo"])
def test_the_search_finds_what_trying_every_order_of_the_tiles_does(language):
    words, spelling = shelf.named(f"words-{language}").words, LANGUAGES[language]
    every = set(words)
    for seed in range(5):
        rack = tuple(Table("word-rack", seed=seed, language=language).view()["rack"])
        spelt = {
            word
            for length in range(2, 8)
            for tiles in permutations(rack, length)
            if (word := "".join(tiles)) in every and tuple(spelling.letters(word)) == tiles
        }
        assert sorted(words_in(rack, words, spelling)) == sorted(spelt)


def test_hints_keep_to_common_words_below_the_top_level():
    rows = [{"word": "at", "common": True}, {"word": "tea", "common": True}, "stearin"]
    table = holding("r e t a i n s", pack_hash=uploaded("words", rows))
    assert [bot_move(table, level)["word"] for level in ("medium", "hard")] == ["tea", "stearin"]
    assert table.refusal("word", word="rain").reason == "not_a_word"


def test_a_setup_may_give_only_the_rack_or_only_the_bag():
    assert Table("word-rack", setup={"rack": list("RETAINS")}).view()["bag_left"] == 53
    view = Table("word-rack", setup={"bag": list("zzzzzzzab")}).view()
    assert (view["rack"], view["bag_left"]) == (["z"] * 7, 2)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"setup": {"rack": list("abcdefgh")}}, "at most 7"),
        ({"setup": {"bag": ["gb"]}}, "not a letter of English"),
        ({"setup": {"rack": ["c"]}, "language": "yo"}, "not a letter of Yoruba"),
        ({"setup": {"rack": [], "bag": []}}, "already over"),
        ({"setup": {"words": ["ice cream"]}}, "not a word"),
        ({"pack": "words-yo"}, "Set language to yo"),
        ({"pack": "a-to-z"}, "needs a pack of words"),
    ],
)
def test_runs_that_cannot_begin(options, cause):
    assert cause in refused_start("word-rack", **options)


def test_a_pack_with_no_word_short_enough_is_refused():
    assert "7 tiles" in refused_start("word-rack", pack_hash=uploaded("words", ["strainer"]))
