"""Emotes in `<parlour-game>`."""

import pytest
from playwright.sync_api import expect

from tests.support.api import at, place
from tests.support.running import eventually

# A bubble is soon gone, so each is noted as it comes, with the name on its seat.
NOTE_BUBBLES = """seats => {
  window.bubbles = new Set();
  new MutationObserver(() => {
    for (const one of seats.querySelectorAll(".bubble"))
      bubbles.add(`${one.parentNode.querySelector("b").textContent} ${one.textContent}`);
  }).observe(seats, { childList: true, subtree: true });
}"""


def says(table, emote, text):
    """Kofi repeats it until it is heard, since a stream that is still opening misses it."""
    spoken = table.frame.locator("[aria-live]").get_by_text(f"Kofi says: {text}")
    send = table.players[1].post
    eventually(lambda: send(at(table.opened, "emotes"), {"emote": emote}) and spoken.count())


@pytest.mark.parametrize("socket", [True, False])
def test_emotes_go_both_ways_in_play_and_afterwards(sit, socket):
    table = sit("tic-tac-toe", ["me", "human"], socket=socket)
    kofi = table.players[1]
    table.frame.locator(".seats").evaluate(NOTE_BUBBLES)
    says(table, "good_luck", "Good luck!")
    with kofi.stream(at(table.opened, "stream"), emotes="true") as events:
        next(events)
        table.control("Emotes").press("Enter")
        expect(table.control("Hello")).to_be_focused()
        assert table.overflow() == [0, 0]
        table.page.keyboard.press("Enter")
        assert next(events)[2]["emote"] == "hello"
    expect(table.frame.get_by_text("Ama says: Hello!")).to_have_count(1)
    expect(table.control("Emotes")).to_be_focused()
    kofi.post(at(table.opened, "resign"))
    says(table, "good_game", "Good game!")
    assert table.page.evaluate("[...bubbles]") == [
        "Kofi 🍀 Good luck!",
        "Ama 👋 Hello!",
        "Kofi 🤝 Good game!",
    ]


def test_a_mute_lasts(sit):
    table = sit("tic-tac-toe", ["human", "me"])
    table.press("Emotes")
    table.frame.get_by_label("Mute other players").check()
    eventually(lambda: table.me.get("/v1/me")["emotes_muted"])
    table.reload()
    table.traffic.wait_for("watch")
    table.players[0].post(at(table.opened, "emotes"), {"emote": "oops"})
    table.players[0].move(table.opened, place("a1"))
    table.settle()
    expect(table.frame.get_by_text("Oops!")).to_have_count(0)
    table.press("Emotes")
    expect(table.frame.get_by_label("Mute other players")).to_be_checked()
    table.page.keyboard.press("Escape")
    expect(table.frame.locator(".picker")).to_have_count(0)


def test_there_are_none_for_a_bot(sit):
    expect(sit("tic-tac-toe").frame.get_by_label("Emotes")).to_be_hidden()
