"""Durable moves a second, their latency and their CPU, at full load and then at half of it.

python -m benchmarks.load [--stack sqlite servers] [--game oware] [--tables 32] [--notified]
"""

import argparse

from benchmarks.tables import STACKS, Load, running

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stack", nargs="+", choices=STACKS, default=STACKS)
    parser.add_argument("--game", default="oware", help="a two-seat game without chance")
    parser.add_argument("--tables", type=int, default=32)
    parser.add_argument("--notified", action="store_true", help="both players hold streams")
    parser.add_argument("--seconds", type=float, default=15)
    given = parser.parse_args()
    for name in given.stack:
        with running(name) as platform:
            terms = (platform, given.game, given.tables, given.notified)
            full = Load(*terms).run(given.seconds)
            print(f"{name}, full load: {full}", flush=True)
            half = Load(*terms, rate=full.rate / 2).run(given.seconds)
            print(f"{name}, half load: {half}", flush=True)
