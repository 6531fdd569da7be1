"""The disk that a finished match takes, before and after compaction.

python -m benchmarks.compaction [--game oware whot] [--survey] [--long 50000]

It plays a match of each game at random, and fills an empty database with copies of it, whose
versions are interleaved as those of matches played together are. Sizes are of the three tables
that hold a match, and of its bundles, with their indexes.
"""

import argparse
import asyncio
import gc
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec
import psutil
import psycopg
from sqlalchemy import func, select

from benchmarks.tables import running, spread
from parlour_cli import databases
from parlour_common.database.migrating import exclusively
from parlour_common.database.opening import postgres_schema, sqlite_path
from parlour_common.settings import Settings, read_settings
from parlour_gateway.core.tables import bundles, matches, seats, steps
from parlour_gateway.features.compaction.compactor import Compactor
from parlour_gateway.features.history.walking import every_version
from parlour_rules.catalogue import referee
from parlour_rules.engine import Chance
from parlour_rules.selfplay import random_play, seed_for
from tests.support.api import App, at
from tests.support.histories import lengthen
from tests.support.stacks import stack

# A match's rows, by table.
Rows = dict[Any, list[dict[str, Any]]]

_IDS = {matches: "id", steps: "match_id", seats: "match_id"}
_MOST_MOVES = 1000
_FILL_BYTES = 15_000_000


def play(app: App, game: str) -> Rows:
    """One that outlasts `_MOST_MOVES`, or that refuses a move for its timing, is voided there."""
    count = app.get(f"/v1/games/{game}")["seats"]["default"]
    players = app.players(count)
    match = app.seat(game, players)
    its_state = select(steps.c.state).where(steps.c.match_id == match["id"])
    with exclusively(app.platform.settings, "gateway") as database:
        position = referee.load(database.scalar(its_state))
    for seat, step in islice(random_play(position, Chance(seed_for(game)), 0), _MOST_MOVES):
        body = msgspec.json.encode({"move": step.move})
        if not players[seat or 0].send("POST", at(match, "moves"), body).is_success:
            break
    if not app.see(match)["finished_at"]:
        app.post(at(match, "void"), {"reason": "Long enough"})
    with exclusively(app.platform.settings, "gateway") as database:
        its = {table: select(table).where(table.c[id] == match["id"]) for table, id in _IDS.items()}
        return {table: [row._asdict() for row in database.execute(its[table])] for table in its}


def weight(rows: Rows) -> int:
    return sum(len(row[name]) for row in rows[steps] for name in ("state", "events", "standing"))


@contextmanager
def empty(name: str) -> Iterator[Settings]:
    with tempfile.TemporaryDirectory() as folder, stack(name, Path(folder)) as variables:
        databases.migrate(settings := read_settings(variables))
        yield settings


def copy_id(number: int) -> str:
    return f"match_{number:030x}"


def fill(settings: Settings, rows: Rows, numbers: range) -> None:
    with exclusively(settings, "gateway") as database:
        for first in range(0, len(numbers), 32):
            ids = list(map(copy_id, numbers[first : first + 32]))
            for table, id in _IDS.items():
                copies = [row | {id: one} for row in rows[table] for one in ids]
                database.execute(table.insert(), copies)


def size(settings: Settings, rewrite: bool) -> int:
    """On disk, after what PostgreSQL's autovacuum would do, or after the tables are rewritten."""
    if not settings.database_url:
        with closing(sqlite3.connect(sqlite_path(settings, "gateway"))) as file:
            file.executescript(f"{'VACUUM;' * rewrite} PRAGMA wal_checkpoint(TRUNCATE)")
        return sqlite_path(settings, "gateway").stat().st_size
    total = 0
    with psycopg.connect(settings.database_url, autocommit=True) as server:
        for table in (*_IDS, bundles):
            name = f"{postgres_schema(settings, 'gateway')}.{table.name}"
            server.execute(f"VACUUM {'FULL' * rewrite} {name}")
            ((its,),) = server.execute("SELECT pg_total_relation_size(%s)", [name])
            total += its
    return total


