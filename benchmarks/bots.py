"""Plays one level of bot against another, seats alternating.

python -m benchmarks.bots GAME [GAME ...] [--pairs hard:medium medium:easy hard:random]

Thinking is limited and timed by CPU time, so a busy machine does not change the results.
"""

import argparse
import math
import time
from itertools import count
from typing import Any

import msgspec

from parlour_rules.bots import Mind
from parlour_rules.bots.choosing import choose
from parlour_rules.catalogue import referee
from parlour_rules.engine import Chance, Result
from parlour_rules.selfplay import leave, random_move, seed_for


def play(
    game: str,
    levels: list[Any],
    options: str,
    number: int,
    thoughts: dict[str, list[float]],
    longest: int | None = None,
) -> Result:
    """One match, with a level (or `random`) in each seat. Adds each move's time to `thoughts`.

    After `longest` moves, the seat to act resigns.
    """
    position = referee.start(game, len(levels), options, seed_for(number)).position
    chance = Chance(seed_for(f"bots {number}"))
    played = count()
    while position.result is None:
        seat = position.to_act[0]
        if next(played) == longest:
            position = leave(position, seat).position
            continue
        began = time.thread_time()
        if levels[seat] == "random":
            move = random_move(position, seat, chance)
        else:
            move = choose(position, seat, Mind(levels[seat], chance, clock=time.thread_time))
        thoughts.setdefault(levels[seat], []).append(time.thread_time() - began)
        position = position.play(seat, msgspec.json.encode(move)).position
    return position.result


def wilson(share: float, games: int) -> tuple[float, float]:
    """The 95% interval for a share."""
    z2 = 1.96**2 / games
    half = math.sqrt(z2 * share * (1 - share) + z2 * z2 / 4)
    return (share + z2 / 2 - half) / (1 + z2), (share + z2 / 2 + half) / (1 + z2)


def duel(game: str, first: str, second: str, games: int, options: str) -> str:
    """A table row. With more than two seats the levels alternate, and mean ranks are compared."""
    seats = max(2, referee.games[game].facts.seats.default)
    thoughts: dict[str, list[float]] = {}
    won = drawn = 0
    for number in range(games):
        own = number % 2
        levels = [first if seat % 2 == own else second for seat in range(seats)]
        ranks = play(game, levels, options, number, thoughts).ranks
        lead = sum(ranks[1 - own :: 2]) - sum(ranks[own::2])
        won += lead > 0
        drawn += lead == 0
    low, high = wilson(won / games, games)
    times = thoughts[first]
    return (
        f"| {game} | {first} v {second} | {won}-{drawn}-{games - won - drawn} "
        f"| {won / games:.0%} ({low:.0%} to {high:.0%}) "
        f"| {1000 * sum(times) / len(times):.0f} | {1000 * max(times):.0f} |"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="+")
    parser.add_argument("--pairs", nargs="+", default=["hard:medium", "medium:easy", "hard:random"])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--options", default="{}")
    given = parser.parse_args()
    print("| game | levels | won-drawn-lost | won (95% interval) | mean ms | most ms |")
    print("| --- " * 6 + "|")
    for game in given.game:
        for pair in given.pairs:
            first, second = pair.split(":")
            print(duel(game, first, second, given.games, given.options), flush=True)
