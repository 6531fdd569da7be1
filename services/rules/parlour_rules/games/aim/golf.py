"""Golf: nine straight holes, in as few strokes as the wind allows."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field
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
from parlour_rules.games.aim.measures import (
    FULL_POWER,
    Heading,
    Offsets,
    Point,
    Power,
    Ranges,
    along,
    distance,
    ranges_of,
    squared_gap,
    total,
    wobble,
)
from parlour_rules.games.aim.seating import MOST_SEATS, by_seat, check_in_step, next_up, replaced

Lie = Literal["fairway", "rough"]
Card = tuple[int, ...]

TEE = (0, 0)
CUP_RADIUS = 200
FAIRWAY_MARGIN = 1500
# Centimetres for each point of power.
CARRY: dict[Lie, int] = {"fairway": 20, "rough": 14}
MOST_HOLES = 18
MOST_STROKES = 15
WOBBLE = 50


class Hole(Input, frozen=True):
    par: Annotated[int, Meta(ge=3, le=5)]
    length: Annotated[int, Meta(gt=CUP_RADIUS, le=100_000)]

    @property
    def pin(self) -> Point:
        return 0, self.length

    @property
    def stroke_limit(self) -> int:
        return 2 * self.par + 5

    def holds(self, ball: Point) -> bool:
        return squared_gap(ball, self.pin) <= CUP_RADIUS * CUP_RADIUS

    def lie(self, ball: Point) -> Lie:
        mown = abs(ball[0]) <= FAIRWAY_MARGIN and 0 <= ball[1] <= self.length + FAIRWAY_MARGIN
        return "fairway" if mown else "rough"


COURSE = (
    Hole(4, 35000),
    Hole(3, 15000),
    Hole(5, 48000),
    Hole(4, 39000),
    Hole(4, 32000),
    Hole(3, 18000),
    Hole(4, 41000),
    Hole(5, 51000),
    Hole(4, 37000),
)

Coordinate = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
Carded = Annotated[int, Meta(ge=1, le=MOST_STROKES)]


class Options(Input, frozen=True):
    course: Annotated[
        tuple[Hole, ...],
        Meta(
            min_length=1,
            max_length=MOST_HOLES,
            description="Up to 18 holes, each of par 3 to 5 and from 201 to 100000 long.",
        ),
    ] = COURSE
    wobble: Annotated[
        int,
        Meta(
            ge=0, le=500, description="The wind's standard deviation, in thousandths of a stroke."
        ),
    ] = WOBBLE


class Setup(Input, frozen=True):
    cards: Annotated[
        tuple[Annotated[tuple[Carded, ...], Meta(max_length=MOST_HOLES)], ...] | None,
        Meta(description="Each seat's finished holes, which settle the hole and the turn."),
    ] = None
    ball: Annotated[
        tuple[Coordinate, Coordinate], Meta(description="Where the seat to play lies.")
    ] = TEE
    strokes: Annotated[
        int, Meta(ge=0, le=MOST_STROKES - 1, description="What it has taken on this hole.")
    ] = 0
    offsets: Offsets = ()


class State(Struct, frozen=True):
    cards: tuple[Card, ...]
    hole: int
    turn: Seat | None
    ball: Point
    strokes: int
    offsets: tuple[Point, ...]


class View(Struct, frozen=True):
    course: tuple[Hole, ...]
    hole: int
    ball: Point
    lie: Lie
    to_pin: int
    strokes: int
    cards: tuple[Card, ...]
    to_par: tuple[int, ...]
    turn: Seat | None
    ranges: Ranges


class Stroke(Move, frozen=True, tag="stroke"):
    """Hits the ball, in any direction."""

    dx: Heading
    dy: Heading
    power: Power


class Flight(Event, frozen=True, tag="flight"):
    """Where the ball went, how much of that was the wind's doing, and how it now lies."""

    from_: Point = field(name="from")
    to: Point
    wind: Point
    lie: Lie


class Holed(Event, frozen=True, tag="holed"):
    """The ball is in, and `strokes` goes on the card."""

    strokes: int


class PickedUp(Event, frozen=True, tag="picked_up"):
    """The seat has run out of strokes on this hole, and `strokes` goes on the card."""

    strokes: int


class HoleStarted(Event, frozen=True, tag="hole_started"):
    """Play has moved to this hole."""

    hole: int


RANGES = ranges_of(Stroke)

RULES = """
    Each seat in turn plays a hole from the tee until it is finished, and then all move to the
    next. Distances are centimetres. The tee is always `[0, 0]`, and the pin `[0, length]`.

    - The fairway runs from y = 0 to 1500 beyond the pin, and from x = −1500 to 1500. Its edges
      belong to it. Everywhere else is rough, and nowhere is out of bounds.
    - Each point of `power` sends the ball 20 from the fairway, or 14 from the rough. Only the
      place where it stops decides its `lie`.
    - The wind is a wobble on each axis, which grows with the length of the stroke and cannot be
      seen beforehand.
    - A ball that stops 200 or less from the pin is holed, at no further cost. One that crosses
      the pin and runs on is not.
    - You have twice the par plus five strokes. If the last of them misses, the ball is picked up
      and that number goes on your card.
    - After the last hole (`holes_complete`) each seat scores `to_par`, its strokes less the par
      of the holes that it finished. The lowest wins. Only a whole round reaches a leaderboard.

    The standard course is a par 36:

    | hole | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |
    | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |
    | par | 4 | 3 | 5 | 4 | 4 | 3 | 4 | 5 | 4 |
    | metres | 350 | 150 | 480 | 390 | 320 | 180 | 410 | 510 | 370 |
    """