async def compact(settings: Settings) -> float:
    async with databases.opened(settings, "gateway") as database:
        began = time.perf_counter()
        assert not (await Compactor(database).compact(0)).failed
        return time.perf_counter() - began


def measure(name: str, game: str, rows: Rows) -> None:
    count = max(8, min(300, _FILL_BYTES // weight(rows)))
    with empty(name) as settings:
        bare = size(settings, rewrite=True)
        fill(settings, rows, range(count))
        before = size(settings, rewrite=False) - bare
        rate = count / asyncio.run(compact(settings))
        size(settings, rewrite=False)
        fill(settings, rows, range(count, 2 * count))
        grown = size(settings, rewrite=False) - bare - before
        asyncio.run(compact(settings))
        after = (size(settings, rewrite=True) - bare) / 2
    print(
        f"{name}, {game}, {len(rows[steps])} versions: {before / count / 1000:,.1f} kB a match to "
        f"{after / count / 1000:,.1f}, {after / before:.1%}; {rate:.0f} matches/s; "
        f"as many again grew the files by {grown / before:.0%}",
        flush=True,
    )


def survey(played: dict[str, Rows]) -> None:
    """Each game's versions as they are stored, without the database's own overhead."""
    with empty("sqlite") as settings:
        for number, rows in enumerate(played.values()):
            fill(settings, rows, range(number, number + 1))
        asyncio.run(compact(settings))
        total = select(func.sum(func.length(bundles.c.packed)))
        with exclusively(settings, "gateway") as database:
            for number, (game, rows) in enumerate(played.items()):
                after = database.scalar(total.where(bundles.c.match_id == copy_id(number)))
                after += weight({steps: rows[steps][-1:]})
                share = f"{weight(rows):,} bytes to {after:,}, {after / weight(rows):.1%}"
                print(f"{game}, {len(rows[steps])} versions: {share}")


async def watch_long(settings: Settings, versions: int) -> str:
    pauses, memory, process = [], [], psutil.Process()

    async def watch() -> None:
        while True:
            memory.append(process.memory_info().rss)
            began = time.perf_counter()
            await asyncio.sleep(0.002)
            pauses.append(time.perf_counter() - began - 0.002)

    async with databases.opened(settings, "gateway") as database:
        # As the services do once they have started.
        gc.freeze()
        watching, began = asyncio.create_task(watch()), time.perf_counter()
        await Compactor(database).compact(0)
        packed = time.perf_counter()
        async for _ in every_version(database, copy_id(0), versions):
            pass
        watching.cancel()
    return (
        f"compacted in {packed - began:.1f} s, read in {time.perf_counter() - packed:.1f} s; "
        f"the loop was late by {spread(pauses)}, at most {1000 * max(pauses):.0f} ms; "
        f"memory grew by {(max(memory) - memory[0]) / 1e6:.0f} MB"
    )


def measure_long(name: str, rows: Rows, versions: int) -> None:
    with empty(name) as settings:
        fill(settings, rows, range(1))
        lengthen(settings, {"id": copy_id(0), "version": len(rows[steps])}, versions)
        print(f"{name}, {versions:,} versions: {asyncio.run(watch_long(settings, versions))}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", nargs="+", default=["oware", "whot", "sudoku", "tic-tac-toe"])
    parser.add_argument("--survey", action="store_true", help="Bare sizes, of every game.")
    parser.add_argument("--long", type=int, default=50_000, help="Versions of the long match.")
    given = parser.parse_args()
    with running("sqlite", compact_after_days="off") as platform:
        app = App(platform)
        played = {game: play(app, game) for game in (referee.games if given.survey else given.game)}
    if given.survey:
        survey(played)
    else:
        for name in ("sqlite", "postgres"):
            for game, rows in played.items():
                measure(name, game, rows)
            measure_long(name, played[given.game[0]], given.long)
