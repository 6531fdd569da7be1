"""Knock-out: a seeded bracket, or for games of three or more, tables whose best go on."""

from collections import defaultdict
from collections.abc import Sequence

from parlour_matchmaking.formats.model import Entrant, Rules, Score, Table, plain_score
from parlour_matchmaking.formats.seating import in_seats, table_sizes


def bracket(rounds: int) -> list[int]:
    """The seeds from top to bottom, so that the best two can meet only in the final."""
    seeds = [1]
    for _ in range(rounds):
        seeds = [one for seed in seeds for one in (seed, 2 * len(seeds) + 1 - seed)]
    return seeds


def still_in(entrants: Sequence[Entrant], round: int) -> list[Entrant]:
    """Those who may play this round, in order of seed."""
    able = (one for one in entrants if one.status == "active")
    through = (
        one for one in able if round == 1 or ((last := one.line(round - 1)) and last.through)
    )
    return sorted(through, key=lambda one: one.seed)


def pair(rules: Rules, entrants: Sequence[Entrant], round: int) -> list[Table]:
    if rules.sides > 2:
        return _at_tables(rules, still_in(entrants, round), round)
    if round > rules.rounds:
        return []
    slots = {seed: slot for slot, seed in enumerate(bracket(rules.rounds))}
    ties: dict[int, list[Entrant]] = defaultdict(list)
    for one in still_in(entrants, round):
        ties[1 + (slots[one.seed] >> round)].append(one)
    tables = [Table(round, number, ties[number]) for number in sorted(ties)]
    if rules.third_place and round == rules.rounds:
        beaten = [one for one in entrants if (last := one.line(round - 1)) and not last.through]
        if len(beaten) > 1 and (able := still_in(beaten, 1)[:2]):
            tables.append(Table(round, 2, able, third_place=True))
    return tables


def _at_tables(rules: Rules, field: list[Entrant], round: int) -> list[Table]:
    sizes = table_sizes(rules, len(field))
    if not sizes:
        return []
    byes = len(field) - sum(sizes)
    groups: list[list[Entrant]] = [[] for _ in sizes]
    # There and back again, so that the tables are of equal strength.
    for place, one in enumerate(field[byes:]):
        lap, table = divmod(place, len(sizes))
        groups[-1 - table if lap % 2 else table].append(one)
    # More than the winner go on only where the next round could not be played otherwise.
    final = len(sizes) == 1 and not byes
    places = 1 if final else max(1, -(-(rules.least - byes) // len(sizes)))
    groups += [[one] for one in field[:byes]]
    return [Table(round, n, in_seats(group, n), places) for n, group in enumerate(groups, 1)]


def score(rules: Rules, entrants: Sequence[Entrant], round: int) -> dict[str, Score]:
    return {
        one.id: plain_score(_reached(rules, one), [(line.round, line.points) for line in one.card])
        for one in entrants
    }


def _reached(rules: Rules, entrant: Entrant) -> tuple[float, float]:
    """The round that they have reached, and how they did in it."""
    if not entrant.card:
        return 1, 0
    last = entrant.card[-1]
    if rules.sides == 2 and last.round == rules.rounds and last.table == 2:
        return last.round - 1, 1 + last.through
    if last.through:
        return last.round + 1, 0
    return last.round, last.points if rules.sides > 2 else 0
