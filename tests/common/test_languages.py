"""The PO files: the shipped ones are whole, and an operator's add to them."""

import pytest

from parlour_common.errors import StartupError
from parlour_common.languages import Languages, gsm
from parlour_common.languages.po_files import forms, is_translated, placeholders, read_catalog
from parlour_common.languages.shelf import SHIPPED
from scripts.translations import template

PLURALS = 'msgid ""\nmsgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n==2 ? 1 : 2);\\n"\n\n'


def entry(english, translated):
    return f'msgid "{english}"\nmsgstr "{translated}"\n\n'


def languages(folder, **files):
    for code, text in files.items():
        (folder / f"{code}.po").write_text(text, encoding="utf-8")
    return Languages(str(folder))


@pytest.fixture(scope="module")
def source():
    return {(message.context, forms(message.id)) for message in template() if message.id}


@pytest.mark.parametrize("code", ["fr", "sw"])
def test_a_shipped_language_has_every_message_with_its_placeholders(code, source):
    """`python -m scripts.translations` adds what is missing, for you to fill in."""
    messages = [message for message in read_catalog(SHIPPED / f"{code}.po") if message.id]
    assert {(message.context, forms(message.id)) for message in messages} == source
    assert [message.id for message in messages if not is_translated(message)] == []
    for message in messages:
        english, translated = forms(message.id), forms(message.string)
        assert len(translated) == len(english), english
        assert placeholders(translated[-1]) == placeholders(english[-1]), english
        assert placeholders(translated[0]) | {"n"} == placeholders(english[0]) | {"n"}, english
        if not all(place.startswith("web/") for place, _ in message.locations):
            assert set(gsm.fold("".join(english + translated))) <= {*gsm.BASIC, "{", "}"}, english


def test_plurals_follow_each_languages_rule():
    said = {
        code: Languages().get(code).count(0, "You captured {n} seed.", "You captured {n} seeds.")
        for code in ("en", "fr")
    }
    assert said == {"en": "You captured 0 seeds.", "fr": "Vous prenez 0 graine."}


@pytest.mark.parametrize(
    ("wanted", "chosen"),
    [
        (["fr-CA"], "fr"),
        (["SW_ke"], "sw"),
        (["de", "sw", "fr"], "sw"),
        (["../fr"], "en"),
        ([], "en"),
    ],
)
def test_the_first_language_at_hand_is_chosen(wanted, chosen):
    assert Languages().choose(wanted) == chosen


def test_an_operator_adds_a_language_that_falls_back_to_their_english(tmp_path):
    seeds = 'msgid "{n} seed"\nmsgid_plural "{n} seeds"\n'
    seeds += 'msgstr[0] "one"\nmsgstr[1] "a pair"\nmsgstr[2] "{n} of them"\n'
    shelf = languages(tmp_path, ha=PLURALS + entry("More", "Ƙari") + seeds, en=entry("Back", "Up"))
    hausa = shelf.get("ha-NG")
    assert [hausa.say(text) for text in ("More", "Back", "Refresh")] == ["Ƙari", "Up", "Refresh"]
    assert [hausa.count(n, "{n} seed", "{n} seeds") for n in (2, 7)] == ["a pair", "7 of them"]
    assert shelf.get("en").say("Back") == "Up"


def test_an_operator_rewords_part_of_a_shipped_language(tmp_path):
    unfinished = entry("Back", "") + "#, fuzzy\n" + entry("Refresh", "Frais")
    french = languages(tmp_path, fr=entry("More", "Encore") + unfinished).get("fr")
    said = [french.say(text) for text in ("More", "Back", "Refresh")]
    assert said == ["Encore", "Retour", "Actualiser"]


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("ha", entry("{name} won", "{nom} ya ci"), "line 1 has {nom}"),
        ("ha", entry("{name} won", "{name.__class__}"), "line 1 has {name.__class__}"),
        ("ha", entry("{name} won", "{name:>999999}"), "line 1 has {name:>999999}"),
        ("ha", entry("More", "{"), "line 1 has a stray brace"),
        ("ha", "\nNot a PO file\n", "line 2 is not in the PO format"),
        ("ha", PLURALS.replace("n==1 ? 0", "n/0 ? 0") + entry("More", "Kari"), "will not do"),
        ("ha", PLURALS.replace("n==1", "import os") + entry("More", "Kari"), "will not do"),
        ("my words", entry("More", "Kari"), "must be named for its language"),
    ],
)
def test_a_broken_file_is_refused_in_one_line(tmp_path, name, text, fault):
    with pytest.raises(StartupError) as caught:
        languages(tmp_path, **{name: text})
    line = str(caught.value)
    assert f"{name}.po" in line and fault in line and "\n" not in line


@pytest.mark.parametrize("start", ["", "\ufeff"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_file_is_read_as_editors_save_it(tmp_path, start, line_end):
    text = start + ("# Hausa\n" + entry("More", "Ƙari")).replace("\n", line_end)
    assert languages(tmp_path, ha=text).get("ha").say("More") == "Ƙari"


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_file_in_another_charset_than_its_header_names_is_refused(tmp_path, encoding):
    (tmp_path / "fr.po").write_text(entry("More", "Déjà"), encoding=encoding)
    with pytest.raises(StartupError, match="not in its header's charset, utf-8"):
        Languages(str(tmp_path))


def test_a_missing_folder_is_refused(tmp_path):
    with pytest.raises(StartupError, match="PARLOUR_LANGUAGES"):
        Languages(str(tmp_path / "nowhere"))


def test_only_parlours_own_words_are_folded_for_gsm():
    french = Languages().get("fr").for_gsm
    said = french.say("You are out of this match. Waiting for {names}.", names="Benoît {x}")
    assert said == "Vous n'etes plus dans la partie. On attend Benoît {x}."
    assert gsm.fold("À « cœur » ça, ẹ́, é, नमस्ते") == 'A " coeur " ca, e, é, नमस्ते'
