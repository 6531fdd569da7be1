"""Sketch-match's options, state, view, moves and events."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from parlour_rules.engine import Event, Input, Move, Seat, Timer
from parlour_rules.games.content import PackName
from parlour_rules.games.party.category_cards import Deck, Script
from parlour_rules.games.party.partners import Pairs
from parlour_rules.games.party.sheets import BOXES, Claim, Labels, Links, Sheet, Strokes

MOST_CLAIMS = 4 * BOXES

Phase = Literal["roll", "draw", "label", "match", "review"]
Drawing = list[list[int]]


class Options(Input, frozen=True):
    pack: PackName = None
    rounds: Annotated[
        Annotated[int, Meta(ge=1, le=14)] | None,
        Meta(description="Null for as many as let everyone partner everyone."),
    ] = None
    draw_seconds: Annotated[int, Meta(ge=1, le=600, description="The time for drawing.")] = 90
    rotate: Annotated[
        bool, Meta(description="Whether partners change each round. Off needs an even table.")
    ] = True


class Setup(Input, frozen=True):
    categories: Script = ()


class State(Struct, frozen=True):
    deck: Deck
    scores: tuple[int, ...]
    # These two stay on show after a round, until the next roll.
    sheets: tuple[Sheet, ...]
    claims: tuple[Claim, ...] = ()
    round: int = 1
    # None once the game is over.
    phase: Phase | None = "roll"
    pairs: Pairs = ()
    caller: Seat = 0
    waiting: tuple[Seat, ...] = ()

    def partner(self, seat: Seat | None) -> Seat | None:
        return next((b if a == seat else a for a, b in self.pairs if seat in (a, b)), None)


class View(Struct, frozen=True):
    phase: Phase | None
    round: int
    pairs: Pairs
    caller: Seat
    category: str | None
    drawn: list[int]
    sheets: list[list[Drawing] | None]
    labels: list[tuple[str, ...] | None]
    claims: tuple[Claim, ...]
    timer: Timer | None
    scores: tuple[int, ...]


class Roll(Move, frozen=True, tag="roll"):
    """Picks the category and starts the timer."""


class Sketch(Move, frozen=True, tag="sketch"):
    """Fills the next box. Each stroke is x, y, x, y and so on, from the top left."""

    strokes: Strokes


class Done(Move, frozen=True, tag="done"):
    """Stops drawing with boxes to spare."""


class Label(Move, frozen=True, tag="label"):
    """Says what each of your drawings shows, in box order."""

    labels: Labels


class Match(Move, frozen=True, tag="match"):
    """Links the boxes that show the same thing: yours, then your partner's."""

    boxes: Links


class Vote(Move, frozen=True, tag="vote"):
    """Asks to overturn these indexes in `claims`, and accepts the rest."""

    overturn: Annotated[tuple[Annotated[int, Meta(ge=0)], ...], Meta(max_length=MOST_CLAIMS)]


class Called(Event, frozen=True, tag="roll"):
    """The die, and the category that it picked."""

    number: int | None
    category: str | None


class Sketched(Event, frozen=True, tag="sketch"):
    """A seat filled a box. The drawing is in the views that may show it."""

    box: int


class Finished(Event, frozen=True, tag="done"):
    """A seat has done its part of a phase. What it sent is not told."""

    phase: Phase


class Discarded(Event, frozen=True, tag="discard"):
    """A seat's drawings were thrown out, as it did not label them or its pair broke up."""


class Linked(Event, frozen=True, tag="links"):
    """A seat's links, told once matching is over."""

    boxes: tuple[tuple[int, int], ...]


class Judged(Event, frozen=True, tag="verdict"):
    """A claim as it finally stands, who voted to overturn it, and what each partner scored."""

    claim: Claim
    overturned: bool
    voters: list[Seat]
    points: int


class RoundEnded(Event, frozen=True, tag="round_end"):
    """A round is over, leaving these totals."""

    round: int
    scores: tuple[int, ...]


AnyMove = Roll | Sketch | Done | Label | Match | Vote
AnyEvent = Called | Sketched | Finished | Discarded | Linked | Judged | RoundEnded
