"""How cribbage counts: a card as it is laid, and a hand in the show."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import prod

from msgspec import Struct

from parlour_rules.games.playing_cards import NUMBER

LIMIT = 31
VALUE = {card: min(number, 10) for card, number in NUMBER.items()}


class Points(Struct, frozen=True):
    """What a hand or crib scores with the starter. `nob` is the jack of the starter's suit."""

    fifteens: int
    pairs: int
    runs: int
    flush: int
    nob: int

    @property
    def total(self) -> int:
        return self.fifteens + self.pairs + self.runs + self.flush + self.nob


def count_of(cards: Sequence[str]) -> int:
    return sum(map(VALUE.__getitem__, cards))


def fitting(hand: Sequence[str], sequence: Sequence[str]) -> list[str]:
    """The cards that would not take the count past 31."""
    room = LIMIT - count_of(sequence)
    return [card for card in hand if VALUE[card] <= room]


def pegged(sequence: Sequence[str]) -> dict[str, int]:
    """What the last card of a sequence scores, and for what."""
    points = {}
    if (count := count_of(sequence)) in (15, LIMIT):
        points["fifteen" if count == 15 else "thirty_one"] = 2
    latest = [NUMBER[card] for card in reversed(sequence)]
    alike = 1
    while alike < len(latest) and latest[alike] == latest[0]:
        alike += 1
    if alike > 1:
        points["pairs"] = alike * (alike - 1)
    for length in range(len(latest), 2, -1):
        run = latest[:length]
        if max(run) - min(run) == length - 1 and len(set(run)) == length:
            points["run"] = length
            break
    return points


def show_points(cards: Sequence[str], starter: str, is_crib: bool = False) -> Points:
    suits = {card[1] for card in cards}
    flush = 5 if suits == {starter[1]} else 4 if len(suits) == 1 and not is_crib else 0
    numbers = tuple(sorted(NUMBER[card] for card in (*cards, starter)))
    return Points(*_by_rank(numbers), flush, int(f"J{starter[1]}" in cards))


@cache
def _by_rank(numbers: tuple[int, ...]) -> tuple[int, int, int]:
    """Fifteens, pairs and runs. Five cards have only 6,175 patterns of rank to remember."""
    sums = [0]
    for number in numbers:
        sums += [total + min(number, 10) for total in sums]
    held = Counter(numbers)
    runs = 0
    for low in held:
        high = low
        while high in held:
            high += 1
        if low - 1 not in held and high - low >= 3:
            runs = (high - low) * prod(held[number] for number in range(low, high))
    return 2 * sums.count(15), sum(count * (count - 1) for count in held.values()), runs
