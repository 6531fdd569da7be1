"""The screen engine and the platform's sentences, through the rules service's calls."""

import json
import subprocess
import sys

import pytest

from parlour.rules.v1 import rules_pb2 as pb
from parlour_common.languages import ENGLISH
from parlour_common.rpc import Refused
from parlour_rules.catalogue import referee
from parlour_rules.servicer import RulesServicer
from parlour_rules.wording.names import seat_names
from parlour_rules.wording.scene import Sitter
from tests.support.table import Table

rules = RulesServicer(None)
FOUR = ("Ama", "Kofi", "Zawadi", "Moussa")


def scene(table, seat=0, names=FOUR, **more):
    sitters = [pb.Sitter(name=name) for name in names[: table.position.game.seats]]
    events = map(json.dumps, more.pop("events", table.events(seat=seat)))
    state = referee.save(table.position)
    return pb.Scene(state=state, seat=seat, sitters=sitters, events_json=events, **more)


def screen(shown, **asked):
    return rules.screen(pb.ScreenRequest(scene=shown, **asked))


def pages(shown, **shape):
    found = [screen(shown, **shape)]
    while "0) More" in found[-1].text:
        found.append(screen(shown, cursor=found[-1].cursor, input="0", **shape))
    return found


def tell(shown, reason=""):
    return rules.tell(pb.TellRequest(scene=shown, refusal_reason=reason))


def question(text, options=("Yes", "No", "Both", "Neither")):
    return Table("trivia", setup={"questions": [{"text": text, "options": options, "answer": 0}]})


def test_a_screen_has_the_news_the_board_the_prompt_and_the_choices():
    shown = screen(scene(Table("oware").play("sow", pit=2), seat=1), limit=160)
    assert shown.text.splitlines() == [
        "Ama sowed pit 3.",
        "6-1: 5 5 5 0 4 4",
        "7-12: 5 4 4 4 4 4",
        "Won: Ama 0, You 0",
        "Sow a pit.",
        "7 8 9 10 11 12",
    ]
    assert [choice.key for choice in shown.choices] == ["7", "8", "9", "10", "11", "12"]


@pytest.mark.parametrize(
    ("typed", "notice"),
    [
        ("3", "That pit is not yours."),
        ("13", "That is not a move here."),
        ("1 2", "That is not a move here."),
        ("sow", "That is not a move here."),
    ],
)
def test_input_that_cannot_be_played_says_why(typed, notice):
    shown = screen(scene(Table("oware").play("sow", pit=2), seat=1), input=typed, limit=140)
    assert not shown.move_json and shown.text.startswith(notice) and len(shown.choices) == 6


def test_a_key_comes_before_a_typed_move_and_means_the_same_on_every_page():
    shown = scene(Table("tic-tac-toe"))
    found = pages(shown, most_choices=3)
    offered = [(c.key, c.label) for page in found for c in page.choices if c.key[0] != "0"]
    assert offered == [(c.key, c.label) for c in screen(shown).choices]
    for typed in ("5", " B 2 ", "b2"):
        reply = screen(shown, cursor=found[0].cursor, input=typed)
        assert json.loads(reply.move_json) == {"type": "place", "at": "b2"}


@pytest.mark.parametrize(("typed", "choice"), [("3", 2), ("3.", 2), ("-3", 0), ("1960", 1)])
def test_an_answer_that_is_a_number_can_be_typed_unless_it_is_a_key(typed, choice):
    shown = scene(question("Which?", ("-3", "1960", "1.5", "3")))
    assert json.loads(screen(shown, input=typed).move_json)["choice"] == choice
    assert not screen(shown, input="15").move_json


def test_an_answer_in_another_case_is_not_taken_for_an_options_letter():
    shown = scene(question("Which?", ("Java", "C", "C++", "C#")))
    assert json.loads(screen(shown, input="c").move_json)["choice"] == 1


def test_a_label_is_not_taken_for_a_written_answer():
    shown = scene(Table("a-to-z").play("start"))
    assert json.loads(screen(shown, input="end my turn").move_json) == {"type": "done"}


