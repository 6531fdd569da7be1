"""Finding players, guests who become accounts, signing out, and exports."""

import json
import secrets

import pytest

from tests.support.api import App, Player, at, at_once, place
from tests.support.people import befriend, block, friends_of
from tests.support.running import eventually


def test_players_are_found_by_name_or_external_id_and_nobody_is_created(app):
    names = ["Ọláolúwa", "olamide", "Ola  Bello", "Olu", "100%_", "Kofi"]
    made = {name: app.player(name) for name in names}
    app.call("PATCH", f"/v1/players/{made['olamide'].id}", {"banned": True})
    app.call("DELETE", f"/v1/players/{app.player('Olaf').id}")

    def found(**query):
        return [one["name"] for one in app.every("/v1/players", limit=1, **query)]

    assert found(name="OLA") == ["Ola  Bello", "olamide", "Ọláolúwa"]
    assert (found(name="ola b"), found(name="100%"), found(name="%")) == (
        names[2:3],
        names[4:5],
        [],
    )
    assert found(external_id=made["olamide"].external_id) == ["olamide"]
    assert found(external_id="typo") == []
    made["Kofi"].call("PATCH", "/v1/me", {"name": "Yaw"})
    assert (found(name="kofi"), found(name="yaw")) == ([], ["Yaw"])
    assert found() == ["Yaw", *names[-2::-1]]


def test_a_guest_becomes_an_account_and_keeps_everything(app):
    device = {"device_id": secrets.token_hex(16)}
    guest, kofi = Player(app.platform, app.public.post("/v1/guests", device)), app.player()
    befriend(guest, kofi)
    app.post(f"/v1/players/{guest.id}/grants", {"item": "coins", "quantity": 5})
    match = app.seat("tic-tac-toe", [guest, kofi])
    asked = {"external_id": kofi.external_id, "guest_token": guest.credential}
    assert app.refused("POST", "/v1/players", asked) == (409, "already_exists")
    for _ in range(2):
        session = app.post("/v1/players", asked | {"external_id": "ama"})
        assert (session["id"], session["guest"], session["external_id"]) == (guest.id, False, "ama")
    ama = Player(app.platform, session)
    assert ama.move(match, place("a1"))["version"] == 2
    assert ama.get("/v1/me/inventory")["items"] == {"coins": 5}
    assert friends_of(ama) == {kofi.id: "friend"}
    assert app.public.post("/v1/guests", device)["id"] != ama.id
    assert app.refused("POST", "/v1/players", asked | {"external_id": "b"}) == (409, "not_a_guest")
    for token in ("junk", App(app.platform).guest().credential):
        assert app.invalid("POST", "/v1/players", asked | {"guest_token": token}) == "guest_token"
    assert app.invalid("POST", "/v1/players", {"external_id": "nameless"}) == "name"


def test_of_guests_racing_for_one_account_one_gets_it(app):
    guests = [app.guest() for _ in range(6)]
    answers = at_once(
        lambda one=one: app.send(
            "POST", "/v1/players", {"external_id": "ama", "guest_token": one.credential}
        )
        for one in guests
    )
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5
    assert len(app.every("/v1/players")) == 6


def test_signing_out_ends_every_token_and_stream_so_far_and_no_later_one(app):
    ama = app.player()
    with ama.stream("/v1/me/stream") as events, ama.socket() as socket:
        app.post(f"/v1/players/{ama.id}/sign-out")
        again = app.post("/v1/players", {"external_id": ama.external_id, "name": "Ama"})
        assert list(events) == [] and socket.closed() == (4401, "unauthenticated")
    for _ in app.platform.urls:
        assert Player(app.platform, again).get("/v1/me")["id"] == ama.id
    eventually(lambda: all(ama.send("GET", "/v1/me").status_code == 401 for _ in range(2)))


def test_metadata_is_the_apps_to_set_and_the_players_to_read(served):
    app = App(served)
    who = {"external_id": "ama", "name": "Ama", "metadata": {"tier": "gold"}, "language": "sw"}
    ama = Player(served, app.post("/v1/players", who))
    assert ama.get("/v1/me")["metadata"] == {"tier": "gold"}
    assert ama.invalid("PATCH", "/v1/me", {"metadata": {}}) == "metadata"
    path = f"/v1/players/{ama.id}"
    assert app.invalid("PATCH", path, {"name": "B", "metadata": {"a": "x" * 5000}}) == "metadata"
    assert app.invalid("PATCH", path, {"language": "French!"}) == "language"
    changed = app.call("PATCH", path, {"metadata": {"level": 2}})
    assert (changed["name"], changed["metadata"], changed["language"]) == (
        "Ama",
        {"level": 2},
        "sw",
    )
    assert app.post("/v1/players", who | {"language": "fr"})["language"] == "fr"


