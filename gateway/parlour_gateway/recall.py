"""Remembers rows that nearly every request needs."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from time import monotonic
from typing import Generic, TypeVar

from parlour_common.news import News

T = TypeVar("T")

FORGET = "forget"
# A change is also announced, so this is how stale a row can be only when that news is lost.
_FRESH_S = 1


class Recall(Generic[T]):
    def __init__(self, news: News, load: Callable[[list[str]], Awaitable[Mapping[str, T]]]) -> None:
        self._load = load
        self._known: dict[str, T] = {}
        self._until = 0.0
        news.listen(FORGET, self._forget)

    def _forget(self, key: str) -> None:
        # A new dictionary, so that a load now under way cannot put the old row back.
        self._known = {name: row for name, row in self._known.items() if name != key}

    async def one(self, key: str) -> T | None:
        return (await self.many([key])).get(key)

    async def many(self, keys: Iterable[str]) -> Mapping[str, T]:
        """A mapping that has, among others, each of `keys` that exists."""
        if (now := monotonic()) > self._until:
            self._known, self._until = {}, now + _FRESH_S
        known = self._known
        if missing := [key for key in keys if key not in known]:
            known.update(await self._load(missing))
        return known
