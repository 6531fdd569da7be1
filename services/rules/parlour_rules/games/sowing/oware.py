"""Oware: sow seeds round twelve pits, and capture those that you bring to two or three."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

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
    Turn,
    Types,
)

SEEDS = 48
ROWS = (range(6), range(6, 12))

Count = Annotated[int, Meta(ge=0, le=SEEDS)]
Pits = tuple[int, ...]


class Options(Input, frozen=True):
    repetitions: Annotated[
        int, Meta(ge=2, le=5, description="The game stops when a position stands this often.")
    ] = 2
    no_capture_limit: Annotated[
        int, Meta(ge=1, le=1000, description="The game stops after this many quiet turns.")
    ] = 100


class Setup(Input, frozen=True):
    pits: Annotated[tuple[Count, ...], Meta(min_length=12, max_length=12)] = (4,) * 12
    stores: tuple[Count, Count] = (0, 0)
    quiet: Annotated[int, Meta(ge=0)] = 0
    turn: Literal[0, 1] = 0


class State(Struct, frozen=True):
    pits: Pits
    stores: tuple[int, ...]
    turn: Seat
    quiet: int
    # Every position since the last capture, this one included.
    seen: tuple[bytes, ...]
    ending: str = ""


class View(Struct, frozen=True):
    pits: Pits
    stores: tuple[int, ...]
    quiet: int
    turn: Seat | None


class Sow(Move, frozen=True, tag="sow"):
    pit: Annotated[int, Meta(ge=0, le=11)]


class Sown(Event, frozen=True, tag="sow"):
    """A handful lifted from `pit`, and each pit that it fell into."""

    pit: int
    path: list[int]


class Captured(Event, frozen=True, tag="capture"):
    pit: int
    seeds: int


class Swept(Event, frozen=True, tag="sweep"):
    """The seeds left in a seat's row went to its store."""

    seeds: int


MOVES = [Sow(pit) for pit in range(12)]


class Oware(Game[Options, State, Sow]):
    facts = Facts(
        id="oware",
        name="Oware",
        family="board",
        summary="Sow seeds round the board and win more than half of them.",
        rules="""
            Seat 0 owns pits 0 to 5 and seat 1 pits 6 to 11. Every pit begins with four seeds.

            - Lift one of your pits and drop a seed in each pit after it, going up the numbers
              and round from 11 to 0. The pit you lifted is always passed over.
            - When the last seed brings an opposing pit to two or three, those seeds are yours.
              So are the twos and threes directly before it, as far as their row goes.
            - A sowing that would take the whole opposing row is played, but takes nothing.
            - An opponent whose row is empty must be fed, if any of your pits reaches them.
            - With 25 seeds you have won (`majority`).
            - Play also stops when the seat to act has no move (`no_moves`), when a position
              comes round again (`repetition`) or after too long without a capture
              (`no_capture_limit`). Each seat then keeps its own row, and the larger store wins.
            """,
    )
    types = Types(
        options=Options,
        setup=Setup,
        state=State,
        move=Sow,
        view=View,
        event=Sown | Captured | Swept,
    )

    def start(self, setup: Setup | None, chance: Chance) -> tuple[State, Events]:
        setup = setup or Setup()
        total = sum(setup.pits) + sum(setup.stores)
        if total != SEEDS:
            raise InvalidSetup(f"Pits and stores must hold {SEEDS} seeds in all, not {total}.")
        return self.settle(setup.pits, setup.stores, setup.turn, setup.quiet, (), [])

    def status(self, state: State) -> Turn | Result:
        return Result.by_score(state.stores, state.ending) if state.ending else Turn((state.turn,))

    def legal_moves(self, state: State, seat: Seat) -> list[Sow]:
        return [MOVES[pit] for pit in sowable(state.pits, seat)]

    def apply(self, state: State, seat: Seat, move: Sow, chance: Chance) -> tuple[State, Events]:
        check(state.pits, seat, move.pit)
        pits, path = sow(state.pits, move.pit)
        events: Events = [Sown(seat, move.pit, path)]
        taken = capturable(pits, seat, path[-1])
        if not taken or is_grand_slam(pits, seat, taken):
            quiet = state.quiet + 1
            return self.settle(tuple(pits), state.stores, 1 - seat, quiet, state.seen, events)
        stores = list(state.stores)
        for pit in taken:
            events.append(Captured(seat, pit, pits[pit]))
            stores[seat] += pits[pit]
            pits[pit] = 0
        return self.settle(tuple(pits), tuple(stores), 1 - seat, 0, (), events)

    def settle(
        self,
        pits: Pits,
        stores: tuple[int, ...],
        turn: Seat,
        quiet: int,
        seen: tuple[bytes, ...],
        events: Events,
    ) -> tuple[State, Events]:
        """Tests the endings in order, and sweeps the board for those that call for it."""
        position = bytes((*pits, turn))
        seen = (*seen, position)
        if max(stores) > SEEDS // 2:
            return State(pits, stores, turn, quiet, (), "majority"), events
        if not sowable(pits, turn):
            ending = "no_moves"
        elif seen.count(position) >= self.options.repetitions:
            ending = "repetition"
        elif quiet >= self.options.no_capture_limit:
            ending = "no_capture_limit"
        else:
            return State(pits, stores, turn, quiet, seen), events
        rows = (sum(pits[:6]), sum(pits[6:]))
        events += [Swept(seat, seeds) for seat, seeds in enumerate(rows) if seeds]
        stores = (stores[0] + rows[0], stores[1] + rows[1])
        return State((0,) * 12, stores, turn, quiet, (), ending), events

    def view(self, state: State, seat: Seat | None) -> View:
        return View(state.pits, state.stores, state.quiet, state.turn)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.stores


def sowable(pits: Pits, seat: Seat) -> list[int]:
    row = ROWS[seat]
    if any(pits[6:] if seat == 0 else pits[:6]):
        return [pit for pit in row if pits[pit]]
    return [pit for pit in row if pit + pits[pit] >= row.stop]


def check(pits: Pits, seat: Seat, pit: int) -> None:
    row = ROWS[seat]
    if pit not in row:
        raise IllegalMove("not_your_pit", f"Your pits are {row[0]} to {row[-1]}.")
    if not pits[pit]:
        raise IllegalMove("empty_pit", f"Pit {pit} is empty. Choose one with seeds.")
    if pit not in (feeding := sowable(pits, seat)):
        detail = f"Your opponent has no seeds, so you must feed them: pit {feeding[0]} does."
        raise IllegalMove("must_feed", detail)


def sow(before: Pits, source: int) -> tuple[list[int], list[int]]:
    """The pits after a sowing, and the path that it took."""
    pits = list(before)
    path = [(source + 1 + seed % 11) % 12 for seed in range(pits[source])]
    pits[source] = 0
    for pit in path:
        pits[pit] += 1
    return pits, path


def capturable(pits: list[int], seat: Seat, last: int) -> list[int]:
    taken = []
    while last in ROWS[1 - seat] and pits[last] in (2, 3):
        taken.append(last)
        last -= 1
    return taken


def is_grand_slam(pits: list[int], seat: Seat, taken: list[int]) -> bool:
    return all(pit in taken or not pits[pit] for pit in ROWS[1 - seat])


GAME = Oware
