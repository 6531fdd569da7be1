from datetime import datetime
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from parlour_gateway.access.players import Person
from parlour_gateway.base.shapes import RawMoves, RawObject, RawObjectOrNull
from parlour_gateway.core.match import DrawOffer
from parlour_gateway.core.rules.outcomes import Result

EventJson = Annotated[
    RawObject,
    Meta(
        description="`{type, version, seat, …}`: one of the game's own, or `joined`, `unseated`, "
        "`started`, `bot_moved`, `draw_offered`, `draw_accepted`, `draw_declined`, `finished`, "
        "`cancelled`, `voided`, `rematch` or `rematch_ended`. "
        "With `words=true` it has a `sentence`."
    ),
]


class MatchSeat(Struct):
    """`status` is `open`, `invited`, `joined` or `left`."""

    player: Person | None
    bot: str | None
    status: str


class MatchClock(Struct, kw_only=True):
    """`deadline` is the nearest, of a seat or a timed phase. `remaining_ms` goes by seat."""

    now: datetime
    deadline: datetime | None = None
    remaining_ms: list[int] | None = None
    phase_deadline: datetime | None = None
    paused: bool = False
    per_move_s: int | float | None = None
    initial_s: int | float | None = None
    increment_s: int | float | None = None
    on_timeout: str | None = None


class Fairness(Struct):
    """`commitment` is the SHA-256 of the seed's 32 bytes. `seed` is shown once play is over.

    One that a daily challenge or a tournament shares is shown only once all of its runs are.
    """

    commitment: str
    seed: str | None


class MatchTournament(Struct):
    id: str
    round: int


class Words(Struct):
    """`status` is what is asked of the caller, whom they are waiting for, or the result."""

    status: str
    result: str | None


class Match(Struct, kw_only=True):
    """A match as the caller may see it.

    `status` is `waiting`, `active`, `finished` or `cancelled`, and `mode` is `casual` or `ranked`.
    `view` is null until play starts.
    `legal` is `[]` when it is not the caller's turn, and null where moves cannot be listed.
    `cancel_reason` is `expired`, `abandoned`, `no_show`, `deserted`, `declined`, `voided` or
    `called_off`.
    """

    id: str
    game: str
    mode: str
    status: str
    version: int
    seats: list[MatchSeat]
    you: int | None
    to_act: tuple[int, ...]
    view: RawObjectOrNull
    legal: RawMoves
    options: RawObject
    clock: MatchClock
    result: Result | None
    fairness: Fairness
    join_code: str | None
    league: str | None
    tournament: MatchTournament | None = None
    has_setup: bool
    spectators: bool
    draw_offer: DrawOffer | None
    rematch_id: str | None
    cancel_reason: str | None
    void_reason: str | None
    metadata: RawObject
    created_at: datetime
    finished_at: datetime | None
    events: list[EventJson] | UnsetType = UNSET
    words: Words | UnsetType = UNSET
