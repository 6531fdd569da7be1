"""What the word and party games have in common: validating a move tells nothing that is hidden."""

import json
from string import ascii_lowercase

import pytest

from parlour_rules.engine.errors import Refusal
from tests.support.table import Table, plain

WORDS = ["at", "cat", "cot", "dog", "zoo", "a", "ca t"]
CHOICES = [{"type": "answer", "choice": choice} for choice in range(5)]


def asked(answer):
    return {"text": "Q", "options": list("wxyz"), "answer": answer}


def word_rack(hidden):
    return Table("word-rack", setup={"rack": list("catzzzz"), "bag": list(("do", "gs")[hidden])})


def trivia(hidden):
    return Table("trivia", setup={"questions": [asked(hidden)]})


def hangman(hidden):
    return Table("hangman", setup={"secrets": [("cat", "dog")[hidden]]})


def table_quiz(hidden):
    question = asked(hidden) | {"category": "food", "difficulty": "easy"}
    table = Table("table-quiz", setup={"deck": ["AS"], "questions": [question]})
    return table.play("draw").play("choose", points=1)


def a_to_z(hidden):
    category = {"name": "Pets", "answers": [("cat", "dog")[hidden]]}
    return Table("a-to-z", judge="list", setup={"categories": [category]}).play("start")


TRIED = {
    word_rack: [{"type": "word", "word": word} for word in WORDS],
    trivia: CHOICES,
    hangman: [{"type": "guess", "letter": letter} for letter in ascii_lowercase + "7"]
    + [{"type": "solve", "text": word} for word in WORDS],
    table_quiz: CHOICES,
    a_to_z: [{"type": "answer", "text": word} for word in WORDS],
}


def outcome(table, move):
    """What validating a move tells, and the view that playing it leads to."""
    (seat,) = table.to_act
    try:
        return None, plain(table.position.play(seat, json.dumps(move)).position.view(seat))
    except Refusal as refusal:
        return (refusal.reason, refusal.detail), None


@pytest.mark.parametrize("game", TRIED, ids=lambda game: game.__name__)
def test_only_playing_a_move_tells_what_is_hidden(game):
    one, other = game(0), game(1)
    (seat,) = one.to_act
    assert (one.view(seat), one.legal()) == (other.view(seat), other.legal())
    (told, views), (also_told, other_views) = (
        zip(*(outcome(table, move) for move in TRIED[game]), strict=True) for table in (one, other)
    )
    assert told == also_told
    assert any(told)
    assert views != other_views
