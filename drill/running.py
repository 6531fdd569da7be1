"""Runs the load, causes and repairs each fault in turn, and audits what is left."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from time import monotonic

from drill.apps import App
from drill.audit import Audit, check_mix, check_pauses, check_replays
from drill.client import Waits
from drill.faults import Fault, Meanwhile
from drill.feed import FeedReader
from drill.races import racing_tables
from drill.rewind import Rewind
from drill.site import Site
from drill.tables import Table, steady_tables
from drill.tournaments import tournament_tables
from drill.usage import Usage
from drill.waiting import until
from tests.support.api import http

# The short drill's wait before each move, which leaves the cores to other work.
_SHORT_PACE_S = 0.3


@dataclass
class Outcome:
    """One fault. Times are in seconds."""

    fault: Fault
    down: float
    moves_meanwhile: int
    slowest_answer: float
    slowest_refusal: float
    # From the repair until every table had done its duty again.
    resumed: dict[str, float]


@dataclass
class Report:
    usage: Usage
    outcomes: list[Outcome] = field(default_factory=list)
    # From a lagging standby's promotion until every stream had been put right.
    streams_recovered: float | None = None
    # Of each operation, and of what the audit read.
    counts: Counter[str] = field(default_factory=Counter)
    wrong: list[str] = field(default_factory=list)


class Drill:
    def __init__(self, site: Site, short: bool, tell: Callable[[Outcome], object]) -> None:
        self._site = site
        self._short = short
        self._tell = tell
        self._waits = Waits()
        self._report = Report(Usage(site.cluster))
        # A webhook for each of the steady load's turns would crowd out its moves.
        self._apps = steady, racing = [
            App(site.cluster, receiver, hears_turns)
            for receiver, hears_turns in zip(site.receivers, (False, True), strict=True)
        ]
        # They wait on purpose, so only a request of theirs that hangs counts.
        self._feeds = [FeedReader(app, Waits(hung=self._waits.hung)) for app in self._apps]
        self._tables = steady_tables(steady, self._waits, scripted=2 if short else 27)
        self._tables += racing_tables(racing, self._waits)
        self._tables += tournament_tables(racing, self._waits)
        self._playing = [table for table in self._tables if table.duty == "play"]
        self._ease(resting=True)

    async def run(self, faults: Sequence[Fault], moves: int, rewind: bool) -> Report:
        """Spreads the faults over at least this many moves. A rewind comes after them."""
        report = self._report
        for table in self._tables:
            await table.sit_down()
        async with asyncio.TaskGroup() as tasks:
            reading = [tasks.create_task(feed.run()) for feed in self._feeds]
            await self._under_load(faults, moves)
            if rewind:
                # Each table is stopping, and so plays one round.
                mix = partial(self._under_load, (), 0)
                failover = Rewind(self._site, self._apps, self._feeds, self._waits, mix)
                report.streams_recovered = await failover.run()
            for task in reading:
                task.cancel()
        report.wrong += [f"{line} was never answered" for line in self._waits.hung]
        await self._audit()
        return report

    async def _under_load(self, faults: Sequence[Fault], moves: int) -> None:
        async with asyncio.TaskGroup() as tasks:
            load = [tasks.create_task(table.run()) for table in self._tables]
            if faults:
                await self._resumption(monotonic(), "the start")
            for number, fault in enumerate(faults, 1):
                await self._play_calmly(moves * number // len(faults))
                self._report.outcomes.append(await self._suffer(fault))
                self._tell(self._report.outcomes[-1])
            for table in self._tables:
                table.stopping = True
            await until(lambda: all(task.done() for task in load), "The load did not end")
        await until(self._site.is_settled, "Not all was delivered", 0.5)

    async def _audit(self) -> None:
        report, cluster = self._report, self._site.cluster
        # A new gateway remembers nothing, and so can show only what is stored.
        cluster.kill("gateway")
        await asyncio.to_thread(cluster.revive)
        for app, feed in zip(self._apps, self._feeds, strict=True):
            report.counts += feed.carried
            audit = Audit(app, feed)
            await audit.run()
            report.wrong += audit.wrong
            report.counts += audit.counts + app.memory.done
        report.wrong += check_pauses(report.counts, self._site.count_pauses())
        report.wrong += [*check_mix(report.counts), *check_replays(self._site)]

    @property
    def _moves(self) -> int:
        return sum(app.memory.done["move"] for app in self._apps)

    def _ease(self, resting: bool, pace: float = _SHORT_PACE_S) -> None:
        for table in self._tables if self._short else ():
            table.resting, table.pace = resting, pace

    async def _play_calmly(self, goal: int) -> None:
        self._report.usage.begin(self._moves)
        while self._moves < goal:
            await self._progress(self._playing, monotonic(), "a calm spell")
        self._report.usage.end(self._moves)

    async def _suffer(self, fault: Fault) -> Outcome:
        self._ease(resting=False)
        # So that races are under way when it strikes.
        await asyncio.sleep(_SHORT_PACE_S)
        self._waits.clear()
        await asyncio.to_thread(fault.cause)
        broken, moves = monotonic(), self._moves
        try:
            await asyncio.sleep(0.5 if self._short else 3)
            if fault.meanwhile is Meanwhile.PLAY:
                await self._progress(self._playing, (broken + monotonic()) / 2, fault.name)
            elif fault.meanwhile is Meanwhile.REFUSAL:
                await until(
                    lambda: all(table.do.client.refused > broken for table in self._playing),
                    f"Not every table was answered 503 after {fault.name}",
                )
                await asyncio.to_thread(self._probe_gateway, fault)
            moves = self._moves - moves
        finally:
            await self._repair(fault)
        repaired = monotonic()
        resumed = await self._resumption(repaired, f"the repair of {fault.name}")
        waits = self._waits
        return Outcome(fault, repaired - broken, moves, waits.answer, waits.refusal, resumed)

    async def _repair(self, fault: Fault) -> None:
        # The load would take the cores from what is starting, and draw a short drill out.
        self._ease(resting=True, pace=2)
        await asyncio.to_thread(fault.repair)
        self._ease(resting=True)

    async def _resumption(self, since: float, cause: str) -> dict[str, float]:
        duties = dict.fromkeys(table.duty for table in self._tables if table.duty)
        groups = [[table for table in self._tables if table.duty == duty] for duty in duties]
        times = await asyncio.gather(*(self._progress(one, since, cause) for one in groups))
        return dict(zip(duties, times, strict=True))

    async def _progress(self, tables: list[Table], since: float, cause: str) -> float:
        await until(
            lambda: all(table.progressed > since for table in tables),
            f"No {tables[0].duty} after {cause}",
        )
        return monotonic() - since

    def _probe_gateway(self, fault: Fault) -> None:
        """A failed probe would make Kubernetes take away the gateways, which are not at fault."""
        _, port = self._site.cluster.ports["gateway 1"]
        for probe in ("healthz", "readyz"):
            if not http.get(f"http://127.0.0.1:{port}/{probe}").is_success:
                self._report.wrong.append(f"A gateway failed /{probe} after {fault.name}")
