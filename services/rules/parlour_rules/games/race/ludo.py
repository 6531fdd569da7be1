"""Ludo: roll a six to come out, go once round the board, and send rivals back on the way."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from parlour_rules.engine import (
    Event,
    Events,
    Facts,
    IllegalMove,
    Input,
    InvalidSetup,
    Seat,
    Seats,
    Types,
)
from parlour_rules.games.race.circuit import YARD, Circuit, arms
from parlour_rules.games.race.dice import DiceOptions, Passed, Roll, Rolled, Script, phase
from parlour_rules.games.race.tokens import (
    ADVANCES,
    BY_SEAT,
    Advance,
    Captured,
    FirstSeat,
    Moved,
    RaceView,
    State,
    TokenCount,
    TokenRace,
    Tokens,
    placed,
)

BOARD = Circuit(squares=52, last=50, home=56, safe=frozenset((0, 8, 13, 21, 26, 34, 39, 47)))

Position = Annotated[int, Meta(ge=YARD, le=BOARD.home)]


class Options(DiceOptions, frozen=True):
    token_count: TokenCount = 4
    blockades: Annotated[
        bool, Meta(description="Two tokens of a colour on an unsafe square stop other colours.")
    ] = False
    reroll_unused_six: Annotated[
        bool, Meta(description="A 6 earns another roll even if no token can use it.")
    ] = False


class Setup(Input, frozen=True):
    tokens: Annotated[tuple[tuple[Position, ...], ...], BY_SEAT] | None = None
    turn: FirstSeat = 0
    dice: Script = ()


class View(RaceView, frozen=True):
    arms: tuple[int, ...]
    sixes: int


class ThirdSix(Event, frozen=True, tag="third_six"):
    """A third 6 in a row was not played, and ended the turn."""


class Ludo(TokenRace[Options, Advance]):
    facts = Facts(
        id="ludo",
        name="Ludo",
        family="dice",
        summary="Race four tokens round the board and home, sending rivals back as you go.",
        seats=Seats(2, 4, 2),
        rules="""
            The board has four arms, 0 to 3: red, green, yellow and blue. Seat *n* plays arm *n*,
            except that two seats play arms 0 and 2; the view's `arms` says which.

            Each token has a position of its own: −1 in the yard, 0 on its start square, up to 50
            along the track, 51 to 55 in its home column and 56 at home. The track has 52 squares,
            and a token on it stands on square (13 × arm + position) mod 52. Squares 0, 8, 13, 21,
            26, 34, 39 and 47 are safe.

            - Send `roll`, then `move` with a token that can use the number. If one can, you must
              move; if none can, the turn passes by itself, even after a 6.
            - Only a 6 takes a token from the yard, and it goes no further than position 0. You
              may move another token instead.
            - Home takes an exact roll.
            - Tokens may share squares and pass each other. Land on an unsafe square, and every
              rival token on it returns to its yard. Nothing is ever captured on a safe square.
            - Playing a 6, capturing or reaching home gives you another roll, but one move never
              gives more than one.
            - A third 6 in a row is not played and ends your turn. Your earlier moves stand.
            - With `blockades`, you can neither land on nor pass an unsafe square that holds two or
              more tokens of another colour.

            The first seat with every token home wins (`all_home`). Play also stops once roll
            number `max_rolls` has been played (`roll_limit`). Either way seats rank by the sum of
            their positions, and there are no scores. When one of three or four seats leaves, its
            tokens return to the yard for good and the rest play on.
            """,
    )
    types = Types(
        options=Options,
        setup=Setup,
        state=State,
        move=Roll | Advance,
        view=View,
        event=Rolled | Moved | Captured | Passed | ThirdSix,
    )
    dice = 1
    yard = YARD
    home = BOARD.home

    @property
    def token_count(self) -> int:
        return self.options.token_count

    def check_position(self, tokens: Tokens) -> None:
        for square in BOARD.shared(tokens):
            if square not in BOARD.safe:
                raise InvalidSetup(f"Two colours cannot share square {square}, which is not safe.")

    def read_roll(self, state: State, events: Events) -> State:
        sixes = state.streak + 1 if state.roll == (6,) else 0
        if sixes == 3:
            events.append(ThirdSix(state.turn))
            return state
        again = sixes > 0 and self.options.reroll_unused_six
        return replace(state, steps=state.roll, streak=sixes, again=again)

    def token_moves(self, state: State) -> list[Advance]:
        tokens = enumerate(state.tokens[state.turn])
        return [ADVANCES[token] for token, at in tokens if not self.obstacle(state, token, at)]

    def obstacle(self, state: State, token: int, position: int) -> IllegalMove | None:
        (step,) = state.steps
        if position == YARD:
            if step == 6:
                return None
            return IllegalMove("needs_six", f"Token {token} needs a 6 to leave the yard.")
        if position + step > self.home:
            return self.overshoot(token, position)
        if self.options.blockades:
            rivals = BOARD.rivals(state.tokens, state.turn)
            for ahead in range(position + 1, position + step + 1):
                if len(rivals.get(ahead, ())) > 1 and not BOARD.is_safe(ahead):
                    return IllegalMove("blockade", f"A blockade is in the way of token {token}.")
        return None

    def move_token(self, state: State, move: Advance, events: Events) -> State:
        seat, (step,) = state.turn, state.steps
        position = self.position_of(state, move.token)
        if refusal := self.obstacle(state, move.token, position):
            raise refusal
        to = 0 if position == YARD else position + step
        events.append(Moved(seat, move.token, position, to))
        victims = [] if BOARD.is_safe(to) else BOARD.rivals(state.tokens, seat).get(to, [])
        tokens = self.capture(placed(state.tokens, seat, move.token, to), seat, victims, events)
        again = step == 6 or bool(victims) or to == self.home
        return replace(state, tokens=tokens, steps=(), again=again)

    def view(self, state: State, seat: Seat | None) -> View:
        return View(
            turn=state.turn,
            left=self.left,
            phase=phase(state.steps),
            roll=state.roll,
            steps=state.steps,
            tokens=state.tokens,
            arms=arms(self.seats),
            sixes=state.streak,
        )


GAME = Ludo
