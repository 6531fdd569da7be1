"""Frozen rules, a collector that is no help, and a process that stops."""

from functools import partial

from tests.support.api import App, at_once
from tests.support.collector import Collector
from tests.support.running import Serve, eventually
from tests.support.stacks import stack
from tests.traces.callers import TRANSPORTS, Trace, logged, move_by

PARTS = ("rules_ms", "database_ms", "services_ms", "waiting_ms", "other_ms")


def test_with_traces_off_the_sdk_is_not_loaded_and_the_log_blames_frozen_rules(tmp_path):
    with (
        stack("sqlite", tmp_path) as variables,
        Serve(variables | {"PYTHONPROFILEIMPORTTIME": "1"}, tmp_path) as platform,
    ):
        app, moves = App(platform), []
        for transport in TRANSPORTS:
            players = app.players(2)
            match = app.seat("tic-tac-toe", players)
            moves.append(partial(move_by, transport, app, players[0], match, Trace()))
        (rules,) = [one for one in platform.process.family() if one.cmdline()[-1] == "rules"]
        rules.suspend()
        assert at_once(moves) == [False] * 3

        def refused():
            lines = logged(platform, event="request")
            return [line for line in lines if line["status"] in (503, "UNAVAILABLE")]

        eventually(lambda: len(refused()) == 3)
        # Each waited out the 4 s deadline of a call to the rules.
        assert [max(PARTS, key=line.get) for line in refused()] == ["rules_ms"] * 3
        assert "parlour_common.tracing.starting" in platform.logs()
        assert "opentelemetry" not in platform.logs() and "trace_id" not in platform.logs()


def test_every_process_sends_its_last_spans_as_it_stops(tmp_path):
    with Collector() as collector, stack("sqlite", tmp_path) as variables:
        variables |= collector.variables(bsp_schedule_delay=3_600_000, service_name="arcade")
        with Serve(variables, tmp_path, flags=["--workers", "2"]) as platform:
            app, traces = App(platform), [Trace() for _ in range(8)]
            for trace in traces:
                players = app.players(2)
                # Each has a new connection, which either gateway may take.
                assert move_by("socket", app, players[0], app.seat("tic-tac-toe", players), trace)
            players[0].get("/v1/players/me/stats")
            assert collector.spans() == []
            assert platform.process.stop() == 0
    for trace in traces:
        assert collector.spans(trace=trace.id, name="socket move")
        assert collector.spans(trace=trace.id, name="parlour.rules.v1.RulesService/Batch")
    assert any(span.name.startswith("parlour.scoring.v1.") for span in collector.spans())
    assert {span.service for span in collector.spans()} == {"arcade"}
