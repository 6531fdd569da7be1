"""Declares routes. A method's type hints both check its requests and describe it in OpenAPI.

Its parameters are `caller`, `speech`, `query`, `body`, `last_event_id`, `address` and those in its
path; all optional. One that takes `key` sees to idempotency itself.
"""

from collections.abc import Callable, Iterator
from inspect import getdoc
from typing import Any, TypeVar, get_args, get_type_hints

from msgspec import Struct

from parlour_gateway.access.admission import Lane
from parlour_gateway.access.authentication import Who
from parlour_gateway.access.scopes import Scope
from parlour_gateway.core.shapes import EventJson, Match
from parlour_gateway.features.streams.updates import Updates
from parlour_gateway.transports.decoding import MOST_BODY_BYTES

F = TypeVar("F", bound=Callable[..., Any])


class Route(Struct, kw_only=True):
    method: str
    path: str
    who: Who
    # What a key or a member of staff needs, unless it acts as a player.
    scope: Scope
    status: int
    most_bytes: int
    lane: Lane | None
    # What else it may answer, for OpenAPI: status to media type to type.
    also: dict[int, dict[str, Any]]
    name: str
    doc: str
    hints: dict[str, Any]

    @property
    def streams(self) -> bool:
        answers = self.hints["return"]
        return Updates in (answers, *get_args(answers))

    @property
    def tells(self) -> bool:
        """Whether it gives a match or its events, which can come with words."""
        answers = self.hints["return"]
        return self.streams or not {Match, EventJson}.isdisjoint((answers, *get_args(answers)))

    @property
    def query_names(self) -> tuple[str, ...]:
        own = getattr(self.hints.get("query"), "__struct_encode_fields__", ())
        return (*own, "access_token") if self.streams else own

    @property
    def path_names(self) -> list[str]:
        return [part[1:-1] for part in self.path.split("/") if part.startswith("{")]


def route(
    line: str,
    who: Who | Scope,
    status: int = 200,
    *,
    scope: Scope | None = None,
    most_bytes: int = MOST_BODY_BYTES,
    lane: Lane | None = None,
    also: dict[int, dict[str, Any]] | None = None,
) -> Callable[[F], F]:
    """A scope in place of `who` keeps a route for the keys and staff that have it."""
    method, path = line.split()
    if isinstance(who, Scope):
        allowed, needed = Who.SECRET, who
    else:
        assert who is not Who.SECRET, "name its scope"
        allowed, needed = who, scope or (Scope.READ if method == "GET" else Scope.PLAY)

    def declare(function: F) -> F:
        function.route = Route(  # type: ignore[attr-defined]
            method=method,
            path=path,
            who=allowed,
            scope=needed,
            status=status,
            most_bytes=most_bytes,
            lane=lane,
            also=also or {},
            name=function.__name__,
            doc=getdoc(function) or "",
            hints=get_type_hints(function, include_extras=True),
        )
        return function

    return declare


def routes_of(group: type) -> Iterator[Route]:
    return (member.route for member in vars(group).values() if hasattr(member, "route"))
