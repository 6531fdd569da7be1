"""Traces through real processes: `serve` exporting over HTTP, and `run` over gRPC."""

import json
from contextlib import ExitStack
from functools import partial

import pytest

from tests.support.api import App, Caller, at, at_once, http, place
from tests.support.collector import Collector
from tests.support.receiver import Receiver
from tests.support.running import Cluster, Serve, eventually
from tests.support.stacks import need_servers, stack
from tests.traces.callers import TRANSPORTS, Trace, logged, move_by

REQUESTS = {
    "http": "POST /v1/matches/{id}/moves",
    "socket": "socket move",
    "grpc": "parlour.gateway.v1.MatchService/Move",
}


@pytest.fixture(scope="module", params=["sqlite", "servers"])
def traced(request, tmp_path_factory):
    folder, apart = tmp_path_factory.mktemp("traced"), request.param == "servers"
    if apart:
        need_servers()
    with ExitStack() as exits:
        collector = exits.enter_context(Collector())
        variables = exits.enter_context(stack(request.param, folder, webhook_allow="127.0.0.1"))
        variables |= collector.variables(
            "grpc" if apart else "http/protobuf",
            bsp_schedule_delay=20,
            exporter_otlp_headers="x-tenant=games",
        )
        platform = Cluster(variables, folder, ()) if apart else Serve(variables, folder)
        platform.collector, platform.database = collector, "postgresql" if apart else "sqlite"
        yield exits.enter_context(platform)
        assert platform.errors() == logged(platform, event="tracing trouble") == []


@pytest.mark.parametrize("transport", TRANSPORTS)
def test_a_move_is_followed_through_the_rules_and_the_database(traced, transport):
    app, trace, collector = App(traced), Trace(), traced.collector
    players = app.players(2)
    assert move_by(transport, app, players[0], app.seat("tic-tac-toe", players), trace)

    request = REQUESTS[transport]
    applied = collector.span(trace=trace.id, service="parlour-rules")
    assert collector.path_to(applied, trace.top) == [
        request,
        "RulesClient",
        "RulesClient batch",
        "rules Batch",
        "parlour.rules.v1.RulesService/Batch",
    ]
    write = collector.span(trace=trace.id, name=f"{traced.database} write")
    path = [request, "MatchWriter", "MatchWriter batch", write.name]
    assert collector.path_to(write, trace.top) == path
    if traced.database == "postgresql":
        assert collector.span(trace=trace.id, name="COMMIT").parent == write.id
    assert not collector.span(trace=trace.id, name=request).failed
    assert len(eventually(lambda: logged(traced, event="request", trace_id=trace.id))) == 1
    assert {one["x-tenant"] for one in collector.headers} == {"games"}


def test_results_that_end_together_each_reach_scoring_and_the_webhook_in_their_own_trace(traced):
    app, collector, resigning, traces = App(traced), traced.collector, [], {}
    with Receiver() as receiver:
        events = ["match.finished", "rating.changed"]
        app.post("/v1/webhooks", {"url": receiver.url, "events": events})
        for _ in range(6):
            players = app.players(2)
            match = app.seat("oware", players, mode="ranked")
            trace = traces[match["id"]] = Trace()
            resigning.append(
                partial(players[0].call, "POST", at(match, "resign"), None, trace.headers)
            )
        at_once(resigning)
        eventually(lambda: [len(receiver.bodies(one)) for one in events] == [6, 12], 60)

    for _, headers, text in receiver.requests:
        body, (_, trace_id, span_id, flags) = json.loads(text), headers["traceparent"].split("-")
        trace = traces[body["data"]["match_id"]]
        assert (trace_id, flags) == (trace.id, "01") and "traceparent" not in text
        attempt = collector.span(id=span_id)
        assert attempt.attributes["http.response.status_code"] == 204
        path = collector.path_to(attempt, trace.top)
        assert (path[0], path[-1]) == (
            "POST /v1/matches/{id}/resign",
            f"webhook {body['type']}",
        )
        if body["type"] == "rating.changed":
            assert path[1:3] == ["process match.finished", "process rating.changed"]
    for trace in traces.values():
        assert collector.span(trace=trace.id, name="send match.finished")
        handled = {"event": "message handled", "topic": "match.finished", "trace_id": trace.id}
        eventually(partial(logged, traced, **handled))


