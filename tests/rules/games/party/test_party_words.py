import pytest

from tests.support.reading import told, typing
from tests.support.table import Table


def hangman(secret, **options):
    return Table("hangman", setup={"secrets": [secret]}, **options)


def test_a_guesser_sees_the_pattern_and_the_bones():
    assert typing(hangman("ice cream").play("guess", letter="e")) == [
        "You found E 2 times.",
        "Round 1/4. Ama 0, You 0",
        "_ _ E / _ _ E _ _",
        "Bones left: 8",
        "Guess a letter or the whole secret.",
    ]


def test_a_whole_secret_needs_no_spaces():
    table = hangman("ice cream")
    move = typing(table, "Icecream.")
    assert told(table.play(move), 0) == (
        "Kofi guessed the whole secret. Kofi solved ICE CREAM: +8. Waiting for Kofi."
    )


@pytest.mark.parametrize("slip", ["ab", "123", "*384#", "."])
def test_a_slip_of_the_thumb_costs_no_bone(slip):
    assert typing(hangman("cat"), slip)[0].startswith("Send one letter")


def test_yoruba_letters_that_a_phone_lacks_are_choices():
    table = hangman("ọgbà", language="yo")
    assert typing(table)[-3:] == ["1) Ẹ", "2) Ọ", "3) Ṣ"]
    assert typing(table, "GB") == {"type": "guess", "letter": "gb"}


def voting(*answers):
    table = Table("a-to-z", setup={"categories": [{"name": "Sweets"}]}).play("start")
    for answer in answers:
        table.play("answer", text=answer)
    return table.play("done")


def test_answers_are_rejected_by_letter_or_by_name():
    table = voting("ice cream", "bun", "yam")
    assert typing(table)[:2] == ["Category: Sweets", "Bun, Ice cream, Yam"]
    for typed in ("y i", "YI", "yam, ice cream"):
        assert list(typing(table, typed)["reject"]) == ["y", "i"]
    assert typing(table, "z")[0] == "Use only the first letters of the answers shown."
    assert told(table.play("vote", reject=["y"]), 0).endswith(
        'Your "bun" was accepted, and clears B. Your "yam" was voted down. '
        "Your turn ended on 2 points. Waiting for Kofi."
    )


def test_an_answer_is_rejected_by_name_whatever_its_punctuation():
    assert list(typing(voting("yam!", "bun"), "Yam!")["reject"]) == ["y"]


def test_y_for_yes_does_not_reject_a_lone_yam():
    assert typing(voting("yam"), "y")[0] == "That is not a move here."


def test_a_joker_asks_for_a_subject_and_then_offers_double_points():
    table = Table("table-quiz", setup={"deck": ["JK"]}).play("draw")
    assert typing(table, "drink")[-3:-1] == ["1) Easy: 2 points", "2) Hard: 6 points"]
    assert typing(table, "drink", "hard") == {"type": "choose", "points": 3, "category": "drink"}
    assert typing(table, "hard")[0] == "You drew a joker, so choose a subject too."


def test_an_overturned_claim_says_so():
    table = Table("sketch-match", setup={"categories": [{"name": "Vehicles"}]}).play("roll")
    assert told(table, 0).endswith("Draw what Zawadi will draw: Vehicles.")
    table.play("sketch", 0, strokes=[[1, 1]]).play("sketch", 2, strokes=[[1, 1]]).timeout()
    table.play("label", 0, labels=["car"]).play("label", 2, labels=["auto"])
    table.play("match", 0, boxes=[[0, 0]]).play("match", 2, boxes=[[0, 0]])
    assert told(table.play("vote", 1, overturn=[0]).play("vote", 3, overturn=[0]), 0) == (
        "Moussa voted. The vote overturned a result. "
        "Drawings 1 (You) and 1 (Zawadi) match: +2 each. "
        "Totals after round 1: You 2, Kofi 0, Zawadi 2, Moussa 0. Waiting for Kofi."
    )
