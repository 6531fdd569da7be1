"""Hosted matches over gRPC."""

import json
from itertools import islice
from types import SimpleNamespace

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)

from parlour.gateway.v1 import matches_pb2 as pb
from parlour.gateway.v1.matches_pb2_grpc import MatchServiceStub
from tests.support.api import App, at, metric, place
from tests.support.running import eventually

Code = grpc.StatusCode


@pytest.fixture
def channel(request):
    platform = request.getfixturevalue("platform" if "app" in request.fixturenames else "served")
    with grpc.insecure_channel(platform.addresses["gateway"]) as channel:
        yield channel


def calls(channel, app, **options):
    """Each method, taking its request's fields."""
    stub = MatchServiceStub(channel)

    def method(name):
        request = getattr(pb, f"{name}Request")
        return lambda **fields: getattr(stub, name)(
            request(**{"app_id": app.id} | fields), timeout=40, **options
        )

    service = pb.DESCRIPTOR.services_by_name["MatchService"]
    return SimpleNamespace(**{one.name: method(one.name) for one in service.methods})


def refusal(call, **fields):
    with pytest.raises(grpc.RpcError) as refused:
        reply = call(**fields)
        next(reply)
    trailers = dict(refused.value.trailing_metadata())
    problem = json.loads(trailers["parlour-problem-bin"])
    assert (problem["code"], problem["detail"]) == (
        trailers["parlour-code"],
        refused.value.details(),
    )
    return refused.value.code(), problem["code"], trailers["parlour-field-bin"].decode()


def mark(square):
    return json.dumps(place(square))


def test_a_match_is_made_played_watched_and_voided(app, channel):
    rpc = calls(channel, app)
    ids = [rpc.SignIn(external_id=name, name=name).player.id for name in ("Ọlá", "Kofi")]
    assert rpc.SignIn(external_id="Ọlá", name="Another").player.name == "Ọlá"
    seats = [{"player": id} for id in ids]
    terms = {"game": "tic-tac-toe", "seats": seats, "mode": "ranked", "metadata_json": '{"n": 1}'}
    match = rpc.CreateMatch(idempotency_key="made", **terms).match
    assert rpc.CreateMatch(idempotency_key="made", **terms).match == match
    watched = rpc.WatchMatch(match_id=match.id, player_id=ids[1], after=0)
    for turn, square in enumerate(["a1", "b1", "a2", "b2", "a3"]):
        asked = {"player_id": ids[turn % 2], "move_json": mark(square), "version": turn + 1}
        moved = rpc.Move(match_id=match.id, idempotency_key=square, **asked).match
        assert rpc.Move(match_id=match.id, idempotency_key=square, **asked).match == moved
    assert [(one.match.version, one.match.you) for one in watched] == [(n, 1) for n in range(1, 7)]
    assert [one.rank for one in moved.result.placings] == [1, 2]
    assert list(rpc.WatchMatch(match_id=match.id, after=6)) == []
    assert rpc.VoidMatch(match_id=match.id, reason="A test").match.void_reason == "A test"
    told = (one for one in rpc.WatchEvents() if one.type.startswith("match."))
    started, finished, voided = islice(told, 3)
    assert (started.type, finished.type, voided.type) == (
        "match.started",
        "match.finished",
        "match.voided",
    )
    assert json.loads(finished.data_json)["seats"][0]["external_id"] == "Ọlá"
    assert next(rpc.WatchEvents(cursor=started.cursor)).id == finished.id
    assert app.get("/v1/events", cursor=started.cursor)["data"][0]["id"] == finished.id


def test_a_match_says_all_that_it_does_over_http(served, channel):
    app = App(served)
    rpc, (ama, kofi) = calls(channel, app), app.players(2)
    match = app.seat("whot", [ama, kofi], clock={"initial_s": 60, "increment_s": 0.5})
    kofi.post(at(match, "draw"), {"action": "offer"})
    seen, got = (
        ama.see(match, after=0),
        rpc.GetMatch(match_id=match["id"], player_id=ama.id, after=0),
    )
    got = got.match
    for name in ("view", "legal", "options", "metadata"):
        assert json.loads(getattr(got, f"{name}_json")) == seen[name]
    assert list(map(json.loads, got.events_json)) == seen["events"]
    assert (got.you, got.seed, got.commitment) == (0, "", seen["fairness"]["commitment"])
    assert (got.draw_offer.seat, got.clock.terms.increment_s) == (1, 0.5)
    assert got.clock.HasField("deadline") and len(got.clock.remaining_ms) == 2
    assert [seat.player.external_id for seat in got.seats] == ["", ""]
    spectator = rpc.GetMatch(match_id=match["id"]).match
    assert (
        not spectator.HasField("you") and json.loads(spectator.view_json) == app.see(match)["view"]
    )
    assert spectator.seats[0].player.external_id == ama.external_id
    carried = {one.name.removesuffix("_json") for one in pb.Match.DESCRIPTOR.fields}
    # These two are carried flat.
    assert set(seen) - carried == {"fairness", "tournament"}
    assert {"commitment", "seed", "tournament_id", "tournament_round"} <= carried
    resigned = rpc.Resign(match_id=match["id"], player_id=kofi.id).match
    assert (resigned.result.reason, resigned.seed) == (
        "resigned",
        ama.see(match)["fairness"]["seed"],
    )


