"""What the formats work on. Entrants are stored as JSON, so a new field needs a default."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

# `forfeit` is a win over someone who was `absent`.
Outcome = Literal["played", "bye", "forfeit", "absent", "void", "missed"]
Status = Literal["waiting", "active", "paused", "withdrawn", "disqualified"]

# How many rounds an entrant's `working` shows.
SHOWN = 30


class Rules(NamedTuple):
    format: str
    # The most and the fewest entrants at a table. A pair is one entrant.
    sides: int = 2
    least: int = 2
    rounds: int = 1
    best_of: int = 1
    third_place: bool = False
    low_score_wins: bool = False

    @property
    def solo(self) -> bool:
        return self.sides == 1

    @property
    def win(self) -> int:
        """The points for first place. Each place below is worth one fewer."""
        return self.sides - 1


class Line(Struct, frozen=True, array_like=True, gc=False):
    """How a round went for one entrant."""

    round: int
    table: int
    outcome: Outcome
    points: float = 0
    opponents: tuple[str, ...] = ()
    moved_first: bool = False
    # In a knock-out.
    through: bool = False
    # Of a solo run.
    score: float | None = None


class Working(Struct, frozen=True, array_like=True, gc=False):
    """What a round added to the standings."""

    round: int
    points: float
    tiebreaks: dict[str, float] = {}


class Entrant(Struct, omit_defaults=True):
    """A player, or a pair that goes by the first of its two."""

    id: str
    # The order of entering until the start, and then of rating.
    seed: int
    status: Status = "active"
    partner: str | None = None
    # Whom they are `waiting` for. Without one, any partner will do.
    wants: str | None = None
    rating: int = 0
    card: list[Line] = []
    # They are at a table whose result is not in.
    busy: bool = False
    free_since: int = 0
    rank: int = 1
    points: float = 0
    tiebreaks: dict[str, float] = {}
    working: list[Working] = []

    @property
    def players(self) -> list[str]:
        return [self.id, self.partner] if self.partner else [self.id]

    def line(self, round: int) -> Line | None:
        return next((line for line in reversed(self.card) if line.round == round), None)

    def write(self, line: Line) -> None:
        others = [one for one in self.card if one.round != line.round]
        self.card = sorted([*others, line], key=lambda one: one.round)

    def count(self, *outcomes: Outcome) -> int:
        return sum(line.outcome in outcomes for line in self.card)


class Table(NamedTuple):
    round: int
    number: int
    # In order of seat.
    sides: Sequence[Entrant]
    # How many go through, in a knock-out.
    places: int = 1
    third_place: bool = False


class Score(NamedTuple):
    # The greater ranks higher.
    merit: tuple[float, ...]
    points: float
    tiebreaks: dict[str, float]
    working: list[Working]


def active(entrants: Sequence[Entrant]) -> list[Entrant]:
    """Those who can be paired, best placed first."""
    able = (one for one in entrants if one.status == "active")
    return sorted(able, key=lambda one: (-one.points, one.seed))


def plain_score(merit: tuple[float, ...], earned: Sequence[tuple[int, float]]) -> Score:
    """From each round's points, where there are no tie-breaks."""
    total = sum(points for _, points in earned)
    return Score(merit or (total,), total, {}, [Working(*one) for one in earned[-SHOWN:]])
