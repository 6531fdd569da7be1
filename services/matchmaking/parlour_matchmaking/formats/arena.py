"""Arena: for a set time, everyone is paired again as soon as they are free."""

from collections.abc import Iterator, Sequence

from parlour_matchmaking.formats.model import Entrant, Rules, Score, Table, active, plain_score
from parlour_matchmaking.formats.seating import (
    cheapest_pairs,
    in_seats,
    strangers_together,
    table_sizes,
)

_STREAK = 2
# It outweighs any gaps in rank, so that whoever is left over is the one who has waited least.
_LATER = 2**40


def pair(rules: Rules, entrants: Sequence[Entrant], round: int) -> list[Table]:
    there = active(entrants)
    free = [one for one in there if not one.busy]
    if rules.sides == 2:
        groups = _twos(there, free)
    else:
        sizes = table_sizes(rules, len(free))
        seated = {one.id for one in _longest_waiting(free)[: sum(sizes)]}
        tables = strangers_together([one for one in free if one.id in seated], sizes)
        # A table that has just broken up waits for others, if there are any still playing.
        groups = [one for one in tables if len(free) == len(there) or not _just_played(one)]
    return [Table(round, n, in_seats(group, round + n)) for n, group in enumerate(groups, 1)]


def _longest_waiting(free: list[Entrant]) -> list[Entrant]:
    return sorted(free, key=lambda one: (one.free_since, len(one.card), one.seed))


def _just_played(group: Sequence[Entrant]) -> bool:
    """Whether this is anyone's last table over again."""
    ids = {one.id for one in group}
    return any(one.card and {one.id, *one.card[-1].opponents} == ids for one in group)


def _twos(there: list[Entrant], free: list[Entrant]) -> list[list[Entrant]]:
    places = {one.id: place for place, one in enumerate(there)}
    turns = {one.id: turn for turn, one in enumerate(_longest_waiting(free))}

    def cost(first: int, second: int) -> int | None:
        one, other = free[first], free[second]
        if len(there) > 2 and _just_played([one, other]):
            return None
        gap = places[one.id] - places[other.id]
        return gap**2 + (turns[one.id] + turns[other.id]) * _LATER

    pairs = cheapest_pairs(len(free), cost) if len(free) > 1 else ()
    return [[free[first], free[second]] for first, second in pairs]


def score(rules: Rules, entrants: Sequence[Entrant], round: int) -> dict[str, Score]:
    return {one.id: plain_score((), list(_earned(rules, one))) for one in entrants}


def _earned(rules: Rules, entrant: Entrant) -> Iterator[tuple[int, float]]:
    wins = 0
    for line in entrant.card:
        yield line.round, line.points * (4 if wins >= _STREAK else 2)
        if line.outcome != "void":
            wins = wins + 1 if line.points == rules.win else 0
