"""Start-up time, and memory while every game is played for a long time under `parlour serve`.

python -m benchmarks.soak [--minutes 20]
"""

import argparse
import itertools
import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import msgspec

from benchmarks.tables import running
from parlour_rules.catalogue import referee
from parlour_rules.engine import Chance
from parlour_rules.selfplay import random_move, seed_for
from tests.support.api import App, at
from tests.support.running import Platform

_TABLES = 4
_MOST_MOVES = 40


def memory(platform: Platform) -> list[int]:
    """Resident megabytes of each process, the gateway first."""
    family = [one for process in platform.processes.values() for one in process.family()]
    return [round(one.memory_info().rss / 1e6) for one in family]


def visit(app: App, game: str, number: int) -> int:
    """New players play some of a match with a stream open. Returns the number of moves."""
    facts, chance = referee.games[game].facts, Chance(seed_for(number))
    players = app.players(facts.seats.default)
    match = app.seat(
        game, players, mode="ranked" if facts.ranked and not facts.pacing else "casual"
    )
    # Where moves cannot be listed, a position of the same kind supplies some that may be legal.
    like = referee.start(game, None, json.dumps(match["options"]), seed_for(number)).position
    moves = 0
    with players[0].stream(at(match, "stream")) as events:
        for _ in range(_MOST_MOVES):
            if match["status"] != "active":
                break
            mover = players[match["to_act"][0]]
            legal = [
                one for one in mover.see(match)["legal"] or () if one["type"] not in facts.items
            ]
            move = chance.choice(legal) if legal else random_move(like, like.to_act[0], chance)
            key = {"Idempotency-Key": str(chance.between(0, 10**9))}
            answer = mover.send(
                "POST", at(match, "moves"), msgspec.json.encode({"move": move}), key
            )
            assert answer.status_code < 500, answer.text
            if answer.is_success:
                match, moves = answer.json(), moves + 1
                next(events)
    for player in players:
        player.send("POST", at(match, "resign"))
    players[0].send("POST", at(players[0].open("tic-tac-toe"), "hint"))
    return moves


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=20)
    minutes = parser.parse_args().minutes
    began = time.perf_counter()
    with running("sqlite") as platform, ThreadPoolExecutor(_TABLES) as threads:
        app = App(platform)
        app.get("/v1/app")
        print(f"first start: {time.perf_counter() - began:.1f} s, {sum(memory(platform))} MB")
        games, stop, moves = enumerate(itertools.cycle(referee.games)), threading.Event(), []

        def table() -> None:
            while not stop.wait(0.2):
                number, game = next(games)
                moves.append(visit(app, game, number))

        tables = [threads.submit(table) for _ in range(_TABLES)]
        try:
            for minute in range(1, minutes + 1):
                time.sleep(60)
                held = memory(platform)
                print(f"minute {minute}: {sum(moves):,} moves, {sum(held)} MB {held}", flush=True)
        finally:
            stop.set()
        for one in tables:
            one.result()
        assert platform.errors() == []