def test_a_long_list_of_moves_is_chosen_in_steps_and_back_undoes_one():
    board = {"a1": 0, "d2": 0, "g7": 0, "b4": 1, "c4": 1, "f4": 1, "d6": 1}
    shown = scene(Table("morabaraba", setup={"board": board, "hand": [0, 0]}))
    first = screen(shown)
    assert [choice.label for choice in first.choices] == ["a1", "d2", "g7"]
    second = screen(shown, cursor=first.cursor, input="2")
    assert "From d2 to where?" in second.text
    assert screen(shown, cursor=second.cursor, input="00") == first
    for cursor, typed in ((second.cursor, "A7"), (first.cursor, "d2 a7")):
        move = json.loads(screen(shown, cursor=cursor, input=typed).move_json)
        assert move == {"type": "move", "from": "d2", "to": "a7"}


def test_more_back_and_refresh_are_understood_by_their_labels():
    shown = scene(Table("tic-tac-toe"), language="sw")
    first, second, *_ = pages(scene(Table("tic-tac-toe")), most_choices=6)
    assert (
        screen(shown, cursor=first.cursor, input=" ZAIDI", most_choices=6).cursor == second.cursor
    )
    assert screen(shown, cursor=second.cursor, input="rudi", most_choices=6).text.startswith("3 .")
    assert screen(scene(Table("oware"), seat=1), input="refresh").refreshed
    rack = Table("word-rack", setup={"rack": list("backmore")[:7], "words": ["back"]})
    assert json.loads(screen(scene(rack), input="Back").move_json)["word"].lower() == "back"


def test_input_before_the_start_is_told_to_wait_for_players():
    lobby = pb.Scene(game="oware", seat=0, sitters=[pb.Sitter()] * 2)
    assert screen(lobby, input="1").text.startswith("Play starts once every seat is taken.")


def test_names_are_shortened_before_the_board_is_and_stay_apart():
    names = ["Oluwadamilare " * 4 + end for end in ("One", "Two", "Three")]
    shown = scene(Table("ludo", 3), names=names)
    assert names[1] in screen(shown).text
    assert screen(shown, limit=140).text.splitlines()[:3] == [
        "You: - - - -",
        "Oluwadami. 2: - - - -",
        "Oluwadami. 3: - - - -",
    ]


@pytest.mark.parametrize(
    ("name", "called"),
    [
        ("Adebayo\u0323\u0300lami", "Adebay."),
        ("🇳🇬" * 6, "🇳🇬🇳🇬🇳🇬."),
        ("👩🏾\u200d🍳" * 3, "👩🏾\u200d🍳."),
        ("محمد", "\u2068محمد\u2069"),
        ("You", "You 1"),
    ],
)
def test_a_name_is_cut_between_signs_and_cannot_garble_its_line(name, called):
    assert seat_names(ENGLISH, [Sitter(name), Sitter("Kofi")], 8) == [called, "Kofi"]


def test_a_name_stays_text():
    name = "{name} <b>Adébáyọ̀</b> %s"
    shown = scene(Table("oware").play("sow", pit=0), 1, (name, "Kofi"), language="fr")
    assert screen(shown, limit=160).text.startswith(f"{name} sème le trou 1.")


@pytest.mark.parametrize("text", ["Why is it so? " * 35, "語" * 500])
def test_a_long_question_is_paged_and_never_cut(text):
    options = [letter * 200 for letter in "abcd"]
    found = pages(scene(question(text, options)), limit=140, most_choices=2)
    assert all(len(page.text) <= 140 and len(page.choices) <= 2 for page in found)
    read = "".join("".join(page.text.removesuffix("0) More").split()) for page in found)
    assert "".join(text.split()) in read
    assert [c.key for page in found for c in page.choices if c.key[0] != "0"] == list("1234")


def test_a_waiting_seat_can_only_refresh():
    shown = scene(Table("oware"), seat=1)
    waiting = screen(shown)
    assert waiting.text.endswith("Waiting for Ama.\n0) Refresh")
    assert screen(shown, cursor=waiting.cursor, input="0").refreshed
    refused = screen(shown, cursor=waiting.cursor, input="7")
    assert refused.text.startswith("It is not your turn.") and not refused.move_json


@pytest.mark.parametrize(
    ("language", "seat", "result"),
    [
        ("en", 0, "You won: Kofi resigned."),
        ("en", 1, "Ama won: you resigned."),
        ("de", None, "Ama won: Kofi resigned."),
        ("fr", 0, "Vous avez gagné : Kofi a abandonné."),
        ("sw-KE", 1, "Ama ameshinda: umejiuzulu."),
    ],
)
def test_a_result_is_what_a_player_would_say(language, seat, result):
    shown = scene(Table("tic-tac-toe").leave(1), seat, language=language)
    assert tell(shown).result == tell(shown).status == result
    last = screen(shown)
    assert last.over and not last.choices and last.text.endswith(result)


