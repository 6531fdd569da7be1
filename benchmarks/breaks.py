"""The cost of simulating a full-power break in pool and carrom, and of a ball at ten pins.

python -m benchmarks.breaks [--shots 1000]

Each shot is timed once, in CPU time, from the move to the new state and its events.
"""

import argparse
import statistics
import time
from collections.abc import Callable

import msgspec

from parlour_rules.catalogue import referee
from parlour_rules.engine import Chance, Move
from parlour_rules.games.aim.bowling import Roll
from parlour_rules.games.aim.carrom import Flick
from parlour_rules.games.aim.discs import Paths
from parlour_rules.games.aim.pool import Shoot
from parlour_rules.selfplay import seed_for


def pool_break(chance: Chance) -> Move:
    """Within 1% of straight."""
    return Shoot(100_000, chance.between(-1000, 1000), 1000)


def carrom_break(chance: Chance) -> Move:
    """At the queen, from anywhere on the baseline."""
    x = chance.between(150, 590)
    return Flick(x, 370 - x, 370 - 118, 1000)


def first_ball(chance: Chance) -> Move:
    """Straight, at the head pin or either pocket."""
    return Roll(chance.between(-100, 100), 0, 1, 1000, 0)


BREAKS: dict[str, Callable[[Chance], Move]] = {
    "pool": pool_break,
    "carrom": carrom_break,
    "bowling": first_ball,
}


def row(game: str, shots: int) -> str:
    chance = Chance(seed_for("breaks"))
    times, sizes, contacts = [], [], []
    for number in range(shots):
        position = referee.start(game, None, "{}", seed_for(number)).position
        move = BREAKS[game](chance)
        began = time.thread_time()
        _, events = position.game.apply(position.state, 0, move, chance)
        times.append(1000 * (time.thread_time() - began))
        paths = next(event for event in events if isinstance(event, Paths))
        sizes.append((len(msgspec.json.encode(paths.paths)), len(msgspec.json.encode(paths))))
        contacts.append(len(paths.contacts))
    cells = [f"{statistics.median(times):.1f}", f"{statistics.quantiles(times, n=100)[98]:.1f}"]
    for counts in (*zip(*sizes, strict=True), contacts):
        cells.append(f"{statistics.median(counts):.0f} ({max(counts)})")
    return f"| {game} | {' | '.join(cells)} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shots", type=int, default=1000)
    shots = parser.parse_args().shots
    print("| game | median ms | p99 ms | bytes of paths (most) | of the event | contacts |")
    print("| --- " * 6 + "|")
    for game in BREAKS:
        print(row(game, shots), flush=True)
