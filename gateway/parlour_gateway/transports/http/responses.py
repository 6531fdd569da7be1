"""Turns answers, problems and streams into Flask's responses."""

from flask import Response, request

from parlour_gateway.base.answers import JSON_LINES, Answer, Download, problem_answer
from parlour_gateway.base.problems import Problem
from parlour_gateway.features.streams.updates import Updates
from parlour_gateway.transports.http.bridge import DOWNLOAD, STREAM
from parlour_gateway.transports.http.loop_flask import PlainResponse

EVENT_STREAM = "text/event-stream"

_NO_STORE = [("Cache-Control", "no-store")]
# This stops nginx from holding events back.
_STREAM_HEADERS = [*_NO_STORE, ("X-Accel-Buffering", "no")]


def respond(answer: Answer) -> Response:
    return PlainResponse(answer.body, answer.status, _NO_STORE, content_type=answer.media_type)


def refuse(problem: Problem) -> Response:
    response = respond(problem_answer(problem))
    if problem.retry_s:
        response.headers["Retry-After"] = str(problem.retry_s)
    if problem.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def stream(updates: Updates) -> Response:
    request.environ[STREAM] = updates
    return Response(iter(()), 200, _STREAM_HEADERS, content_type=EVENT_STREAM)


def download(answer: Download) -> Response:
    request.environ[DOWNLOAD] = answer
    return Response(iter(()), 200, _STREAM_HEADERS, content_type=JSON_LINES)


def come_back(refusal: Response) -> Response:
    """An `EventSource` gives up for good on any status but 200, and reconnects after an end."""
    retry_ms = 1000 * int(refusal.headers.get("Retry-After", 1))
    body = b"retry: %d\n: %s\n\n" % (retry_ms, refusal.get_data())
    return respond(Answer(200, body, EVENT_STREAM))
