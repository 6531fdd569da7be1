"""Pairs a round of a small Swiss so that the rounds after it need no repeat."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations

from parlour_matchmaking.formats.seating import cheapest_pairs

Pairs = frozenset[tuple[int, int]]

# The search is exponential, and a larger field seldom has nearly as many rounds as entrants.
_SMALL = 10
# So small a field can always be paired to the end from five opponents each.
_AHEAD = 4


def without_dead_end(
    count: int, cost: Callable[[int, int], int], repeat: int, rounds_after: int
) -> list[tuple[int, int]]:
    """The cheapest pairs that leave a way on, if any do. One costing `repeat` is a repeat."""
    cheapest = list(cheapest_pairs(count, cost))
    if count > _SMALL:
        return cheapest
    fresh = {
        pair: price for pair in combinations(range(count), 2) if (price := cost(*pair)) < repeat
    }
    unmet, places = frozenset(fresh), list(range(count))
    opponents = Counter(place for pair in unmet for place in pair)
    ahead = min(_AHEAD, rounds_after, *(opponents[place] - 1 for place in places))

    @cache
    def lasts(left: Pairs, rounds: int) -> bool:
        return rounds <= 0 or any(lasts(left - one, rounds - 1) for one in _rounds(places, left))

    if lasts(unmet.difference(cheapest), ahead):
        return cheapest
    ways = sorted(_rounds(places, unmet), key=lambda one: sum(fresh[pair] for pair in one))
    return next((sorted(one) for one in ways if lasts(unmet - one, ahead)), cheapest)


def _rounds(places: list[int], allowed: Pairs) -> Iterator[Pairs]:
    """Every way to pair all of these places."""
    if not places:
        yield frozenset()
    for other in places[1:]:
        if (pair := (places[0], other)) in allowed:
            rest = [place for place in places if place not in pair]
            yield from (one | {pair} for one in _rounds(rest, allowed))
