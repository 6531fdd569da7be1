"""Bead match: swap neighbours to line up three of a colour, and hope for a cascade."""

from collections.abc import Collection
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from parlour_rules.engine import (
    Chance,
    Event,
    Events,
    Facts,
    IllegalMove,
    Input,
    InvalidSetup,
    Move,
    Seat,
    Types,
)
from parlour_rules.games.puzzles import beads
from parlour_rules.games.puzzles.beads import COLOURS, GRID, SIDE
from parlour_rules.games.puzzles.grid import cells_of
from parlour_rules.games.solo import ONE_SEAT, Solo, Store

BEAD_POINTS = 10
MOST_WAVES = 50
BOOSTERS = 10
EXTRA_MOVES = 5

Colour = Literal["R", "G", "B", "Y", "P"]
Square = Annotated[str, Meta(pattern="^[a-g][1-7]$")]
Row = Annotated[str, Meta(pattern="^[RGBYP]{7}$")]


class Options(Input, frozen=True):
    moves: Annotated[int, Meta(ge=1, le=1000, description="The swaps that a run allows.")] = 12
    target: Annotated[int, Meta(ge=1, le=1_000_000, description="The score to reach.")] = 500
    store: Store = True


class Setup(Input, frozen=True):
    board: (
        Annotated[
            tuple[Row, ...],
            Meta(
                min_length=SIDE,
                max_length=SIDE,
                description="Seven full rows with no line. Reshuffled if there is no swap.",
            ),
        ]
        | None
    ) = None
    refills: Annotated[
        str,
        Meta(
            pattern="^[RGBYP]*$",
            max_length=5000,
            description="The next beads to fall in, hidden, before the seed takes over.",
        ),
    ] = ""


class State(Struct, frozen=True):
    board: str
    score: int
    moves_left: int
    boosters_left: int
    script: str


class View(Struct, frozen=True):
    board: list[str]
    moves_left: int
    target: int
    boosters_left: int
    score: int


class Swap(Move, frozen=True, tag="swap", rename={"from_": "from"}):
    """Exchanges two side neighbours, named in either order."""

    from_: Square
    to: Square


class Bomb(Move, frozen=True, tag="bomb"):
    """Store move: clears a square and the eight around it."""

    at: Square


class ColourClear(Move, frozen=True, tag="colour_clear"):
    """Store move: clears every bead of one colour."""

    colour: Colour


class Shuffle(Move, frozen=True, tag="shuffle"):
    """Store move: rearranges the beads."""


class ExtraMoves(Move, frozen=True, tag="extra_moves"):
    """Store move: allows five more swaps."""


class Swapped(Event, frozen=True, tag="swap", rename={"from_": "from"}):
    """Two beads changed places."""

    from_: str
    to: str


class Wave(Event, frozen=True, tag="wave"):
    """The `cleared` squares scored `points`. Beads fell, `refills` came in, and `board` is left."""

    combo: int
    cleared: list[str]
    points: int
    refills: str
    board: list[str]


class Shuffled(Event, frozen=True, tag="shuffle"):
    """The beads were rearranged."""

    board: list[str]


class MovesAdded(Event, frozen=True, tag="extra_moves"):
    """The run was given this many more swaps."""

    moves: int


Booster = Bomb | ColourClear | Shuffle | ExtraMoves
BOMBS = [Bomb(name) for name in GRID.names]


