"""The spans of requests over HTTP and the socket. They name a route, never a path or a query."""

from flask import Flask, Response, request

from parlour_common import tracing

_SPAN = "parlour.span"


def trace_requests(app: Flask) -> None:
    """Call it before other hooks are added, so that they run inside the span."""
    if tracing.is_on():
        app.before_request(_begin)
        app.after_request(_note_answer)
        app.teardown_request(_end)


def _begin() -> None:
    rule = request.url_rule
    # The rest are pages, probes and scrapes.
    if rule and rule.rule.startswith("/v1/") and request.method != "OPTIONS":
        route = rule.rule.replace("<", "{").replace(">", "}")
        parent = request.environ.get("HTTP_TRACEPARENT")
        span = request.environ[_SPAN] = tracing.begin(f"{request.method} {route}", "server", parent)
        span.set({"http.request.method": request.method, "http.route": route})
        tracing.current.set(span)


def _note_answer(response: Response) -> Response:
    _note_status(request.environ.get(_SPAN, tracing.NO_SPAN), response.status_code)
    return response


def _end(error: BaseException | None) -> None:
    request.environ.pop(_SPAN, tracing.NO_SPAN).end(error)
    tracing.current.set(tracing.NO_SPAN)


def begin_frame(kind: str, frame: object) -> tracing.Span:
    """Each frame has a task of its own, in which its span stays the current one."""
    if not tracing.is_on():
        return tracing.NO_SPAN
    span = tracing.begin(f"socket {kind}", "server", getattr(frame, "traceparent", None))
    tracing.current.set(span)
    return span


def end_frame(span: tracing.Span, status: int) -> None:
    if span.recorded:
        _note_status(span, status)
        span.end()


def _note_status(span: tracing.Span, status: int) -> None:
    span.set({"http.response.status_code": status})
    if status >= 500:
        span.fail(str(status))
