"""Plays solo games by following every hint, beside random play from the same seeds.

python -m benchmarks.hints GAME [GAME ...] [--runs 10] [--moves 1000] [--options '{"rows": 7}']

A run that is still open after `--moves` moves resigns, and keeps its score.
"""

import argparse
import statistics
from collections import Counter

from benchmarks.bots import play


def row(game: str, level: str, runs: int, moves: int, options: str) -> str:
    thoughts: dict[str, list[float]] = {}
    results = [play(game, [level], options, number, thoughts, moves) for number in range(runs)]
    scores = [result.scores[0] or 0 for result in results]
    reasons = Counter(result.reason for result in results)
    endings = ", ".join(f"{count} {reason}" for reason, count in reasons.most_common())
    times = thoughts[level]
    return (
        f"| {game} | {level} | {statistics.median(scores):.0f} | {min(scores)} to {max(scores)} "
        f"| {endings} | {1000 * statistics.mean(times):.1f} | {1000 * max(times):.0f} |"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="+")
    parser.add_argument("--levels", nargs="+", default=["hard", "random"])
    parser.add_argument("--runs", type=int, default=10)
    parser.add_argument("--moves", type=int, default=1000)
    parser.add_argument("--options", default="{}")
    given = parser.parse_args()
    print("| game | player | median score | range | endings | mean ms | most ms |")
    print("| --- " * 7 + "|")
    for game in given.game:
        for level in given.levels:
            print(row(game, level, given.runs, given.moves, given.options), flush=True)
