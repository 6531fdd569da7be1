"""A match at one version. Its parts are stored as JSON, so a new field needs a default.

None of them can be in a cycle, so those that are cached are kept from the garbage collector.
"""

from typing import Literal, NamedTuple

from msgspec import Raw, Struct, field, structs

from parlour.rules.v1 import rules_pb2 as pb
from parlour_common import logs, tracing
from parlour_gateway.base.shapes import to_json
from parlour_gateway.core.clocks.clock import Clock, Pacing, Timing
from parlour_gateway.core.rules.outcomes import Result

Level = Literal["easy", "medium", "hard"]
Status = Literal["waiting", "active", "finished", "cancelled"]
Origin = Literal["app", "player", "matchmaking"]


class Ranking(Struct, frozen=True, omit_defaults=True):
    """How a ranked match's result is scored."""

    league: str
    metric: str
    timezone: str
    teams: bool = False
    low_score_wins: bool = False
    listed_reasons: tuple[str, ...] = ()
    # A point comes off for each full `penalty_s` that a run lasts, down to `penalty_floor`.
    penalty_s: int = 0
    penalty_floor: int = 0
    daily: bool = False
    min_moves: int = 0
    max_repeats: int = 0


class Fixture(Struct, frozen=True, omit_defaults=True):
    """A match's place in a tournament."""

    id: str
    round: int
    table: int
    show_up_s: int = 0
    # How a solo run's score is read.
    scoring: Ranking | None = None


class SharedSeed(Struct, frozen=True):
    """A seed that other runs have too, so it is not shown until they are all over."""

    id: str
    seed: str
    # When its day ends, or `NEVER` in a tournament.
    closes_at: int


class Terms(Struct, gc=False, frozen=True, omit_defaults=True, kw_only=True):
    """What is fixed when a match is created."""

    game: str
    rules_version: int
    # Empty if the seed is shared: release 0.1.0 shows this one as soon as a match is over.
    own_seed: str = field(name="seed")
    # With every default filled in, but never `setup`.
    options: Raw
    origin: Origin
    created_at: int
    setup: str = ""
    pack_hash: str = ""
    clock: Clock | None = None
    ranking: Ranking | None = None
    pacing: Pacing | None = None
    spectators: bool = False
    metadata: Raw = Raw(b"{}")
    join_code: str | None = None
    # The player who opened it. Release 0.1.0 stored neither this nor `rematch_of`.
    creator: str | None = None
    rematch_of: str | None = None
    # It is for the players invited or for none, so it has no join code.
    challenge: bool = False
    # How long it may wait for its players, if not for as long as the setting says.
    expires_s: int | None = None
    tournament: Fixture | None = None
    shared: SharedSeed | None = None

    @property
    def seed(self) -> str:
        return self.shared.seed if self.shared else self.own_seed

    @property
    def options_and_setup(self) -> str:
        options = bytes(self.options).decode()
        if not self.setup:
            return options
        return f'{options[:-1]}{"" if options == "{}" else ","}"setup":{self.setup}}}'

    def for_rules(self, seats: int) -> pb.Terms:
        return pb.Terms(
            game=self.game,
            seats=seats,
            options_json=self.options_and_setup,
            seed=bytes.fromhex(self.seed),
            rules_version=self.rules_version,
            pack_hash=self.pack_hash,
        )


class Seat(Struct, gc=False, frozen=True, omit_defaults=True):
    player: str | None = None
    bot: Level | None = None
    status: Literal["open", "invited", "joined", "left"] = "joined"
    # An invitation that its player is never shown, since they have blocked its sender.
    hidden: bool = False


OPEN = Seat(status="open")


class DrawOffer(Struct, frozen=True):
    """`seat` made the offer. The match is drawn once every seat still playing has `accepted`."""

    seat: int
    accepted: tuple[int, ...]


