"""The cost of a stateless move onto cassino's fullest table: every card from ace to nine.

python -m benchmarks.cassino_table
"""

import json
import statistics
import time

from benchmarks.rules_speed import move_us
from parlour_rules.bots import Mind
from parlour_rules.bots.choosing import choose
from parlour_rules.catalogue import referee
from parlour_rules.engine import Chance
from parlour_rules.games.playing_cards import DECK
from parlour_rules.selfplay import seed_for

TRAIL = b'{"type": "trail", "card": "KC"}'


def row(hand: list[str]) -> str:
    """Seat 0 trails a king, and seat 1, holding `hand`, is sent its legal moves."""
    hands = [["KC", "KD", "KH", "KS"], hand]
    options = json.dumps({"setup": {"hands": hands, "table": DECK.cards[:36], "deck": []}})
    position = referee.start("cassino", 2, options, seed_for(0)).position
    costs = [move_us(referee.save(position), 0, TRAIL) / 1000 for _ in range(50)]
    position = position.play(0, TRAIL).position
    began = time.thread_time()
    choose(position, 1, Mind("hard", Chance(seed_for(0)), clock=time.thread_time))
    thought = 1000 * (time.thread_time() - began)
    return (
        f"| {' '.join(hand)} | {len(position.legal(1) or ())} "
        f"| {statistics.median(costs):.1f} | {max(costs):.1f} | {thought:.0f} |"
    )


if __name__ == "__main__":
    print("| hand | legal moves | median ms | most ms | hard bot ms |\n" + "| --- " * 5 + "|")
    print(row(["TC", "QD", "QH", "QS"]))
    print(row(["TC", "TD", "TH", "TS"]))
