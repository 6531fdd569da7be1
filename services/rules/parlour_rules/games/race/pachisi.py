"""Pachisi, the two-dice race of blockades and bonus steps."""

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
    Move,
    Seat,
    Seats,
    Types,
)
from parlour_rules.games.race.circuit import YARD, Circuit, Rivals, arms
from parlour_rules.games.race.dice import (
    DiceOptions,
    Faces,
    Passed,
    Roll,
    Rolled,
    Script,
    either,
    largest_first,
    phase,
    without,
)
from parlour_rules.games.race.tokens import (
    BY_SEAT,
    Captured,
    FirstSeat,
    Moved,
    RaceView,
    State,
    Token,
    TokenRace,
    Tokens,
    placed,
)

SAFE = frozenset(square for square in range(68) if square % 17 in (0, 7, 12))
BOARD = Circuit(squares=68, last=63, home=71, safe=SAFE)
ENTRY = 5
CAPTURE_BONUS = 20
HOME_BONUS = 10

Position = Annotated[int, Meta(ge=YARD, le=BOARD.home)]


class Options(DiceOptions, frozen=True):
    bonuses: Annotated[
        bool, Meta(description="A capture adds a step of 20, and reaching home a step of 10.")
    ] = True
    doubles_penalty: Annotated[
        bool, Meta(description="A third double also sends your foremost token to the yard.")
    ] = True


class Setup(Input, frozen=True):
    tokens: Annotated[tuple[tuple[Position, ...], ...], BY_SEAT] | None = None
    turn: FirstSeat = 0
    dice: Script = ()


class View(RaceView, frozen=True):
    arms: tuple[int, ...]
    doubles: int


class Enter(Move, frozen=True, tag="enter"):
    """Brings a token from the yard to your entry square."""

    token: Token


class Step(Move, frozen=True, tag="move"):
    """Moves a token by one of the view's `steps`."""

    token: Token
    steps: Annotated[int, Meta(ge=1, le=CAPTURE_BONUS)]


class Bonus(Event, frozen=True, tag="bonus"):
    """The seat has one more step to play, of this length."""

    steps: int


class ThirdDouble(Event, frozen=True, tag="third_double"):
    """A third double was not played, and ended the turn. A `move` to the yard may follow."""


