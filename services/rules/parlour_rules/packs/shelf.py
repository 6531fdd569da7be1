"""Finds packs: the built-in ones, and those that callers have sent lately."""

from typing import Any

from parlour_rules.engine.errors import PackNeeded


class PackShelf:
    def named(self, name: str) -> Any:
        return None

    def hashed(self, hash: str) -> Any:
        raise PackNeeded(hash)

    def keep(self, content: bytes) -> Any:
        raise NotImplementedError
