"""The gateway's memory with many idle streams, and how soon a move reaches the opponent.

python -m benchmarks.streams [--streams 10000]
"""

import argparse
import asyncio

import uvloop

from benchmarks.tables import STACKS, Load, gateway_of, running, sign_in
from benchmarks.wire import Connection
from parlour_cli.process import allow_many_connections
from tests.support.running import Platform

_AT_ONCE = 20


async def _idle(url: str, key: str, count: int) -> list[Connection]:
    """Each stream is a different player's. Half watch a match, and half all of their own."""
    connection, opened = await Connection.open(url), []
    for _ in range(count // 2):
        players = [await sign_in(connection, key) for _ in range(2)]
        terms = {"game": "oware", "seats": [{"player": one["id"]} for one in players]}
        match = await connection.json("POST /v1/matches", key, terms)
        for player, path in zip(players, (f"matches/{match['id']}", "me"), strict=True):
            ear = await Connection.open(url)
            ear.on_event = len
            await ear.request(f"GET /v1/{path}/stream", player["token"])
            opened.append(ear)
    return opened


async def measure(name: str, platform: Platform, streams: int, seconds: float) -> None:
    key, url = platform.new_keys()["secret_key"], platform.urls[0]
    half = (await Load(platform, notified=True).measure(seconds)).rate / 2
    print(f"{name}, half load: {await Load(platform, notified=True, rate=half).measure(seconds)}")
    held = await asyncio.gather(*(_idle(url, key, streams // _AT_ONCE) for _ in range(_AT_ONCE)))
    gateway = gateway_of(platform)
    cpu_s = sum(gateway.cpu_times()[:2])
    await asyncio.sleep(20)
    share = (sum(gateway.cpu_times()[:2]) - cpu_s) / 20
    assert gateway.num_fds() > streams
    megabytes = gateway.memory_info().rss / 1e6
    print(
        f"{name}, {sum(map(len, held)):,} idle streams: {megabytes:.0f} MB, {share:.0%} of a core"
    )
    beside = await Load(platform, notified=True, rate=half).measure(seconds)
    print(f"{name}, half load beside them: {beside}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stack", nargs="+", choices=STACKS, default=STACKS)
    parser.add_argument("--streams", type=int, default=10_000)
    parser.add_argument("--seconds", type=float, default=10)
    given = parser.parse_args()
    allow_many_connections()
    for name in given.stack:
        with running(name) as platform:
            uvloop.run(measure(name, platform, given.streams, given.seconds))
