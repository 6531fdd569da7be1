"""Compaction shrinks finished matches, and nobody can tell."""

import re

import pytest
from sqlalchemy import func, select

from parlour_cli import databases
from parlour_common.database.migrating import exclusively
from parlour_common.database.statements import Compiled
from parlour_common.errors import StartupError
from parlour_common.settings import read_settings
from parlour_gateway.core.tables import bundles, steps
from parlour_gateway.features.compaction import bundling
from parlour_gateway.features.compaction.compactor import CANDIDATES, Compactor
from parlour_gateway.features.history.walking import every_version
from tests.support.api import App, at, metric, place, play_out
from tests.support.histories import age, lengthen, loose_versions
from tests.support.running import PARLOUR, Process, Serve, eventually, run_async
from tests.support.stacks import stack

# What a match's clock takes from the time of the answer itself. Its deadline is still compared.
NOW = re.compile(r"""["']now["']: ?["'][^"']+|'remaining_ms': \[[^]]*""")


def with_database(platform, work):
    async def run():
        async with databases.opened(platform.settings, "gateway") as database:
            return await work(database)

    return run_async(run())


def versions_of(platform, match, last):
    async def read(database):
        return [one async for one in every_version(database, match["id"], last)]

    return with_database(platform, read)


def scalar(platform, query):
    with exclusively(platform.settings, "gateway") as database:
        return database.scalar(query)


def answers(caller, match):
    """All that a caller can read of a match that is over."""
    found = {part: caller.get(at(match, part)) for part in ("", "record", "screen")}
    found["events"] = caller.every(at(match, "events"), limit=40)
    for after in (0, 1, match["version"] - 2):
        found["poll", after] = caller.see(match, after=after, wait=1)
    with caller.stream(at(match, "stream"), 1) as events:
        found["stream"] = list(events)
    assert len(found["stream"]) == match["version"] - 1
    return found


def test_every_answer_is_the_same_and_a_void_a_rematch_and_a_rebuild_work(app):
    platform = app.platform
    ama, kofi = players = app.players(2)
    oware = app.seat("oware", players, mode="ranked")
    opening, key = {"move": ama.see(oware)["legal"][0], "version": 1}, {"Idempotency-Key": "first"}
    moved = ama.post(at(oware, "moves"), opening, headers=key)
    oware = play_out(moved, players)
    whot = play_out(app.seat("whot", players, options={"reshuffles": 0}), players)
    live = ama.move(app.seat("tic-tac-toe", players), place("a1"))
    rating = eventually(lambda: ama.stats("oware"))["rating"]

    def exported_moves():
        lines = app.send("GET", f"/v1/players/{ama.id}/export").text.splitlines()
        found = [line for line in lines if '"moves":[{' in line and live["id"] not in line]
        assert len(found) == 2
        return found

    def everything():
        found = (
            [answers(caller, match) for caller in (app, ama) for match in (oware, whot)],
            ama.post(at(oware, "moves"), opening, headers=key),
            ama.post(at(oware, "moves"), opening),
            ama.every("/v1/matches"),
            exported_moves(),
        )
        return NOW.sub("", repr(found)).split(", ")

    before = everything()
    assert platform.command("compact", "--older-than-days", 1).returncode == 0
    assert loose_versions(platform, oware) == oware["version"]
    size = sum(func.length(one) for one in (steps.c.state, steps.c.events, steps.c.standing))
    plain = scalar(platform, select(func.sum(size)).where(steps.c.match_id == oware["id"]))
    assert platform.command("compact").stdout.startswith("Compacted ")
    assert [loose_versions(platform, one) for one in (oware, whot, live)] == [1, 1, 2]
    packed = select(func.sum(func.length(bundles.c.packed)))
    assert scalar(platform, packed.where(bundles.c.match_id == oware["id"])) < plain / 5
    assert everything() == before
    assert metric(platform, "parlour_bundles_unpacked_total") >= 2

    assert platform.command("rebuild-scores").returncode == 0
    assert ama.stats("oware")["rating"] == rating
    ama.post(at(whot, "rematch"))
    voided = app.post(at(oware, "void"), {"reason": "A test"})
    eventually(lambda: not (ama.stats("oware") or {}).get("played"))
    history = kofi.every(at(voided, "events"))
    with_database(platform, lambda database: Compactor(database).compact(0))
    assert [loose_versions(platform, one) for one in (oware, whot)] == [1, 1]
    assert kofi.every(at(voided, "events")) == history
    assert platform.command("verify-matches", "--app", app.id).stdout == "All 4 matches replay.\n"


