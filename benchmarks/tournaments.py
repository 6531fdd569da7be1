"""How soon a large tournament's players hear of their matches. Exits 1 on any miss.

python -m benchmarks.tournaments [--stack sqlite servers] [--only swiss arena knockout]

Another app makes 50 moves a second throughout.
"""

import argparse
import asyncio
import random
import time
from collections import Counter

import uvloop
from msgspec import Raw

from benchmarks.entrants import Crowd, Table, for_each
from benchmarks.tables import STACKS, Figures, Load, scripts
from benchmarks.targets import judge, report
from parlour_cli.databases import opened
from parlour_cli.process import allow_many_connections
from parlour_common.messaging.outbox import Outbox
from tests.support.running import Platform

_GAME = "tic-tac-toe"
_FIELD, _KNOCKOUT_FIELD = 1000, 4096
_SWISS_ROUNDS = 3
_ARENA_S, _ARENA_GAME_S = 15, 30
_GIVE_UP_S = 120


class Cup:
    """One tournament, of everyone in the crowd."""

    def __init__(self, crowd: Crowd, load: Load) -> None:
        self.crowd, self._load = crowd, load
        self.path = ""

    async def start(self, size: int, **terms: object) -> float:
        """Gives the time at which the start was asked for."""
        crowd = self.crowd
        await crowd.grow_to(size)
        terms |= {"name": "Cup", "game": _GAME, "break_s": 0, "clock": {"per_move_s": 600}}
        made = await crowd.call("POST /v1/tournaments", crowd.key, terms)
        self.path = f"/v1/tournaments/{made['id']}"
        crowd.tournament, crowd.tables = made["id"], asyncio.Queue()
        enter = f"POST {self.path}/entries"
        await for_each(crowd.tokens.values(), lambda token: crowd.call(enter, token, {}))
        self._load.figures, began = Figures(), time.perf_counter()
        await crowd.call(f"POST {self.path}/start", crowd.key)
        return began

    async def round(self) -> list[Table]:
        async with asyncio.timeout(_GIVE_UP_S):
            tables = [await self.crowd.tables.get() for _ in range(len(self.crowd.tokens) // 2)]
        assert {one for table in tables for one in table.players} == self.crowd.tokens.keys()
        return tables

    async def cancel(self) -> None:
        """Waits for its matches to be called off, so that this is not timed as the next's work."""
        await self.crowd.call(f"POST {self.path}/cancel", self.crowd.key)
        async with opened(self._load.platform.settings, "matchmaking") as database:
            while (await Outbox(database).backlog("gateway")).total:  # noqa: ASYNC110
                await asyncio.sleep(0.2)


async def swiss(cup: Cup) -> bool:
    crowd, chance, met = cup.crowd, random.Random(0), []
    wins, pairs = Counter[str](), set[frozenset[str]]()

    async def finish(table: Table) -> None:
        nonlocal began
        winner, loser = chance.sample(table.players, 2)
        wins[winner] += 1
        began = time.perf_counter()
        await crowd.call(f"POST /v1/matches/{table.id}/resign", crowd.tokens[loser])

    began = await cup.start(_FIELD, format="swiss")
    for number in range(1, _SWISS_ROUNDS + 1):
        tables = await cup.round()
        met.append(report(f"Swiss, round {number}", [tables[-1].heard_at - began], 10))
        pairs |= {frozenset(table.players) for table in tables}
        assert len(pairs) == number * len(tables), "Two players met again."
        unlike = sum(len({wins[one] for one in table.players}) > 1 for table in tables)
        assert unlike < number, "Only a score that an odd number share needs an unlike pair."
        if number < _SWISS_ROUNDS:
            await for_each(tables, finish)
    return all(met)


async def arena(cup: Cup) -> bool:
    crowd, chance = cup.crowd, random.Random(0)
    free_since: dict[str, float] = {}
    waits: list[float] = []

    async def play(table: Table, seconds: float) -> None:
        script, began = chance.choice(scripts(_GAME)), time.perf_counter()
        for number, (seat, move) in enumerate(script, 1):
            await asyncio.sleep(began + seconds * number / len(script) - time.perf_counter())
            if number == len(script) and (now := time.perf_counter()) < until:
                free_since.update(dict.fromkeys(table.players, now))
            line, token = f"POST /v1/matches/{table.id}/moves", crowd.tokens[table.players[seat]]
            match = await crowd.call(line, token, Raw(move))
        assert match["status"] == "finished"
        busy.difference_update(table.players)

    await cup.start(_FIELD, format="arena", duration_s=3600)
    first, busy = await cup.round(), set(crowd.tokens)
    until = time.perf_counter() + _ARENA_S
    # The first games are as if already under way, so that games end at a steady rate at once.
    games = [asyncio.create_task(play(one, chance.uniform(0, _ARENA_GAME_S))) for one in first]
    while free_since or time.perf_counter() < until:
        table = await asyncio.wait_for(crowd.tables.get(), _GIVE_UP_S)
        assert busy.isdisjoint(table.players), "A player was given two matches at once."
        busy.update(table.players)
        waits += [table.heard_at - free_since.pop(id) for id in table.players if id in free_since]
        games.append(asyncio.create_task(play(table, _ARENA_GAME_S)))
    for game in games:
        if not game.cancel():
            game.result()
    return report(f"arena, {len(waits) / 2 / _ARENA_S:.0f} games ending a second", waits, 5)


async def knockout(cup: Cup) -> bool:
    began = await cup.start(_KNOCKOUT_FIELD, format="knockout")
    return report("knock-out, round 1", [(await cup.round())[-1].heard_at - began], 30)


# The crowd only grows, so the largest is last.
_FORMATS = {"swiss": swiss, "arena": arena, "knockout": knockout}


async def measure(platform: Platform, only: list[str]) -> bool:
    crowd, met = Crowd(platform.urls[0], platform.new_keys()["secret_key"]), []
    load = Load(platform, tables=16, notified=False, rate=50)
    async with load.playing():
        cup = Cup(crowd, load)
        for name in sorted(only, key=list(_FORMATS).index):
            if cup.path:
                await cup.cancel()
            met.append(await _FORMATS[name](cup))
            met.append(report("  another match's move", load.figures.answers, 0.1))

    assert not platform.errors(), platform.errors()[:3]
    return all(met)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stack", nargs="+", choices=STACKS, default=STACKS)
    parser.add_argument("--only", nargs="+", choices=_FORMATS, default=list(_FORMATS))
    given = parser.parse_args()
    allow_many_connections()
    judge(given.stack, lambda platform: uvloop.run(measure(platform, given.only)))
