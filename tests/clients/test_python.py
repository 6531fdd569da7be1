import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import parlour_client as errors
from parlour_client import Parlour
from tests.support.api import place
from tests.support.running import eventually


def between(host, guest):
    waiting = host.create_match(game="tic-tac-toe", seats=[{"player": "me"}, {}])
    return guest.join(waiting["join_code"])


def test_a_guest_plays_a_bot_to_the_end(app, network):
    with Parlour(network.url, app.public.credential) as door:
        assert "oware" in [game["id"] for game in door.games()]
        assert door.game("oware")["rules"]
        session = door.sign_in_guest("a-long-random-device-id")
    with Parlour(network.url, session["token"]) as guest:
        assert guest.me()["guest"]
        match = guest.create_match(game="tic-tac-toe", seats=[{"player": "me"}, {"bot": "easy"}])
        while match["status"] == "active":
            move = guest.hint(match["id"])["move"]
            assert guest.validate(match["id"], move)["legal"]
            match = guest.move(match, move, wait=20)
        assert guest.record(match["id"])["result"] == match["result"]


def test_a_draw_and_a_rematch(ama, kofi):
    id = between(ama, kofi)["id"]
    ama.draw(id, "offer")
    assert kofi.draw(id, "accept")["result"]["ranks"] == [1, 1]
    again = ama.rematch(id)["id"]
    assert kofi.accept(again)["status"] == "active"
    alone = ama.create_match(game="oware", seats=[{"player": "me"}, {}])
    assert ama.leave(alone["id"])["status"] == "cancelled"
    assert [match["id"] for match in ama.matches(limit=1)] == [alone["id"], again, id]


def test_matchmaking_leads_to_the_leaderboard(ama, kofi):
    assert ama.cancel_ticket(ama.create_ticket(game="chess")["id"])["status"] == "cancelled"
    ticket = ama.create_ticket(game="oware", mode="ranked")
    kofi.create_ticket(game="oware", mode="ranked")
    id = ama.ticket(ticket["id"], wait=20)["match_id"]
    for _ in range(2):
        mover = ama if ama.match(id)["legal"] else kofi
        match = mover.match(id)
        mover.move(match, match["legal"][0])
    kofi.resign(id)
    assert eventually(ama.stats)[0]["won"] == 1
    assert ama.leaderboard("oware", period="all")["data"][0]["player"]["id"] == ama.me()["id"]


def test_a_lost_answer_is_asked_for_again_and_takes_effect_once(server, ama, network):
    server.request("PUT", "/v1/store/bomb", {"price": 10})
    assert ama.store()[0]["price"] == 10
    for _ in range(2):
        server.grant(ama.me()["id"], "coins", 100, idempotency_key="payment-1")
    network.faults = ["lose", "bad_gateway", "lose"]
    ama.buy("bomb")
    assert ama.inventory()["items"] == {"bomb": 1, "coins": 90}


def test_it_gives_up_after_its_retries(ama, network):
    network.faults = ["lose"] * 5
    with pytest.raises(errors.Unreachable):
        ama.me()
    network.faults = ["bad_gateway"] * 5
    with pytest.raises(errors.Unavailable, match="502"):
        ama.me()


def test_it_waits_as_long_as_it_is_asked_to(ama, network):
    network.faults = ["busy"]
    began = time.monotonic()
    ama.me()
    assert time.monotonic() - began >= 1


def test_an_expired_token_is_renewed(server, network):
    token = server.sign_in("ama", "Ama")["token"]
    with Parlour(network.url, "old", renew=lambda: token) as ama:
        network.faults = ["expired"]
        assert ama.me()["name"] == "Ama"
        network.faults = ["expired"]
        with pytest.raises(errors.Unauthenticated):
            ama.me()


def test_a_token_that_another_thread_has_renewed_is_used(server, network):
    token = server.sign_in("ama", "Ama")["token"]
    with Parlour(network.url, "old", renew=lambda: token) as ama, ThreadPoolExecutor(1) as thread:
        network.faults = ["expired_late", "expired"]
        slow = thread.submit(ama.me)
        eventually(lambda: network.faults == ["expired"])
        assert ama.me()["name"] == "Ama"
        network.released.set()
        assert slow.result()["name"] == "Ama"


def test_a_token_is_renewed_with_no_retries_to_spare_but_not_for_ever(server, network):
    tokens = iter([server.sign_in("ama", "Ama")["token"], "also-expired"])
    with Parlour(network.url, "old", renew=lambda: next(tokens), retries=0) as ama:
        network.faults = ["expired"]
        assert ama.me()["name"] == "Ama"
        network.faults = ["expired", "expired"]
        with pytest.raises(errors.Unauthenticated, match="Sign in again"):
            ama.me()