def test_a_kill_in_mid_run_loses_nothing_and_the_next_run_finishes(app):
    platform, length = app.platform, 20_000
    match = app.win(*app.players(2))
    lengthen(platform.settings, match, length)
    before = versions_of(platform, match, length)
    compacting = Process([*PARLOUR, "compact"], platform.variables, platform.folder, "compact")
    its = select(bundles.c.last_version).where(bundles.c.match_id == match["id"])

    async def begun(database):
        while not await database.one(its):
            assert compacting.popen.poll() is None, compacting.output
        # It rests between bundles, and has 99 more to go.
        compacting.popen.kill()

    try:
        with_database(platform, begun)
    finally:
        compacting.kill()
    assert 1 < loose_versions(platform, match) < length
    assert versions_of(platform, match, length) == before
    assert platform.command("compact").returncode == 0
    assert loose_versions(platform, match) == 1
    assert versions_of(platform, match, length) == before


def test_a_bundle_that_reads_back_otherwise_replaces_nothing(app, monkeypatch):
    platform, pack = app.platform, bundling.pack
    spoilt, sound = (app.win(*app.players(2)) for _ in range(2))
    (first, _), _ = before = versions_of(platform, spoilt, 2)

    def lossy(columns):
        return pack(columns | {"state": [b""]} if columns["at"] == [first.at] else columns)

    monkeypatch.setattr(bundling, "pack", lossy)
    report = with_database(platform, lambda database: Compactor(database).compact(0))
    assert report.failed == [spoilt["id"]]
    assert [loose_versions(platform, one) for one in (spoilt, sound)] == [2, 1]
    assert versions_of(platform, spoilt, 2) == before


def test_verify_matches_finds_a_damaged_bundle(served):
    app = App(served)
    match = app.win(*app.players(2))
    with_database(served, lambda database: Compactor(database).compact(0))
    its = bundles.c.match_id == match["id"]
    packed = bytearray(scalar(served, select(bundles.c.packed).where(its)))
    packed[len(packed) // 2] ^= 1
    with exclusively(served.settings, "gateway") as database:
        database.execute(bundles.update().where(its).values(packed=bytes(packed)))
    found = served.command("verify-matches", "--app", app.id)
    assert found.returncode == 1 and "A compacted part is damaged" in found.stdout


def test_what_is_done_is_not_looked_at_again(served):
    with exclusively(served.settings, "gateway") as database:
        query = Compiled(CANDIDATES, database.dialect)
        values = tuple(query.in_order({"before": 1, "after_at": 0, "after_id": ""}))
        plan = str(database.exec_driver_sql(f"EXPLAIN QUERY PLAN {query.sql}", values).all())
    assert "SEARCH matches USING INDEX matches_to_compact" in plan and "TEMP" not in plan


def test_the_worker_of_a_new_installation_compacts_after_a_week(tmp_path):
    with stack("sqlite", tmp_path) as variables, Serve(variables, tmp_path) as platform:
        app = App(platform)
        young, old = (app.win(*app.players(2)) for _ in range(2))
        platform.process.stop()
        age(platform.settings, young, 6)
        age(platform.settings, old, 8)
        with_database(platform, lambda database: Compactor(database, "off").compact_as_set())
        assert loose_versions(platform, old) == 2
        platform.start()
        eventually(lambda: metric(platform, "parlour_compactions_total", outcome="compacted"))
        with_database(platform, lambda database: Compactor(database).compact_as_set())
        assert [loose_versions(platform, one) for one in (young, old)] == [2, 1]
        assert platform.errors() == []


@pytest.mark.parametrize("value", ["on", "-1", "1.5"])
def test_a_setting_that_is_not_days_or_off_is_refused(value):
    with pytest.raises(StartupError, match="PARLOUR_COMPACT_AFTER_DAYS"):
        read_settings({"PARLOUR_COMPACT_AFTER_DAYS": value})
