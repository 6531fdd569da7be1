import pytest

from parlour_rules.catalogue import shelf
from parlour_rules.packs import LANGUAGES, WordList
from parlour_rules.packs.reading import read_pack
from parlour_rules.packs.shelf import DATA
from scripts.word_lists import listed, yoruba


def test_a_word_list_finds_words_prefixes_and_patterns():
    words = WordList(["cat", "at", "cats", "ẹja"])
    assert list(words) == ["at", "cat", "cats", "ẹja"]
    assert [one in words for one in ("at", "ẹja", "ca", "", "at\ncat")] == [True] * 2 + [False] * 3
    assert [words.first_from(prefix) for prefix in ("c", "d", "ọ")] == ["cat", "", ""]
    assert words.matching(".a.s?") == ["cat", "cats"]


def test_english_has_both_spellings_and_no_names_or_abbreviations():
    pack = shelf.named("words-en")
    assert pack.count > 240_000
    assert all(word in pack.words for word in ("colour", "color", "pawn", "knob", "cafe"))
    assert not any(word in pack.words for word in ("london", "nigeria", "mph", "tv"))
    assert "house" in pack.common and "stearin" not in pack.common
    assert all(word in pack.words and word not in pack.common for word in listed("coarse-en.txt"))


def test_yoruba_has_its_everyday_words_and_is_in_stored_form():
    pack = shelf.named("words-yo")
    assert pack.count > 4000 and len(pack.common) >= 300
    assert all(word in pack.common for word in ("omi", "gbogbo", "ede", "ọkọ", "oko"))
    assert "model-written" in pack.source
    assert read_pack(shelf.content("words-yo"), "words").pack.hash == pack.hash


@pytest.mark.parametrize("language", LANGUAGES)
def test_blocked_words_are_gone(language):
    blocked = set(map(LANGUAGES[language].fold, listed(f"blocklist-{language}.txt")))
    assert blocked and not any(word in shelf.named(f"words-{language}").words for word in blocked)


def test_yoruba_is_derived_only_from_entries_that_can_be_trusted():
    entries = ["ọmọ́", "Ọ̀yọ́", "ôba", "stáràt", "ile", "ilé", "banana", "baba", "ńlá"]
    assert yoruba(entries, english={"banana"}) == {"ọmọ", "ile", "baba", "nla"}
    assert yoruba(["ile"], english=set()) == set()


def test_the_licences_ship_with_the_lists():
    assert "Kevin Atkinson" in (DATA / "licences" / "scowl.txt").read_text(encoding="utf-8")
    assert "Apache License" in (DATA / "licences" / "tessdata.txt").read_text(encoding="utf-8")
