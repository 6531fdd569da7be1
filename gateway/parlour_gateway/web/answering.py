"""Turns answers and failures into HTTP responses."""

from collections.abc import Iterable
from http import HTTPStatus

import grpc
import msgspec
from flask import Response

from parlour_common.errors import Unavailable
from parlour_common.logs import log, request_id
from parlour_common.rpc import Refused
from parlour_gateway.problems import Problem, invalid
from parlour_gateway.routing import PROBLEM_JSON, Answer

NO_STORE = ("Cache-Control", "no-store")


def respond(answer: Answer, headers: Iterable[tuple[str, str]] = ()) -> Response:
    all_headers = [("Content-Type", answer.media_type), NO_STORE, *headers]
    return Response(answer.body, answer.status, all_headers)


def as_problem(error: Exception) -> Problem:
    if isinstance(error, Problem):
        return error
    if isinstance(error, Refused) and error.code is grpc.StatusCode.INVALID_ARGUMENT:
        return invalid(error.field, error.detail)
    if isinstance(error, Unavailable):
        log.warning("request postponed", cause=str(error))
        detail = "Part of the platform is not answering. Send the same request again shortly."
        return Problem(503, "unavailable", detail, retry_s=1)
    log.error("request failed", exc_info=error)
    return Problem(500, "internal", "Parlour failed. Give the operator this `request_id`.")


def problem_answer(problem: Problem) -> Answer:
    body = {
        "type": "about:blank",
        "title": HTTPStatus(problem.status).phrase,
        "status": problem.status,
        "code": problem.code,
        "detail": problem.detail,
        "request_id": request_id.get(),
        **problem.extra,
    }
    return Answer(problem.status, msgspec.json.encode(body), PROBLEM_JSON)


def refuse(problem: Problem) -> Response:
    headers = [("Retry-After", str(problem.retry_s))] if problem.retry_s else []
    if problem.status == 401:
        headers.append(("WWW-Authenticate", "Bearer"))
    return respond(problem_answer(problem), headers)
