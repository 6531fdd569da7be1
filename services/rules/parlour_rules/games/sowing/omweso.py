"""Omweso: bao's relays, but a capture takes a whole column and is sown on your own side."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from parlour_rules.engine import Chance, Events, Facts, Game, Result, Seat, Turn, Types
from parlour_rules.games.board import Limit, Tally
from parlour_rules.games.sowing.four_rows import (
    BOARD,
    FRONT_PITS,
    RELAYS,
    SEEDS,
    RelayLimited,
    RelayOptions,
    RelaySetup,
    Sow,
    Sowing,
    Sown,
    sowable,
    standing,
)
from parlour_rules.games.sowing.seeds import Captured, Pits, check_total

RULES = f"""{BOARD}\
2. It fell in your front row, and both opposing pits in that column have seeds. You must take
   them all and sow them, by themselves, from the next pit on; your own pit keeps what it has.
   This handful is judged like any other, so a move may capture many times. A capture neither
   counts as a relay nor restarts the count.
{RELAYS}\
| `turn_limit` | `turns`, the turns played by both seats together, reaches that option: a draw. |

With `resow_from` set to `"origin"`, as omweso is usually played, the first captured seed falls
where the first seed of the capturing handful fell. Either way, the `sow` event for captured
seeds has a null `pit`. There is no reverse sowing and there are no special victories. For
another opening, use `setup`.
"""

TARGETS = {pit: (39 - pit, (pit + 8) % 32) for pit in FRONT_PITS}


class Options(RelayOptions, frozen=True):
    turn_limit: Annotated[
        Limit, Meta(description="The game is drawn after this many turns in all.")
    ] = 500
    resow_from: Annotated[
        Literal["landing", "origin"],
        Meta(description="Captured seeds follow on from the capturing handful, or retrace it."),
    ] = "landing"


class Setup(RelaySetup, frozen=True):
    turns: Annotated[Tally, Meta(description="The turns already played.")] = 0


class State(Struct, frozen=True):
    pits: Pits
    quiet: int
    turns: int
    turn: Seat


class View(Struct, frozen=True):
    pits: Pits
    quiet: int
    turns: int
    turn: Seat | None


class Omweso(Game[Options, State, Sow]):
    facts = Facts(
        id="omweso",
        name="Omweso",
        family="board",
        summary="Capture whole columns and sow them as your own until your opponent cannot move.",
        rules=RULES,
    )
    types = Types(
        options=Options,
        setup=Setup,
        state=State,
        move=Sow,
        view=View,
        event=Sown | Captured | RelayLimited,
    )

    def start(self, setup: Setup | None, chance: Chance) -> tuple[State, Events]:
        setup = setup or Setup()
        check_total(setup.pits, SEEDS)
        return State(setup.pits, setup.quiet, setup.turns, setup.turn), []

    def status(self, state: State) -> Turn | Result:
        status = standing(state.pits, state.turn, state.quiet, self.options)
        if isinstance(status, Turn) and state.turns >= self.options.turn_limit:
            return Result.draw("turn_limit")
        return status

    def legal_moves(self, state: State, seat: Seat) -> list[Sow]:
        return sowable(state.pits, seat)

    def apply(self, state: State, seat: Seat, move: Sow, chance: Chance) -> tuple[State, Events]:
        sowing = Sowing(state.pits, seat, move.pit, self.options.relay_limit)
        retrace = self.options.resow_from == "origin"
        quiet = state.quiet + 1
        while seeds := sowing.relay_to_capture(TARGETS):
            quiet = 0
            sowing.sow(seeds, after=sowing.origin if retrace else sowing.last)
        return State(tuple(sowing.pits), quiet, state.turns + 1, 1 - seat), sowing.events

    def view(self, state: State, seat: Seat | None) -> View:
        return View(state.pits, state.quiet, state.turns, state.turn)


GAME = Omweso
