"""What the board games share on the wire: moves, events, limits and the fields of a setup."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, field

from parlour_rules.engine import Event, IllegalMove, InvalidSetup, Move, Seat

Square = Annotated[str, Meta(pattern="^[a-h][1-8]$")]

# Options. Give a `Limit` its own description: `Annotated[Limit, Meta(description=...)]`.
Limit = Annotated[int, Meta(ge=1, le=1000)]
NoCaptureLimit = Annotated[
    Limit, Meta(description="The game is drawn after this many turns without a capture.")
]
Repetitions = Annotated[
    int, Meta(ge=2, le=5, description="The game stops when a position stands this often.")
]

# Fields of a setup.
Side = Literal[0, 1]
ToAct = Annotated[Side, Meta(description="The seat to act.")]
Occupied = Annotated[dict[Square, Side], Meta(description="Each occupied square, and its seat.")]
Held = Annotated[int, Meta(ge=0, le=12)]
Hand = Annotated[tuple[Held, Held], Meta(description="The pieces not yet placed, by seat.")]
Tally = Annotated[int, Meta(ge=0, le=1000)]
Quiet = Annotated[Tally, Meta(description="The turns already counted towards `no_capture_limit`.")]


class Place(Move, frozen=True, tag="place"):
    """Puts a new piece on an empty square."""

    at: Square


class MovePiece(Move, frozen=True, tag="move"):
    """Takes one of your pieces to an empty square."""

    source: Square = field(name="from")
    to: Square


class Remove(Move, frozen=True, tag="remove"):
    """Takes an opposing piece off the board, while the view's `removing` is true."""

    at: Square


class Placed(Event, frozen=True, tag="place"):
    """A new piece was put on the board."""

    at: Square


class Moved(Event, frozen=True, tag="move"):
    """A piece changed squares."""

    source: Square = field(name="from")
    to: Square


class Captured(Event, frozen=True, tag="capture"):
    """The seat took `count` opposing pieces, which stood on `squares`."""

    squares: list[Square]
    count: int


class Passed(Event, frozen=True, tag="pass"):
    """The seat had no move, so its turn was skipped."""


def check_hands_alternate(hand: Sequence[int], turn: Seat) -> None:
    """Refuses hands that placing one piece each in turn, seat 0 first, cannot lead to."""
    if any(hand) and hand[1] - hand[0] != turn:
        raise InvalidSetup(
            "While pieces are being placed, the hands are equal on turn 0, "
            "and seat 1 holds one more on turn 1."
        )


def check_placing(move: Move, held: int) -> None:
    """Refuses a move that is out of its phase, in a game where all pieces are placed first."""
    if isinstance(move, Place):
        check_in_hand(held)
    elif held:
        raise IllegalMove("must_place", f"Place all your pieces first: you still hold {held}.")


def check_in_hand(held: int) -> None:
    if not held:
        raise IllegalMove("empty_hand", "You have no pieces left to place. Move one instead.")


def check_removing(move: Move, owed: bool) -> None:
    """Refuses a removal that has not been earned, and anything else while one is owed."""
    if owed and not isinstance(move, Remove):
        raise IllegalMove("must_remove", "You must first remove one of your opponent's pieces.")
    if not owed and isinstance(move, Remove):
        raise IllegalMove("no_removal", "You have not earned the removal of a piece.")