def test_it_lists_and_waits(served, channel):
    app = App(served)
    rpc, ama = calls(channel, app), app.player()
    ids = [rpc.CreateMatch(player_id=ama.id, game="tic-tac-toe").match.id for _ in range(3)]
    first = rpc.ListMatches(player_id=ama.id, my_turn=True, limit=2)
    rest = rpc.ListMatches(cursor=first.next_cursor, since={"seconds": 1})
    assert [one.id for one in (*first.matches, *rest.matches)] == ids[::-1] and not rest.next_cursor
    moved = rpc.Move(match_id=ids[0], player_id=ama.id, move_json=mark("a1"), wait_s=20).match
    assert moved.version == 3
    assert rpc.GetMatch(match_id=ids[0], after=3, wait_s=0.1).match.version == 3


def test_a_refusal_has_the_problem_and_changes_nothing(served, channel):
    app = App(served)
    rpc, (ama, kofi, banned) = calls(channel, app), app.players(3)
    app.call("PATCH", f"/v1/players/{banned.id}", {"banned": True})
    match = app.seat("tic-tac-toe", [ama, kofi])
    move = {"match_id": match["id"], "player_id": ama.id, "move_json": mark("a1")}
    bad, missing = Code.INVALID_ARGUMENT, (Code.NOT_FOUND, "not_found", "")
    for change, wanted in (
        ({"player_id": kofi.id}, (Code.FAILED_PRECONDITION, "not_your_turn", "")),
        (
            {"player_id": kofi.id, "idempotency_key": "k"},
            (Code.FAILED_PRECONDITION, "not_your_turn", ""),
        ),
        ({"version": 9}, (Code.FAILED_PRECONDITION, "stale_version", "")),
        ({"version": 2**32 - 1}, (bad, "invalid", "version")),
        ({"wait_s": float("nan")}, (bad, "invalid", "wait")),
        ({"move_json": '{}, "version": 1'}, (bad, "invalid", "move_json")),
        ({"player_id": ""}, (bad, "invalid", "player_id")),
        ({"match_id": "\0"}, (bad, "invalid", "match_id")),
        ({"player_id": banned.id}, (Code.PERMISSION_DENIED, "banned", "")),
        ({"app_id": "app_none"}, missing),
        ({"app_id": App(served).id}, missing),
    ):
        assert refusal(rpc.Move, **move | change) == wanted
    assert refusal(calls(channel, App(served)).WatchMatch, match_id=match["id"]) == missing
    assert refusal(rpc.CreateMatch, game="oware", options_json="[]") == (bad, "invalid", "options")
    assert refusal(rpc.SignIn, external_id="x", name="\u200b") == (bad, "invalid", "name")
    assert refusal(rpc.VoidMatch, match_id=match["id"]) == (bad, "invalid", "reason")
    assert refusal(rpc.WatchEvents, cursor="nonsense") == (bad, "invalid", "cursor")
    assert refusal(rpc.ListMatches, since={"seconds": 2**60})[0] == bad
    with pytest.raises(grpc.RpcError) as refused:
        rpc.Move(**move | {"move_json": " " * 300_000})
    assert refused.value.code() == Code.RESOURCE_EXHAUSTED
    assert ama.see(match)["version"] == 1


def test_a_stream_frees_its_place_when_cancelled_and_ends_with_a_ban(served, channel):
    app = App(served)
    rpc, ama = calls(channel, app), app.player()
    match = ama.open("2048")
    eventually(lambda: metric(served, "parlour_open_streams") == 0)
    streams = [
        rpc.WatchEvents(),
        *(rpc.WatchMatch(match_id=match["id"], player_id=ama.id) for _ in "ab"),
    ]
    assert all(map(next, streams))
    assert streams[0].cancel() and streams[1].cancel()
    eventually(lambda: metric(served, "parlour_open_streams") == 1)
    app.call("PATCH", f"/v1/players/{ama.id}", {"banned": True})
    assert refusal(lambda: streams[2]) == (Code.PERMISSION_DENIED, "banned", "")


def test_a_reader_that_stalls_is_given_up(served):
    app = App(served)
    for _ in range(40):
        app.seat("2048", [app.player()], metadata={"padding": "x" * 4000})
    eventually(lambda: metric(served, "parlour_open_streams") == 0)
    small = [("grpc.http2.bdp_probe", 0), ("grpc.http2.lookahead_bytes", 1024)]
    with grpc.insecure_channel(served.addresses["gateway"], small) as channel:
        next(events := calls(channel, app).WatchEvents())
        eventually(lambda: metric(served, "parlour_open_streams") == 0, 30, 0.3)
        with pytest.raises(grpc.RpcError) as ended:
            list(events)
    assert ended.value.code() == Code.RESOURCE_EXHAUSTED


@pytest.mark.settings(grpc_token="a-shared-secret")
def test_it_needs_the_token_and_has_health_reflection_and_metrics(served, channel):
    app = App(served)
    for call in (calls(channel, app).ListMatches, lambda: next(calls(channel, app).WatchEvents())):
        with pytest.raises(grpc.RpcError) as refused:
            call()
        assert refused.value.code() == Code.UNAUTHENTICATED
    calls(channel, app, metadata=[("authorization", "Bearer a-shared-secret")]).ListMatches()
    name = "parlour.gateway.v1.MatchService"
    health = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest(service=name))
    assert health.status == health.SERVING
    assert name in ProtoReflectionDescriptorDatabase(channel).get_services()
    labels = {"service": "gateway", "method": "ListMatches"}
    for code in ("OK", "UNAUTHENTICATED"):
        assert metric(served, "parlour_grpc_requests_total", code=code, **labels) == 1
