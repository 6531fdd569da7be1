"""How late clocks are enforced, how soon bots move, and what pool costs a game of oware.

python -m benchmarks.promptness
"""

import argparse
import asyncio
import random
import time
from datetime import datetime

import uvloop

from benchmarks.tables import STACKS, Load, running, sign_in, spread
from benchmarks.wire import Connection
from tests.support.api import App
from tests.support.running import Platform


def clocks(app: App) -> str:
    players = app.players(2)
    matches = [app.seat("oware", players, clock={"per_move_s": 2 + n / 100}) for n in range(200)]
    time.sleep(6)
    late = [
        datetime.fromisoformat(app.see(match)["finished_at"])
        - datetime.fromisoformat(match["clock"]["deadline"])
        for match in matches
    ]
    seconds = [one.total_seconds() for one in late]
    return f"200 clocks are enforced late by {spread(seconds)}, most {1000 * max(seconds):.0f} ms"


def bots(app: App) -> str:
    player, seconds = app.player(), []
    for game in ("chess", "oware", "reversi"):
        match = player.open(game, seats=[{"player": "me"}, {"bot": "hard"}])
        for _ in range(10):
            began = time.perf_counter()
            if match["status"] == "active":
                match = player.move(match, match["legal"][0], wait=10)
                seconds.append(time.perf_counter() - began)
    return f"a hard bot answers in {spread(seconds)}, the first with its process's start"


async def _shoot(url: str, key: str, number: int) -> None:
    """Breaks at full power twice a second, which is far more than any player does."""
    connection, chance = await Connection.open(url), random.Random(number)
    player = await sign_in(connection, key)
    while True:
        match = await connection.json(
            "POST /v1/matches", player["token"], {"game": "pool", "seats": [{"player": "me"}]}
        )
        shot = {"type": "shoot", "dx": 1000, "dy": chance.randint(-10, 10), "power": 1000}
        await connection.json(
            f"POST /v1/matches/{match['id']}/moves", player["token"], {"move": shot}
        )
        await asyncio.sleep(chance.random())


async def beside_pool(platform: Platform) -> str:
    key = platform.new_keys()["secret_key"]
    pools = [asyncio.create_task(_shoot(platform.urls[0], key, number)) for number in range(10)]
    figures = await Load(platform, rate=200).measure(15)
    assert not any(task.done() for task in pools)
    return f"oware at 200 moves/s beside ten pool tables takes {spread(figures.answers)}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stack", nargs="+", choices=STACKS, default=STACKS)
    for name in parser.parse_args().stack:
        with running(name) as platform:
            print(f"{name}: {clocks(App(platform))}")
            print(f"{name}: {bots(App(platform))}")
            print(f"{name}: {uvloop.run(beside_pool(platform))}", flush=True)
