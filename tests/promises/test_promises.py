"""A program written against a release keeps working, and the data that it stored still opens."""

import base64
import copy
import json
from pathlib import Path

import pytest
from google.protobuf.descriptor_pb2 import FileDescriptorSet

from parlour_common.settings import read_settings
from parlour_rules.catalogue import referee
from parlour_rules.engine.schemas import schemas
from tests.promises import breaks, stored, surface
from tests.support.api import App, Caller, at, place
from tests.support.running import Serve, eventually
from tests.support.staff import signed_in
from tests.support.table import plain

RELEASES = sorted((Path(__file__).parent / "releases").iterdir())
GAMES = [
    pytest.param(game := json.loads(line), id=f"{release.name}-{game['game']}")
    for release in RELEASES
    for line in (release / "games.jsonl").read_text().splitlines()
]
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def read(path):
    return json.loads(path.read_text())


def load(release, settings):
    """Fills the stack's databases, and gives what is known of them."""
    folder = release / ("servers" if settings.database_url else "sqlite")
    stored.load(settings, folder)
    return read(folder / "known.json")


def as_known(now, then):
    """`now`, less the fields that have been added since `then`, and the running clock."""
    if isinstance(now, dict) and isinstance(then, dict):
        kept = {name: as_known(now[name], then[name]) for name in then if name in now}
        return kept | {
            name: then[name] for name in ("now", "deadline", "remaining_ms") if name in kept
        }
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_known, now, then))
    return now


def parameter(document, path, name):
    return next(one for one in document["paths"][path]["get"]["parameters"] if one["name"] == name)


def describe_default(types, text):
    described = {"type": "boolean", "description": f"Default: `{text}`."}
    types["NewMatch"]["properties"]["spectators"] = described


@each_release
def test_no_route_rpc_command_flag_setting_or_client_function_is_broken(release):
    assert list(breaks.in_openapi(read(release / "openapi.json"), surface.openapi())) == []
    promised = FileDescriptorSet.FromString((release / "protos.binpb").read_bytes())
    kept = set(surface.proto_facts(surface.descriptors()))
    assert set(surface.proto_facts(promised)) - kept == set()
    assert set(read(release / "names.json")) - set(surface.names()) == set()


@pytest.mark.parametrize(
    ("change", "found"),
    [
        (lambda new, types: new["paths"].pop("/v1/me"), "GET /v1/me is gone"),
        (lambda new, types: types["Match"]["properties"].pop("you"), "you is gone"),
        (lambda new, types: types["Match"]["required"].remove("you"), "no longer always there"),
        (
            lambda new, types: types["Match"]["properties"]["id"].update(type="integer"),
            "changed type",
        ),
        (lambda new, types: types["NewMatch"]["required"].append("seats"), "seats is now required"),
        (lambda new, types: types["Grant"]["properties"]["quantity"].update(maximum=9), "tighter"),
        (
            lambda new, types: types["DrawRequest"]["properties"]["action"]["enum"].pop(),
            "lost a value",
        ),
        (lambda new, types: new["paths"]["/v1/me"]["get"]["security"].pop(), "another credential"),
        (
            lambda new, types: types["NewMatch"]["properties"]["spectators"].update(default=True),
            "spectators has another default",
        ),
        (
            lambda new, types: types["NewMatch"]["properties"]["mode"].update(default="ranked"),
            "mode has another default",
        ),
        (
            lambda new, types: types["NewMatch"]["properties"]["spectators"].pop("default"),
            "spectators has another default",
        ),
        (
            lambda new, types: parameter(new, "/v1/matches", "limit")["schema"].update(default=20),
            "limit has another default",
        ),
        (
            lambda new, types: parameter(new, "/v1/matches", "limit").update({"in": "header"}),
            "limit is no longer in the query",
        ),
        (
            lambda new, types: new["paths"]["/v1/me"]["get"].update(operationId="who_am_i"),
            "GET /v1/me has another operationId",
        ),
        (lambda new, types: describe_default(types, "true"), "spectators has another default"),
        (lambda new, types: describe_default(types, "false"), None),
        (
            lambda new, types: types["Match"]["properties"]["version"].update(type="number"),
            "version has a new type",
        ),
        (lambda new, types: types["Grant"]["properties"]["quantity"].update(type="number"), None),
        (lambda new, types: new["webhooks"].pop("match.voided"), "webhooks.match.voided"),
        (lambda new, types: types["WebhookSeat"]["properties"].pop("bot"), "seats[].bot is gone"),
        (lambda new, types: types["Grant"]["properties"]["quantity"].update(default=1), None),
        (lambda new, types: types["Match"]["properties"].update(extra={}), None),
        (lambda new, types: types["Grant"]["properties"]["quantity"].update(minimum=0), None),
    ],
)
def test_the_comparison_tells_a_break_from_an_addition(change, found):
    old = read(RELEASES[0] / "openapi.json")
    new = copy.deepcopy(old)
    change(new, new["components"]["schemas"])
    said = " ".join(breaks.in_openapi(old, new))
    assert found in said if found else not said


