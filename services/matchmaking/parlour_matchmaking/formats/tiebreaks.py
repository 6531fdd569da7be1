"""Swiss standings: points, Buchholz, then Sonneborn-Berger.

Unplayed rounds count as in FIDE's tie-break regulations of March 2026. At a table of more than
two, the opponent's score is the mean of the others'.
"""

from collections.abc import Mapping, Sequence
from statistics import fmean

from parlour_matchmaking.formats.model import Entrant, Line, Rules, Score, Working

_NAMES = ("buchholz", "sonneborn_berger")


def score(rules: Rules, entrants: Sequence[Entrant], round: int) -> dict[str, Score]:
    cards = {one.id: _every_round(one, round) for one in entrants}
    adjusted = {id: _as_an_opponent(rules, card) for id, card in cards.items()}
    return {id: _score(rules, card, adjusted) for id, card in cards.items()}


def _every_round(entrant: Entrant, round: int) -> list[Line]:
    lines = {line.round: line for line in entrant.card}
    rounds = range(1, round + 1 - entrant.busy)
    return [lines.get(number) or Line(number, 0, "missed") for number in rounds]


def _as_an_opponent(rules: Rules, card: list[Line]) -> float:
    """Rounds missed after leaving count as draws, so that it does not harm those they met."""
    there = (line.round for line in card if line.outcome not in ("missed", "absent"))
    last = max(there, default=0)
    gone = sum(line.outcome == "missed" and line.round > last for line in card)
    return sum(line.points for line in card) + gone * rules.win / 2


def _score(rules: Rules, card: list[Line], adjusted: Mapping[str, float]) -> Score:
    points = sum(line.points for line in card)
    working = []
    for line in card:
        met = [adjusted[other] for other in line.opponents]
        worth = fmean(met) if met else len(card) * rules.win / 2
        if line.outcome != "played":
            # An imaginary opponent, with the entrant's own score up to that limit.
            worth = min(points, worth)
        shares = (round(worth, 4), round(worth * line.points / rules.win, 4))
        working.append(Working(line.round, line.points, dict(zip(_NAMES, shares, strict=True))))
    totals = {name: round(sum(one.tiebreaks[name] for one in working), 4) for name in _NAMES}
    return Score((points, *totals.values()), points, totals, working)
