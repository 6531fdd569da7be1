"""The built-in questions and categories: how many there are, and how they are spread.

Nothing here can tell whether an answer is true. Word lists are derived, not written, and left out.
"""

import re
from collections import Counter
from functools import cache

import pytest

from parlour_rules.games.party.category_cards import things
from parlour_rules.packs.kinds import DIFFICULTIES
from parlour_rules.packs.language import ENGLISH
from parlour_rules.packs.reading import read_pack
from parlour_rules.packs.shelf import BUILT_IN, DATA, PackShelf

QUIZZES = [name for name, kind in BUILT_IN.items() if kind == "questions"]
CARDS = [name for name, kind in BUILT_IN.items() if kind == "categories"]


def starting_with(stems):
    return re.compile(rf"\b({'|'.join(stems.split()).replace('_', ' ')})")


# Questions carry no tag for place, so these go by the proper names in them.
AFRICA = starting_with(
    """
    Africa Akan Aksum Algeria Angola Asante Botswana Burkina Cabo_Verde Cairo Cameroon Cape_Town
    Carthage Comoros Congo Côte_d'Ivoire Djenné Djibouti Egypt Ethiopia Gabon Ghana Giza Guinea
    Hausa Igbo Kenya Kinshasa Kush Lagos Liberia Maasai Madagascar Malawi Mali Mauritius Morocc
    Mozambique Namib Niger Nile Ouagadougou Sahara Senegal Seychelles Shona Sokoto Swahili Tangier
    Tanzania Tuareg Tunisia Uganda Yoruba Zambezi Zanzibar Zulu
    """
)
ELSEWHERE = starting_with(
    """
    American Arab Argentina British Cantonese China Chinese Danish Devon English Filipino France
    French Georgian German Hawaiian Hindu Hungary India Iran Ital Japan Jewish Korea Māori Mongolian
    Polish Russia Scotland Sikh Spain Sweden Thai Tibetan Turk United_States
    """
)


@cache
def pack(name):
    return read_pack((DATA / f"{name}.json").read_bytes(), BUILT_IN[name]).pack


def words_of(text):
    return " ".join(re.findall(r"\w+", ENGLISH.fold(text)))


def repeats(items):
    return [item for item, count in Counter(items).items() if count > 1]


def about_africa(questions):
    return [one for one in questions if AFRICA.search(f"{one.question} {one.correct_answer}")]


@pytest.mark.parametrize("name", QUIZZES + CARDS)
def test_the_shelf_serves_each_pack_marked_as_model_written(name):
    served = PackShelf().named(name)
    assert served.hash == pack(name).hash
    assert (served.source, served.language, served.licence) == ("model-written", "en", "CC0-1.0")


def test_no_question_comes_twice_in_a_pack_or_across_them():
    asked = [words_of(one.question) for name in QUIZZES for one in pack(name).questions]
    assert repeats(asked) == []


def test_trivia_has_300_questions_in_six_categories_each_at_every_difficulty():
    trivia = pack("trivia")
    categories = {one.category for one in trivia.questions}
    assert trivia.count >= 300
    assert len(categories) >= 6
    assert all(one.category and one.difficulty for one in trivia.questions)
    # Whichever category and difficulty a match asks for, its default ten questions are there.
    assert min(len(trivia.pile(name, level)) for name in categories for level in DIFFICULTIES) >= 10


def test_a_third_of_trivia_is_about_africa():
    trivia = pack("trivia")
    assert 3 * len(about_africa(trivia.questions)) >= trivia.count


def test_table_quiz_has_eight_piles_of_50_and_nothing_outside_them():
    quiz = pack("table-quiz")
    sizes = [
        len(quiz.pile(category, level))
        for category in ("food", "drink", "manners", "general")
        for level in ("easy", "hard")
    ]
    assert min(sizes) >= 50
    assert sum(sizes) == quiz.count


def test_every_table_quiz_question_has_a_note_of_its_own():
    questions = pack("table-quiz").questions
    assert [one.question for one in questions if not one.note] == []
    assert repeats(words_of(one.note) for one in questions) == []


def test_questions_on_manners_name_their_culture():
    asked = [one.question for one in pack("table-quiz").questions if one.category == "manners"]
    assert [text for text in asked if not AFRICA.search(text) and not ELSEWHERE.search(text)] == []


@pytest.mark.parametrize("name", CARDS)
def test_no_category_comes_twice(name):
    assert repeats(words_of(one.name) for one in pack(name).categories) == []


@pytest.mark.parametrize("name", CARDS)
def test_no_name_stands_for_two_things_in_a_category(name):
    twice = [
        (category.name, answer)
        for category in pack(name).categories
        for answer in repeats(one for names in things(category, ENGLISH) for one in set(names))
    ]
    assert twice == []


def test_a_to_z_has_56_cards_and_60_long_lists_spread_over_the_alphabet():
    def is_long(listed):
        # Aliases count neither as answers nor towards the letters.
        letters = {names[0][0] for names in listed}.intersection(ENGLISH.alphabet)
        return len(listed) >= 40 and len(letters) >= 15

    categories = pack("a-to-z").categories
    assert len(categories) >= 336
    assert sum(is_long(things(one, ENGLISH)) for one in categories) >= 60


def test_sketch_match_has_120_categories_each_with_more_things_than_a_sheet_has_boxes():
    categories = pack("sketch-match").categories
    assert len(categories) >= 120
    assert [one.name for one in categories if len(one.answers) <= 7] == []
