"""Ten-pin bowling: ten frames, with bonuses for strikes and spares."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from parlour_rules.engine import (
    Chance,
    Event,
    Events,
    Facts,
    Game,
    IllegalMove,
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
from parlour_rules.games.aim.bowling_lane import DECK_Y, HEAD_PIN_Y, SPOTS, Line, fallen
from parlour_rules.games.aim.bowling_sheet import FRAMES, PINS, Rolls, Sheet
from parlour_rules.games.aim.discs import Keyframe, Paths
from parlour_rules.games.aim.measures import (
    LONGEST_HEADING,
    Heading,
    Power,
    Ranges,
    bell,
    ranges_of,
)
from parlour_rules.games.aim.seating import MOST_SEATS, by_seat, check_in_step, next_up, replaced

FULL_RACK = tuple(SPOTS)
MOST_ROLLS = 21
WIDEST_STANCE = 500
WOBBLE = 25

Count = Annotated[int, Meta(ge=0, le=PINS)]
Pins = tuple[int, ...]


class Options(Input, frozen=True):
    wobble: Annotated[
        int,
        Meta(ge=0, le=500, description="A ball's standard deviation sideways, at the head pin."),
    ] = WOBBLE


class Setup(Input, frozen=True):
    rolls: Annotated[
        tuple[Annotated[tuple[Count, ...], Meta(max_length=MOST_ROLLS)], ...] | None,
        Meta(
            description="Each seat's rolls so far, which settle the frame, the turn and the pins."
        ),
    ] = None
    pinfall: Annotated[
        tuple[Count, ...],
        Meta(
            max_length=MOST_ROLLS * MOST_SEATS,
            description="Hidden. How many pins each of the next rolls fells, however it is aimed.",
        ),
    ] = ()


class State(Struct, frozen=True):
    rolls: tuple[Rolls, ...]
    frame: int
    turn: Seat | None
    standing: Pins
    pinfall: tuple[int, ...]


class View(Struct, frozen=True):
    frame: int
    standing: Pins
    rolls: tuple[Rolls, ...]
    frames: tuple[tuple[int | None, ...], ...]
    totals: tuple[int, ...]
    turn: Seat | None
    ranges: Ranges


class Roll(Move, frozen=True, tag="roll"):
    """Bowls from `x` on the foul line. Positive `spin` hooks to the right."""

    x: Annotated[int, Meta(ge=-WIDEST_STANCE, le=WIDEST_STANCE)]
    dx: Heading
    dy: Annotated[int, Meta(ge=1, le=LONGEST_HEADING)]
    power: Power
    spin: Annotated[int, Meta(ge=-100, le=100)]


class Lane(Event, frozen=True, tag="lane"):
    """Keyframes `[ms, x, y]` of the ball, at a steady speed, as far as the deck or the gutter."""

    path: list[Keyframe]
    gutter: bool


class Felled(Event, frozen=True, tag="pins"):
    """The numbers of the pins that this roll knocked down."""

    down: Pins


class Strike(Event, frozen=True, tag="strike"):
    """All ten fell to the first ball at a rack."""


class Spare(Event, frozen=True, tag="spare"):
    """The second ball at a rack cleared it."""


RANGES = ranges_of(Roll)

RULES = """
    Seats bowl a frame each in turn, ten times over. A frame is two rolls at ten pins, or one if
    it fells them all, and it scores the pins that fell.

    - Clearing the rack earns a bonus. With one ball it is a strike, which adds whatever your two
      following rolls fell. With two, even if the first missed, it is a spare, which adds one roll.
    - In the tenth frame you take those extra rolls straight away, and they score only as its
      bonus. The pins are set up again whenever all ten are down, and not before.
    - `frames` holds each seat's running totals, with null for a frame still waiting on a roll.
      `totals` holds the latest that is known.
    - After ten frames the highest total wins, and equal totals share a rank (`frames_complete`).

    **The lane** is measured in millimetres: x to the right of its centre, and y from the foul
    line. The ball sets off from `x` along `dx`, `dy`, where `dy` must be at least ten times the
    size of `dx` (`too_wide`). Its speed is 5000 + 5 × `power` mm/s. Wobble tilts its line. It runs
    straight to y = 12190 and then curves, ever more sharply, so that by the head pin it has
    hooked 32000 × `spin` ÷ speed. If its centre strays more than 527 to either side it is in
    the gutter, and the roll counts 0.

    **The pins** stand 305 apart in rows 264 apart, numbered from the left: 1 at `[0, 18288]`,
    then 2 and 3, 4 to 6, and 7 to 10. From y = 18000 the `ball` (216 across, 6800 g) and the pins
    (122 across, 1550 g) are discs that slow by 3000 mm/s², between walls at x = ±760. Every
    restitution is 0.5. The `paths` event starts its clock there. A pin has fallen if it reaches
    the pit at y = 19400 or stops more than 50 from its spot. Any other is stood back on its spot.

    In a `setup`, the pins that fall are always the lowest-numbered. A roll decided by `pinfall`
    fells no more than are standing, and has no `lane` or `paths` event.
    """


class Bowling(Game[Options, State, Roll]):
    facts = Facts(
        id="bowling",
        name="Bowling",
        family="aim",
        summary="Hook the ball into ten pins, for ten frames.",
        rules=prose.passages(RULES, prose.NUMBERS, prose.WOBBLE, prose.ANIMATION),
        seats=Seats(1, MOST_SEATS, 2),
    )
    types = Types(
        options=Options,
        setup=Setup,
        state=State,
        move=Roll,
        view=View,
        event=Lane | Paths | Felled | Strike | Spare,
    )

    def start(self, setup: Setup | None, chance: Chance) -> tuple[State, Events]:
        setup = setup or Setup()
        rolls: tuple[Rolls, ...] = by_seat("rolls", setup.rolls, (), self.seats)
        sheets = [checked_sheet(own, seat) for seat, own in enumerate(rolls)]
        check_in_step([sheet.finished for sheet in sheets], "frame")
        state = self.next_frame(State(rolls, FRAMES, None, FULL_RACK, setup.pinfall))
        for seat, sheet in enumerate(sheets):
            if sheet.current and seat != state.turn:
                raise InvalidSetup(f"Seat {seat} has begun a frame, but seat {state.turn} is up.")
            if sheet.current:
                state = replace(state, standing=FULL_RACK[sheet.first_ball or 0 :])
        return state, []

    def status(self, state: State) -> Turn | Result:
        if state.turn is None:
            return Result.by_score(self.scores(state), "frames_complete")
        return Turn((state.turn,))

    def legal_moves(self, state: State, seat: Seat) -> None:
        return None

    def candidates(self, state: State, seat: Seat, chance: Chance) -> list[Roll]:
        """A straight ball at each standing pin."""
        return [Roll(round(SPOTS[pin][0]), 0, HEAD_PIN_Y, 600, 0) for pin in state.standing]

    def apply(self, state: State, seat: Seat, move: Roll, chance: Chance) -> tuple[State, Events]:
        if move.dy < 10 * abs(move.dx):
            detail = "Bowl down the lane: dy must be at least ten times the size of dx."
            raise IllegalMove("too_wide", detail)
        events: Events = []
        if state.pinfall:
            down = state.standing[: state.pinfall[0]]
        else:
            down, events = self.bowl(state.standing, seat, move, chance)
        events.append(Felled(seat, down))
        standing = tuple(pin for pin in state.standing if pin not in down)
        if not standing:
            fresh = Sheet.of(state.rolls[seat]).first_ball is None
            events.append(Strike(seat) if fresh else Spare(seat))
        own = (*state.rolls[seat], len(down))
        rolls = replaced(state.rolls, seat, own)
        state = State(rolls, state.frame, seat, standing, state.pinfall[1:])
        if Sheet.of(own).current:
            return replace(state, standing=standing or FULL_RACK), events
        return self.next_frame(state), events

    def bowl(self, standing: Pins, seat: Seat, move: Roll, chance: Chance) -> tuple[Pins, Events]:
        """The pins that a roll fells, and the events that show how."""
        wobble = self.options.wobble * bell(chance)
        line = Line.of(move.x, move.dx, move.dy, move.power, move.spin, wobble)
        if (gutter_y := line.gutter_y()) is not None:
            return (), [Lane(seat, line.path(gutter_y), gutter=True)]
        deck = line.into(standing).run()
        approach = Lane(seat, line.path(DECK_Y), gutter=False)
        return fallen(standing, deck), [approach, Paths(seat, deck.paths, deck.contacts)]

    def next_frame(self, state: State) -> State:
        """A full rack for whoever is up, if anyone is."""
        finished = [Sheet.of(own).finished for own in state.rolls]
        turn = next_up(finished, self.playing)
        if finished[turn] == FRAMES:
            return replace(state, turn=None)
        return replace(state, frame=finished[turn] + 1, turn=turn, standing=FULL_RACK)

    def leave(self, state: State, seat: Seat, chance: Chance) -> tuple[State, Events]:
        return self.next_frame(state) if seat == state.turn else state, []

    def redeal(self, state: State, seat: Seat, chance: Chance) -> State:
        return replace(state, pinfall=())

    def view(self, state: State, seat: Seat | None) -> View:
        sheets = [Sheet.of(own) for own in state.rolls]
        frames = tuple(sheet.frames for sheet in sheets)
        totals = tuple(sheet.score for sheet in sheets)
        return View(state.frame, state.standing, state.rolls, frames, totals, state.turn, RANGES)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(Sheet.of(own).score for own in state.rolls)


def checked_sheet(rolls: Rolls, seat: Seat) -> Sheet:
    """A setup's rolls for one seat, if they could have been bowled."""
    for index, count in enumerate(rolls):
        before = Sheet.of(rolls[:index])
        if before.finished == FRAMES:
            raise InvalidSetup(f"Seat {seat} has rolls left over after its tenth frame.")
        if count > (standing := PINS - (before.first_ball or 0)):
            raise InvalidSetup(f"Seat {seat} cannot have felled {count} pins out of {standing}.")
    return Sheet.of(rolls)


GAME = Bowling