def test_the_secret_key_seats_players_by_its_own_ids(served):
    app = App(served)
    ama, kofi = app.players(2)
    asked = {"game": "oware", "seats": [{"external_id": one.external_id} for one in (ama, kofi)]}
    assert [one["player"]["id"] for one in app.post("/v1/matches", asked)["seats"]] == [
        ama.id,
        kofi.id,
    ]
    assert ama.refused("POST", "/v1/matches", asked) == (403, "forbidden")
    asked["seats"][1] = {"external_id": "typo"}
    assert app.refused("POST", "/v1/matches", asked) == (404, "not_found")
    asked["seats"][1]["bot"] = "easy"
    assert app.invalid("POST", "/v1/matches", asked) == "seats[1]"


def export(app, player):
    response = app.send("GET", f"/v1/players/{player.id}/export")
    assert response.headers["content-type"] == "application/x-ndjson"
    assert "content-length" not in response.headers
    return [json.loads(line) for line in response.text.splitlines()]


def test_an_export_has_all_of_a_banned_players_and_nothing_private_of_others(app):
    ama, kofi, pest = app.players(3)
    befriend(ama, kofi)
    block(ama, pest)
    app.post(f"/v1/players/{ama.id}/grants", {"item": "coins", "quantity": 5})
    for _ in range(6):
        match = ama.move(app.seat("tic-tac-toe", [ama, kofi], mode="ranked"), place("a1"))
        kofi.post(at(match, "resign"))
    live = app.seat("whot", [ama, kofi])
    ama.search("chess")
    eventually(lambda: (ama.stats("tic-tac-toe") or {}).get("played") == 6)
    app.call("PATCH", f"/v1/players/{ama.id}", {"banned": True})
    lines = export(app, ama)
    kinds = [line["type"] for line in lines]
    assert (kinds[0], kinds[-1], kinds.count("match"), kinds.count("rating")) == (
        "profile",
        "end",
        7,
        6,
    )
    assert {"inventory", "ledger", "friend", "block", "stats", "ticket"} < set(kinds)
    newest, *finished = (line["data"] for line in lines if line["type"] == "match")
    assert newest["view"] == app.see(live)["view"] and newest["fairness"]["seed"] is None
    assert [one["move"] for one in finished[0]["moves"]] == [place("a1")]
    assert kofi.external_id not in json.dumps(lines)
    assert app.get(f"/v1/players/{ama.id}/inventory") == {"items": {"coins": 5}}
    assert len(app.every(f"/v1/players/{ama.id}/ledger")) == 1


@pytest.mark.parametrize("erased", [0, 1])
def test_erasure_leaves_no_friendship_request_or_block(served, erased):
    app = App(served)
    for join in (befriend, block, lambda one, to: one.call("PUT", f"/v1/me/friends/{to.id}")):
        join(*(pair := app.players(2)))
        app.call("DELETE", f"/v1/players/{pair.pop(erased).id}")
        assert friends_of(pair[0]) == {} and pair[0].every("/v1/me/blocks") == []


def test_a_blank_filter_is_not_taken_for_everyone(served):
    app = App(served)
    assert app.invalid("GET", "/v1/players", external_id="") == "external_id"
    assert app.invalid("GET", "/v1/leaderboards/oware", players="") == "players"
    assert app.invalid("GET", "/v1/matches", opponent="") == "opponent"
    assert app.invalid("GET", "/v1/reports", reporter="") == "reporter"
    assert app.invalid("GET", "/v1/audit", actor="") == "actor"
    assert app.every("/v1/matches", game="", cursor="") == []


def test_an_export_does_not_give_away_who_reported_them(served):
    app = App(served)
    ama, pest = app.players(2)
    match = app.seat("oware", [ama, pest])
    ama.post("/v1/reports", {"player": pest.id, "match": match["id"], "reason": "Stalls me"})
    lines = app.send("GET", f"/v1/players/{pest.id}/export").text.splitlines()
    (report,) = (line for line in lines if json.loads(line)["type"] == "report")
    assert not any(clue in report for clue in (ama.id, match["id"], "Stalls"))