def test_a_renewal_that_meets_a_bad_network_is_tried_again(app, network):
    with Parlour(network.url, app.credential, retries=0) as door:

        def renew():
            return door.sign_in("ama", "Ama")["token"]

        with Parlour(network.url, "old", renew=renew, retries=2, backoff_s=0.01) as ama:
            network.faults = ["expired", "lose", "expired"]
            assert ama.me()["name"] == "Ama"
            network.faults = ["expired", "lose"] * 3
            with pytest.raises(errors.Unreachable):
                ama.me()


@pytest.mark.parametrize("url", ["localhost:8000", "", "http://", "ws://localhost"])
def test_an_address_that_is_no_url_is_refused_at_once(url):
    with pytest.raises(ValueError, match="Expected a url"):
        Parlour(url)


def test_refusals_are_typed(ama, kofi, server):
    first = between(ama, kofi)
    second = ama.move(first, place("a1"))
    with pytest.raises(errors.IllegalMove, match="a1 is already marked") as refused:
        kofi.move(second, place("a1"))
    assert refused.value.reason == "occupied"
    with pytest.raises(errors.Conflict) as refused:
        kofi.move(first, place("b1"))
    assert refused.value.problem["match"]["version"] == second["version"]
    with pytest.raises(errors.NotFound):
        ama.game("no-such-game")
    with pytest.raises(errors.Invalid):
        server.sign_in("esi", "")


def test_a_broken_stream_resumes_with_no_gap_or_repeat(ama, kofi, network):
    match = ama.move(between(ama, kofi), place("a1"))
    last = kofi.resign(match["id"])["version"]
    network.faults = ["cut", "bad_gateway", "lose", "cut"]
    assert [one["version"] for one in ama.watch(match["id"], after=0)] == [*range(1, last + 1)]
    assert network.faults == []
    assert list(ama.watch(match["id"], after=last)) == []
    with pytest.raises(errors.NotFound):
        next(ama.watch("match_missing"))


def test_news_begins_with_what_is_live(ama, kofi):
    match = between(ama, kofi)
    with closing(kofi.news()) as news:
        assert next(news).data["id"] == match["id"]
        ama.move(match, place("a1"))
        assert next(news).data["view"]["board"] == {"a1": 0}


def test_a_pack_is_sent_as_it_was_saved(server):
    file = "house\ncafé".encode("utf-16")
    tried = server.put_pack("mine", file, "words", dry_run=True)
    assert (tried["sample"], tried["dry_run"]) == (["cafe", "house"], True)
    with pytest.raises(errors.Invalid) as refused:
        server.put_pack("mine", b"word,common\ncat,maybe", "words")
    assert [fault["row"] for fault in refused.value.problem["faults"]] == [2]


def test_words_come_in_the_clients_language_on_streams_too(app, network):
    with Parlour(network.url, app.credential, words=True) as server:
        ama = server.acting_as(server.sign_in("ama", "Ama")["id"])
        match = ama.speaking("fr").create_match(game="tic-tac-toe")
        assert match["words"]["status"] == "Placez votre X."
        assert ama.match(match["id"], after=0)["words"]["status"] == "Place your X."
        ama.resign(match["id"])
        (ended,) = ama.speaking("sw").watch(match["id"], after=1)
        assert ended["words"]["result"] == "Roboti wastani ameshinda: umejiuzulu."


def test_the_feed_is_followed_from_a_stored_cursor_through_a_bad_network(app, ama, kofi, network):
    match = between(ama, kofi)
    with Parlour(network.url, app.credential, retries=0, backoff_s=0.01) as server:
        first = server.events(wait=20)
        assert [one["type"] for one in first["data"]] == ["match.started"]
        kofi.resign(match["id"])
        network.faults = ["lose", "bad_gateway", "lose"]
        pages = server.feed(first["next"], limit=1)
        assert [one["type"] for one in next(pages)["data"]] == ["match.finished"]
        second = between(ama, kofi)
        assert [one["data"]["match_id"] for one in next(pages)["data"]] == [second["id"]]
        with pytest.raises(errors.Invalid):
            next(server.feed("nonsense"))


def test_the_feed_outlasts_an_outage_but_not_a_repeated_500(app, ama, kofi, network):
    between(ama, kofi)
    with Parlour(network.url, app.credential, retries=1, backoff_s=0.01) as server:
        network.faults = ["bad_gateway", "bad_gateway", "broken"]
        assert next(server.feed())["data"]
        network.faults = ["broken", "broken"]
        with pytest.raises(errors.Unavailable):
            next(server.feed())


def test_json_lines_are_requested_as_text(server, ama):
    text = server.request("GET", f"/v1/players/{ama.me()['id']}/export")
    assert json.loads(text.splitlines()[-1])["type"] == "end"
