"""What a batch's callers are told of it: in their spans, and by their stopwatches."""

import asyncio
from functools import partial

import pytest
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from parlour_common import stopwatch, tracing
from parlour_common.batching import Batcher
from parlour_common.errors import Unavailable
from parlour_common.stopwatch import DATABASE, RULES, SERVICES, Spending, time_spent
from parlour_common.tracing.recording import begin_with
from parlour_common.tracing.spans import record_with
from tests.support.running import run_async
from tests.traces.callers import Trace


@pytest.fixture
def ended():
    exporter, provider = InMemorySpanExporter(), TracerProvider(shutdown_on_exit=False)
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    record_with(partial(begin_with, provider.get_tracer("test")))
    yield exporter.get_finished_spans
    record_with(None)


@pytest.fixture
def pass_time(monkeypatch):
    passed = []
    monkeypatch.setattr(stopwatch, "perf_counter", lambda: sum(passed))
    return passed.append


class Shop:
    async def run(self, items):
        if "bad" in items:
            raise Unavailable("private")
        return items


def call_together(items_by_trace):
    async def call(batcher, trace, item):
        with tracing.begin("request", "server", trace.headers["traceparent"]):
            return await batcher.submit(item)

    async def scenario():
        batcher = Batcher(Shop().run, most=10, linger_s=600)
        calls = [call(batcher, *pair) for pair in items_by_trace.items()]
        return await asyncio.gather(*calls, return_exceptions=True)

    return run_async(scenario())


def test_a_batch_is_under_its_first_sampled_caller_and_linked_with_the_rest(ended):
    assert call_together({Trace("00"): 0, Trace(): 1, Trace(): 2}) == [0, 1, 2]
    (batch,) = [span for span in ended() if span.name == "Shop batch"]
    first, second = [span for span in ended() if span.name == "Shop"]
    assert (batch.parent, batch.attributes["parlour.batch.size"]) == (first.context, 3)
    assert [link.context for link in batch.links] == [first.context, second.context]
    assert [link.context for link in second.links] == [batch.context]


def test_a_failure_is_named_in_every_callers_trace_but_not_quoted(ended):
    call_together({Trace(): "good", Trace(): "bad"})
    marks = [(span.status.is_ok, span.attributes["error.type"]) for span in ended()]
    assert marks == [(False, "Unavailable")] * 5
    assert "private" not in "".join(span.to_json() for span in ended())


def test_work_that_outlives_its_request_and_a_job_with_nothing_to_do_make_no_spans(ended):
    with tracing.begin("request") as request:
        pass
    request.child("late").end()
    with tracing.begin("idle") as job:
        job.drop_if_childless()
    assert [span.name for span in ended()] == ["request"]


def test_a_caller_is_charged_for_the_batch_ahead_as_waiting_and_for_its_own_as_work(pass_time):
    async def scenario():
        under_way, gate = asyncio.Event(), asyncio.Event()

        async def run(items):
            with Spending(RULES):
                under_way.set()
                await gate.wait()
                pass_time(1.5)
            return items

        async def request():
            stopwatch.start_stopwatch()
            await batcher.submit(None)
            return time_spent(3000)

        batcher = Batcher(run, most=10, linger_s=600)
        first = asyncio.create_task(request())
        await under_way.wait()
        later = [asyncio.create_task(request()) for _ in range(2)]
        await asyncio.sleep(0)
        gate.set()
        return await asyncio.gather(first, *later)

    spent = [(one["rules_ms"], one["waiting_ms"]) for one in run_async(scenario())]
    assert spent == [(1500, 0), (1500, 1500), (1500, 1500)]


def test_time_that_overlaps_counts_once_and_a_quick_request_has_no_breakdown(pass_time):
    async def scenario():
        stopwatch.start_stopwatch()
        pass_time(1)
        with Spending(SERVICES):
            pass_time(2)
            with Spending(DATABASE), Spending(DATABASE):
                pass_time(4)
            pass_time(8)
        return time_spent(15_000), time_spent(99)

    slow, quick = run_async(scenario())
    parts = {"rules_ms": 0, "database_ms": 4000, "services_ms": 10_000, "waiting_ms": 0}
    assert (slow, quick) == ({"ms": 15_000, "other_ms": 1000} | parts, {"ms": 99})
