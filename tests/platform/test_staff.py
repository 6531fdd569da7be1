import json
import re
import time

import pyotp
import pytest

from tests.support.api import App, Caller, at, at_once
from tests.support.receiver import Receiver
from tests.support.running import eventually
from tests.support.staff import PASSWORD, invitation, named_key, signed_in, staff

SESSIONS, CURRENT = "/v1/staff/sessions", "/v1/staff/sessions/current"


def test_a_link_works_once_and_removal_ends_sessions_and_streams_at_once(app):
    nobody = Caller(app.platform, None)
    invited = app.post("/v1/staff", {"email": f"Ama@{app.id}.example", "role": "support"})
    asked = {"invitation": invitation(invited["link"]), "password": PASSWORD}
    assert nobody.invalid("POST", SESSIONS, asked | {"password": "short"}) == "password"
    answers = at_once([lambda: nobody.send("POST", SESSIONS, asked)] * 3)
    assert sorted(one.status_code for one in answers) == [201, 401, 401]
    ama, other = (signed_in(app.platform, email=invited["email"].upper()) for _ in range(2))
    assert ama.get(CURRENT)["scopes"] == ["read", "store"]
    other.call("DELETE", CURRENT)
    assert other.refused("GET", CURRENT) == (401, "unauthenticated")
    app.call("PATCH", f"/v1/staff/{ama.id}", {"role": "viewer"})
    assert ama.refused("PUT", "/v1/store/bomb", {"price": 1}) == (403, "forbidden")
    with ama.stream(at(app.seat("oware", app.players(2)), "stream")) as events:
        next(events)
        app.call("DELETE", f"/v1/staff/{ama.id}")
        for _ in app.platform.urls:
            assert ama.refused("GET", "/v1/players") == (401, "unauthenticated")
        assert list(events) == []
    assert nobody.refused("POST", SESSIONS, {"email": ama.email, "password": PASSWORD})[0] == 401


@pytest.mark.settings(staff_session_s=1)
def test_a_session_expires(served):
    viewer = staff(App(served), "viewer")
    eventually(lambda: viewer.send("GET", CURRENT).status_code == 401)


def test_guesses_are_limited_alike_for_known_and_unknown_emails(app):
    nobody, ama = Caller(app.platform, None), staff(app, "admin")
    for email in (ama.email, f"nobody@{app.id}.example"):
        guess = {"email": email, "password": "wrong"}
        answers = at_once([lambda guess=guess: nobody.send("POST", SESSIONS, guess)] * 13)
        assert sorted(one.status_code for one in answers) == [401] * 10 + [429] * 3
    assert nobody.refused("POST", SESSIONS, {"email": ama.email, "password": PASSWORD})[0] == 429
    added = app.platform.command("staff", "add", ama.email, "--app", app.id, "--role", "admin")
    link = re.search(r"http\S+", added.stdout)[0]
    signed_in(app.platform, invitation=invitation(link), password="a new long password")
    assert ama.refused("GET", CURRENT)[0] == 401
    assert signed_in(app.platform, email=ama.email, password="a new long password").id == ama.id


def test_a_second_factor_is_needed_once_set_and_each_code_works_once(served):
    nobody, ama = Caller(served, None), staff(App(served), "viewer")
    totp = pyotp.parse_uri(ama.get("/v1/staff/account/totp-secret")["uri"])
    change = {"password": PASSWORD, "totp_secret": totp.secret}
    assert ama.invalid("PUT", "/v1/staff/account", change) == "totp_code"
    now = time.time()
    first, following = totp.at(now), totp.at(now + 30)
    assert ama.call("PUT", "/v1/staff/account", change | {"totp_code": first})["totp"]
    asked = {"email": ama.email, "password": PASSWORD}
    assert nobody.refused("POST", SESSIONS, asked) == (401, "code_required")
    assert nobody.refused("POST", SESSIONS, asked | {"code": first}) == (401, "unauthenticated")
    assert nobody.post(SESSIONS, asked | {"code": following})["id"] == ama.id
    assert nobody.refused("POST", SESSIONS, asked | {"code": following})[0] == 401
    assert ama.refused("PUT", "/v1/staff/account", change | {"totp_secret": ""})[0] == 403


def test_one_apps_admin_cannot_reach_another_through_a_shared_account(served):
    mine, theirs, nobody = App(served), App(served), Caller(served, None)
    victim = staff(theirs, "admin")
    link = mine.post("/v1/staff", {"email": victim.email, "role": "viewer"})["link"]
    takeover = {"invitation": invitation(link), "password": "the attacker's own"}
    assert nobody.refused("POST", SESSIONS, takeover) == (401, "unauthenticated")
    both = signed_in(served, invitation=invitation(link))
    assert [one["role"] for one in both.get(CURRENT)["apps"]] == ["admin", "viewer"]
    squatter = staff(mine, "viewer")
    theirs.post("/v1/staff", {"email": squatter.email, "role": "admin"})
    asked = {"email": squatter.email, "password": PASSWORD, "app": theirs.id}
    assert nobody.refused("POST", SESSIONS, asked) == (403, "forbidden")


