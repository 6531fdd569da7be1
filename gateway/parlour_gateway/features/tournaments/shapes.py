from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from parlour_gateway.access.players import Person
from parlour_gateway.base.shapes import (
    Id,
    Object,
    Paging,
    RawObject,
    Request,
    SeatCount,
    Time,
    TimeZone,
    one_line,
)
from parlour_gateway.core.clocks.clock import Clock
from parlour_gateway.features.store.shapes import Quantity

MOST_ENTRANTS = 4096
_WEEK_S = 7 * 86_400


class Prize(Request):
    rank: Annotated[int, Meta(ge=1, le=MOST_ENTRANTS)]
    item: Id
    quantity: Quantity


class NewTournament(Request, kw_only=True):
    name: Annotated[str, one_line(1, 100)]
    format: Literal["knockout", "swiss", "arena"]
    game: Id
    seats: SeatCount | None = None
    options: Object = {}
    clock: Annotated[Clock | None, Meta(description="Left out: the game's ranked one.")] = None
    league: Annotated[Id | None, Meta(description="Its matches are rated here.")] = None
    starts_at: Annotated[Time | None, Meta(description="Left out: it waits for `start`.")] = None
    entry: Literal["open", "invited"] = "open"
    max_entrants: Annotated[int, Meta(ge=2, le=MOST_ENTRANTS)] = MOST_ENTRANTS
    show_up_s: Annotated[
        Annotated[int, Meta(ge=1, le=30 * 86_400)] | None,
        Meta(description="The time for a first move. Left out: all that the clock gives."),
    ] = None
    break_s: Annotated[int, Meta(ge=0, le=_WEEK_S, description="The pause between rounds.")] = 10
    prizes: Annotated[list[Prize], Meta(max_length=200)] = []
    repeat: Literal["daily", "weekly"] | None = None
    timezone: Annotated[TimeZone, Meta(description="For `repeat`. An IANA name.")] = "UTC"
    metadata: Annotated[Object, Meta(description="Up to 4 kB, which its matches have too.")] = {}
    best_of: Annotated[int, Meta(ge=1, le=15)] | None = None
    third_place: bool | None = None
    rounds: Annotated[
        Annotated[int, Meta(ge=1, le=30)] | None,
        Meta(description="Left out: enough to leave one entrant unbeaten."),
    ] = None
    duration_s: Annotated[int, Meta(ge=1, le=_WEEK_S)] | None = None


class NewEntry(Request):
    player: Annotated[Id | None, Meta(description="Left out: the caller.")] = None
    partner: Annotated[
        Id | None,
        Meta(description="In a game of pairs. They name the caller too, unless the app asks."),
    ] = None


class TournamentFilter(Paging):
    status: Literal["scheduled", "running", "finished", "cancelled"] | None = None
    game: Id | None = None
    entered: Annotated[bool, Meta(description="Only those that the caller has entered.")] = False


class PairingFilter(Paging):
    round: Annotated[int, Meta(ge=1, le=2**31 - 1)] | None = None
    playing: Annotated[bool, Meta(description="Only those that are not finished.")] = False


class RoundScore(Struct):
    """What a round added to the points and to each tie-break.

    `outcome` is `played`, `bye`, `forfeit` (a win), `absent`, `void` or `missed`. `score` is a solo
    run's.
    """

    round: int
    outcome: str
    opponents: list[str]
    points: int | float
    tiebreaks: dict[str, float]
    score: int | float | None


class Entrant(Struct):
    """`status` is `active`, `waiting` (for a partner), `paused`, `withdrawn`, `eliminated` or
    `disqualified`. A Swiss has the `tiebreaks` `buchholz` and `sonneborn_berger`. `rounds` has the
    last 30.
    """

    rank: int
    player: Person
    partner: Person | None
    seed: int
    points: int | float
    tiebreaks: dict[str, float]
    status: str
    rounds: list[RoundScore]


class Pairing(Struct):
    """`status` is `pending` until its first match is open, then `playing`, then `finished`.

    `players`, their `names` and their `points` go by seat in its first match.
    """

    round: int
    table: int
    players: list[str]
    names: list[str]
    points: list[int | float]
    match_ids: list[str]
    status: str
    bye: bool
    advancing: list[str]
    third_place: bool


class Tournament(Struct, kw_only=True):
    """`status` is `scheduled`, `running`, `finished` or `cancelled`.

    `cancel_reason` is `cancelled` or `too_few_entrants`. `next_id` is the next of its series, from
    its start. `you` is the caller's entry.
    """

    id: str
    name: str
    format: str
    game: str
    status: str
    seats: int
    pairs: bool
    options: RawObject
    clock: Clock
    league: str | None
    starts_at: datetime | None
    entry: str
    entrants: int
    max_entrants: int
    show_up_s: int
    break_s: int
    best_of: int | None
    third_place: bool
    round: int
    rounds: int | None
    duration_s: int | None
    prizes: list[Prize]
    repeat: str | None
    timezone: str
    metadata: RawObject
    created_at: datetime
    started_at: datetime | None
    next_round_at: datetime | None
    ends_at: datetime | None
    finished_at: datetime | None
    cancel_reason: str | None
    next_id: str | None
    you: Entrant | None
