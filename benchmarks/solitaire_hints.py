"""How a solitaire player fares by following every hint.

python -m benchmarks.solitaire_hints [DEALS]
"""

import json
import sys
import time
from collections import Counter

import msgspec

from benchmarks.bots import wilson
from parlour_rules.bots import Mind
from parlour_rules.bots.choosing import choose
from parlour_rules.catalogue import referee
from parlour_rules.engine import Chance, IllegalMove
from parlour_rules.selfplay import seed_for


def follow(draw: int, number: int, thoughts: list[float]) -> str:
    """How one deal ends. Adds each hint's CPU time to `thoughts`."""
    position = referee.start("solitaire", 1, json.dumps({"draw": draw}), seed_for(number)).position
    mind = Mind("hard", Chance(seed_for(-number)), may_decline=True)
    seen = set()
    while position.result is None:
        moment = position.state.layout, position.state.waste, position.state.recycled
        if moment in seen:
            return "circled"
        seen.add(moment)
        began = time.thread_time()
        try:
            move = choose(position, 0, mind)
        except IllegalMove as refusal:
            return refusal.reason
        finally:
            thoughts.append(time.thread_time() - began)
        position = position.play(0, msgspec.json.encode(move)).position
    return position.result.reason


if __name__ == "__main__":
    deals = int(sys.argv[1]) if sys.argv[1:] else 500
    print("| draw | solved (95% interval) | no moves | declined | circled | mean ms | most ms |")
    print("| --- " * 7 + "|")
    for draw in (1, 3):
        thoughts: list[float] = []
        ends = Counter(follow(draw, number, thoughts) for number in range(deals))
        low, high = wilson(ends["solved"] / deals, deals)
        print(
            f"| {draw} | {ends['solved']} of {deals} ({low:.0%} to {high:.0%}) "
            f"| {ends['no_moves']} | {ends['no_useful_move']} | {ends['circled']} "
            f"| {1000 * sum(thoughts) / len(thoughts):.1f} | {1000 * max(thoughts):.0f} |"
        )
