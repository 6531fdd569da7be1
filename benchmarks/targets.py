"""Prints figures beside their targets."""

import sys
import time
from collections.abc import Callable, Sequence
from typing import Any

from benchmarks.tables import percentile, running, spread
from tests.support.api import Caller
from tests.support.running import Platform


def report(name: str, seconds: list[float], target_s: float) -> bool:
    """Whether the p99 is within the target."""
    met = percentile(seconds, 0.99) < target_s
    figure = f"{spread(seconds)} of {len(seconds):,}" if seconds[1:] else f"{seconds[0]:.2f} s"
    target = f"{target_s:g} s" if target_s >= 1 else f"{1000 * target_s:g} ms"
    print(f"  {name:38} {figure:42} target {target}{'' if met else ': MISSED'}", flush=True)
    return met


def timed(caller: Caller, path: str, is_right: Callable[[Any], bool], times: int) -> list[float]:
    """Every answer is checked, once the clock has stopped."""
    seconds = []
    for _ in range(times):
        began = time.perf_counter()
        answer = caller.get(path)
        seconds.append(time.perf_counter() - began)
        assert is_right(answer), f"{path} gave {str(answer)[:1000]}"
    return seconds


def judge(stacks: Sequence[str], measure: Callable[[Platform], bool]) -> None:
    """Exits 1 unless every target is met on every stack."""
    met = []
    for name in stacks:
        print(name)
        with running(name) as platform:
            met.append(measure(platform))
    sys.exit(0 if all(met) else 1)
