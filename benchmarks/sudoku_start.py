"""The CPU time that it takes to make a sudoku and prove it: `python -m benchmarks.sudoku_start`."""

import json
import statistics
import time

from parlour_rules.catalogue import referee
from parlour_rules.selfplay import seed_for

PUZZLES = 300


def start_ms(difficulty: str, number: int) -> float:
    options = json.dumps({"difficulty": difficulty})
    began = time.thread_time()
    referee.save(referee.start("sudoku", None, options, seed_for(number)).position)
    return 1000 * (time.thread_time() - began)


def row(difficulty: str) -> str:
    """Each puzzle is made in three separate passes, since other work only ever adds to its time."""
    passes = [[start_ms(difficulty, number) for number in range(PUZZLES)] for _ in range(3)]
    best = [min(times) for times in zip(*passes, strict=True)]
    every = [one for times in passes for one in times]
    figures = (statistics.median(best), p99(best), max(best), p99(every))
    return f"| {difficulty} | " + " | ".join(f"{figure:.1f}" for figure in figures) + " |"


def p99(times: list[float]) -> float:
    return statistics.quantiles(times, n=100)[98]


if __name__ == "__main__":
    print("| difficulty | median ms | p99 ms | most ms | p99 ms of single timings |")
    print("| --- " * 5 + "|")
    for difficulty in ("easy", "medium", "hard"):
        print(row(difficulty), flush=True)
