"""Load: pairs of players who play scripted matches, one after another."""

import asyncio
import gc
import random
import secrets
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from statistics import median
from typing import Any

import msgspec
import psutil
import uvloop

from benchmarks.players import Player
from benchmarks.wire import Connection, Receiver
from parlour_rules.catalogue import referee
from parlour_rules.engine import Chance
from parlour_rules.selfplay import random_play, seed_for
from tests.support.running import Cluster, Platform, Serve
from tests.support.stacks import stack

STACKS = ("sqlite", "servers")
_WARM_UP_S = 2


@contextmanager
def running(name: str, *copies: str, workers: int = 1, **settings: object) -> Iterator[Platform]:
    """`parlour serve` on `sqlite` or `postgres` alone; or each service apart on the `servers`."""
    with ExitStack() as exits:
        folder = Path(exits.enter_context(tempfile.TemporaryDirectory()))
        # Requests are counted as in production, against limits that no benchmark reaches.
        usual = {"rate_limits": "on", "rate_player": 50_000, "open_matches": 1000}
        usual |= {"database_connections": 10, "webhook_allow": "127.0.0.1"}
        if name == "postgres":
            usual |= {"broker_url": "", "redis_url": ""}
        variables = exits.enter_context(stack(name, folder, **usual | settings))
        flags = ["--workers", str(workers)] if workers > 1 else []
        if name == "servers":
            yield exits.enter_context(Cluster(variables, folder, copies, flags))
        else:
            yield exits.enter_context(Serve(variables, folder, flags=flags))


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def summary(values: list[float], unit: str) -> str:
    return f"{median(values):,.0f} {unit} ({min(values):,.0f} to {max(values):,.0f})"


def spread(seconds: list[float]) -> str:
    p50, p99 = (1000 * percentile(seconds, share) for share in (0.5, 0.99))
    return f"p50 {p50:.1f} ms, p99 {p99:.1f} ms"


@cache
def scripts(game: str) -> list[list[tuple[int, bytes]]]:
    """Whole matches of a game without chance, as each move's seat and request."""
    found = []
    for number in range(50):
        position = referee.start(game, 2, "{}", seed_for(number)).position
        steps = enumerate(random_play(position, Chance(seed_for(number))), 1)
        found.append(
            [
                (seat or 0, msgspec.json.encode({"move": step.move, "version": version}))
                for version, (seat, step) in steps
            ]
        )
    return found


async def sign_in(connection: Connection, key: str) -> dict[str, Any]:
    who = {"external_id": secrets.token_hex(8), "name": "Player"}
    return await connection.json("POST /v1/players", key, who)


@dataclass
class Figures:
    seconds: float = 0
    cpu_s: float = 0
    answers: list[float] = field(default_factory=list)
    # From sending a move until the opponent's stream has it.
    arrivals: list[float] = field(default_factory=list)
    results: int = 0
    webhooks: int = 0

    @property
    def rate(self) -> float:
        return len(self.answers) / self.seconds

    @property
    def cpu_us(self) -> float:
        return 1e6 * self.cpu_s / len(self.answers)

    def __str__(self) -> str:
        heard = f"; reaches the opponent in {spread(self.arrivals)}" if self.arrivals else ""
        return (
            f"{self.rate:,.0f} moves/s, {spread(self.answers)}, "
            f"{self.cpu_us:,.0f} µs of CPU a move{heard}; "
            f"{self.webhooks:,} webhooks for {self.results:,} results"
        )


@dataclass
class Load:
    """The app has a webhook for results. With `notified`, both players hold streams, and a move
    waits until both have the last.

    With `rate`, moves fall due at random times. Each is made by the table that has been free the
    longest, and if none is free it is still timed from when it was due.
    """

    platform: Platform
    game: str = "oware"
    tables: int = 32
    notified: bool = True
    transport: str = "http"
    rate: float = 0
    keys: bool = True
    figures: Figures = field(default_factory=Figures)
    _due: float = 0

    def run(self, seconds: float, warm_up_s: float = _WARM_UP_S) -> Figures:
        return uvloop.run(self.measure(seconds, warm_up_s))

    async def measure(self, seconds: float, warm_up_s: float = _WARM_UP_S) -> Figures:
        family = [one for process in self.platform.processes.values() for one in process.family()]
        async with self.playing():
            await asyncio.sleep(warm_up_s)
            cpu_s = _cpu_s(family)
            figures = self.figures = Figures(seconds)
            await asyncio.sleep(seconds)
            self.figures = Figures()
            figures.cpu_s = _cpu_s(family) - cpu_s
        return figures

    @asynccontextmanager
    async def playing(self) -> AsyncIterator[None]:
        """Meanwhile `figures` grows."""
        key = self.platform.new_keys()["secret_key"]
        scripts(self.game)
        # A pause in the driver would be counted against the platform.
        gc.disable()
        urls = self.platform.urls
        receiver = await self._register_webhook(urls[0], key)
        tasks = [
            asyncio.create_task(self._table(urls[number % len(urls)], key, number))
            for number in range(self.tables)
        ]
        yield
        for task in tasks:
            task.cancel()
        for task in tasks:
            with suppress(asyncio.CancelledError):
                await task
        receiver.close()

    async def _register_webhook(self, url: str, key: str) -> asyncio.Server:
        def count() -> None:
            self.figures.webhooks += 1

        loop = asyncio.get_running_loop()
        server = await loop.create_server(lambda: Receiver(count), "127.0.0.1", 0)
        address = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/"
        connection = await Connection.open(url)
        hook = {"url": address, "events": ["match.finished"]}
        await connection.json("POST /v1/webhooks", key, hook)
        connection.close()
        return server

    async def _table(self, url: str, key: str, number: int) -> None:
        chance = random.Random(number)
        connection = await Connection.open(url)
        players = [Player(await sign_in(connection, key), self.keys) for _ in range(2)]
        terms = {"game": self.game, "seats": [{"player": one.id} for one in players]}
        create = partial(connection.request, "POST /v1/matches", key, msgspec.json.encode(terms))
        listening = players if self.notified else []
        try:
            for player in players:
                await player.connect(url, self.transport, self.notified)
            while True:
                match_id = msgspec.json.decode(await create())["id"]
                for player in listening:
                    await player.heard.get()
                for seat, body in chance.choice(scripts(self.game)):
                    began = time.perf_counter()
                    if self.rate:
                        due = self._due = (self._due or began) + chance.expovariate(self.rate)
                        await asyncio.sleep(due - began)
                        began = time.perf_counter() if due > began else due
                    await players[seat].move(match_id, body)
                    self.figures.answers.append(time.perf_counter() - began)
                    if times := [await player.heard.get() for player in listening]:
                        self.figures.arrivals.append(times[1 - seat] - began)
                self.figures.results += 1
        finally:
            for one in (connection, *players):
                one.close()


def _cpu_s(processes: list[psutil.Process]) -> float:
    return sum(sum(one.cpu_times()[:2]) for one in processes)


def gateway_of(platform: Platform) -> psutil.Process:
    return (platform.processes.get("gateway 0") or platform.processes["serve 0"]).family()[0]