class Pachisi(TokenRace[Options, Enter | Step]):
    facts = Facts(
        id="pachisi",
        name="Pachisi",
        family="dice",
        summary="Race four tokens home with two dice, building blockades and earning bonus steps.",
        seats=Seats(2, 4, 2),
        rules="""
            The board has four arms, 0 to 3: red, blue, green and yellow. Seat *n* plays arm *n*,
            except that two seats play arms 0 and 2; the view's `arms` says which.

            Each of your four tokens has a position: −1 in the yard, 0 on your entry square, up to
            63 along the track, 64 to 70 in your home column and 71 at home. The track has 68
            squares, and a token on it stands on square (17 × arm + position) mod 68. A square is
            safe if its number mod 17 is 0, 7 or 12.

            - `roll` gives you a step for each die. Play them one at a time, in any order and with
              any tokens; a step cannot be split. You must go on while any step can be played, but
              need not choose so as to play them all. Those that cannot be played lapse.
            - A token leaves the yard with `enter`, using a 5, or both dice if they add up to 5
              and neither has been played. When you can enter, you may do nothing else.
            - Two tokens of a colour on one square, in the home column too, are a *blockade*.
              No token of any colour may land on it, pass it or enter onto it.
            - Two tokens that stood together when you rolled may not come together again on that
              roll, so a blockade cannot advance whole. This does not apply to the yard or home.
            - Land on a lone rival and it returns to its yard. On a safe square you may pass a
              rival but not land on it, except that entering captures one on your entry square.
            - Home takes an exact step.
            - A capture gives you an extra step of 20, and reaching home one of 10. These are
              played like any other step and may earn more, but cannot enter a token.
            - Roll a double with your yard empty, and you also play the dice's undersides: double
              2 gives 5, 5, 2 and 2.
            - After a double you roll again, whether or not you could play it. A third double is
              not played and ends your turn. It also sends your foremost token that is not yet
              home back to the yard, even from the home column; of two, the lower-numbered goes.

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
        move=Roll | Enter | Step,
        view=View,
        event=Rolled | Moved | Captured | Bonus | Passed | ThirdDouble,
    )
    dice = 2
    yard = YARD
    home = BOARD.home

    @property
    def token_count(self) -> int:
        return 4

    def check_position(self, tokens: Tokens) -> None:
        if shared := BOARD.shared(tokens):
            raise InvalidSetup(f"Two colours cannot share square {shared[0]}.")
        for seat, own in enumerate(tokens):
            for position in own:
                if YARD < position < self.home and own.count(position) > 2:
                    raise InvalidSetup(f"Seat {seat} has more than two tokens at {position}.")

    def read_roll(self, state: State, events: Events) -> State:
        one, other = state.roll
        if one != other:
            return replace(state, steps=largest_first(one, other))
        if state.streak == 2:
            return self.third_double(state, events)
        undersides = () if YARD in state.tokens[state.turn] else (7 - one, 7 - other)
        steps = largest_first(one, other, *undersides)
        return replace(state, steps=steps, streak=state.streak + 1, again=True)

    def third_double(self, state: State, events: Events) -> State:
        seat, own = state.turn, state.tokens[state.turn]
        events.append(ThirdDouble(seat))
        foremost = max(position for position in own if position != self.home)
        if foremost == YARD or not self.options.doubles_penalty:
            return state
        token = own.index(foremost)
        events.append(Moved(seat, token, foremost, YARD))
        return replace(state, tokens=placed(state.tokens, seat, token, YARD))

    def token_moves(self, state: State) -> list[Enter | Step]:
        own, rivals = state.tokens[state.turn], BOARD.rivals(state.tokens, state.turn)
        if can_enter(state, rivals):
            return [Enter(token) for token, position in enumerate(own) if position == YARD]
        return [
            Step(token, step)
            for token, position in enumerate(own)
            for step in dict.fromkeys(state.steps)
            if position != YARD and not self.obstacle(state, token, step, rivals)
        ]

    def move_token(self, state: State, move: Enter | Step, events: Events) -> State:
        seat, rivals = state.turn, BOARD.rivals(state.tokens, state.turn)
        position = self.position_of(state, move.token)
        if isinstance(move, Enter):
            check_entry(state, move.token, rivals)
            to, steps = 0, without(state.steps, *entry_steps(state))
        else:
            self.check_step(state, move, rivals)
            to, steps = position + move.steps, without(state.steps, move.steps)
        events.append(Moved(seat, move.token, position, to))
        victims = rivals.get(to, [])
        tokens = self.capture(placed(state.tokens, seat, move.token, to), seat, victims, events)
        state = replace(state, tokens=tokens, steps=steps)
        if self.options.bonuses and (victims or to == self.home) and not self.is_won(state):
            bonus = CAPTURE_BONUS if victims else HOME_BONUS
            events.append(Bonus(seat, bonus))
            return replace(state, steps=largest_first(*steps, bonus))
        return state

    def check_step(self, state: State, move: Step, rivals: Rivals) -> None:
        if can_enter(state, rivals):
            raise IllegalMove("must_enter", "You can enter a token, so you must do that first.")
        if state.tokens[state.turn][move.token] == YARD:
            raise IllegalMove("in_yard", f"Token {move.token} is in the yard, and must be entered.")
        if move.steps not in state.steps:
            detail = f"You have {either(state.steps)} to play, not {move.steps}."
            raise IllegalMove("no_such_step", detail)
        if refusal := self.obstacle(state, move.token, move.steps, rivals):
            raise refusal

    def obstacle(self, state: State, token: int, step: int, rivals: Rivals) -> IllegalMove | None:
        own, origins = state.tokens[state.turn], state.origins
        position, to = own[token], own[token] + step
        if to > self.home:
            return self.overshoot(token, position)
        if any(position < blockade <= to for blockade in blockades(own, rivals)):
            return IllegalMove("blockade", f"A blockade is in the way of token {token}.")
        if to in rivals and BOARD.is_safe(to):
            return IllegalMove("safe_square", f"Token {token} would land on a rival who is safe.")
        if to != self.home and to in own and origins[own.index(to)] == origins[token] != YARD:
            detail = f"Tokens {own.index(to)} and {token} were a blockade, and cannot move as one."
            return IllegalMove("blockade_moved", detail)
        return None

    def view(self, state: State, seat: Seat | None) -> View:
        return View(
            turn=state.turn,
            left=self.left,
            phase=phase(state.steps),
            roll=state.roll,
            steps=state.steps,
            tokens=state.tokens,
            arms=arms(self.seats),
            doubles=state.streak,
        )


def blockades(own: tuple[int, ...], rivals: Rivals) -> list[int]:
    """The positions at which the seat to move meets a blockade, its own included."""
    mine = [at for at in own if YARD < at < BOARD.home and own.count(at) > 1]
    return mine + [at for at, tokens in rivals.items() if len(tokens) > 1]


def entry_steps(state: State) -> Faces:
    """The steps that entering would use: none if the dice do not allow it."""
    if ENTRY in state.steps:
        return (ENTRY,)
    unplayed = all(face in state.steps for face in state.roll)
    return state.roll if unplayed and sum(state.roll) == ENTRY else ()


def can_enter(state: State, rivals: Rivals) -> bool:
    own = state.tokens[state.turn]
    return YARD in own and bool(entry_steps(state)) and 0 not in blockades(own, rivals)


def check_entry(state: State, token: int, rivals: Rivals) -> None:
    if state.tokens[state.turn][token] != YARD:
        raise IllegalMove("already_entered", f"Token {token} is already on the board.")
    if not entry_steps(state):
        raise IllegalMove("needs_five", "Entering takes a 5, or two unplayed dice that make 5.")
    if not can_enter(state, rivals):
        raise IllegalMove("blockade", "A blockade stands on your entry square.")


GAME = Pachisi
