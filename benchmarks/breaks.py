"""The cost of simulating a full-power break in pool and carrom, and of a ball at ten pins.

python -m benchmarks.breaks [--shots 1000]

Each shot is timed once, in CPU time, from the move to the new state and its events. The last row
is the worst case: a setup made to reach the limit on contacts.
"""

import argparse
import json
import statistics
import time
from collections.abc import Callable

import msgspec

from parlour_rules.catalogue import referee
from parlour_rules.engine import Chance, Move
from parlour_rules.games.aim.bowling import Roll
from parlour_rules.games.aim.carrom import Flick
from parlour_rules.games.aim.carrom_board import BOARD
from parlour_rules.games.aim.discs import Paths
from parlour_rules.games.aim.pool import Shoot
from parlour_rules.games.aim.tabletop import Layout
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


def crowded_flick() -> tuple[Layout, Flick]:
    """Every coin squeezed into one column against the far wall, and the striker driven into it."""
    coins = {coin: (370, 726 - 30 * place) for place, coin in enumerate(BOARD.names[1:])}
    return coins, Flick(370, 0, 1, 1000)


def row(
    name: str, game: str, shot: Callable[[Chance], Move], shots: int, setup: object = None
) -> str:
    chance = Chance(seed_for("breaks"))
    options = json.dumps({"setup": setup})
    times, sizes, contacts = [], [], []
    for number in range(shots):
        position = referee.start(game, None, options, seed_for(number)).position
        move = shot(chance)
        began = time.thread_time()
        _, events = position.game.apply(position.state, 0, move, chance)
        times.append(1000 * (time.thread_time() - began))
        paths = next(event for event in events if isinstance(event, Paths))
        sizes.append((len(msgspec.json.encode(paths.paths)), len(msgspec.json.encode(paths))))
        contacts.append(len(paths.contacts))
    cells = [f"{statistics.median(times):.1f}", f"{sorted(times)[len(times) * 99 // 100]:.1f}"]
    for counts in (*zip(*sizes, strict=True), contacts):
        cells.append(f"{statistics.median(counts):.0f} ({max(counts)})")
    return f"| {name} | {' | '.join(cells)} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shots", type=int, default=1000)
    shots = parser.parse_args().shots
    print("| shot | median ms | p99 ms | bytes of paths (most) | of the event | contacts |")
    print("| --- " * 6 + "|")
    print(row("pool break", "pool", pool_break, shots))
    print(row("carrom break", "carrom", carrom_break, shots))
    print(row("bowling, first ball", "bowling", first_ball, shots))
    coins, flick = crowded_flick()
    print(row("carrom, jammed", "carrom", lambda _: flick, 10, {"coins": coins}))
