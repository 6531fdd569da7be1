"""A stateless move's cost while a double is played: `python -m benchmarks.backgammon_doubles`."""

import statistics
from collections.abc import Iterator

import msgspec

from benchmarks.rules_speed import move_us
from parlour_rules.catalogue import referee
from parlour_rules.engine import Chance
from parlour_rules.selfplay import random_play, seed_for

MATCHES = 100


def costs(number: int) -> Iterator[float]:
    """Of each roll in a random match that is a double, and each move made with one."""
    position = referee.start("backgammon", None, "{}", seed_for(number)).position
    for seat, step in random_play(position, Chance(seed_for(-number))):
        one, other = step.position.state.roll
        if one == other:
            yield move_us(referee.save(position), seat, msgspec.json.encode(step.move))
        position = step.position


if __name__ == "__main__":
    found = [cost for number in range(MATCHES) for cost in costs(number)]
    median, p99 = statistics.median(found), statistics.quantiles(found, n=100)[98]
    print("| moves | median µs | p99 µs | most µs |\n" + "| --- " * 4 + "|")
    print(f"| {len(found)} | {median:.0f} | {p99:.0f} | {max(found):.0f} |")
