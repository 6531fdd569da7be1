"""The CPU that a move takes with traces off and on, against an earlier commit's.

python -m benchmarks.traces --base COMMIT [--transport http] [--rounds 50]

In each short round, HEAD and the base take the same load at the same time, so that the machine's
changing speed cancels out. Rounds with traces off and on are interleaved.
"""

import argparse
import asyncio
import math
import os
import random
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import mean, stdev

import uvloop

from benchmarks.players import TRANSPORTS
from benchmarks.tables import Load, summary
from parlour_cli.databases import migrate
from tests.support.collector import Collector
from tests.support.running import Serve
from tests.support.stacks import stack

_ROOT = Path(__file__).parent.parent
_WARM_UP_S = 0.5
# The cost of traces that are on is large, and so takes fewer rounds to see.
_ON_EVERY = 5


def _source_of(commit: str, folder: Path) -> dict[str, str]:
    """The variables with which a process runs that commit's code."""
    tar = subprocess.run(["git", "archive", commit], cwd=_ROOT, capture_output=True, check=True)
    subprocess.run(["tar", "x"], cwd=folder, input=tar.stdout, check=True)
    packages = [folder / name for name in ("cli", "common", "gateway", "protos")]
    return {"PYTHONPATH": os.pathsep.join(map(str, [*packages, *folder.glob("services/*")]))}


def _change(ratios: list[float]) -> str:
    logs = list(map(math.log, ratios))
    error = 2 * stdev(logs) / math.sqrt(len(logs))
    low, middle, high = (math.expm1(mean(logs) + one) for one in (-error, 0, error))
    return f"{middle:+.1%} (two standard errors: {low:+.1%} to {high:+.1%}; {len(logs)} rounds)"


async def _beside(base: Serve, rival: Serve, given: argparse.Namespace) -> tuple[float, float]:
    """The CPU for a move on each, in µs. Either may start first."""
    loads = [Load(one, transport=given.transport) for one in random.sample([base, rival], 2)]
    figures = await asyncio.gather(*(one.measure(given.seconds, _WARM_UP_S) for one in loads))
    costs = {load.platform: one.cpu_us for load, one in zip(loads, figures, strict=True)}
    return costs[base], costs[rival]


def measure(given: argparse.Namespace) -> None:
    with ExitStack() as exits:

        def new_folder() -> Path:
            return Path(exits.enter_context(tempfile.TemporaryDirectory()))

        def serve(more: dict[str, str]) -> Serve:
            folder = new_folder()
            variables = exits.enter_context(stack("sqlite", folder, webhook_allow="127.0.0.1"))
            platform = Serve(variables | more, folder)
            # This code makes each round's app, and so needs its own tables.
            migrate(platform.settings)
            return exits.enter_context(platform)

        collector, head = exits.enter_context(Collector()), _source_of("HEAD", new_folder())
        a_tenth = {"traces_sampler": "parentbased_traceidratio", "traces_sampler_arg": 0.1}
        base = serve(_source_of(given.base, new_folder()))
        rivals = {
            "off": serve(head),
            "a tenth sampled": serve(head | collector.variables(**a_tenth)),
            "all sampled": serve(head | collector.variables()),
        }
        rounds: dict[str, list[tuple[float, float]]] = {name: [] for name in rivals}
        for number in range(given.rounds + 1):
            for name in ["off"] if number % _ON_EVERY else rivals:
                rounds[name].append(uvloop.run(_beside(base, rivals[name], given)))
        # The first round loads code.
        for name, (_, *pairs) in rounds.items():
            theirs, ours = (summary(list(one), "µs") for one in zip(*pairs, strict=True))
            change = _change([cost / base_cost for base_cost, cost in pairs])
            dropped = "; the SDK complained" * ("tracing trouble" in rivals[name].logs())
            print(f"{name}: {ours} a move against {theirs}: {change}{dropped}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--base", required=True, help="the commit to compare HEAD with")
    parser.add_argument("--transport", choices=TRANSPORTS, default="socket")
    parser.add_argument("--seconds", type=float, default=1)
    parser.add_argument("--rounds", type=int, default=50)
    measure(parser.parse_args())
