"""Bao: relay round your own two rows, and take the seeds that face your last one."""

from typing import Annotated

from msgspec import Meta, Struct

from parlour_rules.engine import Chance, Events, Facts, Game, Result, Seat, Turn, Types
from parlour_rules.games.sowing.four_rows import (
    BOARD,
    FRONT_PITS,
    RELAYS,
    SEEDS,
    Count,
    RelayLimited,
    RelayOptions,
    RelaySetup,
    Sow,
    Sowing,
    Sown,
    sowable,
    standing,
)
from parlour_rules.games.sowing.seeds import Captured, Pits, Stores, banked, check_total

RULES = f"""{BOARD}\
2. It fell in your front row, and the facing pit has seeds. Those go to your store and out of
   play, your own pit keeps what it has, and the move is over. Back pits are never taken.
{RELAYS}
This is a simple bao. It has none of the house, reserve or choice of direction of Bao la
Kiswahili.
"""

TARGETS = {pit: (39 - pit,) for pit in FRONT_PITS}


class Setup(RelaySetup, frozen=True):
    stores: Annotated[
        tuple[Count, Count], Meta(description="The seeds won, by seat. With `pits`, 64 in all.")
    ] = (0, 0)


class State(Struct, frozen=True):
    pits: Pits
    stores: Stores
    quiet: int
    turn: Seat


class View(Struct, frozen=True):
    pits: Pits
    stores: Stores
    quiet: int
    turn: Seat | None


class Bao(Game[RelayOptions, State, Sow]):
    facts = Facts(
        id="bao",
        name="Bao",
        family="board",
        summary="Sow in relays and raid the facing row until your opponent has nothing to lift.",
        rules=RULES,
    )
    types = Types(
        options=RelayOptions,
        setup=Setup,
        state=State,
        move=Sow,
        view=View,
        event=Sown | Captured | RelayLimited,
    )

    def start(self, setup: Setup | None, chance: Chance) -> tuple[State, Events]:
        setup = setup or Setup()
        check_total(setup.pits + setup.stores, SEEDS)
        return State(setup.pits, setup.stores, setup.quiet, setup.turn), []

    def status(self, state: State) -> Turn | Result:
        return standing(state.pits, state.turn, state.quiet, self.options)

    def legal_moves(self, state: State, seat: Seat) -> list[Sow]:
        return sowable(state.pits, seat)

    def apply(self, state: State, seat: Seat, move: Sow, chance: Chance) -> tuple[State, Events]:
        sowing = Sowing(state.pits, seat, move.pit, self.options.relay_limit)
        won = sowing.relay_to_capture(TARGETS)
        stores = banked(state.stores, seat, won)
        quiet = 0 if won else state.quiet + 1
        return State(tuple(sowing.pits), stores, quiet, 1 - seat), sowing.events

    def view(self, state: State, seat: Seat | None) -> View:
        return View(state.pits, state.stores, state.quiet, state.turn)


GAME = Bao
