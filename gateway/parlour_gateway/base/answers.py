"""What a request comes to, in the form that every transport shares: a status and a body."""

from collections.abc import AsyncGenerator
from http import HTTPStatus

import grpc
import msgspec
from msgspec import Struct

from parlour_common.errors import Unavailable
from parlour_common.logs import log, request_id
from parlour_common.rpc import Refused
from parlour_gateway.base.problems import GameMissing, Problem, invalid

JSON = "application/json"
JSON_LINES = "application/x-ndjson"
PROBLEM_JSON = "application/problem+json"

# The failures that `as_problem` can explain. Any other is a fault in Parlour.
FORESEEN = (Problem, Refused, Unavailable)


class Answer(Struct):
    """An answer that is already encoded."""

    status: int
    body: bytes = b""
    media_type: str = JSON


class Download(Struct):
    """An answer of any size, made as it is sent. Its caller has taken the first, empty, chunk."""

    chunks: AsyncGenerator[bytes, None]


class Found(Struct):
    """The answer of a request that creates, when it had no need to: 200, not 201."""

    value: object


def as_answer(value: object, status: int) -> Answer:
    if isinstance(value, Answer):
        return value
    if isinstance(value, Found):
        value, status = value.value, 200
    return Answer(status, b"" if value is None else msgspec.json.encode(value))


def internal_error() -> Problem:
    return Problem(500, "internal", "Parlour failed. Give the operator this `request_id`.")


def as_problem(error: Exception) -> Problem:
    if isinstance(error, Problem):
        return error
    if isinstance(error, Refused) and error.code is grpc.StatusCode.INVALID_ARGUMENT:
        return invalid(error.field, error.detail)
    if isinstance(error, GameMissing):
        detail = "This game is not installed. Its matches go on if the operator puts it back."
        return Problem(503, "game_unavailable", detail, retry_s=5)
    if isinstance(error, Unavailable):
        log.warning("request postponed", cause=str(error))
        detail = "Part of the platform is not answering. Send the same request again shortly."
        return Problem(503, "unavailable", detail, retry_s=1)
    log.error("request failed", exc_info=error)
    return internal_error()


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
