"""Tournament formats: pure functions from entrants' results to pairings and standings."""

from collections.abc import Sequence
from typing import Protocol

from parlour_matchmaking.formats import arena, knockout, race, swiss
from parlour_matchmaking.formats.model import Entrant, Rules, Score, Table


class Format(Protocol):
    def pair(self, rules: Rules, entrants: Sequence[Entrant], round: int) -> list[Table]:
        """The tables of this round. Outside an arena, none means that it is over."""

    def score(self, rules: Rules, entrants: Sequence[Entrant], round: int) -> dict[str, Score]: ...


_FORMATS: dict[str, Format] = {"knockout": knockout, "swiss": swiss, "arena": arena}
NAMES = tuple(_FORMATS)


def format_of(rules: Rules) -> Format:
    return race if rules.solo else _FORMATS[rules.format]


def rank(rules: Rules, entrants: Sequence[Entrant], round: int) -> None:
    """Brings every entrant's rank, points and tie-breaks up to date. Ties share a rank."""
    scores = format_of(rules).score(rules, entrants, round)

    def merit(one: Entrant) -> tuple[float, ...]:
        return (one.status not in ("disqualified", "waiting"), *scores[one.id].merit)

    ahead: Entrant | None = None
    for place, entrant in enumerate(sorted(entrants, key=merit, reverse=True), 1):
        entrant.rank = ahead.rank if ahead and merit(ahead) == merit(entrant) else place
        _, entrant.points, entrant.tiebreaks, entrant.working = scores[entrant.id]
        ahead = entrant
