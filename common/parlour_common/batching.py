"""Lets calls that arrive together share one round trip."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from itertools import chain
from time import monotonic
from typing import Generic, TypeVar

from parlour_common import tracing
from parlour_common.logs import request_id
from parlour_common.stopwatch import WAITING, Stopwatch, count, stopwatches

In = TypeVar("In")
Out = TypeVar("Out")
# An item, its result, and its caller's request id, stopwatches and span.
_Call = tuple[In, asyncio.Future[Out], str, tuple[Stopwatch, ...], tracing.Span]


class Batcher(Generic[In, Out]):
    """While nothing is under way a call goes at once, so batching costs a quiet service no time.

    Otherwise it waits for a batch to come back, for `most` to gather, or for `linger_s`. While
    calls overlap, batches leave `gap_s` apart: many small ones would fill the core, and then any
    burst would queue. `run` gives a result for each item, and what it raises is raised to every
    caller in the batch.
    """

    def __init__(
        self,
        run: Callable[[list[In]], Awaitable[Sequence[Out]]],
        most: int,
        linger_s: float,
        gap_s: float = 0,
    ) -> None:
        self._run = run
        # For spans: the class that `run` is a method of.
        self._name = getattr(run, "__qualname__", "calls").partition(".")[0]
        self._most = most
        self._linger_s = linger_s
        self._gap_s = gap_s
        self._waiting: list[_Call[In, Out]] = []
        self._alarm: asyncio.Handle | None = None
        self._senders: set[asyncio.Task[None]] = set()

    def submit(self, item: In) -> "asyncio.Future[Out]":
        done: asyncio.Future[Out] = asyncio.get_running_loop().create_future()
        timing, span = stopwatches.get(), tracing.current.get().child(self._name)
        count(timing, WAITING, 1)
        self._waiting.append((item, done, request_id.get(), timing, span))
        if not self._senders or len(self._waiting) % self._most == 0:
            self._add_sender()
        elif self._alarm is None:
            self._linger()
        return done

    def _linger(self) -> None:
        self._alarm = asyncio.get_running_loop().call_later(self._linger_s, self._add_sender)

    def _add_sender(self) -> None:
        self._senders.add(asyncio.create_task(self._send_all()))

    async def _send_all(self) -> None:
        try:
            while batch := self._waiting[: self._most]:
                del self._waiting[: self._most]
                if self._alarm:
                    self._alarm.cancel()
                    self._alarm = None
                if self._waiting:
                    self._linger()
                next_at = monotonic() + self._gap_s
                await self._send(batch)
                if (len(batch) > 1 or self._waiting) and (early_s := next_at - monotonic()) > 0:
                    await asyncio.sleep(early_s)
        finally:
            self._senders.discard(asyncio.current_task())

    async def _send(self, batch: list[_Call[In, Out]]) -> None:
        items, waiters, requests, timings, spans = zip(*batch, strict=True)
        request_id.set(requests[0])
        # What the batch waits for, each of its callers does.
        stopwatches.set(timing := tuple(chain.from_iterable(timings)))
        try:
            with tracing.together(self._name, spans):
                results = await self._run(list(items))
        except Exception as error:
            for done in waiters:
                if not done.done():
                    done.set_exception(error)
            return
        finally:
            count(timing, WAITING, -1)
        for done, result in zip(waiters, results, strict=True):
            if not done.done():
                done.set_result(result)
