"""python -m drill [--short]: exits 1 if anything was lost, or any target was missed."""

import argparse
import shutil
import signal
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from time import monotonic

import uvloop

from drill.audit import FED
from drill.faults import all_faults, short_faults
from drill.operations import CARRIED, MIX
from drill.rewind import REWIND
from drill.running import Drill, Outcome, Report
from drill.servers import missing_programs
from drill.site import running_site
from drill.usage import Usage

RESUME_S = 10

_ROW = "{:26}{:>7}{:>8}{:>9}{:>8}{:>8}{:>8}{:>9}"
_HEADINGS = ("fault", "down s", "moves", "answer s", "503 s", "play s", "bots s", "paired s")


def show(outcome: Outcome) -> None:
    times = (outcome.slowest_answer, outcome.slowest_refusal, *outcome.resumed.values())
    cells = (f"{outcome.down:.1f}", outcome.moves_meanwhile, *(f"{one:.1f}" for one in times))
    print(_ROW.format(outcome.fault.name, *cells), flush=True)


def show_usage(usage: Usage) -> None:
    for service, cpu_s in usage.cpu_s.items() if usage.moves else ():
        megabytes = usage.memory[service] / 2**20
        print(f"{service}: {1000 * cpu_s / usage.moves:.2f} ms of CPU a move, {megabytes:.0f} MiB")


def missed_targets(report: Report) -> Iterator[str]:
    if (recovered := report.streams_recovered or 0) > RESUME_S:
        yield f"After a {REWIND}, streams took {recovered:.1f} s to recover"
    for outcome in report.outcomes:
        if (resumed := max(outcome.resumed["play"], outcome.resumed["bots"])) > RESUME_S:
            yield f"After {outcome.fault.name}, play took {resumed:.1f} s to resume"
        if outcome.slowest_refusal > outcome.fault.refuse_s:
            yield f"During {outcome.fault.name}, a 503 took {outcome.slowest_refusal:.1f} s"


def summary(report: Report, seconds: float) -> str:
    def listed(names: Sequence[str]) -> str:
        return ", ".join(f"{name} {report.counts[name]:,}" for name in names)

    faults = len(report.outcomes) + (report.streams_recovered is not None)
    read = (
        "records",
        "versions",
        "results",
        "tournaments",
        "streamed versions",
        "webhooks",
        "feed events",
    )
    return (
        f"{faults} faults in {seconds:.0f} s.\nDone: {listed(MIX)}.\n"
        f"Carried: {listed(CARRIED + FED)}.\nChecked: {listed(read)}."
    )


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m drill", description=__doc__)
    parser.add_argument("--rounds", type=int, default=2, help="of every fault (2)")
    parser.add_argument("--moves", type=int, default=100_000, help="at least this many (100,000)")
    parser.add_argument("--short", action="store_true", help="a few faults, under a light load")
    parser.add_argument("--only", nargs="+", metavar="FAULT", help="just these faults, once each")
    return parser.parse_args()


def main() -> int:
    given = read_arguments()
    if missing := missing_programs():
        sys.exit(f"The drill needs these programs: {', '.join(missing)}.")
    # Otherwise SIGTERM would leave every server running.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    folder = Path(tempfile.mkdtemp(prefix="parlour-drill-"))
    print(f"The logs are in {folder}, which is kept if the drill fails.", flush=True)
    began = monotonic()
    with running_site(folder) as site:
        listed = short_faults if given.short and not given.only else all_faults
        faults = {fault.name: fault for fault in listed(site)}
        names = given.only or [*faults] * (1 if given.short else given.rounds)
        known = [*faults, REWIND]
        if unknown := set(names) - set(known):
            sys.exit(f"There is no fault {unknown.pop()!r}. Choose from: {', '.join(known)}.")
        moves = 0 if given.only or given.short else given.moves
        print(_ROW.format(*_HEADINGS))
        drill = Drill(site, given.short, show)
        chosen = [faults[name] for name in names if name != REWIND]
        report = uvloop.run(drill.run(chosen, moves, rewind=not given.only or REWIND in names))
    if report.streams_recovered is not None:
        print(f"After a {REWIND}, streams recovered in {report.streams_recovered:.1f} s.")
    show_usage(report.usage)
    print(summary(report, monotonic() - began))
    if complaints := [*report.wrong, *missed_targets(report)]:
        print("\n".join(complaints))
        return 1
    print("Nothing was lost or doubled, and every target was met.")
    shutil.rmtree(folder)
    return 0


if __name__ == "__main__":
    sys.exit(main())
