"""The memory that both built-in word lists take together: `python -m benchmarks.word_lists`."""

import gc
import os
import time
import tracemalloc
from pathlib import Path

from parlour_rules.packs.shelf import PackShelf

TARGET_MB = 30
MB = 1_000_000


def loaded() -> PackShelf:
    shelf = PackShelf()
    for name in ("words-en", "words-yo"):
        shelf.named(name)
    gc.collect()
    return shelf


def resident() -> int:
    """Linux only."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


if __name__ == "__main__":
    # Untraced first: tracing takes memory and time of its own.
    before, began = resident(), time.process_time()
    shelves = [loaded()]
    seconds, grown = time.process_time() - began, resident() - before
    tracemalloc.start()
    shelves.append(loaded())
    held, peak = tracemalloc.get_traced_memory()
    print("| held MB | process growth MB | peak while loading MB | CPU s to load | target MB |")
    print("| --- " * 5 + "|")
    figures = " | ".join(f"{size / MB:.1f}" for size in (held, grown, peak))
    print(f"| {figures} | {seconds:.2f} | {TARGET_MB} |")
