"""The cost of a stateless move: state bytes in; new state, every view and legal list out.

python -m benchmarks.rules_speed [GAME ...]
"""

import statistics
import sys
import time
from itertools import islice

import msgspec

from parlour_rules.catalogue import referee
from parlour_rules.engine import Chance
from parlour_rules.selfplay import random_play, seed_for

encode = msgspec.json.encode


def move_us(state: bytes, seat: int | None, move: bytes) -> float:
    """CPU time of one move; the best of three, since other work only ever adds to it."""
    times = []
    for _ in range(3):
        began = time.thread_time_ns()
        step = referee.load(state).play(seat, move)
        position = step.position
        referee.save(position)
        viewers = range(position.game.seats) if position.game.facts.private_views else ()
        encode([position.view(viewer) for viewer in (None, *viewers)])
        encode([step.events, [position.legal(actor) for actor in position.to_act]])
        times.append(time.thread_time_ns() - began)
    return min(times) / 1000


def costs(game: str, matches: int = 20, longest: int = 220) -> list[tuple[int, float]]:
    """Each move's number in its match, and its cost, over seeded random play."""
    found = []
    for number in range(matches):
        position = referee.start(game, None, "{}", seed_for(number)).position
        steps = islice(random_play(position, Chance(seed_for(-number))), longest)
        for index, (seat, step) in enumerate(steps):
            found.append((index, move_us(referee.save(position), seat, encode(step.move))))
            position = step.position
    return found


def median(found: list[tuple[int, float]], low: int, high: int) -> str:
    chosen = [cost for index, cost in found if low <= index < high]
    return f"{statistics.median(chosen):.0f}" if chosen else "-"


if __name__ == "__main__":
    print("| game | median µs | p99 µs | near move 40 | near move 200 |\n" + "| --- " * 5 + "|")
    for game in sys.argv[1:] or referee.games:
        found = costs(game)
        p99 = statistics.quantiles([cost for _, cost in found], n=100)[98]
        middle, late = median(found, 30, 50), median(found, 190, 210)
        print(f"| {game} | {median(found, 0, 220)} | {p99:.0f} | {middle} | {late} |", flush=True)
