"""The spans of gRPC calls, and the metadata that joins a caller's to its server's."""

from typing import Any

import grpc

from parlour_common import tracing
from parlour_common.rpc import REQUEST_ID

_STATUS = "rpc.response.status_code"
_OUR_FAULTS = (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.INTERNAL)


def client_span(service: str, request: object) -> tracing.Span:
    if not tracing.is_on():
        return tracing.NO_SPAN
    method = type(request).__name__.removesuffix("Request")
    span = tracing.current.get().child(f"{service} {method}", "client")
    span.set({"rpc.system.name": "grpc"})
    return span


def trace_metadata() -> tuple[tuple[str, str], ...]:
    return ((tracing.TRACEPARENT, tracing.traceparent()),) if tracing.is_on() else ()


def server_span(method: str, context: Any) -> tracing.Span:
    if not tracing.is_on():
        return tracing.NO_SPAN
    metadata = dict(context.invocation_metadata())
    # Parlour's own polling sends an empty traceparent or, if it has no traces, an empty id.
    if metadata.get(tracing.TRACEPARENT, metadata.get(REQUEST_ID)) == "":
        return tracing.NO_SPAN
    span = tracing.begin(method, "server", metadata.get(tracing.TRACEPARENT))
    span.set({"rpc.system.name": "grpc", "rpc.method": method})
    return span


def note_status(code: grpc.StatusCode) -> None:
    if (span := tracing.current.get()).recorded:
        span.set({_STATUS: code.name})
        if code is not grpc.StatusCode.OK:
            span.fail(code.name, code in _OUR_FAULTS)
