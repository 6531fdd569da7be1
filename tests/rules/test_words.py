"""What every game's words must do, in every language, those of `PARLOUR_LANGUAGES` included."""

from itertools import cycle, product

import pytest

from parlour_rules.conformance import screens, words
from parlour_rules.games import all_games
from parlour_rules.wording.narrator import has_screen
from tests.rules.subjects import CODES, subject

IN_TEXT = [id for id, rules in all_games().items() if has_screen(rules)]


def test_every_game_that_needs_no_picture_is_played_in_text():
    families = ("board", "cards", "dice", "word")
    wanted = {id for id, rules in all_games().items() if rules.facts.family in families}
    assert wanted | {"2048", "sudoku", "hangman", "table-quiz", "a-to-z"} <= set(IN_TEXT)


@pytest.mark.parametrize("game", all_games())
@pytest.mark.parametrize("check", words.CHECKS)
def test_words(check, game):
    check(subject(game))


@pytest.mark.parametrize("game", IN_TEXT)
@pytest.mark.parametrize("check", screens.CHECKS)
def test_screens(check, game):
    check(subject(game))


@pytest.mark.long
@pytest.mark.parametrize("game", IN_TEXT)
@pytest.mark.parametrize("code", CODES)
def test_whole_matches_are_played_in_each_language_at_each_shape(game, code):
    seats = all_games()[game].facts.seats
    for seed, (shape, count) in enumerate(product(screens.SHAPES, {seats.min, seats.max})):
        screens.play_by_choices(subject(game), cycle([(code, shape)]), count, seed)
