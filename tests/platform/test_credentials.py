"""Every route, called with every kind of credential."""

import secrets
from types import SimpleNamespace

import pytest

from tests.support.api import App, Caller, http, place
from tests.support.receiver import Receiver
from tests.support.running import eventually

KINDS = (
    *("nothing", "unknown key", "public key", "secret key", "acting key", "player", "bystander"),
    *("banned player", "other app's secret key", "other app's player"),
)
OK = "ok"

# By KINDS. A 409 also counts as let in, since it is about the state of play.
ANYONE = (OK,) * 10
PUBLIC = (401, 401, OK, OK, OK, 403, 403, 403, OK, 403)
SECRET = (401, 401, 403, OK, OK, 403, 403, 403, OK, 403)
SECRET_OWN = (401, 401, 403, OK, OK, 403, 403, 403, 404, 403)
MEMBER = (401, 401, 403, OK, OK, OK, OK, 403, OK, OK)
MEMBER_OWN = (401, 401, 403, OK, OK, OK, OK, 403, 404, 404)
PLAYER = (401, 401, 403, 403, OK, OK, OK, 403, 403, OK)
PLAYER_OWN = (401, 401, 403, 403, OK, OK, OK, 403, 403, 404)
WATCHER = (401, 401, 403, OK, OK, OK, 403, 403, 404, 404)
SEATED = (401, 401, 403, 403, OK, OK, 403, 403, 403, 404)
HOLDER = (401, 401, 403, OK, OK, OK, 404, 403, 404, 404)

MOVE = {"move": place("a1")}
ROUTES = {
    "GET /v1/games": (ANYONE, None),
    "GET /v1/games/{id}": (ANYONE, None),
    "POST /v1/games/{id}/replay": (SECRET, {}),
    "POST /v1/guests": (PUBLIC, {"device_id": secrets.token_hex(16)}),
    "POST /v1/players": (SECRET, {"external_id": "new", "name": "New"}),
    "GET /v1/app": (SECRET, None),
    "PATCH /v1/app": (SECRET, {}),
    "GET /v1/me": (PLAYER, None),
    "PATCH /v1/me": (PLAYER, {"name": "Renamed"}),
    "GET /v1/me/stream": (PLAYER, None),
    "GET /v1/me/inventory": (PLAYER, None),
    "GET /v1/me/ledger": (PLAYER, None),
    "GET /v1/me/friends": (PLAYER, None),
    "PUT /v1/me/friends/{player}": (PLAYER_OWN, None),
    "DELETE /v1/me/friends/{player}": (PLAYER_OWN, None),
    "GET /v1/me/blocks": (PLAYER, None),
    "PUT /v1/me/blocks/{player}": (PLAYER_OWN, None),
    "DELETE /v1/me/blocks/{player}": (PLAYER_OWN, None),
    "GET /v1/me/head-to-head/{player}": (PLAYER_OWN, None),
    "GET /v1/emotes": (ANYONE, None),
    "POST /v1/matches/{id}/emotes": (SEATED, {"emote": "hello"}),
    "GET /v1/players": (SECRET, None),
    "GET /v1/players/{id}": (SECRET_OWN, None),
    "GET /v1/players/{id}/inventory": (SECRET_OWN, None),
    "GET /v1/players/{id}/ledger": (SECRET_OWN, None),
    "GET /v1/players/{id}/export": (SECRET_OWN, None),
    "PUT /v1/players/{id}/friends": (SECRET_OWN, {"external_ids": []}),
    "POST /v1/players/{id}/sign-out": (SECRET_OWN, None),
    "POST /v1/players/{id}/debits": (SECRET_OWN, {"item": "coins", "quantity": 1}),
    "PATCH /v1/players/{id}": (SECRET_OWN, {"name": "Renamed"}),
    "DELETE /v1/players/{id}": (SECRET_OWN, None),
    "POST /v1/players/{id}/grants": (SECRET_OWN, {"item": "coins", "quantity": 1}),
    "GET /v1/players/{id}/stats": (MEMBER_OWN, None),
    "GET /v1/players/{id}/ratings": (MEMBER_OWN, None),
    "GET /v1/matches": (MEMBER, None),
    "POST /v1/matches": ((401, 401, 403, 422, OK, OK, OK, 403, 422, OK), {"game": "2048"}),
    "POST /v1/matches/join": (PLAYER_OWN, "code"),
    "GET /v1/matches/{id}": (WATCHER, None),
    "GET /v1/matches/{id}/events": (WATCHER, None),
    "GET /v1/matches/{id}/stream": (WATCHER, None),
    "GET /v1/matches/{id}/record": (WATCHER, None),
    "POST /v1/matches/{id}/rematch": (WATCHER, None),
    "POST /v1/matches/{id}/join": (SEATED, None),
    "POST /v1/matches/{id}/leave": (SEATED, None),
    "POST /v1/matches/{id}/moves": (SEATED, MOVE),
    "GET /v1/matches/{id}/screen": (WATCHER, None),
    # Those who are let in are told that the cursor is not theirs.
    "POST /v1/matches/{id}/screen": (
        (401, 401, 403, 403, 422, 422, 403, 403, 403, 404),
        {"input": "1", "cursor": ""},
    ),
    "POST /v1/matches/{id}/validate": (SEATED, MOVE),
    "POST /v1/matches/{id}/hint": (SEATED, None),
    "POST /v1/matches/{id}/resign": (SEATED, None),
    "POST /v1/matches/{id}/draw": (SEATED, {"action": "offer"}),
    "POST /v1/matches/{id}/void": (SECRET_OWN, {"reason": "Test"}),
    "GET /v1/tickets": (MEMBER, None),
    "POST /v1/tickets": (PLAYER, {"game": "oware"}),
    "GET /v1/tickets/{id}": (HOLDER, None),
    "DELETE /v1/tickets/{id}": (HOLDER, None),
    "GET /v1/leagues": (MEMBER, None),
    "PUT /v1/leagues/{id}": (SECRET, {"game": "oware"}),
    "GET /v1/leaderboards/{league}": (MEMBER_OWN, None),
    "GET /v1/store": (MEMBER, None),
    "PUT /v1/store/{item}": (SECRET, {"price": 1}),
    "POST /v1/store/{item}/buy": (PLAYER, {}),
    "GET /v1/packs": (SECRET, None),
    "GET /v1/packs/{name}": (SECRET_OWN, None),
    "PUT /v1/packs/{name}": (SECRET, b"word\nkettle\n"),
    "GET /v1/events": (SECRET, None),
    "GET /v1/webhooks": (SECRET, None),
    "POST /v1/webhooks": (SECRET, "url"),
    "DELETE /v1/webhooks/{id}": (SECRET_OWN, None),
    "POST /v1/webhooks/{id}/rotate-secret": (SECRET_OWN, None),
    "GET /v1/webhooks/{id}/deliveries": (SECRET_OWN, None),
    "POST /v1/webhooks/{id}/deliveries/{delivery}/redeliver": (SECRET_OWN, None),
}


