import json
from collections import Counter

import pytest

from tests.support.packs import question, uploaded
from tests.support.table import Table, refused_start

ROWS = [
    question(f"{category} {difficulty} {n}?", category=category, difficulty=difficulty)
    for category in ("Music", "Géography")
    for difficulty in ("easy", "hard")
    for n in range(5)
]


def scripted(count, answer=2):
    asked = [{"text": f"Q{n}", "options": list("wxyz"), "answer": answer} for n in range(count)]
    return Table("trivia", setup={"questions": asked})


def points(table, choices):
    return [table.play("answer", choice=choice).view()["last"]["points"] for choice in choices]


def from_pack(**options):
    return Table("trivia", pack_hash=uploaded("questions", ROWS), **options)


def texts(table):
    asked = []
    while table.result is None:
        asked.append(table.view()["question"]["text"])
        table.play("answer", choice=0)
    return asked


def test_a_run_opens_on_its_first_question():
    table = scripted(3)
    assert table.view() == {
        "score": 0,
        "answered": 0,
        "total": 3,
        "streak": 0,
        "question": {"text": "Q0", "options": list("wxyz"), "category": None},
        "last": None,
    }
    assert table.legal() == [{"type": "answer", "choice": choice} for choice in range(4)]


def test_a_perfect_run_of_ten_scores_1880():
    table = scripted(10)
    assert points(table, [2] * 10) == [100, 120, 140, 160, 180, 200, 220, 240, 260, 260]
    assert table.result == {"ranks": [1], "scores": [1880], "reason": "completed"}
    view = table.view()
    assert (view["question"], view["answered"], view["total"], view["streak"]) == (None, 10, 10, 10)


def test_a_wrong_answer_scores_nothing_and_resets_the_streak():
    assert points(scripted(5), [2, 2, 0, 2, 2]) == [100, 120, 0, 100, 120]


def test_the_right_answer_is_told_at_once_and_the_next_question_follows():
    view = scripted(2).play("answer", choice=1).view()
    assert view["last"] == {"choice": 1, "answer": 2, "correct": False, "points": 0}
    assert view["question"]["text"] == "Q1"


def test_nothing_shown_depends_on_the_open_answer():
    seen = {
        json.dumps(
            [table.view(0), table.legal(), table.events(), str(table.refusal("answer", choice=4))]
        )
        for table in (scripted(2, answer) for answer in range(4))
    }
    assert len(seen) == 1


def test_resigning_keeps_the_score():
    assert scripted(3).play("answer", choice=2).leave(0).result["scores"] == [100]


def test_the_seed_picks_ten_questions_without_repeats():
    asked = texts(from_pack())
    assert len(set(asked)) == len(asked) == 10
    assert asked == texts(from_pack()) != texts(from_pack(seed=1))


def test_the_right_option_is_as_likely_to_be_in_any_place():
    places = Counter()
    for seed in range(20):
        table = from_pack(seed=seed, count=20)
        while table.result is None:
            right = table.view()["question"]["options"].index("right")
            assert table.play("answer", choice=right).view()["last"]["correct"]
            places[right] += 1
    assert all(70 < places[place] < 130 for place in range(4))


def test_category_and_difficulty_narrow_the_questions():
    asked = texts(from_pack(category=" GEOGRAPHY", difficulty="Hard", count=5))
    assert sorted(asked) == [f"Géography hard {n}?" for n in range(5)]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"count": 21}, "only 20"),
        ({"difficulty": "medium"}, "only 0"),
        ({"category": "Music", "difficulty": "easy"}, "only 5"),
        ({"category": " "}, "only 0"),
        ({"count": 51}, "options.count"),
        ({"setup": {"questions": []}}, "already over"),
        ({"setup": {"questions": [{"text": "?", "options": list("aAbc"), "answer": 0}]}}, "differ"),
    ],
)
def test_runs_that_cannot_begin(options, cause):
    assert cause in refused_start("trivia", pack_hash=uploaded("questions", ROWS), **options)


def test_pack_text_stays_text():
    row = question("<b>x</b> &amp; =1+1?", note="<i>")
    table = Table("trivia", pack_hash=uploaded("questions", [row]), count=1)
    assert table.view()["question"]["text"] == "<b>x</b> &amp; =1+1?"
    assert table.play("answer", choice=0).events()[0]["note"] == "<i>"
