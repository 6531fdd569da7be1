import time
from typing import get_args

import jsonschema_rs
import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from parlour_gateway.features.events.kinds import Kind
from tests.support.api import App, at, http, place
from tests.support.people import challenge
from tests.support.receiver import Receiver
from tests.support.running import Serve, eventually
from tests.support.sharing import short_lived
from tests.support.stacks import stack
from tests.support.tournaments import Cup, prizes


def hook(app, receiver, *events):
    made = app.post("/v1/webhooks", {"url": receiver.url, "events": events or None})
    # Other processes hear of a new webhook within a second.
    time.sleep(1.1)
    return made


def log(app, webhook, **query):
    return app.every(f"/v1/webhooks/{webhook['id']}/deliveries", **query)


def check_as_published(platform, receiver, kinds):
    """Each of these kinds came, with the fields that the OpenAPI document gives and no others."""
    document = http.get(f"{platform.urls[0]}/openapi.json").json()
    assert set(document["webhooks"]) == set(get_args(Kind))
    for shape in document["components"]["schemas"].values():
        shape["additionalProperties"] = False
    for kind in kinds:
        schema = document["webhooks"][kind]["post"]["requestBody"]["content"]["application/json"]
        whole = schema["schema"] | {"components": document["components"]}
        assert receiver.bodies(kind), kind
        for body in receiver.bodies(kind):
            jsonschema_rs.validate(whole | {"additionalProperties": False}, body)


def test_a_refusal_and_a_tournament_are_told_as_published(served):
    kinds = [one for one in get_args(Kind) if one.startswith(("tournament.", "match.declined"))]
    with Receiver() as receiver:
        hook(app := App(served), receiver, *kinds)
        ama, kofi = players = app.players(2)
        kofi.post(at(challenge(ama, kofi), "leave"))
        Cup(app, players, prizes=prizes(5)).play_out()
        app.post(f"{Cup(app, players, start=False).path}/cancel")
        eventually(lambda: all(map(receiver.bodies, kinds)))
    check_as_published(served, receiver, kinds)


def test_a_match_is_told_from_invitation_to_rating_with_good_signatures(app):
    with Receiver() as receiver:
        webhook = hook(app, receiver)
        ama, kofi = app.players(2)
        seats = [{"player": "me"}, {"player": kofi.id}]
        match = ama.open("tic-tac-toe", seats=seats, metadata={"chat": "é\n"})
        kofi.post(at(match, "join"))
        ama.move(match, place("a1"))
        app.post(at(match, "void"), {"reason": "Test"})
        ranked = app.win(ama, kofi)
        eventually(lambda: len(log(app, webhook, status="delivered")) == 10)
        ratings = [one.stats("oware")["rating"] for one in (ama, kofi)]
        app.post(at(ranked, "void"), {"reason": "Cheating"})
        eventually(lambda: len(log(app, webhook, status="delivered")) == 13)
    elsewhere = ("ticket.", "tournament.", "match.declined")
    check_as_published(
        app.platform, receiver, [one for one in get_args(Kind) if not one.startswith(elsewhere)]
    )

    def told(type, *fields):
        found = [body["data"] for body in receiver.bodies(type)]
        return sorted(tuple(data[field] for field in fields) for data in found)

    assert told("match.invited", "external_id", "metadata") == [(kofi.external_id, {"chat": "é\n"})]
    assert told("match.started", "match_id") == [(match["id"],), (ranked["id"],)]
    assert told("match.your_turn", "match_id", "seat", "external_id") == [
        (match["id"], 0, ama.external_id),
        (match["id"], 1, kofi.external_id),
        (ranked["id"], 0, ama.external_id),
    ]
    by_ama = {"kind": "player", "player_id": ama.id, "external_id": ama.external_id}
    assert told("match.cancelled", "created_by", "has_setup") == [(by_ama, False)]
    by_app = {"kind": "app", "player_id": None, "external_id": None}
    assert told("match.finished", "created_by", "options") == [(by_app, ranked["options"])]
    assert told("match.cancelled", "cancel_reason") == [("voided",)]
    ((seats, result),) = told("match.finished", "seats", "result")
    assert [seat["external_id"] for seat in seats] == [ama.external_id, kofi.external_id]
    assert result == ranked["result"]
    assert told("match.voided", "match_id", "void_reason") == [(ranked["id"], "Cheating")]
    assert told("rating.changed", "player_id", "before", "after") == sorted(
        (one.id, *change)
        for one, rating in zip((ama, kofi), ratings, strict=True)
        for change in ((1500, rating), (rating, 1500))
    )
    for _, headers, body in receiver.requests:
        assert Webhook(webhook["secret"]).verify(body, headers)["id"] == headers["webhook-id"]
        with pytest.raises(WebhookVerificationError):
            Webhook(webhook["secret"]).verify(body + " ", headers)
    assert "secret" not in app.every("/v1/webhooks")[0]


