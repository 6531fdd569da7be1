"""Swiss: everyone plays every round, against those with like scores."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from parlour_matchmaking.formats.foresight import without_dead_end
from parlour_matchmaking.formats.model import Entrant, Rules, Table, active
from parlour_matchmaking.formats.seating import (
    first_move_balance,
    in_seats,
    strangers_together,
    table_sizes,
)
from parlour_matchmaking.formats.tiebreaks import score

__all__ = ["pair", "score"]

# Each outweighs any amount of those after it.
_SECOND_BYE, _REPEAT, _UNEARNED_BYE, _UNLIKE_SCORES, _SAME_CLAIM = (
    2**power for power in (66, 54, 48, 28, 15)
)


def pair(rules: Rules, entrants: Sequence[Entrant], round: int) -> list[Table]:
    field = active(entrants)
    if round > rules.rounds or len(field) < rules.least:
        return []
    groups = _twos(rules, field, round) if rules.sides == 2 else _tables(rules, field, round)
    groups.sort(key=lambda group: (len(group) == 1, -max(one.points for one in group)))
    return [Table(round, n, in_seats(group, n)) for n, group in enumerate(groups, 1)]


def _against_a_bye(entrant: Entrant, round: int) -> int:
    """Sitting rounds out counts against it too, so leaving and rejoining earns none."""
    byes = entrant.count("bye")
    unplayed = round - 1 - byes - entrant.count("played", "void")
    return byes * _SECOND_BYE + unplayed * _UNEARNED_BYE


def _tables(rules: Rules, field: list[Entrant], round: int) -> list[list[Entrant]]:
    sizes = table_sizes(rules, len(field))
    deserving = sorted(field, key=lambda one: (_against_a_bye(one, round), one.points, -one.seed))
    resting = {one.id: [one] for one in deserving[: len(field) - sum(sizes)]}
    playing = [one for one in field if one.id not in resting]
    return [*strangers_together(playing, sizes), *resting.values()]


def _twos(rules: Rules, field: list[Entrant], round: int) -> list[list[Entrant]]:
    order = _folded(field)
    halves = [int(2 * one.points) for one in order]
    met = [Counter(other for line in one.card for other in line.opponents) for one in order]
    balances = [first_move_balance(one) for one in order]

    def cost(one: int, other: int) -> int:
        # With an odd number, the place past the end stands for the bye.
        if other == len(order):
            lead = halves[one] - halves[-1]
            return _against_a_bye(order[one], round) + lead**2 * _UNLIKE_SCORES + other - one
        return (
            met[one][order[other].id] * _REPEAT
            + (halves[one] - halves[other]) ** 2 * _UNLIKE_SCORES
            + min(64, max(0, balances[one] * balances[other])) * _SAME_CLAIM
            + other
            - one
        )

    pairs = without_dead_end(len(order) + len(order) % 2, cost, _REPEAT, rules.rounds - round)
    return [[order[place] for place in pair if place < len(order)] for pair in pairs]


def _folded(field: list[Entrant]) -> list[Entrant]:
    """In each score, the top half alternates with the bottom half, so neighbours should meet."""
    order: list[Entrant] = []
    for _, alike in groupby(field, lambda one: one.points):
        group = list(alike)
        if len(order) % 2:
            order.append(group.pop(0))
        half = len(group) // 2
        order += [one for pair in zip(group[:half], group[half:], strict=False) for one in pair]
        order += group[2 * half :]
    return order
