"""Spans that OpenTelemetry records."""

from opentelemetry import trace
from opentelemetry.context import Context
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from parlour_common.errors import Unavailable
from parlour_common.tracing.spans import NO_SPAN, TRACEPARENT, Attributes, Kind, Span

_W3C = TraceContextTextMapPropagator()
# The propagator logs any that is longer, and anyone can send one.
_LONGEST_TRACEPARENT = 512


def begin_with(tracer: trace.Tracer, name: str, kind: Kind, parent: str) -> Span:
    """A `parent` that is not a traceparent is ignored."""
    return _start(tracer, name, kind, _W3C.extract({TRACEPARENT: parent[:_LONGEST_TRACEPARENT]}))


def _start(tracer: trace.Tracer, name: str, kind: Kind, parent: Context) -> Span:
    span = tracer.start_span(name, parent, trace.SpanKind[kind.upper()])
    ids = span.get_span_context()
    traceparent = f"00-{ids.trace_id:032x}-{ids.span_id:016x}-{ids.trace_flags:02x}"
    return _Recorded(traceparent, tracer, span) if span.is_recording() else Span(traceparent)


class _Recorded(Span):
    recorded = True

    def __init__(self, traceparent: str, tracer: trace.Tracer, span: trace.Span) -> None:
        super().__init__(traceparent)
        self._tracer = tracer
        self._span = span
        self._takes_children = self._wanted = True
        self._failed = False

    def child(self, name: str, kind: Kind = "internal") -> Span:
        if not self._takes_children:
            return NO_SPAN
        self._wanted = True
        return _start(self._tracer, name, kind, trace.set_span_in_context(self._span, Context()))

    def set(self, attributes: Attributes) -> None:
        self._span.set_attributes(attributes)

    def link(self, other: Span) -> None:
        if isinstance(other, _Recorded):
            self._span.add_link(other._span.get_span_context())

    def fail(self, cause: str, ours: bool = True) -> None:
        if not self._failed:
            self._failed = True
            self._span.set_attribute("error.type", cause)
            if ours:
                self._span.set_status(trace.StatusCode.ERROR)

    def refuse_children(self) -> None:
        self._takes_children = False

    def drop_if_childless(self) -> None:
        self._wanted = False

    def end(self, error: BaseException | None = None) -> None:
        # A task that a request started, such as a subscription, can outlive it.
        self._takes_children = False
        if error is not None:
            # Only its class: the text may quote a value. Most others are refusals or lost races.
            self.fail(type(error).__name__, isinstance(error, Unavailable))
        # The SDK exports a span only when it ends.
        if self._wanted or self._failed:
            self._span.end()
