"""Every route, frame and RPC, called with every kind of credential."""

import re
import secrets
from contextlib import suppress
from types import SimpleNamespace

import grpc
import pytest
from websockets import InvalidStatus

from parlour.gateway.v1 import matches_pb2
from parlour.matchmaking.v1 import matchmaking_pb2
from parlour.rules.v1 import rules_pb2
from parlour.scoring.v1 import scoring_pb2
from tests.support.api import App, Caller, http, place
from tests.support.receiver import Receiver
from tests.support.running import eventually
from tests.support.staff import PASSWORD, named_key, staff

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

ENTRANT = (401, 401, 403, OK, OK, OK, 403, 403, 404, 403)
STAFF = (401, 401, 403, 403, 403, 403, 403, 403, 403, 403)

CUP = {"name": "Cup", "format": "swiss", "game": "oware"}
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
    "GET /v1/dailies": (MEMBER, None),
    "POST /v1/tournaments": (SECRET, CUP),
    "GET /v1/tournaments": (MEMBER, None),
    "GET /v1/tournaments/{id}": (MEMBER_OWN, None),
    "GET /v1/tournaments/{id}/standings": (MEMBER_OWN, None),
    "GET /v1/tournaments/{id}/pairings": (MEMBER_OWN, None),
    "POST /v1/tournaments/{id}/start": (SECRET_OWN, None),
    "POST /v1/tournaments/{id}/cancel": (SECRET_OWN, None),
    "POST /v1/tournaments/{id}/entries": (ENTRANT, "entry"),
    "DELETE /v1/tournaments/{id}/entries/{player}": (ENTRANT, None),
    "GET /v1/matches/{id}/steps": (SECRET_OWN, None),
    "GET /v1/matches/{id}/proof": (SECRET_OWN, None),
    "POST /v1/reports": (MEMBER_OWN, "report"),
    "GET /v1/reports": (SECRET, None),
    "PATCH /v1/reports/{id}": (SECRET_OWN, {"status": "dismissed"}),
    "POST /v1/players/{id}/void-results": (SECRET_OWN, {"reason": "Test"}),
    "GET /v1/app/overview": (SECRET, None),
    "GET /v1/audit": (SECRET, None),
    "POST /v1/keys": (SECRET, {"name": "Key", "scopes": ["read"]}),
    "GET /v1/keys": (SECRET, None),
    "DELETE /v1/keys/{id}": (SECRET_OWN, None),
    "POST /v1/staff": (SECRET, {"email": "new@example.org", "role": "admin"}),
    "GET /v1/staff": (SECRET, None),
    "PATCH /v1/staff/{id}": (SECRET_OWN, {"role": "admin"}),
    "DELETE /v1/staff/{id}": (SECRET_OWN, None),
    # Everyone is let in, and told that the body is not enough.
    "POST /v1/staff/sessions": ((422,) * 10, {}),
    "GET /v1/staff/sessions/current": (STAFF, None),
    "DELETE /v1/staff/sessions/current": (STAFF, None),
    "GET /v1/staff/account/totp-secret": (STAFF, None),
    "PUT /v1/staff/account": (STAFF, {"password": PASSWORD}),
    "GET /v1/events": (SECRET, None),
    "GET /v1/webhooks": (SECRET, None),
    "POST /v1/webhooks": (SECRET, "url"),
    "DELETE /v1/webhooks/{id}": (SECRET_OWN, None),
    "POST /v1/webhooks/{id}/rotate-secret": (SECRET_OWN, None),
    "GET /v1/webhooks/{id}/deliveries": (SECRET_OWN, None),
    "POST /v1/webhooks/{id}/deliveries/{delivery}/redeliver": (SECRET_OWN, None),
}