class Golf(Game[Options, State, Stroke]):
    facts = Facts(
        id="golf",
        name="Golf",
        family="aim",
        summary="Keep out of the rough and go round nine holes in the fewest strokes.",
        rules=prose.passages(RULES, prose.NUMBERS, prose.DIRECTION, prose.WOBBLE),
        seats=Seats(1, MOST_SEATS, 1),
        low_score_wins=True,
        listed_reasons=("holes_complete",),
        quickest_move_ms=300,
    )
    types = Types(
        options=Options,
        setup=Setup,
        state=State,
        move=Stroke,
        view=View,
        event=Flight | Holed | PickedUp | HoleStarted,
    )

    def start(self, setup: Setup | None, chance: Chance) -> tuple[State, Events]:
        setup = setup or Setup()
        cards: tuple[Card, ...] = by_seat("cards", setup.cards, (), self.seats)
        self.check_cards(cards)
        state, events = self.tee_up(State(cards, 0, None, TEE, 0, setup.offsets), [])
        if state.turn is None:
            return state, events
        hole = self.hole(state)
        if hole.holds(setup.ball):
            raise InvalidSetup(f"A ball at {list(setup.ball)} is already holed.")
        if setup.strokes >= hole.stroke_limit:
            raise InvalidSetup(f"This hole is picked up after {hole.stroke_limit} strokes.")
        return replace(state, ball=setup.ball, strokes=setup.strokes), events

    def check_cards(self, cards: tuple[Card, ...]) -> None:
        course = self.options.course
        for seat, card in enumerate(cards):
            if len(card) > len(course):
                raise InvalidSetup(f"Seat {seat}'s card has more holes than the course.")
            for number, (strokes, hole) in enumerate(zip(card, course, strict=False), 1):
                if strokes > (limit := hole.stroke_limit):
                    raise InvalidSetup(f"Hole {number} allows {limit} strokes, not {strokes}.")
        check_in_step([len(card) for card in cards], "hole")

    def status(self, state: State) -> Turn | Result:
        if state.turn is None:
            return Result.by_score(self.scores(state), "holes_complete", low_wins=True)
        return Turn((state.turn,))

    def legal_moves(self, state: State, seat: Seat) -> None:
        return None

    def candidates(self, state: State, seat: Seat, chance: Chance) -> list[Stroke]:
        """Straight at the pin, and the same a little short."""
        exact = self.at_the_pin(state)
        return [exact, replace(exact, power=max(1, exact.power * 4 // 5))]

    def at_the_pin(self, state: State) -> Stroke:
        """The stroke that would finish nearest the pin if there were no wind."""
        hole, (x, y) = self.hole(state), state.ball
        dx, dy = along(-x, hole.length - y, 10_000)
        power = round(distance(state.ball, hole.pin) / CARRY[hole.lie(state.ball)])
        return Stroke(round(dx), round(dy), min(power, FULL_POWER))

    def apply(self, state: State, seat: Seat, move: Stroke, chance: Chance) -> tuple[State, Events]:
        hole, (x, y) = self.hole(state), state.ball
        carry = CARRY[hole.lie(state.ball)] * move.power
        dx, dy = along(move.dx, move.dy, carry)
        wind = wobble(state.offsets, self.options.wobble * carry / 1000, chance)
        ball = round(x + dx) + wind[0], round(y + dy) + wind[1]
        events: Events = [Flight(seat, state.ball, ball, wind, hole.lie(ball))]
        strokes = state.strokes + 1
        state = replace(state, ball=ball, strokes=strokes, offsets=state.offsets[1:])
        if hole.holds(ball):
            events.append(Holed(seat, strokes))
        elif strokes == hole.stroke_limit:
            events.append(PickedUp(seat, strokes))
        else:
            return state, events
        cards = replaced(state.cards, seat, (*state.cards[seat], strokes))
        return self.tee_up(replace(state, cards=cards), events)

    def tee_up(self, state: State, events: Events) -> tuple[State, Events]:
        """Puts the next seat on the tee, if any has a hole left to play."""
        turn = next_up([len(card) for card in state.cards], self.playing)
        number = len(state.cards[turn]) + 1
        if number > len(self.options.course):
            return replace(state, turn=None), events
        if number != state.hole:
            events = [*events, HoleStarted(None, number)]
        return replace(state, hole=number, turn=turn, ball=TEE, strokes=0), events

    def hole(self, state: State) -> Hole:
        return self.options.course[state.hole - 1]

    def leave(self, state: State, seat: Seat, chance: Chance) -> tuple[State, Events]:
        return self.tee_up(state, []) if seat == state.turn else (state, [])

    def redeal(self, state: State, seat: Seat, chance: Chance) -> State:
        return replace(state, offsets=())

    def view(self, state: State, seat: Seat | None) -> View:
        hole = self.hole(state)
        return View(
            course=self.options.course,
            hole=state.hole,
            ball=state.ball,
            lie=hole.lie(state.ball),
            to_pin=round(distance(state.ball, hole.pin)),
            strokes=state.strokes,
            cards=state.cards,
            to_par=self.scores(state),
            turn=state.turn,
            ranges=RANGES,
        )

    def scores(self, state: State) -> tuple[int, ...]:
        course = self.options.course
        return tuple(
            total(card) - total(hole.par for hole in course[: len(card)]) for card in state.cards
        )


GAME = Golf
