import json
from collections import Counter

import pytest

from parlour_rules.bots import LEVELS
from tests.support.packs import bot_move, question, uploaded
from tests.support.table import Table, refused_start

SUBJECTS = ("food", "drink", "manners", "general")
ROWS = [
    question(f"{subject} {level} {n}", category=subject.title(), difficulty=level, note="Talk.")
    for subject in SUBJECTS
    for level in ("easy", "hard")
    for n in range(3)
]
SPADES = [rank + "S" for rank in "A23456789TJQK"]


def quiz(seats=2, deck=(), questions=(), **options):
    setup = {"deck": deck, "questions": questions}
    return Table("table-quiz", seats, pack_hash=uploaded("questions", ROWS), setup=setup, **options)


def scripted(answer, category="food", difficulty="easy"):
    asked = {"text": "Q", "options": list("wxyz"), "answer": answer}
    return asked | {"category": category, "difficulty": difficulty}


def turn(table, points=1, says="right"):
    """Plays a turn, and gives the view that showed its question."""
    named = {"category": "food"} if table.play("draw").view()["card"] == "JK" else {}
    view = table.play("choose", points=points, **named).view()
    table.play("answer", choice=view["question"]["options"].index(says))
    return view


def test_a_turn_shows_the_card_then_the_stake_and_question_then_the_answer():
    table = quiz(deck=["10s"], questions=[scripted(2) | {"note": "Really."}])
    view = {"phase": "draw", "round": 1, "deck_left": 54, "scores": [0, 0], "last": None}
    view |= dict.fromkeys(("card", "category", "points", "question"))
    assert (table.view(), table.legal()) == (view, [{"type": "draw"}])
    drawn = view | {"phase": "choose", "deck_left": 53, "card": "TS", "category": "food"}
    assert table.play("draw").view() == drawn
    assert table.legal() == [{"type": "choose", "points": points} for points in (1, 3)]
    asked = {"phase": "answer", "points": 1, "question": {"text": "Q", "options": list("wxyz")}}
    assert table.play("choose", points=1).view() == drawn | asked
    last = {"seat": 0, "choice": 2, "answer": 2, "correct": True, "points": 1, "note": "Really."}
    view |= {"deck_left": 53, "scores": [1, 0], "last": last}
    assert (table.play("answer", choice=2).view(), table.to_act) == (view, [1])
    assert table.events() == [{"type": "answer"} | last]


@pytest.mark.parametrize(
    ("card", "subject"), list(zip(["AS", "2H", "KD", "7C"], SUBJECTS, strict=True))
)
@pytest.mark.parametrize(("points", "level"), [(1, "easy"), (3, "hard")])
def test_the_suit_and_the_stake_pick_the_pile(card, subject, points, level):
    table = quiz(deck=[card])
    assert turn(table, points)["question"]["text"].startswith(f"{subject} {level}")
    assert (table.view()["scores"], table.view()["last"]["note"]) == ([points, 0], "Talk.")


def test_a_wrong_answer_earns_nothing_and_does_not_pass_on():
    table = quiz()
    turn(table, 3, "wrong 1")
    view = table.view()
    assert (view["scores"], view["last"]["points"], view["phase"]) == ([0, 0], 0, "draw")


def test_a_joker_needs_a_category_and_is_worth_double():
    table = quiz(deck=["JK"]).play("draw")
    assert (table.view()["category"], len(table.legal())) == (None, 8)
    assert table.refusal("choose", points=3).reason == "category_needed"
    view = table.play("choose", points=3, category="Manners").view()
    assert (view["category"], view["points"]) == ("manners", 6)
    assert view["question"]["text"].startswith("manners hard")
    table.play("answer", choice=view["question"]["options"].index("right"))
    assert table.view()["scores"] == [6, 0]


def test_moves_that_are_refused():
    table = quiz(deck=["AS"])
    assert table.refusal("answer", choice=0).reason == "wrong_phase"
    table.play("draw")
    assert table.refusal("choose", points=1, category="food").reason == "category_fixed"
    assert table.refusal("choose", points=2).reason == "invalid"


