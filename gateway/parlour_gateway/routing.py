"""Declares routes. A method's type hints both check its requests and describe it in OpenAPI.

Its parameters are `caller`, `query`, `body`, `last_event_id` and those in its path; all optional.
"""

from collections.abc import AsyncGenerator, Callable, Iterator
from enum import Enum
from inspect import getdoc
from typing import Any, TypeVar, get_type_hints

from msgspec import Struct

F = TypeVar("F", bound=Callable[..., Any])

JSON = "application/json"
PROBLEM_JSON = "application/problem+json"
EVENT_STREAM = "text/event-stream"


class Who(Enum):
    ANYONE = "No credential is needed."
    PUBLIC = "Needs the app's public key, or its secret key."
    SECRET = "Needs the app's secret key."
    PLAYER = "Needs a player's token, or the secret key acting as a player."
    MEMBER = "Needs a player's token, or the secret key."


class Answer(Struct):
    """An answer that is already encoded."""

    status: int
    body: bytes = b""
    media_type: str = JSON


class Found(Struct):
    """The answer of a route that creates, when it had no need to: 200, not 201."""

    value: object


class Stream(Struct):
    frames: AsyncGenerator[bytes, None]


class Route(Struct, kw_only=True):
    method: str
    path: str
    who: Who
    status: int
    most_bytes: int
    # What else it may answer, for OpenAPI: status to media type to type.
    also: dict[int, dict[str, Any]]
    name: str
    doc: str
    hints: dict[str, Any]

    @property
    def path_names(self) -> list[str]:
        return [part[1:-1] for part in self.path.split("/") if part.startswith("{")]


def route(
    line: str,
    who: Who,
    status: int = 200,
    *,
    most_bytes: int = 256 * 1024,
    also: dict[int, dict[str, Any]] | None = None,
) -> Callable[[F], F]:
    method, path = line.split()

    def declare(function: F) -> F:
        function.route = Route(  # type: ignore[attr-defined]
            method=method,
            path=path,
            who=who,
            status=status,
            most_bytes=most_bytes,
            also=also or {},
            name=function.__name__,
            doc=getdoc(function) or "",
            hints=get_type_hints(function, include_extras=True),
        )
        return function

    return declare


def routes_of(group: type) -> Iterator[Route]:
    return (member.route for member in vars(group).values() if hasattr(member, "route"))
