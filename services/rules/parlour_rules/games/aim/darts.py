"""Darts: count down from 501, three darts a turn, and finish on a double."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from parlour_rules.engine import (
    Chance,
    Event,
    Events,
    Facts,
    Game,
    Input,
    InvalidSetup,
    Move,
    Result,
    Seat,
    Seats,
    Turn,
    Types,
)
from parlour_rules.games.aim import prose
from parlour_rules.games.aim.dartboard import MARKS, Bed, bed_at
from parlour_rules.games.aim.measures import Offsets, Point, Ranges, ranges_of, wobble
from parlour_rules.games.aim.seating import MOST_SEATS, FirstTurn, by_seat, replaced, seated

DARTS = 3
MOST_ROUNDS = 200
WIDEST_AIM = 2250
WOBBLE = 120

Aim = Annotated[int, Meta(ge=-WIDEST_AIM, le=WIDEST_AIM)]
BustReason = Literal["below_zero", "left_one", "no_double"]


class Options(Input, frozen=True):
    start: Annotated[
        Literal[301, 501, 701], Meta(description="What each seat counts down from.")
    ] = 501
    double_out: Annotated[bool, Meta(description="The last dart must be a double.")] = True
    wobble: Annotated[
        int, Meta(ge=0, le=1000, description="A dart's standard deviation on each axis.")
    ] = WOBBLE
    round_limit: Annotated[
        int, Meta(ge=1, le=MOST_ROUNDS, description="The match stops after this many rounds.")
    ] = 50


class Setup(Input, frozen=True):
    remaining: Annotated[
        tuple[Annotated[int, Meta(ge=2, le=9999)], ...] | None,
        Meta(description="What each seat still needs."),
    ] = None
    round: Annotated[int, Meta(ge=1, le=MOST_ROUNDS, description="The round in play.")] = 1
    turn: FirstTurn = 0
    offsets: Offsets = ()


class Dart(Struct, frozen=True):
    at: Point
    bed: str
    points: int


class State(Struct, frozen=True):
    remaining: tuple[int, ...]
    round: int
    turn: Seat
    turn_start: int
    offsets: tuple[Point, ...]
    darts: tuple[Dart, ...] = ()
    ending: str = ""


class View(Struct, frozen=True):
    remaining: tuple[int, ...]
    turn_start: int
    darts_left: int
    darts: tuple[Dart, ...]
    round: int
    turn: Seat | None
    ranges: Ranges


class Throw(Move, frozen=True, tag="throw"):
    """Aims one dart at a point."""

    x: Aim
    y: Aim


class Landed(Event, frozen=True, tag="dart"):
    """Where a dart landed, and what that bed is worth, even if it busts."""

    at: Point
    bed: str
    points: int


class Bust(Event, frozen=True, tag="bust"):
    """The turn is over, and the seat needs `restored` again."""

    reason: BustReason
    restored: int


RANGES = ranges_of(Throw)

RULES = """
    Every seat begins on `start`, and each dart's points come off at once. A turn is three darts,
    thrown one move at a time. A dart lands where you aim, give or take its wobble, and always
    sticks.

    - Scoring begins with the first dart: no double is needed to get in.
    - Reach exactly 0 with a double or the bullseye and you win on the spot (`checkout`), even
      if later seats have had a turn fewer.
    - You bust by going under 0 (`below_zero`), by stopping on 1 (`left_one`) or by reaching 0
      any other way (`no_double`). That ends your turn and cancels all its darts. With
      `double_out` off any dart can finish, and only `below_zero` is a bust.
    - If nobody has finished when round `round_limit` is complete, play stops (`round_limit`).
    - A seat's score is what it has `remaining`, and less ranks higher. Playing alone is practice.

    **The board** is measured in tenths of a millimetre from its centre, with y up. The 20 is at
    the top, followed clockwise by 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12
    and 5. A dart on the wire between two rings counts in the inner one, and between two segments
    in the clockwise one.

    | out to | bed | points |
    | --- | --- | --- |
    | 64 | `BULL` | 50, and a double |
    | 159 | `25` | 25 |
    | 990 | `S1` to `S20` | the segment |
    | 1070 | `T1` to `T20` | three times the segment |
    | 1620 | `S1` to `S20` | the segment |
    | 1700 | `D1` to `D20` | twice the segment |
    | beyond | `MISS` | 0 |
    """


class Darts(Game[Options, State, Throw]):
    facts = Facts(
        id="darts",
        name="Darts",
        family="aim",
        summary="Race from 501 down to exactly nothing, ending on a double.",
        rules=prose.passages(RULES, prose.NUMBERS, prose.WOBBLE),
        seats=Seats(1, MOST_SEATS, 2),
        unranked_at=(1,),
        low_score_wins=True,
    )
    types = Types(
        options=Options, setup=Setup, state=State, move=Throw, view=View, event=Landed | Bust
    )

    def start(self, setup: Setup | None, chance: Chance) -> tuple[State, Events]:
        setup = setup or Setup()
        if setup.round > (limit := self.options.round_limit):
            raise InvalidSetup(f"Round {setup.round} is past the last one, which is {limit}.")
        remaining = by_seat("remaining", setup.remaining, int(self.options.start), self.seats)
        turn = seated(setup.turn, self.seats)
        return State(remaining, setup.round, turn, remaining[turn], setup.offsets), []

    def status(self, state: State) -> Turn | Result:
        if state.ending:
            return Result.by_score(state.remaining, state.ending, low_wins=True)
        return Turn((state.turn,))

    def legal_moves(self, state: State, seat: Seat) -> None:
        return None

    def candidates(self, state: State, seat: Seat, chance: Chance) -> list[Throw]:
        """The double that would finish, or else some heavy beds and a light one."""
        half, odd = divmod(state.remaining[seat], 2)
        beds = [f"D{half}"] if half <= 20 and not odd else ["T20", "T19", "BULL", "S1"]
        return [Throw(*MARKS[bed]) for bed in beds]

    def apply(self, state: State, seat: Seat, move: Throw, chance: Chance) -> tuple[State, Events]:
        off_x, off_y = wobble(state.offsets, self.options.wobble, chance)
        at = move.x + off_x, move.y + off_y
        bed = bed_at(at)
        events: Events = [Landed(seat, at, bed.name, bed.points)]
        left = state.remaining[seat] - bed.points
        if bust := self.bust(left, bed):
            left = state.turn_start
            events.append(Bust(seat, bust, left))
        state = replace(
            state,
            remaining=replaced(state.remaining, seat, left),
            darts=(*state.darts, Dart(at, bed.name, bed.points)),
            offsets=state.offsets[1:],
        )
        if left == 0:
            return replace(state, ending="checkout"), events
        return self.next_turn(state) if bust or len(state.darts) == DARTS else state, events

    def bust(self, left: int, bed: Bed) -> BustReason | None:
        if left < 0:
            return "below_zero"
        if self.options.double_out and left == 1:
            return "left_one"
        if self.options.double_out and left == 0 and not bed.double:
            return "no_double"
        return None

    def next_turn(self, state: State) -> State:
        turn = self.after(state.turn)
        number = state.round + (turn <= state.turn)
        if number > self.options.round_limit:
            return replace(state, ending="round_limit")
        return State(state.remaining, number, turn, state.remaining[turn], state.offsets)

    def leave(self, state: State, seat: Seat, chance: Chance) -> tuple[State, Events]:
        return self.next_turn(state) if seat == state.turn else state, []

    def redeal(self, state: State, seat: Seat, chance: Chance) -> State:
        return replace(state, offsets=())

    def view(self, state: State, seat: Seat | None) -> View:
        to_throw = 0 if state.ending else DARTS - len(state.darts)
        return View(
            state.remaining,
            state.turn_start,
            to_throw,
            state.darts,
            state.round,
            state.turn,
            RANGES,
        )

    def scores(self, state: State) -> tuple[int, ...]:
        return state.remaining


GAME = Darts