class Standing(Struct, gc=False, frozen=True, omit_defaults=True, kw_only=True):
    """All that the gateway knows of a match, beside the game's own state."""

    status: Status
    seats: tuple[Seat, ...]
    to_act: tuple[int, ...] = ()
    timing: Timing | None = None
    phase: str = ""
    # The version since which the seats to act have faced the same choice.
    phase_since: int = 0
    # By seat, the version that its last move made. Zero before its first.
    moved: tuple[int, ...] = ()
    draw_offer: DrawOffer | None = None
    # The seats that have offered a draw since the last move.
    offered: tuple[int, ...] = ()
    result: Result | None = None
    started_at: int | None = None
    ended_at: int | None = None
    cancel_reason: str | None = None
    void_reason: str | None = None
    rematch_id: str | None = None
    # Moves in a row that a bot or the platform made.
    unattended_moves: int = 0
    # By seat, how many moves it has made. Counted only in a league with `min_moves`.
    moves: tuple[int, ...] = ()
    # In a tournament, the seats whose time ran out before their first move.
    absent: tuple[int, ...] = ()

    @property
    def deserted(self) -> bool:
        """It had people, and only bots are left."""
        people = [seat for seat in self.seats if seat.player]
        return bool(people) and all(seat.status == "left" for seat in people)


class Event(Struct, gc=False, frozen=True, array_like=True, omit_defaults=True):
    json: str
    # If any seats are given, everyone else sees `others`, or nothing.
    only_for: tuple[int, ...] = ()
    others: str = ""

    def seen_by(self, seat: int | None) -> str:
        return self.json if not self.only_for or seat in self.only_for else self.others


def event(type: str, seat: int | None = None, **fields: object) -> Event:
    return Event(to_json({"type": type, "seat": seat, **fields}))


class Move(Struct, gc=False, frozen=True, omit_defaults=True):
    seat: int | None
    move: Raw
    by: Literal["player", "bot", "platform"]
    # Of the request, so that a repeat of it is known.
    digest: str = ""
    item: str = ""


class Mark(NamedTuple):
    """Names one version of a match, even if a failover or a restore makes its number come twice."""

    version: int
    at: int


class Snapshot(Struct, gc=False, kw_only=True):
    """What a stored version and a proposed one have in common."""

    id: str
    app_id: str
    terms: Terms
    version: int
    at: int
    standing: Standing
    # Empty until the match starts.
    state: bytes = b""
    # What led to this version.
    events: list[Event] = []
    # Worked out from `state` when first needed.
    position: pb.Position | None = None

    @property
    def over(self) -> bool:
        return self.standing.ended_at is not None

    @property
    def players(self) -> list[str]:
        return [seat.player for seat in self.standing.seats if seat.player]

    @property
    def unattended(self) -> bool:
        """It has no people, or has played itself for longer than between two turns of theirs."""
        return not self.players or self.standing.unattended_moves > 100

    def seat_of(self, player_id: str) -> int | None:
        for number, seat in enumerate(self.standing.seats):
            if seat.player == player_id:
                return number
        return None


class Stored(Snapshot, kw_only=True):
    """A committed version. Only a row or a commit makes one, and only these are kept or shown."""

    @property
    def mark(self) -> Mark:
        return Mark(self.version, self.at)

    def next(self, now: int, events: list[Event], **changes: object) -> "Proposal":
        """The next version, with these changes to its standing."""
        return Proposal(
            before=self,
            id=self.id,
            app_id=self.app_id,
            terms=self.terms,
            version=self.version + 1,
            at=now,
            standing=structs.replace(self.standing, **changes),
            state=self.state,
            events=events,
            position=self.position,
        )

    def cancelled(self, now: int, reason: str, *events: Event, **changes: object) -> "Proposal":
        return self.next(now, [*events], **changes).cancelled(reason)


class Proposal(Snapshot, kw_only=True):
    """A version that has been decided on, and may yet lose to another."""

    # None for a new match.
    before: Stored | None
    move: Move | None = None
    request_id: str = field(default_factory=logs.request_id.get)
    traceparent: str = field(default_factory=tracing.traceparent)

    def resume(self) -> None:
        """In a batch, what is written or logged next belongs to this one's request and trace."""
        logs.request_id.set(self.request_id)
        tracing.resume(self.traceparent)

    def cancelled(self, reason: str) -> "Proposal":
        standing = structs.replace(
            self.standing,
            status="cancelled",
            to_act=(),
            draw_offer=None,
            ended_at=self.at,
            cancel_reason=reason,
        )
        events = [*self.events, event("cancelled", reason=reason)]
        return structs.replace(self, standing=standing, events=events)
