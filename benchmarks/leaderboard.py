"""A top page, and a player's rank, among a million entries on PostgreSQL, over HTTP.

python -m benchmarks.leaderboard
"""

import random
import time
from collections import Counter

import psycopg

from benchmarks.tables import running, spread
from parlour_common.database.opening import postgres_schema
from parlour_scoring.leaderboards import bucket_of
from parlour_scoring.locks import league_key
from parlour_scoring.periods import ALL_TIME
from tests.support.api import App
from tests.support.running import Platform

ENTRIES = 1_000_000


def fill(platform: Platform, league: str, places: list[float]) -> None:
    schema = postgres_schema(platform.settings, "scoring")
    with psycopg.connect(platform.settings.database_url, autocommit=True) as database:
        with database.cursor().copy(f"COPY {schema}.entries FROM STDIN") as rows:
            for number, place in enumerate(places):
                rows.write_row((league, f"player_{number}", ALL_TIME, place, number))
        with database.cursor().copy(f"COPY {schema}.tallies FROM STDIN") as rows:
            for bucket, total in Counter(map(bucket_of, places)).items():
                rows.write_row((league, ALL_TIME, bucket, total))
        database.execute(f"ANALYZE {schema}.entries, {schema}.tallies")


def timed(app: App, **query: str) -> tuple[float, list[dict]]:
    began = time.perf_counter()
    rows = app.get("/v1/leaderboards/oware", **query)["data"]
    return time.perf_counter() - began, rows


if __name__ == "__main__":
    chance = random.Random(0)
    places = [-float(round(chance.gauss(1500, 300))) for _ in range(ENTRIES)]
    with running("servers") as platform:
        app = App(platform)
        fill(platform, league_key(app.id, "oware"), places)
        print(f"top page: {spread([timed(app)[0] for _ in range(200)])}")
        seconds = []
        for turn, number in enumerate(chance.sample(range(ENTRIES), 200)):
            took, rows = timed(app, around=f"player_{number}")
            seconds.append(took)
            (own,) = [row for row in rows if row["player"]["id"] == f"player_{number}"]
            assert turn > 5 or own["rank"] == 1 + sum(place < places[number] for place in places)
        print(f"around a player: {spread(seconds)}")
