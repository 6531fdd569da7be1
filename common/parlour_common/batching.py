"""Lets calls that arrive together share one round trip."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

In = TypeVar("In")
Out = TypeVar("Out")


class Batcher(Generic[In, Out]):
    """While nothing is under way a call goes at once, so batching costs a quiet service no time.

    Otherwise it waits for a batch to come back, for `most` to gather, or for `linger_s`. `run`
    gives a result for each item, and what it raises is raised to every caller in the batch.
    """

    def __init__(
        self, run: Callable[[list[In]], Awaitable[Sequence[Out]]], most: int, linger_s: float
    ) -> None:
        self._run = run
        self._most = most
        self._linger_s = linger_s
        self._waiting: list[tuple[In, asyncio.Future[Out]]] = []
        self._alarm: asyncio.Handle | None = None
        self._under_way: set[asyncio.Task[None]] = set()

    def submit(self, item: In) -> "asyncio.Future[Out]":
        loop = asyncio.get_running_loop()
        done: asyncio.Future[Out] = loop.create_future()
        self._waiting.append((item, done))
        if len(self._waiting) >= self._most:
            self._flush()
        elif self._alarm is None and self._under_way:
            self._alarm = loop.call_later(self._linger_s, self._flush)
        elif self._alarm is None:
            self._alarm = loop.call_soon(self._flush)
        return done

    def _flush(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        batch, self._waiting, self._alarm = self._waiting, [], None
        if batch:
            task = asyncio.create_task(self._send(batch))
            self._under_way.add(task)
            task.add_done_callback(self._came_back)

    def _came_back(self, task: "asyncio.Task[None]") -> None:
        self._under_way.discard(task)
        self._flush()

    async def _send(self, batch: list[tuple[In, "asyncio.Future[Out]"]]) -> None:
        try:
            results = await self._run([item for item, _ in batch])
        except Exception as error:
            for _, done in batch:
                if not done.done():
                    done.set_exception(error)
            return
        for (_, done), result in zip(batch, results, strict=True):
            if not done.done():
                done.set_result(result)
