"""All that a seed decides outside Parlour's own code: time, chance, delays and failures."""

import asyncio
import random
import secrets
import sys
import time
from collections import Counter
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from parlour_common.errors import Unavailable
from tests.simulation.loop import SeededLoop

# Midnight in UTC comes during the storm.
_START_S = 1_800_057_600 - 2


class Weather:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.loop = SeededLoop(self.chance)
        self.stormy, self.failure_rate = False, 0
        self.failures = Counter()

    def storm(self):
        self.stormy, self.failure_rate = True, self.chance.choice([0, 0.01, 0.03, 0.08])

    def calm(self):
        self.stormy, self.failure_rate = False, 0

    def fails(self, what):
        failed = self.chance.random() < self.failure_rate
        self.failures[what] += failed
        return failed

    def delay_s(self):
        slow = self.chance.random() < 0.03
        return self.chance.random() * (0.15 if slow else 0.004)

    def moment_s(self):
        """How long until some point in a request that begins now."""
        return self.chance.random() * 0.03

    async def travel(self, what=None):
        """One leg of a round trip. If it is named, it can fail."""
        await asyncio.sleep(self.delay_s())
        if what and self.fails(what):
            raise Unavailable(f"simulated: {what}")

    @contextmanager
    def in_force(self):
        """Parlour's modules read the loop's clock, and draw from the seed."""
        loop, chance = self.loop, random.Random(self.chance.random())
        clock = SimpleNamespace(
            time=lambda: _START_S + loop.now,
            time_ns=self._time_ns,
            monotonic=loop.time,
            perf_counter=loop.time,
            thread_time=loop.time,
        )
        draws = SimpleNamespace(
            token_bytes=chance.randbytes,
            token_hex=lambda count: chance.randbytes(count).hex(),
            choice=chance.choice,
            randbelow=chance.randrange,
        )
        swaps = {
            "time": (time, clock),
            "monotonic": (time.monotonic, loop.time),
            "secrets": (secrets, draws),
        }
        random.seed(chance.random())
        with ExitStack() as patches:
            for module in [one for name, one in sys.modules.items() if name.startswith("parlour_")]:
                for name, (real, simulated) in swaps.items():
                    if vars(module).get(name) is real:
                        patches.enter_context(patch.object(module, name, simulated))
            yield

    def _time_ns(self):
        # Ids sort by the microsecond, and no real process makes two in one.
        self.loop.now += 2e-6
        return _START_S * 10**9 + int(self.loop.now * 1e9)
