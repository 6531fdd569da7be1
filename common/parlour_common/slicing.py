"""Divides work that is too much for one call, message or transaction."""

from typing import TypeVar

T = TypeVar("T")


def slices(items: list[T], size: int) -> list[list[T]]:
    return [items[first : first + size] for first in range(0, len(items), size)]
