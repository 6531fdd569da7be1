import time

from tests.support.api import at, place
from tests.support.people import befriend
from tests.support.receiver import Receiver
from tests.support.running import eventually

TURN = "match.your_turn"


def hook(app, receiver, **more):
    app.post("/v1/webhooks", {"url": receiver.url, "events": [TURN], **more})
    # A new webhook takes effect within a second.
    time.sleep(1)


def versions(receiver, player):
    told = (one["data"] for one in receiver.bodies(TURN))
    return sorted(one["version"] for one in told if one["player_id"] == player.id)


def test_a_notice_goes_only_to_a_player_who_is_away_and_is_ready_to_push(app):
    ama, kofi = app.player("Ama <b>{game}"), app.player("Kofi")
    kofi.call("PATCH", "/v1/me", {"language": "fr-CI"})
    befriend(ama, kofi)
    with Receiver() as pushes, Receiver() as all_turns, ama.stream("/v1/me/stream"):
        app.post("/v1/webhooks", {"url": all_turns.url, "events": [TURN]})
        hook(app, pushes, only_if_away=True)
        eventually(lambda: kofi.every("/v1/me/friends", online=True))
        match = app.seat("tic-tac-toe", [ama, kofi], clock={"per_move_s": 600})
        moved = ama.move(match, place("a1"))
        kofi.move(match, place("b1"))
        ama.move(match, place("a2"))
        eventually(lambda: len(all_turns.bodies(TURN)) == 4 and len(pushes.bodies(TURN)) == 2)
    assert (versions(pushes, ama), versions(pushes, kofi)) == ([], [2, 4])
    (notice,) = (one["data"] for one in pushes.bodies(TURN) if one["data"]["version"] == 2)
    assert (notice["opponent_name"], notice["language"]) == ("Ama <b>{game}", "fr")
    assert notice["sentence"] == "À vous de jouer contre Ama <b>{game} : Morpion."
    assert notice["deadline"] == moved["clock"]["deadline"]


def test_a_player_who_stays_away_is_told_once_until_they_return(app):
    ama, kofi = app.players(2)
    befriend(ama, kofi)
    with Receiver() as pushes:
        hook(app, pushes, only_if_away=True)
        clock = {"per_move_s": 0.1, "on_timeout": "bot"}
        match = app.seat("chess", [ama, "easy"], clock=clock)
        while match["version"] < 7:
            match = app.see(match, after=match["version"], wait=20)
        assert eventually(lambda: versions(pushes, ama)) == [1]
        with ama.stream("/v1/me/stream"):
            eventually(lambda: kofi.every("/v1/me/friends", online=True))
        eventually(lambda: len(versions(pushes, ama)) == 2)
        app.post(at(match, "void"), {"reason": "Test"})


def test_a_turn_with_no_time_left_has_a_deadline_that_is_a_time(app):
    with Receiver() as turns:
        hook(app, turns)
        clock = {"initial_s": 1, "on_timeout": "bot"}
        match = app.seat("chess", [ama := app.player(), "easy"], clock=clock)
        eventually(lambda: len(versions(turns, ama)) > 1)
        app.post(at(match, "void"), {"reason": "Test"})
    assert all(one["data"]["deadline"].endswith("Z") for one in turns.bodies(TURN))
