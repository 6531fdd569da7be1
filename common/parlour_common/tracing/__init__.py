"""Traces. Only `starting` loads OpenTelemetry, and only when they are on.

A span takes names, ids and numbers: never a URL, a payload or an exception's text.
"""

from parlour_common.tracing.spans import (
    NO_SPAN,
    TRACEPARENT,
    Span,
    begin,
    current,
    is_on,
    resume,
    together,
    traceparent,
)

__all__ = [
    "NO_SPAN",
    "TRACEPARENT",
    "Span",
    "begin",
    "current",
    "is_on",
    "resume",
    "together",
    "traceparent",
]
