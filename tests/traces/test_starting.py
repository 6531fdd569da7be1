"""OpenTelemetry's variables, and a collector that does not answer."""

import json
import subprocess
import sys

import pytest

from parlour_common.errors import StartupError
from parlour_common.tracing.starting import protocol_wanted
from tests.support.collector import Collector
from tests.support.running import clean_environment

ENDPOINT = {"OTEL_EXPORTER_OTLP_ENDPOINT": "http://collector"}
PROGRAM = """
import sys
from parlour_common import tracing
from parlour_common.logs import configure_logs
from parlour_common.tracing.starting import start_tracing, stop_tracing

configure_logs("test", "info")
start_tracing("test")
for _ in range(int(sys.argv[1])):
    tracing.begin("work").end()
stop_tracing()
"""


def make_spans(count, variables):
    """The exit status and the log of a process that does only that."""
    command = [sys.executable, "-c", PROGRAM, str(count)]
    done = subprocess.run(
        command, env=clean_environment() | variables, capture_output=True, text=True, timeout=120
    )
    return done.returncode, done.stderr


@pytest.mark.parametrize(
    ("variables", "protocol"),
    [
        ({}, None),
        ({"OTEL_EXPORTER_OTLP_ENDPOINT": "", "OTEL_EXPORTER_OTLP_PROTOCOL": "any"}, None),
        (ENDPOINT | {"OTEL_SDK_DISABLED": "True"}, None),
        (ENDPOINT | {"OTEL_TRACES_EXPORTER": "none"}, None),
        (ENDPOINT | {"OTEL_SDK_DISABLED": "false"}, "http/protobuf"),
        ({"OTEL_TRACES_EXPORTER": "console, otlp"}, "http/protobuf"),
        ({"OTEL_EXPORTER_OTLP_TRACES_ENDPOINT": "http://collector"}, "http/protobuf"),
        (ENDPOINT | {"OTEL_EXPORTER_OTLP_TRACES_PROTOCOL": "grpc"}, "grpc"),
    ],
)
def test_the_variables_turn_traces_on_and_off(variables, protocol):
    assert protocol_wanted(variables) == protocol


def test_a_protocol_that_the_sdk_lacks_is_named():
    with pytest.raises(StartupError, match="OTEL_EXPORTER_OTLP_PROTOCOL must be"):
        protocol_wanted(ENDPOINT | {"OTEL_EXPORTER_OTLP_PROTOCOL": "http/json"})


def test_the_sampler_is_obeyed():
    with Collector() as collector:
        variables = collector.variables(traces_sampler="traceidratio", traces_sampler_arg=0)
        assert make_spans(5, variables) == (0, "")
        assert collector.spans() == []


def test_a_collector_that_hangs_holds_up_neither_work_nor_a_stop_and_costs_one_line():
    with Collector() as collector:
        collector.gate.clear()
        variables = collector.variables(
            exporter_otlp_timeout=3600, bsp_max_queue_size=10, bsp_max_export_batch_size=5
        )
        status, log = make_spans(1000, variables)
    (line,) = map(json.loads, log.splitlines())
    assert (status, line["event"], line["level"]) == (0, "tracing trouble", "warning")
    assert "Queue full" in line["cause"]


def test_a_collector_that_refuses_costs_one_line():
    with Collector() as collector:
        collector.status = 401
        status, log = make_spans(20, collector.variables(bsp_max_export_batch_size=1))
    (line,) = map(json.loads, log.splitlines())
    assert status == 0 and "401" in line["cause"]


def test_a_malformed_header_is_not_quoted_in_the_log():
    with Collector() as collector:
        status, log = make_spans(0, collector.variables(exporter_otlp_headers="Bearer private"))
    assert status == 0 and "tracing trouble" in log and "private" not in log
