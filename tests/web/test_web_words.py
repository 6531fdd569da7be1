"""The web's own messages, from the source to the browser."""

import json
from pathlib import Path

from parlour_common.languages import Languages
from parlour_common.languages.scripts import messages_in_script
from parlour_gateway.transports.http.web_words import WebWords
from tests.support.api import http

WEB = Path(__file__).parents[2] / "web"


def test_messages_are_found_by_the_calls_that_hold_them():
    source = """
      f(tr("One {x}.", { x }), later('A "b"'), ...tr("Spread"), term("offer", "Draw"));
      plural(held[f(a, b)] ?? 0,
        "{n} card", "{n} cards");
      attr("no"); table.tr("no"); tr(TABLE[key]);
    """
    assert list(messages_in_script(source)) == [
        (None, "One {x}."),
        (None, 'A "b"'),
        (None, "Spread"),
        ("offer", "Draw"),
        (None, ("{n} card", "{n} cards")),
    ]


def test_a_page_is_sent_only_its_part_and_english_is_sent_nothing(served):
    def words(part, language):
        return http.get(f"{served.urls[0]}/web/words/{part}", params={"language": language})

    english = words("frame", "de,en-GB,fr").json()
    assert (english["language"], english["translated"], english["messages"]) == ("en", False, {})
    french = words("frame", "de,fr-CA").json()["messages"]
    assert french["Hint"] == "Indice" and "Find a game" not in french
    assert french["{n} coin"][:3] == ["{n} pièce", "{n} pièce", "{n} pièces"]
    hall, cups = (words(part, "fr").json()["messages"] for part in ("hall", "tournaments"))
    assert cups["Semi-finals"] == "Demi-finales" and "Semi-finals" not in hall
    assert words("nothing", "fr").status_code == 404


def test_an_operators_files_reach_the_web(tmp_path):
    (tmp_path / "ha.po").write_text('msgid "Hint"\nmsgstr "Shawara"\n')
    (tmp_path / "en.po").write_text('msgid "Resign"\nmsgstr "Concede"\n')
    words = WebWords(WEB, Languages(str(tmp_path)))
    hausa = json.loads(words.json("frame", ["ha-NG"]))
    assert hausa["messages"] == {"Hint": "Shawara", "Resign": "Concede"}
    assert hausa["languages"] == ["en", "fr", "ha", "sw"]
    assert json.loads(words.json("hall", ["en"]))["translated"]