def test_nobody_grants_more_than_they_have_and_a_key_is_shown_once(app):
    admin = staff(app, "admin")
    assert admin.refusal("POST", "/v1/keys", {"name": "K", "scopes": ["play"]})["scope"] == "play"
    assert app.invalid("POST", "/v1/keys", {"name": "K", "scopes": ["manage"]}) == "scopes[0]"
    asked, once = {"name": "K", "scopes": ["read"]}, {"Idempotency-Key": "k"}
    first, again = (app.call("POST", "/v1/keys", asked, once) for _ in range(2))
    assert first["key"].startswith("rk_") and again == first | {"key": None}
    assert admin.call("POST", "/v1/keys", asked, once)["id"] != first["id"]
    cup = {"name": "Cup", "format": "swiss", "game": "oware"}
    cup["prizes"] = [{"rank": 1, "item": "coins", "quantity": 1}]
    assert named_key(app, "configure").refusal("POST", "/v1/tournaments", cup)["scope"] == "store"
    key = Caller(app.platform, first["key"])
    assert key.get("/v1/app")["id"] == app.id
    app.call("DELETE", f"/v1/keys/{first['id']}")
    eventually(lambda: all(key.send("GET", "/v1/app").status_code == 401 for _ in range(2)))


def test_without_play_there_is_no_join_code_hidden_hand_pack_item_or_daily_board(served):
    app = App(served)
    ama, kofi = app.players(2)
    admin, reader = staff(app, "admin"), named_key(app, "read")
    lobby = app.post("/v1/matches", {"game": "ludo", "seats": [{}, {}]})
    assert app.see(lobby)["join_code"] and admin.see(lobby)["join_code"] is None
    live = app.seat("whot", [ama, kofi])
    assert admin.see(live)["view"] == app.see(live)["view"] != ama.see(live)["view"]
    assert admin.refused("GET", at(live, "steps")) == (409, "not_over")
    app.call("PUT", "/v1/packs/mine", b"word\nkettle\n", kind="words")
    replay = {"options": {"pack": "mine"}}
    assert reader.refusal("POST", "/v1/games/hangman/replay", replay)["scope"] == "configure"
    app.call("PUT", "/v1/leagues/today", {"game": "sudoku", "daily": True})
    run = ama.post(at(ama.open("sudoku", league="today"), "resign"))
    for action in ("", "events", "stream", "screen", "steps", "proof"):
        assert admin.refused("GET", at(run, action)) == (403, "forbidden")
    assert admin.every("/v1/matches", league="today", words="true")[0]["view"] is None
    lines = map(json.loads, admin.send("GET", f"/v1/players/{ama.id}/export").text.splitlines())
    assert next(one["data"] for one in lines if one["type"] == "match")["view"] is None


def test_the_command_line_lists_and_removes_staff(served):
    app = App(served)
    ama = staff(app, "moderator")
    (row,) = json.loads(served.command("staff", "list", "--app", app.id, "--json").stdout)
    assert (row["email"], row["role"], row["joined"]) == (ama.email, "moderator", True)
    bad = served.command("staff", "add", "ama", "--app", app.id, "--role", "admin")
    assert (bad.returncode, bad.stderr.count("\n")) == (1, 1)
    assert served.command("staff", "remove", ama.email).returncode == 0
    assert ama.refused("GET", CURRENT)[0] == 401


def test_adopting_an_account_again_is_no_way_to_rename_it(served):
    app = App(served)
    backend, guest = named_key(app, "play"), app.guest()
    asked = {"external_id": "ama", "guest_token": guest.credential, "name": "Ama"}
    assert backend.post("/v1/players", asked)["name"] == "Ama"
    app.call("PATCH", f"/v1/players/{guest.id}", {"name": "Renamed"})
    assert backend.post("/v1/players", asked)["name"] == "Renamed"


def test_an_email_is_the_same_however_it_is_typed_and_has_no_controls(served):
    app = App(served)
    jose = staff(app, "viewer", f"JOSE\u0301@{app.id}.example")
    assert signed_in(served, email=f"jos\u00e9@{app.id}.example").id == jose.id
    for email in ("a\x9b2J@example.org", "a\u202eb@example.org"):
        assert app.invalid("POST", "/v1/staff", {"email": email, "role": "viewer"}) == "email"


def test_only_those_who_may_change_a_webhook_see_its_whole_url(served):
    app = App(served)
    with Receiver() as receiver:
        origin = re.match("http://[^/]+", receiver.url)[0]
        url = app.post("/v1/webhooks", {"url": f"{origin}/hook?token=secret"})["url"]
        for scopes, shown in ((["read"], origin), (["read", "configure"], url)):
            assert named_key(app, *scopes).every("/v1/webhooks")[0]["url"] == shown
