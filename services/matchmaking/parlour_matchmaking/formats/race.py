"""Solo games: in each round, everyone has a run on the same seed.

A Swiss gives a point for each entrant beaten, a knock-out keeps the better half, and an arena goes
by each entrant's best run.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from math import inf

from msgspec import structs

from parlour_matchmaking.formats.knockout import still_in
from parlour_matchmaking.formats.model import (
    Entrant,
    Line,
    Rules,
    Score,
    Table,
    active,
    plain_score,
)


def _merit(rules: Rules, line: Line | None) -> float:
    if line is None or line.score is None:
        return -inf
    return -line.score if rules.low_score_wins else line.score


def pair(rules: Rules, entrants: Sequence[Entrant], round: int) -> list[Table]:
    if rules.format == "arena":
        # Each goes through the same seeds, at their own pace.
        free = (one for one in active(entrants) if not one.busy)
        return [Table(len(one.card) + 1, one.seed, [one]) for one in free]
    if rules.format == "knockout":
        field = still_in(entrants, round)
        field = field if len(field) > 1 else []
    else:
        field = active(entrants) if round <= rules.rounds else []
    return [Table(round, number, [one]) for number, one in enumerate(field, 1)]


def cut(rules: Rules, entrants: Sequence[Entrant], round: int) -> None:
    """Sends the better half through, once a round is over. Ties go to the higher seed."""
    ran = [(one, line) for one in entrants if (line := one.line(round))]
    able = [(one, line) for one, line in ran if one.status == "active"]
    able.sort(key=lambda run: (-_merit(rules, run[1]), run[0].seed))
    through = {one.id for one, _ in able[: -(-len(ran) // 2)]}
    for entrant, line in ran:
        entrant.write(structs.replace(line, through=entrant.id in through))


def score(rules: Rules, entrants: Sequence[Entrant], round: int) -> dict[str, Score]:
    if rules.format == "arena":
        return {one.id: _best(rules, one) for one in entrants}
    fields: dict[int, list[float]] = defaultdict(list)
    for line in (line for one in entrants for line in one.card):
        fields[line.round].append(_merit(rules, line))
    for field in fields.values():
        field.sort()

    def beaten(line: Line) -> float:
        field, merit = fields[line.round], _merit(rules, line)
        level = bisect_left(field, merit) + bisect_right(field, merit) - 1
        return 0 if line.score is None else level / 2

    return {
        one.id: plain_score(
            _reached(rules, one) if rules.format == "knockout" else (),
            [(line.round, beaten(line)) for line in one.card],
        )
        for one in entrants
    }


def _reached(rules: Rules, entrant: Entrant) -> tuple[float, float]:
    last = entrant.card[-1] if entrant.card else None
    if last is None or last.through:
        return (last.round if last else 0) + 1, -inf
    return last.round, _merit(rules, last)


def _best(rules: Rules, entrant: Entrant) -> Score:
    best = max(entrant.card, key=lambda line: _merit(rules, line), default=None)
    points = best.score if best and best.score is not None else 0
    earned = [(line.round, points if line is best else 0) for line in entrant.card]
    return plain_score((_merit(rules, best),), earned)
