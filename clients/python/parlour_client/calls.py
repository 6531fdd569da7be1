"""What the client's methods are written with."""

from collections.abc import Iterator
from typing import Any, TypeVar, cast
from urllib.parse import quote

from parlour_client.transport import Query, Transport

Shape = TypeVar("Shape")


def route(*parts: str) -> str:
    return "/v1/" + "/".join(quote(part, safe="") for part in parts)


def given(**fields: object) -> dict[str, object]:
    """Without those that are None, which an older server would not know."""
    return {name: value for name, value in fields.items() if value is not None}


class Calls(Transport):
    def _get(self, shape: type[Shape], path: str, query: Query | None = None) -> Shape:
        return cast(Shape, self.request("GET", path, query=query))

    def _put(self, shape: type[Shape], path: str, body: object = None) -> Shape:
        return cast(Shape, self.request("PUT", path, body))

    def _post(
        self,
        shape: type[Shape],
        path: str,
        body: object = None,
        query: Query | None = None,
        key: str | None = None,
    ) -> Shape:
        return cast(Shape, self.request("POST", path, body, query=query, idempotency_key=key))

    def _rows(self, path: str, query: Query | None = None) -> Iterator[Any]:
        cursor = None
        while True:
            page = self.request("GET", path, query={**(query or {}), "cursor": cursor})
            yield from page["data"]
            if not (cursor := page["next"]):
                return