def test_a_match_from_a_players_setup_says_so_without_giving_the_setup_away(app):
    with Receiver() as receiver:
        hook(app, receiver, "match.finished")
        ama, kofi = app.players(2)
        setup = {"board": {"a1": 0, "a2": 0, "b1": 1, "b2": 1}}
        seats = [{"player": "me"}, {"player": kofi.id}]
        match = ama.open("tic-tac-toe", seats=seats, options={"setup": setup})
        ama.move(kofi.post(at(match, "join")), place("a3"))
        (body,) = eventually(lambda: receiver.bodies("match.finished"))
    assert (body["data"]["has_setup"], body["data"]["created_by"]["player_id"]) == (True, ama.id)
    assert "setup" not in body["data"]["options"]


def test_a_redirect_is_a_failure_that_is_tried_again_and_can_be_redelivered(app):
    with Receiver(307) as receiver:
        webhook = hook(app, receiver, "match.started")
        app.player().open("2048")
        (failed,) = eventually(lambda: [one for one in log(app, webhook) if one["attempts"]])
        assert (failed["status"], failed["response_status"]) == ("pending", 307)
        assert eventually(lambda: log(app, webhook, status="delivered"))[0]["attempts"] == 2
        app.post(f"/v1/webhooks/{webhook['id']}/deliveries/{failed['id']}/redeliver")
        eventually(lambda: len(receiver.requests) == 3)
        sent = {(path, headers["webhook-id"]) for path, headers, _ in receiver.requests}
        assert sent == {("/hook", failed["event_id"])}
        app.call("DELETE", f"/v1/webhooks/{webhook['id']}")
        assert app.every("/v1/webhooks") == []


def test_a_stalled_endpoint_delays_no_other_app(app):
    other = App(app.platform)
    with Receiver() as stalled, Receiver() as prompt:
        stalled.gate.clear()
        slow = hook(app, stalled, "match.started")
        hook(other, prompt, "match.started")
        ama = app.player()
        for _ in range(30):
            ama.open("2048")
        eventually(lambda: len(stalled.requests) == 8)
        other.player().open("2048")
        eventually(lambda: prompt.requests)
        assert {one["attempts"] for one in log(app, slow)} == {0}
        stalled.gate.set()
        eventually(lambda: len(log(app, slow, status="delivered")) == 30)


def test_a_cancelled_ticket_is_told(app):
    with Receiver() as receiver:
        webhook = hook(app, receiver, "ticket.cancelled")
        ama = app.player()
        ticket = ama.call("DELETE", f"/v1/tickets/{ama.search('oware')['id']}")
        eventually(lambda: log(app, webhook, status="delivered"))
    check_as_published(app.platform, receiver, ["ticket.cancelled"])
    (body,) = receiver.bodies("ticket.cancelled")
    assert body["data"]["ticket_id"] == ticket["id"]
    assert body["data"]["cancel_reason"] == ticket["cancel_reason"] == "withdrawn"


@short_lived
def test_an_expired_ticket_is_told(served):
    with Receiver() as receiver:
        app = App(served)
        hook(app, receiver, "ticket.expired")
        ama = app.player()
        ticket = ama.search("oware")
        (body,) = eventually(lambda: receiver.bodies("ticket.expired"))
        assert (body["data"]["ticket_id"], body["data"]["external_id"]) == (
            ticket["id"],
            ama.external_id,
        )
        check_as_published(served, receiver, ["ticket.expired"])


def test_loopback_is_refused_unless_the_operator_allows_it(tmp_path):
    with (
        stack("sqlite", tmp_path) as variables,
        Serve(variables, tmp_path) as platform,
        Receiver() as receiver,
    ):
        app = App(platform)
        for url in (receiver.url, "ftp://127.0.0.1/", "http://", "http://[", "hook"):
            assert app.invalid("POST", "/v1/webhooks", {"url": url}) == "url"
        unknown = {"url": receiver.url, "events": ["match.paused"]}
        assert app.invalid("POST", "/v1/webhooks", unknown) == "events[0]"
        assert (app.every("/v1/webhooks"), receiver.requests) == ([], [])