def test_a_bots_turn_has_a_trace_of_its_own(traced):
    app, collector = App(traced), traced.collector
    ama = app.player()
    ama.move(app.seat("tic-tac-toe", [ama, "easy"]), place("a1"))
    thought = collector.span(name="parlour.rules.v1.RulesService/Suggest")
    assert collector.path_to(thought, "") == ["attend match", "rules Suggest", thought.name]


def test_a_caller_that_is_not_sampled_is_not_recorded_and_a_bad_traceparent_is_ignored(traced):
    app, unsampled, last = App(traced), Trace("00"), Trace()
    players = app.players(2)
    assert move_by("http", app, players[0], app.seat("tic-tac-toe", players), unsampled)
    for bad in ("nonsense", f"00-{'0' * 32}-{'0' * 16}-01", "00-" * 1000):
        assert app.send("GET", "/v1/leagues", headers={"traceparent": bad}).is_success
    assert move_by("http", app, players[0], app.seat("tic-tac-toe", players), last)
    # Each process exports in order.
    for service in ("parlour-rules", "parlour-gateway"):
        traced.collector.span(trace=last.id, service=service)
    assert traced.collector.spans(trace=unsampled.id) == []
    assert logged(traced, event="request", trace_id=unsampled.id)
    assert [span.parent for span in traced.collector.spans(name="GET /v1/leagues")] == [""] * 3


def test_spans_hold_no_secrets_or_hands(traced):
    app, collector, last = App(traced), traced.collector, Trace()
    players = [app.player("Private Name"), app.player()]
    with Receiver(500) as receiver:
        url = f"{receiver.url}/private-path?key=private-query"
        hook = app.post("/v1/webhooks", {"url": url, "events": ["match.finished"]})
        match = app.seat("whot", players, metadata={"note": "private-note"})
        with Caller(traced, "").stream(at(match, "stream"), access_token=players[0].credential):
            mover = players[match["to_act"][0]]
            seen = mover.see(match)
            mover.refusal("POST", at(match, "moves"), {"move": {"type": "private-move"}})
            mover.move(match, seen["legal"][0])
        Caller(traced, "sk_private-key").refusal("GET", "/v1/matches/private-id")
        ended = mover.call("POST", at(match, "resign"), None, last.headers)
        refused = collector.span(trace=last.id, name="webhook match.finished")
    assert (refused.failed, refused.attributes["error.type"]) == (True, "500")
    collector.span(trace=last.id, parent=last.top)

    sent = b"".join(collector.bodies).decode("latin-1").lower()
    hidden = [app.credential, hook["secret"], ended["fairness"]["seed"], "private", "127.0.0.1"]
    hidden += [text for one in players for text in (one.credential, one.external_id, one.id)]
    assert [text for text in hidden if text.lower() in sent] == []
    # Views, states and moves are JSON, and the match's id is among every statement's values.
    assert '{"' not in str([span.attributes for span in collector.spans()])
    assert match["id"].lower() not in sent


def test_polling_probes_and_pages_begin_no_trace(traced):
    """By now every routine has run, through the tests above or at the start."""
    app, last = App(traced), Trace()
    for path in ("/", "/healthz", "/readyz"):
        assert http.get(traced.urls[0] + path).is_success
    players = app.players(2)
    assert move_by("http", app, players[0], app.seat("tic-tac-toe", players), last)
    for service in ("parlour-rules", "parlour-gateway"):
        traced.collector.span(trace=last.id, service=service)
    roots = {span.name for span in traced.collector.spans(parent="")}
    work = {"attend match", "direct tournament", "demo tournament"}
    assert {name for name in roots if " /v1/" not in name} <= work
