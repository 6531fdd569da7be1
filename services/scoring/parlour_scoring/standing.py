"""How a player stands in a league, as the sum of their lines. Nothing here touches a table."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import lcm
from statistics import fmean
from typing import NamedTuple, Protocol

from openskill.models import PlackettLuce

from parlour.scoring.v1 import scoring_pb2 as pb

_MODEL = PlackettLuce()
# Skill is shown on the scale that players know from chess: a newcomer is 1500.
_FIRST_RATING = 1500
_POINTS_PER_MU = 40
_METRICS: dict[int, str] = {
    pb.METRIC_RATING: "rating",
    pb.METRIC_WINS: "wins",
    pb.METRIC_BEST: "best",
}

# A side's rank, and the mu and sigma of each of its players.
_Side = tuple[int, tuple[tuple[float, float], ...]]


class League(Protocol):
    league_key: str
    metric: int
    timezone: str
    low_score_wins: bool


class Line(NamedTuple):
    outcome: str
    score: float | None
    mu_change: float
    sigma_factor: float
    at: int


class Entry(NamedTuple):
    place: float
    achieved_at: int


class Standing(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    played: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    best: float | None = None
    listed: int = 0

    @property
    def rating(self) -> int:
        return round(_FIRST_RATING + (self.mu - _MODEL.mu) * _POINTS_PER_MU)

    def after(self, line: Line, league: League) -> "Standing":
        scores = [score for score in (self.best, line.score) if score is not None]
        return Standing(
            self.mu + line.mu_change,
            self.sigma * line.sigma_factor,
            self.played + 1,
            self.won + (line.outcome == "won"),
            self.drawn + (line.outcome == "drawn"),
            self.lost + (line.outcome == "lost"),
            (min if league.low_score_wins else max)(scores, default=None),
            self.played + 1 if self.listed == self.played else -1,
        )


class Board(NamedTuple):
    """A league's list for one metric and period."""

    league: League
    metric: int
    period: str

    @property
    def name(self) -> str:
        own = self.metric == self.league.metric
        return self.period if own else f"{_METRICS[self.metric]}/{self.period}"

    @property
    def sign(self) -> int:
        """What turns a value into a place, and back."""
        return 1 if self.metric == pb.METRIC_BEST and self.league.low_score_wins else -1

    def entry_after(self, entry: Entry | None, line: Line, rating: int) -> Entry | None:
        place: float
        if self.metric == pb.METRIC_RATING:
            place = -rating
        elif self.metric == pb.METRIC_WINS:
            place = (entry.place if entry else 0) - (line.outcome == "won")
        elif line.score is None:
            return entry
        else:
            place = min(self.sign * line.score, entry.place if entry else float("inf"))
        return entry if entry and entry.place == place else Entry(place, line.at)


def metrics_of(league: League, *, solo: bool, scored: bool) -> set[int]:
    """Those whose boards a result can change."""
    others = [pb.METRIC_RATING, pb.METRIC_WINS] * (not solo) + [pb.METRIC_BEST] * scored
    return {league.metric, *others}


def lines_of(result: pb.MatchResult, before: Sequence[Standing]) -> list[Line]:
    """What a result does to each seat."""
    placings = result.placings
    at = result.finished_at.ToMilliseconds()
    scores = [placing.score if placing.HasField("score") else None for placing in placings]
    if len(placings) == 1:
        return [Line("solo", scores[0], 0.0, 1.0, at)]
    sides = [[0, 2], [1, 3]] if result.teams else [[seat] for seat in range(len(placings))]
    ranks = [placings[side[0]].rank for side in sides]
    skills = [tuple((before[one].mu, before[one].sigma) for one in side) for side in sides]
    rated = _rate(list(zip(ranks, skills, strict=True)))
    lines = {}
    for side, rank, skills_after in zip(sides, ranks, rated, strict=True):
        outcome = "lost" if rank > min(ranks) else "drawn" if ranks.count(rank) > 1 else "won"
        for seat, (mu, sigma) in zip(side, skills_after, strict=True):
            change, factor = mu - before[seat].mu, sigma / before[seat].sigma
            lines[seat] = Line(outcome, scores[seat], change, factor, at)
    return [lines[seat] for seat in range(len(placings))]


def _rate(sides: list[_Side]) -> list[list[tuple[float, float]]]:
    """Each player's new mu and sigma. Sides that tie get the mean of the places that they share.

    The model's own rule for ties divides one place's gain, which can leave it below the next's.
    """
    outcomes = defaultdict(list)
    for order in _orders(sides):
        teams = [[_MODEL.rating(*skill) for skill in skills] for _, skills in order]
        for side, team in zip(order, _MODEL.rate(teams), strict=True):
            outcomes[side].append(team)
    return [
        [
            (fmean(skill.mu for skill in player), fmean(skill.sigma for skill in player))
            for player in zip(*outcomes[side], strict=True)
        ]
        for side in sides
    ]


def _orders(sides: list[_Side]) -> Iterator[list[_Side]]:
    """Finishing orders without ties, in which tied sides take each of their places in turn."""
    ranks = sorted({rank for rank, _ in sides})
    ties = [sorted(side for side in sides if side[0] == rank) for rank in ranks]
    for turn in range(lcm(*map(len, ties))):
        yield [tie[(turn + place) % len(tie)] for tie in ties for place in range(len(tie))]