def test_a_pile_is_reshuffled_only_when_it_is_used_up():
    table = quiz(deck=["AH", *SPADES[:9], "2H", "3H"])
    texts = [turn(table)["question"]["text"] for _ in range(12)]
    for start in (1, 4, 7):
        assert sorted(texts[start : start + 3]) == [f"food easy {n}" for n in range(3)]
    assert len({texts[0], *texts[10:]}) == 3


def test_scripted_questions_top_only_their_own_piles():
    table = quiz(deck=SPADES, questions=[scripted(0, difficulty="hard")])
    assert turn(table, 1)["question"]["text"].startswith("food easy")
    assert turn(table, 3, "w")["question"]["text"] == "Q"
    assert turn(table, 3)["question"]["text"].startswith("food hard")


@pytest.mark.parametrize(
    ("seats", "decks", "rounds"), [(2, 1, 27), (4, 1, 13), (8, 1, 6), (6, 2, 18)]
)
def test_everyone_gets_as_many_turns_as_the_cards_allow(seats, decks, rounds):
    table = quiz(seats, decks=decks)
    cards = Counter(turn(table)["card"] for _ in range(seats * rounds))
    assert (table.result["reason"], table.view()["round"]) == ("rounds_complete", rounds)
    assert cards.pop("JK") <= 2 * decks and max(cards.values()) == decks


def test_ties_share_a_rank():
    table = quiz(3, deck=SPADES, rounds=1)
    for points in (3, 1, 3):
        turn(table, points)
    assert table.result == {"ranks": [1, 3, 1], "scores": [3, 1, 3], "reason": "rounds_complete"}


def test_nothing_shown_depends_on_the_open_answer_or_its_note():
    def seen(answer):
        table = quiz(deck=["AS"], questions=[scripted(answer) | {"note": str(answer)}])
        table.play("draw").play("choose", points=1)
        return json.dumps([table.view(0), table.legal(), table.events(seat=0), bot_move(table)])

    assert len(set(map(seen, range(4)))) == 1


def test_a_leaver_loses_the_rest_of_its_turn_and_is_skipped():
    table = quiz(3, deck=SPADES, rounds=2).play("draw").play("choose", points=1).leave(0)
    assert (table.to_act, table.view()["question"], table.view()["last"]) == ([1], None, None)
    for _ in range(4):
        turn(table)
    assert table.result == {"ranks": [3, 1, 1], "scores": [0, 2, 2], "reason": "rounds_complete"}


def test_better_bots_know_more_answers():
    table = quiz(deck=["AS"]).play("draw").play("choose", points=3)
    right = {"type": "answer", "choice": table.view()["question"]["options"].index("right")}
    easy, medium, hard = (
        sum(bot_move(table, level, seed) == right for seed in range(100)) for level in LEVELS
    )
    assert easy < medium < hard < 100


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rounds": 14}, "only 13"),
        ({"decks": 3}, "options.decks"),
        ({"setup": {"deck": ["AS", "AS"]}}, "AS is named 2 times"),
        ({"setup": {"deck": ["JK"] * 3}}, "JK is named 3 times"),
        ({"setup": {"questions": [scripted(0, "sport")]}}, "category"),
    ],
)
def test_games_that_cannot_begin(options, cause):
    assert cause in refused_start("table-quiz", **options)


def test_a_pack_needs_all_eight_piles():
    detail = refused_start("table-quiz", pack_hash=uploaded("questions", ROWS[:-3]))
    assert "no hard question in the category general" in detail


def test_bots_play_out_a_game_from_the_built_in_pack():
    table = Table("table-quiz", 2, rounds=5)
    while table.result is None:
        table.play(bot_move(table, seed=table.view()["deck_left"]))
    assert table.result["reason"] == "rounds_complete" and min(table.result["scores"]) > 0
