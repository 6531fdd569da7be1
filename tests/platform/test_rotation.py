"""Webhooks' secrets and the key that signs tokens are rotated with an overlap."""

import json
import secrets

import pytest
from sqlalchemy import select
from standardwebhooks import Webhook, WebhookVerificationError

from parlour_cli import databases
from parlour_client import Parlour
from parlour_common.database.migrating import exclusively
from parlour_common.wakeups import Wakeups
from parlour_gateway.access import token_keys
from parlour_gateway.access.apps import Apps, public_key_from
from parlour_gateway.access.audit import COMMAND, Author
from parlour_gateway.access.tables import apps, audit
from parlour_gateway.access.tokens import Tokens
from parlour_gateway.base import old_secrets, row_cache
from tests.platform.test_webhooks import hook
from tests.support.api import App, Caller
from tests.support.receiver import Receiver
from tests.support.running import eventually, run_async


def audited(app, action):
    its = select(audit).where(audit.c.app_id == app.id, audit.c.action == action)
    with exclusively(app.platform.settings, "gateway") as database:
        rows = database.execute(its.order_by(audit.c.id))
        return [(row.actor_kind, row.target, row.before, json.loads(row.after)) for row in rows]


def test_an_overlap_ends_on_time_and_a_later_one_can_only_shorten_it(monkeypatch):
    def at(seconds):
        monkeypatch.setattr(old_secrets, "now_ms", lambda: seconds * 1000)

    at(0)
    kept = old_secrets.with_retired(None, "a", 100)
    at(50)
    longer, shorter = (old_secrets.with_retired(kept, "b", one) for one in (100, 10))
    for seconds, by_longer, by_shorter in ((59, "ba", "ba"), (60, "ba", ""), (100, "b", "")):
        at(seconds)
        assert old_secrets.in_force(longer) == [*by_longer]
        assert old_secrets.in_force(shorter) == [*by_shorter]
    assert old_secrets.in_force(old_secrets.with_retired(longer, "c", 999)) == ["c", "b"]


def test_deliveries_are_signed_by_each_secret_until_its_overlap_ends(app):
    players = app.players(2)

    def check(signing, lapsed):
        count = len(receiver.requests)
        app.seat("oware", players)
        _, headers, body = eventually(lambda: receiver.requests[count:])[0]
        for secret in signing:
            assert Webhook(secret).verify(body, headers)["type"] == "match.started"
        for secret in lapsed:
            with pytest.raises(WebhookVerificationError):
                Webhook(secret).verify(body, headers)

    with Receiver() as receiver:
        made = hook(app, receiver, "match.started")
        path, key = f"/v1/webhooks/{made['id']}/rotate-secret", {"Idempotency-Key": "once"}
        second = app.post(path, headers=key)
        assert app.post(path, headers=key) == second
        check([made["secret"], second["secret"]], [])
        client = Parlour(app.platform.urls[0], app.credential)
        third = client.rotate_webhook_secret(made["id"], overlap_s=600)
        older = [one["secret"] for one in (made, second, third)]
        check(older, [])
        check([app.post(path, {"overlap_s": 0})["secret"]], older)
    assert audited(app, "webhook.rotate_secret") == [
        ("key", made["id"], None, {"overlap_s": seconds}) for seconds in (86_400, 600, 0)
    ]


def test_a_webhook_has_ten_old_secrets_at_most(served):
    app = App(served)
    with Receiver() as receiver:
        made = app.post("/v1/webhooks", {"url": receiver.url})
    path = f"/v1/webhooks/{made['id']}/rotate-secret"
    assert app.invalid("POST", path, {"overlap_s": -1}) == "overlap_s"
    keys = [{"Idempotency-Key": str(number)} for number in range(10)]
    *_, last = [app.post(path, headers=key) for key in keys]
    assert app.refused("POST", path) == (409, "too_many_secrets")
    assert app.post(path, headers=keys[-1]) == last
    assert app.post(path, {"overlap_s": 0})["secret"] != last["secret"]


def test_tokens_work_until_their_keys_overlap_ends_and_then_their_streams_end(app):
    platform = app.platform

    def rotate(*flags):
        run = platform.command("apps", "rotate-token-key", app.id, "--json", *flags)
        assert json.loads(run.stdout)["public_key"] == app.public.credential

    first = app.player()
    with first.socket() as socket, first.stream("/v1/me/stream") as stream:
        rotate()
        second = app.player()
        assert first.get("/v1/me")["id"] == first.id
        assert socket.ask("unfollow")[0] == 204
        rotate("--overlap-s", 0)
        assert socket.closed() == (4401, "token_expired")
        assert list(stream) == []
    for player in (first, second):
        for _ in platform.urls:
            assert player.refused("GET", "/v1/me") == (401, "token_expired")
    assert app.guest().get("/v1/me")["guest"]
    assert audited(app, "app.rotate_token_key") == [
        ("command", app.id, None, {"overlap_s": seconds}) for seconds in (86_400, 0)
    ]
    with exclusively(platform.settings, "gateway") as database:
        secret = database.scalar(select(apps.c.signing_secret).where(apps.c.id == app.id))
    shown_by_the_first_release = Caller(platform, public_key_from(secret))
    assert shown_by_the_first_release.post("/v1/guests", {"device_id": secrets.token_hex(16)})


def test_a_gateway_that_has_not_heard_of_a_new_key_takes_its_tokens(served, monkeypatch):
    app_id = App(served).id
    monkeypatch.setattr(row_cache, "_FRESH_S", 10**6)

    async def read_twice():
        async with databases.opened(served.settings, "gateway") as database:
            behind, ahead = Apps(database, Wakeups()), Apps(database, Wakeups())
            await behind.get(app_id)
            await database.write(lambda tx: token_keys.rotate(tx, Author(app_id, COMMAND), 60))
            token, _ = Tokens(ahead, 60).issue(await ahead.get(app_id), "player_1", 0)
            tokens = Tokens(behind, 60)
            return [(await tokens.read(token)).player_id for _ in range(2)]

    assert run_async(read_twice()) == ["player_1"] * 2