# What a named key or a role needs for each route that is not a GET for `read`.
SCOPES = {
    "read": ["POST /v1/games/{id}/replay"],
    "store": [
        "PUT /v1/store/{item}",
        "POST /v1/players/{id}/grants",
        "POST /v1/players/{id}/debits",
    ],
    "moderate": [
        *("PATCH /v1/players/{id}", "DELETE /v1/players/{id}", "GET /v1/players/{id}/export"),
        *("POST /v1/players/{id}/sign-out", "POST /v1/players/{id}/void-results"),
        *("POST /v1/matches/{id}/void", "POST /v1/reports", "PATCH /v1/reports/{id}"),
    ],
    "configure": [
        *("PATCH /v1/app", "PUT /v1/leagues/{id}", "PUT /v1/packs/{name}", "GET /v1/packs/{name}"),
        *(line for line in ROUTES if re.match("(POST|DELETE) /v1/(webhooks|tournaments)", line)),
    ],
    "play": [
        *("POST /v1/guests", "POST /v1/players", "PUT /v1/players/{id}/friends"),
        *("POST /v1/matches", "POST /v1/matches/{id}/rematch", "DELETE /v1/tickets/{id}"),
    ],
    "manage": [line for line in ROUTES if re.search(r"/v1/(keys|staff$|staff/\{id)", line)],
}
KEY_SCOPES = ("read", "store", "moderate", "configure", "play")
ROLES = {
    "viewer": {"read"},
    "support": {"read", "store"},
    "moderator": {"read", "store", "moderate"},
    "admin": {"read", "store", "moderate", "configure", "manage"},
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
        case ["tournaments", "{id}"]:
            names |= {"id": app.post("/v1/tournaments", CUP)["id"], "player": world.players[0].id}
        case ["reports", "{id}"]:
            names["id"] = app.post("/v1/reports", body_for("report", world))["id"]
        case ["keys", "{id}"]:
            names["id"] = named_key(app, "read").id
        case ["staff", "{id}"]:
            invited = {"email": f"{secrets.token_hex(4)}@example.org", "role": "viewer"}
            names["id"] = app.post("/v1/staff", invited)["id"]
        case ["leaderboards", _]:
            app.call("PUT", "/v1/leagues/mine", {"game": "oware"})
        case ["packs", _]:
            app.call("PUT", "/v1/packs/mine", b"word\nkettle\n", kind="words")
        case ["webhooks", "{id}"]:
            for earlier in app.every("/v1/webhooks"):
                app.call("DELETE", f"/v1/webhooks/{earlier['id']}")
            names["id"] = app.post("/v1/webhooks", {"url": world.url})["id"]
            app.seat("tic-tac-toe", world.players)
            log = f"/v1/webhooks/{names['id']}/deliveries"
            names["delivery"] = eventually(lambda: app.every(log))[0]["id"]
    return template.format(**names)


def body_for(body, world):
    match body:
        case "code":
            lobby = world.app.post("/v1/matches", {"game": "ludo", "seats": [{}] * 4})
            return {"code": lobby["join_code"]}
        case "url":
            return {"url": world.url}
        case "entry":
            return {"player": world.players[0].id}
        case "report":
            return {"player": world.players[1].id, "reason": "Test"}
    return body


def outcomes(world, line, callers):
    (method, template), body = line.split(), body_for(ROUTES[line][1], world)
    sent = {"content": body} if isinstance(body, bytes) else {"json": body}
    found = {}
    for kind, caller in callers.items():
        url = caller.url(path_for(template, world)) + "?kind=words"
        with http.stream(method, url, headers=caller.headers, **sent) as response:
            found[kind] = (
                OK if response.is_success or response.status_code == 409 else response.status_code
            )
    return found


def scoped_callers(world):
    """Each with the scopes that it has."""
    app, acts = world.app, {"Parlour-Player": world.players[0].id}
    keys = {f"{scope} key": (named_key(app, scope), {scope}) for scope in KEY_SCOPES}
    roles = {role: (staff(app, role), scopes) for role, scopes in ROLES.items()}
    acting = {
        f"acting {kind}": (Caller(app.platform, caller.credential, acts), scopes)
        for kind, (caller, scopes) in (("play key", keys["play key"]), ("admin", roles["admin"]))
    }
    # The admin is last, since one route signs it out.
    return keys | acting | roles


@pytest.mark.parametrize("line", ROUTES)
def test_a_route_lets_in_only_whom_it_should(world, line):
    row = ROUTES[line][0]
    expected = dict(zip(KINDS, row, strict=True))
    callers = dict(zip(KINDS, world.callers, strict=True))
    listed = [scope for scope, lines in SCOPES.items() if line in lines]
    needed = listed[0] if listed else "read" if line.startswith("GET") else None
    for kind, (callers[kind], scopes) in scoped_callers(world).items():
        if row[0] != 401:
            expected[kind] = row[0]
        elif row is STAFF:
            expected[kind] = OK if kind in ROLES else 403
        elif "acting" in kind and expected["player"] != 403:
            expected[kind] = expected["acting key"] if "play" in scopes else 403
        else:
            assert needed or expected["secret key"] == 403, "Give this route's scope"
            expected[kind] = expected["secret key"] if needed in scopes else 403
    if row is STAFF:
        del expected["acting admin"], callers["acting admin"]
    assert outcomes(world, line, callers) == expected


# By KINDS, then for a key or role with `read`, and for a key with `play` that acts as the player.
FRAMES = {
    "move": ((401, 401, 403, 403, OK, OK, 403, 403, 403, 404), 403, OK),
    "watch": (WATCHER, OK, OK),
    "follow": (PLAYER, 403, OK),
    "unwatch": (MEMBER, OK, OK),
    "unfollow": (MEMBER, OK, OK),
    "ping": (MEMBER, OK, OK),
}


def test_every_frame_is_in_the_table(served):
    with App(served).socket() as socket:
        _, problem = socket.ask("unknown")
    assert set(problem["detail"].rpartition(": ")[2].rstrip(".").split(", ")) == set(FRAMES)


@pytest.mark.parametrize("frame", FRAMES)
def test_a_socket_lets_in_only_whom_it_should(world, frame):
    def outcome(caller):
        fields = {"move": MOVE}.get(frame, {})
        if frame in ("move", "watch", "unwatch"):
            fields = fields | {"match": world.app.seat("tic-tac-toe", world.players)["id"]}
        try:
            with caller.socket() as socket:
                status, _ = socket.ask(frame, **fields)
        except InvalidStatus as refusal:
            status = refusal.response.status_code
        return OK if status < 300 else status

    row, reading, acting = FRAMES[frame]
    assert tuple(map(outcome, world.callers)) == row
    for kind, (caller, scopes) in scoped_callers(world).items():
        needed, if_allowed = ("play", acting) if "acting" in kind else ("read", reading)
        assert outcome(caller) == (if_allowed if needed in scopes else 403), kind


@pytest.mark.settings(grpc_token="the-operators")
def test_every_rpc_takes_the_operators_token_and_no_credential_of_an_apps(world):
    platform = world.app.platform
    others = [one.credential for one in world.callers]
    others += [caller.credential for caller, _ in scoped_callers(world).values()]
    services = {"gateway": matches_pb2, "rules": rules_pb2, "scoring": scoring_pb2}
    for name, module in (services | {"matchmaking": matchmaking_pb2}).items():
        (service,) = module.DESCRIPTOR.services_by_name.values()
        with grpc.insecure_channel(platform.addresses[name]) as channel:
            for method in service.methods:
                call = channel.unary_stream(f"/{service.full_name}/{method.name}")

                def refused(token, call=call):
                    answer = call(
                        b"", metadata=[("authorization", f"Bearer {token}")] * bool(token)
                    )
                    with suppress(grpc.RpcError):
                        list(answer)
                    return answer.code() is grpc.StatusCode.UNAUTHENTICATED

                assert all(map(refused, others)) and not refused("the-operators"), method.full_name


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