class BeadMatch(Solo[Options, State, Swap | Booster]):
    facts = Facts(
        id="bead-match",
        name="Bead match",
        family="puzzle",
        summary="Swap beads into lines of three, and set off cascades to reach the target.",
        seats=ONE_SEAT,
        bots=False,
        items=("bomb", "colour_clear", "shuffle", "extra_moves"),
        ranked_options={"store": False},
        rules="""
            The board is seven squares by seven, `a1` at the bottom left, and is shown top row
            first. Beads come in five colours: `R`, `G`, `B`, `Y` and `P`. Whenever you are to
            move, there is no line on the board and at least one swap will make one.

            - A swap exchanges two beads that share a side. It uses one of your `moves`, and is
              refused (`no_line`) unless it brings at least three of a colour into a row or column.
            - All beads in lines then clear together, as one *wave*. Each scores 10 times the
              combo, once, however many lines it is in. Long lines leave nothing special behind.
            - The beads above fall, and new ones fill the gaps: column `a` first, from the lowest
              gap up. Any lines so made clear as another wave. The combo is 1 for a move's first
              wave, 2 for its second, and so on.
            - If no swap is left, or a move reaches its 50th wave, the beads are reshuffled at no
              cost. Should 100 shuffles fail to give a playable board, new beads are dealt.

            Four moves each spend the store item of the same name, and none uses a swap. A run
            may have ten of them; `boosters_left` counts down, and is 0 when `store` is off.

            - `bomb` clears the three-by-three block centred on a square, as far as the edges.
            - `colour_clear` clears a colour that is on the board. Like a bomb, it scores as a
              first wave and can cascade.
            - `shuffle` reshuffles the beads, and scores nothing.
            - `extra_moves` adds five swaps. Use it before your last swap, which ends the run.

            Play goes on past the `target` until the swaps are used up. The run then ends as
            `target_reached` or `target_missed`. Resigning keeps your score.
            """,
        quickest_move_ms=250,
    )
    types = Types(
        options=Options,
        setup=Setup,
        state=State,
        move=Swap | Booster,
        view=View,
        event=Swapped | Wave | Shuffled | MovesAdded,
    )

    def start(self, setup: Setup | None, chance: Chance) -> tuple[State, Events]:
        setup = setup or Setup()
        board = "".join(cells_of(setup.board)) if setup.board else beads.dealt(chance)
        if line := beads.lined(board):
            raise InvalidSetup(f"The board already has a line, at {GRID.names[min(line)]}.")
        boosters = BOOSTERS if self.options.store else 0
        state = State(board, 0, self.options.moves, boosters, setup.refills)
        events: Events = []
        return state if beads.has_swap(board) else reshuffle(state, chance, events), events

    def ending(self, state: State) -> str | None:
        if state.moves_left:
            return None
        return "target_reached" if state.score >= self.options.target else "target_missed"

    def legal_moves(self, state: State, seat: Seat) -> list[Swap | Booster]:
        pairs = dict.fromkeys(beads.swaps(state.board))
        moves: list[Swap | Booster] = [Swap(*GRID.named(pair)) for pair in pairs]
        if state.boosters_left:
            clears = [ColourClear(colour) for colour in get_args(Colour) if colour in state.board]
            moves += [*BOMBS, *clears, Shuffle(), ExtraMoves()]
        return moves

    def canonical(self, state: State, seat: Seat, move: Swap | Booster) -> Swap | Booster:
        if isinstance(move, Swap) and GRID.number[move.from_] > GRID.number[move.to]:
            return Swap(move.to, move.from_)
        return move

    def apply(
        self, state: State, seat: Seat, move: Swap | Booster, chance: Chance
    ) -> tuple[State, Events]:
        events: Events = []
        if isinstance(move, Swap):
            return swap(state, move, chance, events), events
        if not state.boosters_left:
            raise IllegalMove("no_boosters_left", f"A run allows only {BOOSTERS} store moves.")
        state = replace(state, boosters_left=state.boosters_left - 1)
        return boost(state, move, chance, events), events

    def view(self, state: State, seat: Seat | None) -> View:
        board = GRID.drawn(state.board)
        return View(board, state.moves_left, self.options.target, state.boosters_left, state.score)

    def redeal(self, state: State, seat: Seat, chance: Chance) -> State:
        return replace(state, script="")


def swap(state: State, move: Swap, chance: Chance, events: Events) -> State:
    one, other = GRID.number[move.from_], GRID.number[move.to]
    if other not in GRID.neighbours(one):
        raise IllegalMove("not_adjacent", f"{move.from_} and {move.to} do not share a side.")
    board = beads.swapped(state.board, one, other)
    if not (line := beads.lined(board)):
        raise IllegalMove("no_line", f"Swapping {move.from_} and {move.to} makes no line of three.")
    events.append(Swapped(0, move.from_, move.to))
    state = replace(state, board=board, moves_left=state.moves_left - 1)
    return cascade(state, line, chance, events)


def boost(state: State, move: Booster, chance: Chance, events: Events) -> State:
    match move:
        case Bomb():
            rank, file = divmod(GRID.number[move.at], SIDE)
            blast = [
                at for at in GRID.squares if max(abs(at // SIDE - rank), abs(at % SIDE - file)) <= 1
            ]
            return cascade(state, blast, chance, events)
        case ColourClear():
            matching = [at for at in GRID.squares if state.board[at] == move.colour]
            if not matching:
                raise IllegalMove("colour_absent", f"No {move.colour} bead is on the board.")
            return cascade(state, matching, chance, events)
        case Shuffle():
            return reshuffle(state, chance, events)
        case ExtraMoves():
            events.append(MovesAdded(0, EXTRA_MOVES))
            return replace(state, moves_left=state.moves_left + EXTRA_MOVES)


def cascade(state: State, cleared: Collection[int], chance: Chance, events: Events) -> State:
    """Plays the wave that clears these squares, and all that follow from it."""
    combo = 0
    while cleared and combo < MOST_WAVES:
        combo += 1
        count = len(cleared)
        refills = state.script[:count]
        refills += "".join(chance.choice(COLOURS) for _ in range(count - len(refills)))
        board = beads.refilled(state.board, cleared, refills)
        points = count * BEAD_POINTS * combo
        state = replace(state, board=board, score=state.score + points, script=state.script[count:])
        squares = GRID.named(sorted(cleared))
        events.append(Wave(0, combo, squares, points, refills, GRID.drawn(board)))
        cleared = beads.lined(board)
    if combo == MOST_WAVES or not beads.has_swap(state.board):
        return reshuffle(state, chance, events)
    return state


def reshuffle(state: State, chance: Chance, events: Events) -> State:
    board = beads.reshuffled(state.board, chance)
    events.append(Shuffled(0, GRID.drawn(board)))
    return replace(state, board=board)


GAME = BeadMatch