def test_a_player_who_is_out_is_told_so():
    shown = scene(Table("ludo", 3).leave(1, "timeout"), 1)
    assert tell(shown).sentences == ["You ran out of time."]
    assert tell(shown).status == "You are out of this match. Waiting for Ama."


def test_the_gateways_own_events_and_states_have_sentences():
    result = {"ranks": [1, 1], "scores": [3, 4.5], "reason": "agreed_draw"}
    told = [
        ({"type": "joined", "seat": 1}, "A player joined."),
        ({"type": "unseated", "seat": 1}, "A player left before the start."),
        ({"type": "joined", "seat": 1}, "Kofi joined."),
        ({"type": "started", "seat": None}, "The match began."),
        ({"type": "bot_moved", "seat": 0}, "Time ran out, so a bot moved for you."),
        ({"type": "draw_offered", "seat": 1}, "Kofi offered a draw."),
        ({"type": "draw_declined", "seat": 0}, "You declined the draw."),
        ({"type": "draw_accepted", "seat": 1}, "Kofi accepted the draw."),
        ({"type": "timeout", "seat": None}, "Time is up."),
        (
            {"type": "finished", "seat": None, "result": result},
            "It is a draw: the players agreed to it. Score: You 3, Kofi 4.5.",
        ),
        ({"type": "rematch", "seat": 1, "match_id": "m"}, "Kofi asked for a rematch."),
        ({"type": "rematch_ended", "seat": None}, "The rematch is off."),
        ({"type": "voided", "reason": "Cheating"}, "The organiser struck out the result."),
        ({"type": "cancelled", "reason": "deserted"}, "The match was cancelled: its players left."),
        ({"type": "from_a_later_release", "seat": 1}, "Kofi played."),
    ]
    events, sentences = zip(*told, strict=True)
    reply = tell(scene(Table("oware"), events=events, draw_offered_by=1))
    assert reply.sentences == list(sentences)
    assert (reply.status, reply.result) == ("Kofi offered a draw. Sow a pit.", "")
    lobby = pb.Scene(game="oware", sitters=[pb.Sitter()] * 2, cancel_reason="expired")
    assert tell(lobby).result == "The match was cancelled: not everyone joined in time."


@pytest.mark.parametrize(
    ("field", "asked", "changes"),
    [
        ("limit", {"limit": 139}, {}),
        ("most_choices", {"most_choices": 1}, {}),
        ("cursor", {"cursor": "../x"}, {}),
        ("input", {"input": "1" * 501}, {}),
        ("seat", {}, {"seat": 2}),
        ("sitters", {}, {"sitters": [pb.Sitter()]}),
        ("events_json", {}, {"events_json": ["["]}),
        ("events_json", {}, {"events_json": ['{"type": "sow", "seat": 0}']}),
        ("events_json", {}, {"events_json": ['{"type": "joined", "seat": 9}']}),
    ],
)
def test_bad_input_names_its_field(field, asked, changes):
    shown = scene(Table("oware"))
    shown.MergeFrom(pb.Scene(**changes))
    with pytest.raises(Refused) as caught:
        screen(shown, **asked)
    assert caught.value.field == field


def test_an_event_that_lacks_its_seat_is_refused():
    with pytest.raises(Refused) as caught:
        tell(scene(Table("tic-tac-toe"), events=[{"type": "place", "seat": None, "at": "a1"}]))
    assert caught.value.field == "events_json"


def test_words_and_screens_go_in_a_batch():
    shown = scene(Table("oware"))
    calls = [
        pb.Call(tell=pb.TellRequest(scene=shown)),
        pb.Call(screen=pb.ScreenRequest(scene=shown)),
    ]
    told, drawn = rules.batch(pb.BatchRequest(calls=calls)).replies
    assert (told.tell, drawn.screen) == (tell(shown), screen(shown))


def test_play_that_asks_for_no_words_loads_none():
    code = (
        "import re, sys\n"
        "from parlour_rules.servicer import RulesServicer, pb\n"
        "rules = RulesServicer(None)\n"
        "rules.list_games(None)\n"
        "state = rules.start(pb.StartRequest(terms=pb.Terms(game='oware'))).state\n"
        'move = \'{"type": "sow", "pit": 0}\'\n'
        "assert rules.apply(pb.ApplyRequest(state=state, seat=0, move_json=move)).state\n"
        "print([name for name in sys.modules if re.match('babel|parlour.*_words', name)])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
