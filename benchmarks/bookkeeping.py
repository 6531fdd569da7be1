"""What the stopwatch and unrecorded spans add to a move, apart from the rest of its work.

python -m benchmarks.bookkeeping --base COMMIT

A request goes through two batchers that do no work: HEAD's, with all that a move does for its
stopwatch and spans, and then the base's, with none of it. Each figure is the best of its rounds.
"""

import argparse
import asyncio
import subprocess
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import uvloop

from parlour_common import tracing
from parlour_common.batching import Batcher
from parlour_common.database.traces import database_span
from parlour_common.rpc.traces import client_span, note_status, server_span, trace_metadata
from parlour_common.stopwatch import DATABASE, RULES, Spending, start_stopwatch, time_spent
from parlour_gateway.transports.traces import begin_frame, end_frame

Move = Callable[[], Awaitable[None]]
_ROUNDS, _MOVES = 30, 800


def _bare(commit: str) -> Move:
    command = ["git", "show", f"{commit}:common/parlour_common/batching.py"]
    module: dict[str, Any] = {"__name__": "base"}
    exec(subprocess.check_output(command, cwd=Path(__file__).parent), module)

    async def run(items: list[None]) -> list[None]:
        return items

    batchers = [module["Batcher"](run, 32, 1) for _ in range(2)]

    async def move() -> None:
        for batcher in batchers:
            await batcher.submit(None)

    return move


def _kept() -> Move:
    async def apply(items: list[None]) -> list[None]:
        with Spending(RULES), client_span("rules", items), server_span("Batch", None):
            trace_metadata()
            note_status(None)
        return items

    async def commit(items: list[None]) -> list[None]:
        with Spending(DATABASE), database_span("sqlite", "write"):
            return items

    batchers = [Batcher(run, 32, 1) for run in (apply, commit)]

    async def move() -> None:
        start_stopwatch()
        span = begin_frame("move", None)
        tracing.traceparent()
        for batcher in batchers:
            await batcher.submit(None)
        time_spent(1.0)
        end_frame(span, 200)

    return move


async def _cpu_us(move: Move, together: int) -> float:
    began = time.process_time()
    for _ in range(_MOVES // together):
        await asyncio.gather(*(move() for _ in range(together)))
    return 1e6 * (time.process_time() - began) / _MOVES


async def measure(commit: str) -> None:
    moves = _bare(commit), _kept()
    for together in (1, 8):
        rounds = [[await _cpu_us(move, together) for move in moves] for _ in range(_ROUNDS)]
        bare, kept = map(min, zip(*rounds, strict=True))
        print(f"in batches of {together}: {kept - bare:.1f} µs more a move")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--base", required=True, help="a commit from before traces")
    uvloop.run(measure(parser.parse_args().base))
