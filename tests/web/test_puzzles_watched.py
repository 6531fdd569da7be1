"""The puzzle, word and party boards, as a spectator sees them and once they are over."""

import pytest
from playwright.sync_api import expect

from tests.support.api import at
from tests.web.browsing import Sitting, seat_players

NORTH = {"type": "advance", "tick": 0, "ticks": 3, "turns": [{"at": 0, "direction": "up"}]}
WORDS = {"setup": {"rack": list("quizcat")}}
SECRET = {"setup": {"secrets": ["garden"]}}
# Each game's options, and a first move if it lists none.
OPENINGS = {
    "2048": ({}, None),
    "bead-match": ({}, None),
    "bubble-shooter": ({}, {"type": "shoot", "dx": 700, "dy": 300}),
    "blocks": ({}, None),
    "snake": ({}, NORTH),
    "sudoku": ({"difficulty": "easy"}, None),
    "word-rack": (WORDS, {"type": "word", "word": "quiz"}),
    "hangman": (SECRET, {"type": "guess", "letter": "a"}),
    "trivia": ({}, None),
    "table-quiz": ({}, None),
    "a-to-z": ({"seconds": 600}, None),
    "sketch-match": ({"draw_seconds": 600}, None),
}


@pytest.mark.parametrize("game", OPENINGS)
def test_a_spectator_follows_a_match_and_steps_back_through_it(app, open_page, game):
    options, move = OPENINGS[game]
    count = app.get(f"/v1/games/{game}")["seats"]["min"]
    seats = ["me"] + ["human"] * (count - 1)
    match, players, _ = seat_players(app, game, seats, options=options, spectators=True)
    page = open_page(reduced_motion="reduce")
    table = Sitting(page, app, match, [*players, app.player()], count).open()
    opening = table.board.aria_snapshot()

    mover = players[table.match["to_act"][0]]
    mover.move(match, move or mover.see(match)["legal"][0])
    table.settle()
    assert table.board.aria_snapshot() != opening
    expect(table.board.get_by_role("button", disabled=False)).to_have_count(0)
    expect(table.board.get_by_role("textbox")).to_have_count(0)

    mover.post(at(match, "resign"))
    assert table.settle()["status"] == "finished"
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    table.press("Step through")
    expect(table.control("Step forward")).to_be_visible()
    assert table.board.aria_snapshot() == opening
