"""The cost of a stateless move beside OpenSpiel's, in one run.

python -m benchmarks.rules_peer [GAME ...]

Ours is the move that `rules_speed` times, with its views and JSON. OpenSpiel's is deserialize,
apply, legal actions and serialize. Each plays its own seeded random games, and a figure is the
median over the moves within ten plies of the one named.
"""

import statistics
import sys
import time

import pyspiel

from benchmarks.rules_speed import costs
from parlour_rules.engine import Chance
from parlour_rules.selfplay import seed_for

PEERS = {"oware": "oware", "draughts": "checkers", "reversi": "othello", "chess": "chess"}
PLIES = (40, 200)
NEAR = 10
MATCHES = 60


def move_us(game: pyspiel.Game, stored: str, action: int) -> float:
    """CPU time of one move; the best of three, as for ours."""
    times = []
    for _ in range(3):
        began = time.thread_time_ns()
        state = game.deserialize_state(stored)
        state.apply_action(action)
        state.legal_actions()
        state.serialize()
        times.append(time.thread_time_ns() - began)
    return min(times) / 1000


def peer_costs(name: str) -> list[tuple[int, float]]:
    """Each move's number in its match, and its cost, for the moves that are reported."""
    game = pyspiel.load_game(name)
    found = []
    for number in range(MATCHES):
        state, chance = game.new_initial_state(), Chance(seed_for(number))
        for index in range(max(PLIES) + NEAR):
            if state.is_terminal():
                break
            action = chance.choice(state.legal_actions())
            if any(abs(index - ply) <= NEAR for ply in PLIES):
                found.append((index, move_us(game, state.serialize(), action)))
            state.apply_action(action)
    return found


def near(found: list[tuple[int, float]], ply: int) -> str:
    chosen = [cost for index, cost in found if abs(index - ply) <= NEAR]
    return f"{statistics.median(chosen):.0f} ({len(chosen)})" if chosen else "-"


if __name__ == "__main__":
    print("| game | ply | Parlour µs (moves timed) | OpenSpiel µs (moves timed) |")
    print("| --- " * 4 + "|")
    for game in sys.argv[1:] or PEERS:
        ours, theirs = costs(game, MATCHES), peer_costs(PEERS[game])
        for ply in PLIES:
            print(f"| {game} | {ply} | {near(ours, ply)} | {near(theirs, ply)} |", flush=True)