@pytest.mark.parametrize("frozen", GAMES)
def test_a_stored_state_opens_and_plays_on_and_its_games_schemas_still_hold(frozen):
    position = referee.load(base64.b64decode(frozen["state"]))

    def check(views):
        assert as_known([plain(position.view(seat)) for seat in range(len(views))], views) == views

    check(frozen["views"])
    for seat, move in frozen["moves"]:
        position = position.play(seat, json.dumps(move)).position
    check(frozen["views_after"])
    for name, new in plain(schemas(referee.games[frozen["game"]].types)).items():
        old = frozen["schemas"][name]
        found = breaks.Comparison(old, new).breaks(old, new, name in ("options", "move"), name)
        assert list(found) == []


@each_release
def test_a_stored_database_opens_whole_and_its_matches_play_on(release, own_stack, tmp_path):
    variables = own_stack()
    known = load(release, read_settings(variables))
    with Serve(variables, tmp_path) as platform:
        app = App(platform, known["keys"])
        ama, kofi = (
            Caller(platform, app.credential, {"Parlour-Player": id}) for id in known["players"]
        )
        for path, then in known["answers"].items():
            assert as_known(ama.get(path), then) == then
        assert kofi.post("/v1/matches/join", {"code": known["join_code"]})["status"] == "active"
        live = f"/v1/matches/{known['live']}"
        for player, square in zip((kofi, ama) * 2, ("b1", "a2", "b2", "a3"), strict=True):
            player.post(f"{live}/moves", {"move": place(square)})
        assert app.get(live)["result"]["ranks"] == [1, 2]
        eventually(lambda: len(ama.every("/v1/players/me/stats")) == 2)
        assert platform.errors() == []
        # What a later release works out from the stored data, in the background.
        named = {"name": ama.get("/v1/me")["name"].upper()}
        assert eventually(lambda: app.every("/v1/players", **named))[0]["id"] == known["players"][0]
        (won,) = (row["won"] for row in ama.every("/v1/players/me/stats") if row["league"] == "cup")
        assert (
            eventually(lambda: app.every("/v1/leaderboards/cup", metric="wins"))[0]["value"] == won
        )
        assert eventually(lambda: app.get("/v1/app/overview")["players"] == 5)


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda folder: folder.name)
def test_stored_credentials_payments_and_a_running_cup_still_hold(release, own_stack, tmp_path):
    variables = own_stack()
    known = load(release, read_settings(variables))
    with Serve(variables, tmp_path) as platform:
        app, reader = App(platform, known["keys"]), Caller(platform, known["named_key"])
        ama, kofi = known["players"]
        assert signed_in(platform, email=known["staff"]).every("/v1/reports")
        assert reader.refused("PUT", "/v1/store/bomb", {"price": 1}) == (403, "forbidden")
        app.post(f"/v1/players/{ama}/grants", known["payment"])
        assert reader.get(f"/v1/players/{ama}/inventory")["items"]["gold-board"] == 1
        cup = app.get(known["tournament"])
        for match in app.every("/v1/matches", tournament=cup["id"], status="active"):
            app.send("POST", at(match, "resign"), headers={"Parlour-Player": kofi})
        eventually(lambda: app.get(known["tournament"])["status"] == "finished")
        assert platform.errors() == []
