"""Snakes and ladders, with a choice of tokens to move and rivals to send back."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from parlour_rules.engine import (
    Chance,
    Events,
    Facts,
    Input,
    InvalidSetup,
    Seat,
    Seats,
    Types,
)
from parlour_rules.games.race.dice import DiceOptions, Passed, Roll, Rolled, Script, phase
from parlour_rules.games.race.tokens import (
    ADVANCES,
    BY_SEAT,
    Advance,
    Captured,
    FirstSeat,
    Moved,
    RaceSetup,
    RaceView,
    State,
    TokenCount,
    TokenRace,
    Tokens,
    placed,
)

START, FINISH = 0, 100
LADDERS = {3: 22, 8: 30, 20: 41, 27: 56, 36: 57, 50: 69, 63: 81, 71: 92, 77: 96}
SNAKES = {17: 6, 33: 12, 44: 25, 54: 34, 62: 43, 74: 52, 87: 66, 94: 75, 98: 79}

Position = Annotated[int, Meta(ge=START, le=FINISH)]
Jump = tuple[Annotated[int, Meta(ge=1, le=FINISH - 1)], Annotated[int, Meta(ge=1, le=FINISH)]]
Jumps = tuple[Jump, ...]


class Options(DiceOptions, frozen=True):
    token_count: TokenCount = 3
    capture: Annotated[bool, Meta(description="Landing on rivals sends them back to 0.")] = True
    six_again: Annotated[bool, Meta(description="Playing a 6 earns another roll.")] = False
    jumps: Annotated[
        Jumps,
        Meta(
            max_length=FINISH - 1,
            description="The ladders and snakes, as `[from, to]`. No two may start on one square, "
            "and none may end where one starts.",
        ),
    ] = (*LADDERS.items(), *SNAKES.items())


class Setup(Input, frozen=True):
    tokens: Annotated[tuple[tuple[Position, ...], ...], BY_SEAT] | None = None
    turn: FirstSeat = 0
    dice: Script = ()


class View(RaceView, frozen=True):
    jumps: Jumps


class Climbed(Moved, frozen=True, tag="ladder"):
    """The token that has just moved went up a ladder."""


class Slid(Moved, frozen=True, tag="snake"):
    """The token that has just moved went down a snake."""


class SnakesAndLadders(TokenRace[Options, Advance]):
    facts = Facts(
        id="snakes-and-ladders",
        name="Snakes and ladders",
        family="dice",
        summary="Choose which of three tokens takes each roll, up the ladders and past the snakes.",
        seats=Seats(2, 4, 2),
        rules="""
            Tokens begin at 0, off the board, and finish on square 100. Square 1 is at the near
            left, and the rows of ten wind to and fro from there. Unless `jumps` gives others:

            | | from → to |
            | --- | --- |
            | ladders | 3→22, 8→30, 20→41, 27→56, 36→57, 50→69, 63→81, 71→92, 77→96 |
            | snakes | 17→6, 33→12, 44→25, 54→34, 62→43, 74→52, 87→66, 94→75, 98→79 |

            - Send `roll`, then `move` with the token that is to go that many squares. Any number
              brings a token on.
            - No token may go past 100, and none bounces back. If a token can use the roll you
              must move, even into a snake; if none can, the turn passes by itself.
            - A token that lands where a ladder or snake starts follows it to its end.
            - Every rival token on the square where yours comes to rest then goes back to 0,
              unless that square is 100. Your own tokens may stand together.

            The first seat with every token on 100 wins (`all_home`). Play also stops once roll
            number `max_rolls` has been played (`roll_limit`). Either way seats rank by the sum of
            their positions, and there are no scores. When one of three or four seats leaves, its
            tokens go back to 0 for good and the rest play on.

            For the children's game, set `token_count` to 1 and `capture` to false.
            """,
    )
    types = Types(
        options=Options,
        setup=Setup,
        state=State,
        move=Roll | Advance,
        view=View,
        event=Rolled | Moved | Climbed | Slid | Captured | Passed,
    )
    dice = 1
    yard = START
    home = FINISH

    @property
    def token_count(self) -> int:
        return self.options.token_count

    def start(self, setup: RaceSetup | None, chance: Chance) -> tuple[State, Events]:
        check_jumps(self.options.jumps)
        return super().start(setup, chance)

    def check_position(self, tokens: Tokens) -> None:
        jumps = dict(self.options.jumps)
        for seat, own in enumerate(tokens):
            for square in own:
                if square in jumps:
                    raise InvalidSetup(
                        f"No token can rest on {square}: it leads to {jumps[square]}."
                    )
                if self.victims(tokens, seat, square):
                    raise InvalidSetup(f"Two seats cannot share square {square}.")

    def read_roll(self, state: State, events: Events) -> State:
        return replace(state, steps=state.roll)

    def token_moves(self, state: State) -> list[Advance]:
        (step,) = state.steps
        tokens = enumerate(state.tokens[state.turn])
        return [ADVANCES[token] for token, position in tokens if position + step <= FINISH]

    def move_token(self, state: State, move: Advance, events: Events) -> State:
        seat, (step,) = state.turn, state.steps
        position = self.position_of(state, move.token)
        landing = position + step
        if landing > FINISH:
            raise self.overshoot(move.token, position)
        events.append(Moved(seat, move.token, position, landing))
        to = dict(self.options.jumps).get(landing, landing)
        if to != landing:
            events.append((Climbed if to > landing else Slid)(seat, move.token, landing, to))
        tokens = placed(state.tokens, seat, move.token, to)
        tokens = self.capture(tokens, seat, self.victims(tokens, seat, to), events)
        return replace(state, tokens=tokens, steps=(), again=step == 6 and self.options.six_again)

    def victims(self, tokens: Tokens, seat: Seat, square: int) -> list[tuple[Seat, int]]:
        if not self.options.capture or square in (START, FINISH):
            return []
        return [
            (owner, token)
            for owner, theirs in enumerate(tokens)
            for token, position in enumerate(theirs)
            if position == square and owner != seat
        ]

    def view(self, state: State, seat: Seat | None) -> View:
        return View(
            turn=state.turn,
            left=self.left,
            phase=phase(state.steps),
            roll=state.roll,
            steps=state.steps,
            tokens=state.tokens,
            jumps=self.options.jumps,
        )


def check_jumps(jumps: Jumps) -> None:
    field = "options.jumps"
    starts = [start for start, _ in jumps]
    for start, end in jumps:
        if starts.count(start) > 1:
            raise InvalidSetup(f"{field}: Two jumps start on {start}.", field)
        if end in starts:
            raise InvalidSetup(f"{field}: A jump ends on {end}, where one starts.", field)


GAME = SnakesAndLadders