def test_every_route_is_in_the_table(served):
    paths = http.get(f"{served.urls[0]}/openapi.json").json()["paths"]
    assert {f"{method.upper()} {path}" for path in paths for method in paths[path]} == set(ROUTES)


@pytest.fixture
def world(served):
    app, other = App(served), App(served)
    ama, kofi, bystander, banned = app.players(4)
    app.call("PATCH", f"/v1/players/{banned.id}", {"banned": True})
    acting = Caller(served, app.credential, {"Parlour-Player": ama.id})
    callers = (Caller(served, None), Caller(served, "sk_unknown"), app.public, app, acting, ama)
    with Receiver() as receiver:
        yield SimpleNamespace(
            app=app,
            players=[ama, kofi],
            url=receiver.url,
            callers=(*callers, bystander, banned, other, other.player()),
        )
        for owner in (app, other):
            for webhook in owner.every("/v1/webhooks"):
                owner.call("DELETE", f"/v1/webhooks/{webhook['id']}")


def path_for(template, world):
    """The path, with something of the app's made afresh for each name in it."""
    app, names = world.app, {"league": "mine", "item": "bomb", "name": "mine", "id": "oware"}
    match template.split("/")[2:4]:
        case ["players", "{id}"]:
            names["id"] = app.player().id
        case ["me", _]:
            names["player"] = app.player().id
        case ["matches", "{id}"]:
            names["id"] = app.seat("tic-tac-toe", world.players)["id"]
        case ["tickets", "{id}"]:
            ticket = world.players[0].send("POST", "/v1/tickets", {"game": "chess"}).json()
            names["id"] = ticket.get("ticket_id") or ticket["id"]
        case ["leaderboards", _]:
            app.call("PUT", "/v1/leagues/mine", {"game": "oware"})
        case ["packs", _]:
            app.call("PUT", "/v1/packs/mine", b"word\nkettle\n", kind="words")
        case ["webhooks", "{id}"]:
            names["id"] = app.post("/v1/webhooks", {"url": world.url})["id"]
            app.seat("tic-tac-toe", world.players)
            log = f"/v1/webhooks/{names['id']}/deliveries"
            names["delivery"] = eventually(lambda: app.every(log))[0]["id"]
    return template.format(**names)


@pytest.mark.parametrize("line", ROUTES)
def test_a_route_lets_in_only_whom_it_should(world, line):
    (method, template), (expected, body) = line.split(), ROUTES[line]
    if body == "code":
        lobby = world.app.post("/v1/matches", {"game": "ludo", "seats": [{}] * 4})
        body = {"code": lobby["join_code"]}
    elif body == "url":
        body = {"url": world.url}
    sent = {"content": body} if isinstance(body, bytes) else {"json": body}
    found = []
    for caller in world.callers:
        url = caller.url(path_for(template, world)) + "?kind=words"
        with http.stream(method, url, headers=caller.headers, **sent) as response:
            found.append(
                OK if response.is_success or response.status_code == 409 else response.status_code
            )
    assert dict(zip(KINDS, found, strict=True)) == dict(zip(KINDS, expected, strict=True))


def test_lists_hold_nothing_of_another_apps(world):
    app, other = world.app, world.callers[-2]
    app.post("/v1/webhooks", {"url": world.url})
    app.call("PUT", "/v1/packs/mine", b"word\nkettle\n", kind="words")
    app.call("PUT", "/v1/store/bomb", {"price": 1})
    app.win(*world.players)
    world.players[0].search("chess")
    eventually(lambda: app.every("/v1/leaderboards/oware"))
    for name in ("webhooks", "packs", "matches", "tickets", "leaderboards/oware"):
        assert app.every(f"/v1/{name}") and other.every(f"/v1/{name}") == []
    assert other.every("/v1/matches", player=world.players[0].id) == []
    assert {item["price"] for item in other.every("/v1/store")} == {None}
    stolen = {"game": "word-rack", "options": {"pack": "mine"}}
    assert other.player().invalid("POST", "/v1/matches", stolen) == "options.pack"
    borrowed = {"game": "2048", "seats": [{"player": world.players[0].id}]}
    assert other.refused("POST", "/v1/matches", borrowed) == (404, "not_found")
