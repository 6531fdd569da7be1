"""Other programs' files load as they were saved. The workbooks in `samples/` are LibreOffice's."""

import csv
import json
from pathlib import Path

import pytest

from parlour_rules.packs.faults import Faults
from tests.rules.packs.test_reading import HEADER, LAYOUTS, items, read, refusal, written

SAMPLES = Path(__file__).parent / "samples"
TOGO = {
    "question": "What is the capital of Togo?",
    "correct_answer": "Lomé",
    "incorrect_answers": ["Accra", "Cotonou", "Yaoundé"],
}
SUM = {
    "question": "What is 2 + 1?",
    "correct_answer": "3",
    "incorrect_answers": ["4", "1.5", "1960"],
}
ASKED, WRONG = TOGO["question"], "Accra,Cotonou,Yaoundé"
WITH_A_BLANK = ["Accra", "", "Lomé", "Cotonou", "Yaoundé"]
KAHOOT = {"true_or_false": [11], "several_answers": [12]}


def skips(upload):
    return {reason: skip.rows for reason, skip in upload.skips.items()}


def faults(data, kind="questions", **details):
    with pytest.raises(Faults) as caught:
        read(data, kind, **details)
    return [(fault.row, fault.field) for fault in caught.value.faults]


@pytest.mark.parametrize(
    ("name", "skipped"),
    [
        *((f"kahoot.{form}", KAHOOT) for form in ("csv", "xlsx", "xls", "ods")),
        ("blooket.csv", {"true_or_false": [5], "several_answers": [6]}),
        ("gimkit.csv", {"true_or_false": [5], "too_few_options": [6]}),
        ("aiken.txt", {"true_or_false": [15]}),
        (
            "quizizz.csv",
            {"several_answers": [5], "not_multiple_choice": [6, 7], "too_many_options": [8]},
        ),
    ],
)
def test_each_programs_file_gives_the_same_questions(name, skipped):
    upload = read((SAMPLES / name).read_bytes())
    assert json.loads(upload.content)["items"] == [TOGO, SUM]
    assert (upload.layout, skips(upload)) == (name.split(".")[0], skipped)


@pytest.mark.parametrize("name", ["kahoot", "blooket", "quizizz", "gimkit"])
@pytest.mark.parametrize("change", ["columns reversed", "stray spaces", "a title"])
def test_a_template_that_was_rearranged_gives_them_too(name, change):
    with (SAMPLES / f"{name}.csv").open(encoding="utf-8") as file:
        assert items(written(LAYOUTS[change](list(csv.reader(file))), delimiter=";")) == [TOGO, SUM]


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        (f"question,answer,incorrect_1,incorrect_2,incorrect_3\n{ASKED},Lomé,{WRONG}", ""),
        (f"Question,Right answer,Wrong 1,Wrong 2,Wrong 3\n{ASKED},Lomé,{WRONG}", ""),
        *(
            (f"{number},Question Text,{HEADER[9:]}\n1,{ASKED},Lomé,{WRONG}", "")
            for number in ("Question #", "Question No.", "Question")
        ),
        (f"Question #,{HEADER}\n1,{ASKED},Lomé,{WRONG}", ""),
        *(
            (f"Question,A,B,C,D,Answer\n{ASKED},{WRONG},Lomé,{key}", "")
            for key in ("D", "d)", "4", "4.0", "Option 4", "lomé")
        ),
        (f"Question,Correct,Choice 1,Choice 2,Choice 3,Choice 4\n{ASKED},4,{WRONG},Lomé", ""),
        ([{"question": ASKED, "options": ["Lomé", *WRONG.split(",")], "answer": "Lomé"}], ""),
        # Beside Parlour's own columns, others mean nothing.
        (f"{HEADER},Answer,Explanation,Option 1\n{ASKED},Lomé,{WRONG},x,y,z", ""),
        (
            f"Quiz\nFrage,Richtig,F1,F2,F3\n{ASKED},Lomé,{WRONG}",
            "question:Frage,correct_answer:richtig,incorrect_1:F1,incorrect_2:F2,incorrect_3:5",
        ),
        (f"Frage,A,B,C,D,Lösung\n{ASKED},{WRONG},Lomé,D", "question=Frage, correct_answer=Lösung"),
        (
            f"{ASKED},{WRONG},Lomé,4".replace(",", ";"),
            "question:1,option_1:2,option_2:3,option_3:4,option_4:5,correct_number:6",
        ),
        (f"{HEADER},difficulty\n{ASKED},Lomé,{WRONG},5", "difficulty:"),
        (
            [{"q": ASKED, "right": "Lomé", "others": WRONG.split(",")}],
            "question:q,correct_answer:right,incorrect_answers:others",
        ),
    ],
    ids=lambda value: str(value)[:24],
)
def test_other_headings_are_understood_or_can_be_named(text, columns):
    assert items(text, columns=columns) == [TOGO]


