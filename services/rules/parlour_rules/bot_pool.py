"""Bots think in niced processes of their own, so that they never hold up a player's move."""

import multiprocessing
import threading
import time
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from prometheus_client import Counter

from parlour_rules import thinking
from parlour_rules.bots import Level
from parlour_rules.engine import Seat

THOUGHTS = Counter("parlour_bot_moves", "Moves chosen by bots", ["level", "effort"])

_WAITING_EACH = 4
_THINK_UNTIL_S = 0.55
_WAIT_S = 0.7
_CHEAP_S = 0.005


class BotPool:
    def __init__(self, processes: int) -> None:
        self._processes = processes
        self.capacity = processes * _WAITING_EACH
        self._room = threading.BoundedSemaphore(self.capacity)
        self._replacing = threading.Lock()
        self._pool = self._new_pool()

    def _new_pool(self) -> ProcessPoolExecutor:
        # Spawned, since a process that uses gRPC must never fork. They start when first needed.
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self._processes, context, thinking.prepare)

    def suggest(self, state: bytes, pack_content: bytes, seat: Seat, level: Level) -> str:
        """A considered move if a process is free in time, and otherwise a cheap one."""
        if self._room.acquire(blocking=False):
            pool = self._pool
            try:
                until = time.monotonic() + _THINK_UNTIL_S
                thought = pool.submit(thinking.think, state, pack_content, seat, level, until)
                move = thought.result(_WAIT_S)
                THOUGHTS.labels(level, "full").inc()
                return move
            except TimeoutError:
                thought.cancel()
            except BrokenExecutor:
                with self._replacing:
                    if self._pool is pool:
                        self._pool = self._new_pool()
            finally:
                self._room.release()
        THOUGHTS.labels(level, "cheap").inc()
        return thinking.think(state, b"", seat, level, time.monotonic() + _CHEAP_S)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
