"""Work that runs beside a service's requests."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from contextvars import Context
from typing import Any

from prometheus_client import Counter, Histogram

from parlour_common.errors import Unavailable
from parlour_common.logs import log

# Prometheus keeps the label `job` for itself.
FAILURES = Counter("parlour_background_failures", "Background jobs that failed", ["work"])
LOOP_LAG = Histogram(
    "parlour_event_loop_lag_seconds",
    "How late the event loop woke a sleeper",
    buckets=(0.002, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)

# The loop keeps only weak references to its tasks.
_running: set[asyncio.Task[Any]] = set()


def spawn(job: str, work: Coroutine[Any, Any, object]) -> "asyncio.Task[bool]":
    """Runs `work` apart from the current request. A failure is logged and counted."""
    task = asyncio.create_task(_guarded(job, work), name=job, context=Context())
    _running.add(task)
    task.add_done_callback(_running.discard)
    return task


async def _guarded(job: str, work: Awaitable[object]) -> bool:
    try:
        await work
    except Unavailable as error:
        log.warning("job postponed", job=job, cause=str(error))
    except Exception:
        log.exception("job failed", job=job)
    else:
        return True
    FAILURES.labels(job).inc()
    return False


class Routine:
    """Repeats a step for ever: every `every_s`, and sooner when woken."""

    def __init__(self, job: str, step: Callable[[], Awaitable[object]], every_s: float) -> None:
        self._job = job
        self._step = step
        self._every_s = every_s
        self._woken = asyncio.Event()
        # A series that began at zero shows its first failure as a rise.
        FAILURES.labels(job)

    def wake(self) -> None:
        self._woken.set()

    def start(self) -> None:
        spawn(self._job, self._repeat())

    async def _repeat(self) -> None:
        while True:
            self._woken.clear()
            if not await _guarded(self._job, self._step()):
                await asyncio.sleep(0.5)
            with suppress(TimeoutError):
                async with asyncio.timeout(self._every_s):
                    await self._woken.wait()


def watch_loop_lag() -> None:
    async def sleep() -> None:
        began = time.monotonic()
        await asyncio.sleep(0.25)
        LOOP_LAG.observe(max(0, time.monotonic() - began - 0.25))

    Routine("loop lag", sleep, 0).start()