def test_the_whole_sheet_says_whether_a_key_is_a_place_or_an_options_text():
    doubtful = "Question,A,B,C,D,Key\n2 + 2?,3,4,5,6,4\n"

    def right(text, column="correct_answer"):
        return items(text, columns=f"{column}:Key")[0]["correct_answer"]

    assert right(doubtful + "3 + 4?,7,8,9,10,7") == right(doubtful, "correct_text") == "4"
    assert right(doubtful + "3 + 4?,7,8,9,10,1") == right(doubtful, "correct_number") == "6"
    assert "'4' could be" in refusal(doubtful, columns="correct_answer:Key")


@pytest.mark.parametrize(
    ("text", "columns", "cause"),
    [
        ("Question,A,B,C,D,Answer\nQ,a,b,c,d,0", "", "Row 2, correct_answer: '0' is no option's"),
        ("Question,A,B,C,D,Answer\nQ,w,x,y,,4", "", "'4' is no option's"),
        ("Question,A,B,C,D,Answer\nQ,w,x,y,z,", "", "Row 2, correct_answer: This is empty"),
        ([{"question": "Q", "options": [*"wxyz"], "answer": 1}], "", "may count from 0"),
        ("Question,A,B,Answer\nQ,True,False,A", "", "no questions in this file that a game"),
        ("Question,Gut,Wrong 1\nQ,a,b", "", "No heading means correct_answer. The headings are"),
        ([{"q": "Q"}], "", "No heading means question. The headings are 'q'"),
        (f"{HEADER}\nQ,a,b,c,d", "note:Why", "There is no column 'Why'"),
        (HEADER, "qestion:Q", "Expected COLUMN:HEADING"),
        (HEADER, "question:0", "numbered from 1"),
        (HEADER, "question:A,note:a", "second time"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_what_cannot_be_understood_is_refused_with_the_remedy(text, columns, cause):
    assert cause in refusal(text, columns=columns)


def test_aiken_as_people_type_it():
    text = "Round one\n\nLincoln led\nwhich land?\n\n a) USA\n b) UK\n c) Peru\n d) Mali\nAnswer: a"
    upload = read(text)
    (asked,) = upload.pack.questions
    assert (asked.question, asked.correct_answer) == ("Lincoln led which land?", "USA")
    assert skips(upload) == {"not_multiple_choice": [1]}
    unanswered = "Q\nA. a\nB. b\n\nR\nA. a\nB. b\nANSWER: C\n"
    assert faults(unanswered) == [(1, "file"), (5, "correct_number")]


def test_an_open_trivia_db_file_needs_no_response_code():
    upload = read({"results": [TOGO | {"correct_answer": "Lom&eacute;"}]})
    assert (json.loads(upload.content)["items"], upload.layout) == ([TOGO], "open_trivia_db")


@pytest.mark.parametrize(
    ("text", "layout", "words"),
    [
        ("house\r\n\r\nCafé\r\nice cream\r\n", "lines", ["cafe", "house"]),
        ('"house",,\n"cat",,\n', "lines", ["cat", "house"]),
        ("house\nword\nzebra", "lines", ["house", "word", "zebra"]),
        ("Apple\nBanana\nWord\nZebra", "lines", ["apple", "banana", "word", "zebra"]),
        ("apple\nit's\nword\nzebra", "lines", ["apple", "word", "zebra"]),
        ("My animals\nJune\nword\nzebra", "columns", ["zebra"]),
        ("Animals\nword\nzebra", "columns", ["zebra"]),
        ("Words\nword\nzebra", "columns", ["zebra"]),
        ("4\nhouse/SM\ncat\ndog/S\tpo:noun\nox po:noun", "hunspell", ["cat", "dog", "house", "ox"]),
        ("2\nword/SM\nword", "hunspell", ["word"]),
    ],
)
def test_word_lists_need_no_header(text, layout, words):
    assert (items(text, "words"), read(text, "words").layout) == (words, layout)


@pytest.mark.parametrize(
    "text",
    [
        f"{ASKED}\nA. Accra\nB.\nC. Lomé\nD. Cotonou\nE. Yaoundé\nANSWER: C",
        json.dumps([{"question": ASKED, "options": WITH_A_BLANK, "answer": "C"}]),
        f"question,options,answer\n{ASKED},Accra;;Lomé;Cotonou;Yaoundé,C",
        f'question,options,answer\n{ASKED},"Accra;\r\nCotonou;\r\nLomé\n\nYaoundé;",C',
    ],
)
def test_an_answers_letter_counts_a_blank_option_but_not_a_blank_line(text):
    assert items(text) == [TOGO]


def test_a_word_list_of_several_unknown_columns_needs_its_column_named():
    counted = "the\t500\nof\t300\n"
    assert "word:1" in refusal(counted, "words")
    assert items(counted, "words", columns="word:1") == ["of", "the"]


def test_a_refusal_gives_every_fault_in_order_up_to_a_hundred():
    rows = ["Q,,b,c,d,", "R,a,b,c,d,,e", '"S"?,a,b,c,d,', "T,a,b,c,d,", "t,#REF!,#N/A,c,d,so-so"]
    assert faults("\n".join([f"{HEADER},difficulty", *rows])) == [
        (2, "correct_answer"),
        (3, "file"),
        (4, "file"),
        *((6, column) for column in ("correct_answer", "incorrect_1", "question", "difficulty")),
    ]
    assert faults("word,common\nat,maybe\n,true", "words") == [(2, "common"), (3, "word")]
    assert faults("name,answers\nA,x=\na,", "categories") == [(2, "answers"), (3, "name")]
    many = HEADER + "".join(f"\nQ{number},,b,c,d" for number in range(150))
    assert faults(many) == [(row, "correct_answer") for row in range(2, 102)]
    assert refusal(many).endswith("There are more faults than these 100.")


@pytest.mark.parametrize(
    ("charset", "row"),
    [
        ("mac-roman", f"{ASKED},Lomé,{WRONG}"),
        ("cp1252", "Who’s on a £5 note?,Brontë,Dalí,Pelé,Björk"),
        ("cp1250", "Stolica województwa pomorskiego?,Gdańsk,Łódź,Poznań,Wrocław"),
        ("cp1251", "Какой город столица России?,Москва,Казань,Самара,Омск"),
        ("cp932", "日本の首都はどこですか?,東京,大阪,京都,名古屋"),
    ],
)
def test_a_legacy_charset_is_found_or_can_be_given(charset, row):
    text = f"{HEADER}\n{row}\n"
    for given in ("", charset):
        upload = read(text.encode(charset), charset=given)
        assert (upload.content, upload.charset) == (read(text).content, charset)


def test_a_guess_that_garbles_a_word_is_refused_until_the_charset_is_given():
    data = f"{HEADER}\n{ASKED},Lomé,Accra,Cotonou,Dakar\n".encode("mac-roman")
    assert "line 2 is garbled at 'omŽ'. Give the file's charset" in refusal(data)
    assert items(data, charset="macintosh")[0]["correct_answer"] == "Lomé"
    assert items(data, charset="windows-1252")[0]["correct_answer"] == "LomŽ"
    assert "Line 2 is not in utf-8" in refusal(data, charset="UTF8")
    for name in ("klingon", "zlib", "punycode", "a\0"):
        assert "charset: Expected" in refusal(data, charset=name)


def test_a_yoruba_quiz_that_lost_letters_is_refused_unless_it_is_a_saved_pack():
    text = f"{HEADER}\nÈwo ni ó ga jù?,Ẹṣin,Ajá,Eku,Báwo ni?"
    assert items(text, language="yo")[0]["correct_answer"] == "Ẹṣin"
    lossy = text.encode("windows-1252", "replace")
    assert "Row 2, correct_answer: '??in' has lost a letter" in refusal(lossy, language="yo")
    saved = {"hash": "0" * 64, "language": "yo", "items": [TOGO | {"correct_answer": "??in"}]}
    assert items(saved) == saved["items"]
