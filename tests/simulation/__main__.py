"""python -m tests.simulation [--seeds N] [--first SEED]: exits 1 at the first seed that fails."""

import argparse
import sys
import traceback
from collections import Counter

from tests.simulation.planted import BUGS, plant
from tests.simulation.running import simulation
from tests.simulation.themes import THEMES


def main():
    parser = argparse.ArgumentParser("python -m tests.simulation", description=__doc__)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--stack", choices=["sqlite", "servers"], default="sqlite")
    parser.add_argument("--plant", choices=BUGS, help="a bug, which should be caught")
    parser.add_argument("--theme", choices=THEMES, help="for every seed, in place of its own")
    given = parser.parse_args()
    if given.plant:
        plant(given.plant)
    counts = Counter()
    with simulation(given.stack) as run:
        for seed in range(given.first, given.first + given.seeds):
            try:
                report = run(seed, given.theme)
                wrong = report.wrong
            except Exception:
                wrong = [traceback.format_exc()]
            if wrong:
                print(f"Seed {seed} fails. To see it again, add: --first {seed} --seeds 1")
                print(*wrong[:10], sep="\n")
                return 1
            counts += report.counts
            if (done := seed - given.first + 1) % 500 == 0:
                print(f"{done} seeds so far", file=sys.stderr, flush=True)
    print(f"{given.seeds} seeds passed. The last showed {report.digest}.")
    print(*(f"{kind}: {times}" for kind, times in sorted(counts.items())), sep="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
