"""Whether a move costs more late in a match, or in a full database.

python -m benchmarks.growth [--matches 1000000]

Each pair of figures is measured turn and turn about, one move at a time.
"""

import argparse
import time
from collections.abc import Callable
from statistics import median

from sqlalchemy import text

from benchmarks.tables import STACKS, running
from parlour_common.database.migrating import exclusively
from tests.support.api import App
from tests.support.running import Platform

_TIC_TAC_TOE = ["a1", "b1", "a2", "b2", "a3"]
# A snake that runs round a square of four can play for as long as is wanted.
_ROUND = [{"at": at, "direction": to} for at, to in enumerate(("up", "left", "down", "right"))]


def circling(app: App) -> Callable[[], float]:
    """A function that times the next move of one long match."""
    player = app.player()
    match = player.open("snake", options={"setup": {"food": "a1"}})

    def move() -> float:
        nonlocal match
        advance = {"type": "advance", "tick": match["view"]["tick"], "ticks": 4, "turns": _ROUND}
        began = time.perf_counter()
        match = player.move(match, advance)
        return time.perf_counter() - began

    return move


def after(app: App, moves: int) -> Callable[[], float]:
    move = circling(app)
    for _ in range(moves):
        move()
    return move


def ratio(
    first: Callable[[], Callable[[], float]], second: Callable[[], Callable[[], float]]
) -> str:
    """Compares ten moves in each of ten matches of each kind."""
    seconds: tuple[list[float], list[float]] = [], []
    for _ in range(10):
        moves = first(), second()
        for _ in range(10):
            for times, move in zip(seconds, moves, strict=True):
                times.append(move())
    one, other = map(median, seconds)
    return f"{1000 * other:.2f} ms against {1000 * one:.2f} ms, {other / one:.2f} ×"


def fill(platform: Platform, count: int) -> None:
    """Copies one finished match, with its steps and seats, `count` times."""
    app = App(platform)
    players = app.players(2)
    match = app.seat("tic-tac-toe", players)
    for number, square in enumerate(_TIC_TAC_TOE):
        players[number % 2].move(match, {"type": "place", "at": square})
    numbers = (
        "WITH RECURSIVE n(i) AS "
        "(SELECT CAST(:first AS integer) UNION ALL SELECT i + 1 FROM n WHERE i < :last)"
    )
    copies = {"matches": "id", "steps": "match_id", "seats": "match_id"}
    for first in range(10**7, 10**7 + count, 1000):
        with exclusively(platform.settings, "gateway") as database:
            for table, id in copies.items():
                names = database.execute(text(f"SELECT * FROM {table} LIMIT 0")).keys()
                columns = ", ".join("'match_00' || i" if name == id else name for name in names)
                rows = f"SELECT {columns} FROM n, {table} WHERE {id} = :id"
                copy = f"INSERT INTO {table} {numbers} {rows}"
                database.execute(
                    text(copy), {"first": first, "last": first + 999, "id": match["id"]}
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stack", nargs="+", choices=STACKS, default=STACKS)
    parser.add_argument("--matches", type=int, default=1_000_000)
    given = parser.parse_args()
    for name in given.stack:
        with running(name) as small, running(name) as large:
            few, many = App(small), App(large)
            late = ratio(lambda app=few: after(app, 5), lambda app=few: after(app, 495))
            print(f"{name}, move 500 against move 10: {late}", flush=True)
            fill(small, 1000)
            fill(large, given.matches)
            full = ratio(lambda app=few: after(app, 5), lambda app=many: after(app, 5))
            print(f"{name}, {given.matches:,} matches against 1,000: {full}", flush=True)
