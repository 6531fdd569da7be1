"""Lets only so many callers with the same key go on at once. The rest wait, in order."""

import asyncio
from typing import Literal
from weakref import WeakValueDictionary

from parlour_common.stopwatch import WAITING, Spending


class _Turns(asyncio.Semaphore):
    async def acquire(self) -> Literal[True]:
        with Spending(WAITING):
            return await super().acquire()


class TurnTaking:
    def __init__(self, at_once: int = 1) -> None:
        self._at_once = at_once
        self._by_key: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    def of(self, key: str) -> asyncio.Semaphore:
        if (turns := self._by_key.get(key)) is None:
            turns = self._by_key[key] = _Turns(self._at_once)
        return turns
