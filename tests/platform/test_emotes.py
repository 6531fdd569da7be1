from threading import Event, Thread

import pytest

from tests.support.api import App, at, place
from tests.support.people import block, challenge


def emote(player, match, which):
    return player.post(at(match, "emotes"), {"emote": which})


def heard(events, sender, match, which):
    """The next emote. It is sent until one comes, since a new stream's gateway may miss it."""
    done = Event()

    def repeat():
        while not done.wait(0.05):
            emote(sender, match, which)

    (thread := Thread(target=repeat)).start()
    try:
        return next(one for one in events if one[0] == "emote")
    finally:
        done.set()
        thread.join()


def test_an_emote_is_no_version_and_reaches_only_those_who_asked_in_their_language(app):
    ama, kofi = app.players(2)
    match = app.seat("tic-tac-toe", [ama, kofi])
    with kofi.stream(at(match, "stream")) as plain:
        for path in (at(match, "stream"), "/v1/me/stream"):
            with kofi.stream(path, emotes="true", language="fr") as events:
                _, first_id, _ = next(events)
                _, id, data = heard(events, ama, match, "thanks")
            assert (data["seat"], data["emote"], data["text"]) == (0, "thanks", "Merci !")
            assert id.partition(".")[2] == first_id.partition(".")[2]
        with kofi.socket(emotes="true") as socket:
            frames = socket.subscribe("watch", match=match["id"])
            events = ((one["event"], one["event_id"]) for one in frames)
            assert heard(events, ama, match, "wow") == ("emote", "1")
        assert ama.move(match, place("a1"))["version"] == 2
        assert [next(plain)[:2] for _ in range(2)] == [("match", "1"), ("match", "2")]


@pytest.mark.parametrize("peace", ["block", "mute"])
def test_a_block_or_muting_stops_emotes(served, peace):
    app = App(served)
    ama, kofi = app.players(2)
    match = app.seat("tic-tac-toe", [ama, kofi])
    with kofi.stream(at(match, "stream"), emotes="true") as events:
        next(events)
        emote(ama, match, "hello")
        assert next(events)[0] == "emote"
        block(kofi, ama) if peace == "block" else kofi.call(
            "PATCH", "/v1/me", {"emotes_muted": True}
        )
        emote(ama, match, "oops")
        for player, square in ((ama, "a1"), (kofi, "a2")):
            player.move(match, place(square))
            assert next(events)[0] == "match"


@pytest.mark.settings(rate_limits="on")
def test_emotes_are_a_fixed_list_at_a_limited_rate_and_only_once_play_has_begun(served):
    app = App(served)
    ama, kofi = app.players(2)
    match, hello = app.seat("oware", [ama, kofi]), {"emote": "hello"}
    listed = ama.every("/v1/emotes", language="sw")
    assert {"id": "thanks", "symbol": "🙏", "text": "Asante!"} in listed
    assert ama.invalid("POST", at(match, "emotes"), {"emote": "you_stink"}) == "emote"
    assert ama.refused("POST", at(challenge(ama, kofi), "emotes"), hello) == (409, "not_started")
    statuses = [ama.send("POST", at(match, "emotes"), hello).status_code for _ in range(21)]
    assert statuses[:10] == [200] * 10 and 429 in statuses
