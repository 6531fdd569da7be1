"""The values that pass between the engine and a game."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

Seat = int


class Input(Struct, frozen=True, forbid_unknown_fields=True):
    """Base for options, setups and their parts: a misspelt field is refused, not ignored."""


class NoOptions(Input, frozen=True):
    pass


class Move(Input, frozen=True, tag_field="type", omit_defaults=True):
    """Base for moves. `tag` is the move's `type`; a field at its default is not written."""


class Event(Struct, frozen=True, tag_field="type"):
    """Base for events. `seat` is whom it is about, or None."""

    seat: Seat | None


class Private(Struct, frozen=True):
    """An event for the seats in `to` alone. Everyone else gets `others`, or nothing."""

    event: Event
    to: tuple[Seat, ...]
    others: Event | None = None


Events = list[Event | Private]


class Timer(Struct, frozen=True):
    """A timed phase. Each new `id` starts one deadline, at which `Game.timeout` is called."""

    id: int
    seconds: int


class Turn(Struct, frozen=True):
    """Who is to act in a match that is still open."""

    seats: tuple[Seat, ...]
    timer: Timer | None = None
    # Set while seats act at once, and different for each such phase in a match. For as long
    # as it stays the same, one seat's move does not make another's stale.
    phase: str = ""


class Result(Struct, frozen=True):
    """Each seat's rank (1 is best; ties share it) and score (None where the game has none)."""

    ranks: tuple[int, ...]
    scores: tuple[int | float | None, ...]
    reason: str

    @classmethod
    def win(
        cls, seat: Seat, reason: str, scores: Sequence[float | None] = (None, None)
    ) -> "Result":
        """A two-seat game that `seat` has won."""
        return cls((1, 2) if seat == 0 else (2, 1), tuple(scores), reason)

    @classmethod
    def draw(cls, reason: str, scores: Sequence[float | None] = (None, None)) -> "Result":
        return cls((1,) * len(scores), tuple(scores), reason)

    @classmethod
    def by_score(cls, scores: Sequence[float], reason: str, low_wins: bool = False) -> "Result":
        """Seats ranked by their own scores. A solo run ranks 1."""
        merit = [-score for score in scores] if low_wins else scores
        return cls(ranks_by(merit), tuple(scores), reason)

    @classmethod
    def by_team(cls, scores: Sequence[float], reason: str) -> "Result":
        """Four seats ranked by the scores of their two teams: seats 0+2, then 1+3."""
        return cls(ranks_by(scores) * 2, tuple(scores) * 2, reason)


def ranks_by(merit: Sequence[Any]) -> tuple[int, ...]:
    """For each entry, 1 plus the number of entries that are greater."""
    return tuple(1 + sum(other > own for other in merit) for own in merit)


def shown_to(seat: Seat | None, events: Events) -> list[Event]:
    shown = (
        (one.event if seat in one.to else one.others) if isinstance(one, Private) else one
        for one in events
    )
    return [one for one in shown if one is not None]
