"""Dailies and tournaments over several days, on a platform whose system clock the test moves on."""

import os
import sys
import time
from datetime import datetime

import pytest
from sqlalchemy import delete, select

from parlour_common.database.migrating import exclusively
from parlour_gateway.features.tournaments.tables import news
from tests.support.api import App, at
from tests.support.running import Serve, eventually
from tests.support.tournaments import Cup

# Every process of the platform loads this, and runs as many seconds ahead as the file says.
SHIFTED_CLOCK = """
import mmap, os, time
real_ns = time.time_ns
with open(os.path.join(os.path.dirname(__file__), "ahead"), "r+b") as file:
    ahead = memoryview(mmap.mmap(file.fileno(), 8)).cast("q")
time.time_ns = lambda: real_ns() + ahead[0] * 10**9
time.time = lambda: time.time_ns() / 1e9
"""


@pytest.fixture
def travel(tmp_path):
    def travel(moment):
        seconds = round(datetime.fromisoformat(moment).timestamp() - time.time())
        with (tmp_path / "ahead").open("r+b") as file:
            file.write(seconds.to_bytes(8, sys.byteorder, signed=True))

    (tmp_path / "sitecustomize.py").write_text(SHIFTED_CLOCK)
    (tmp_path / "ahead").write_bytes(bytes(8))
    return travel


@pytest.fixture
def shifted(own_stack, tmp_path, travel):
    paths = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    return Serve(own_stack(token_s=10**7) | {"PYTHONPATH": paths}, tmp_path)


def test_a_slow_match_is_not_news_again_once_its_pairing_is_forgotten(shifted, travel):
    with shifted as platform:

        def told():
            with exclusively(platform.settings, "gateway") as database:
                paired = select(news.c.player_id).where(news.c.type == "tournament.paired")
                return set(database.execute(paired).scalars())

        def pair_and_forget():
            cup = Cup(app, app.players(2), clock={"per_move_s": 14 * 86_400})
            eventually(lambda: told() >= set(cup.players))
            with exclusively(platform.settings, "gateway") as database:
                database.execute(delete(news).where(news.c.player_id.in_(cup.players)))
            return set(cup.players)

        travel("2049-03-01T12:00Z")
        app = App(platform)
        pair_and_forget()
        travel("2049-03-09T12:00Z")
        young = pair_and_forget()
        travel("2049-03-09T12:20Z")
        eventually(lambda: told() >= young)
        assert told() == young


def test_midnight_a_change_of_clocks_and_a_void_keep_streaks_and_seeds_right(shifted, travel):
    with shifted as platform:
        travel("2049-03-26T12:00Z")
        app = App(platform)
        ama, kofi = app.players(2)
        terms = {"daily": True, "timezone": "Europe/London", "clock": {"per_move_s": 86_400}}
        app.call("PUT", "/v1/leagues/today", {"game": "2048", **terms})

        def begin(player):
            return player.open("2048", league="today")

        def streaks(played):
            row = eventually(
                lambda: (row := ama.stats("today")) and row["played"] == played and row
            )
            return row["streak"], row["best_streak"]

        def board(day):
            return app.get("/v1/leaderboards/today", period="day", at=day)

        first, late = ama.post(at(begin(ama), "resign")), begin(kofi)
        travel("2049-03-27T23:59Z")
        second = begin(ama)
        # The clocks go forward in this day, so it has 23 hours.
        travel("2049-03-28T00:01Z")
        ama.post(at(second, "resign"))
        assert ama.every("/v1/dailies")[0]["ends_at"] == "2049-03-28T23:00:00Z"
        assert streaks(2) == (2, 2) and len(board("2049-03-27")["data"]) == 1
        assert eventually(lambda: ama.see(second)["fairness"]["seed"])
        assert ama.see(first)["fairness"]["seed"] is None and not board("2049-03-26")["final"]
        kofi.post(at(late, "resign"))
        record = eventually(lambda: ama.send("GET", at(first, "record")).json().get("seed"))
        assert record != ama.see(second)["fairness"]["seed"]
        travel("2049-03-28T22:59Z")
        ama.post(at(begin(ama), "resign"))
        travel("2049-03-28T23:01Z")
        ama.post(at(begin(ama), "resign"))
        assert streaks(4) == (4, 4)
        assert eventually(lambda: board("2049-03-26")["final"])
        app.post(at(second, "void"), {"reason": "Solver"})
        assert streaks(3) == (2, 2)
        travel("2049-03-30T22:59Z")
        assert streaks(3) == (2, 2)
        travel("2049-03-30T23:01Z")
        assert streaks(3) == (0, 2)
