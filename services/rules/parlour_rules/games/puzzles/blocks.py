"""Blocks: drop pieces down a well, with no clock, and clear the rows that they fill."""

from typing import Annotated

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
from parlour_rules.games.puzzles.well import (
    DEPTH,
    FULL,
    SHAPES,
    WIDTH,
    Piece,
    Well,
    drawn,
    drops,
    heights,
    landing,
    settled,
    stacked,
)
from parlour_rules.games.solo import ONE_SEAT, Solo

PIECE_POINTS = 4
ROW_POINTS = (0, 40, 100, 220, 500)
SHOWN = 2


class Options(Input, frozen=True):
    max_pieces: Annotated[
        int, Meta(ge=1, le=10_000, description="The run ends when this many pieces are placed.")
    ] = 1000


class Setup(Input, frozen=True):
    board: Annotated[
        tuple[Annotated[str, Meta(pattern="^[.#]{9}$")], ...],
        Meta(max_length=DEPTH, description="The bottom rows, top first. None may be full."),
    ] = ()
    queue: Annotated[
        tuple[Piece, ...],
        Meta(max_length=2000, description="The first pieces. All but two are hidden."),
    ] = ()


class State(Struct, frozen=True):
    well: Well
    # Longer than is shown while a setup's queue lasts.
    queue: tuple[Piece, ...]
    # Pieces are picked from the bag as they are needed, so its order is no secret.
    bag: tuple[Piece, ...] = ()
    lines: int = 0
    placed: int = 0
    score: int = 0


class View(Struct, frozen=True):
    board: list[str]
    queue: tuple[Piece, ...]
    shapes: list[tuple[str, ...]]
    lines: int
    placed: int
    score: int


class Drop(Move, frozen=True, tag="drop"):
    """Turns the piece clockwise `rotation` times, and drops it with its left edge in `column`."""

    rotation: Annotated[int, Meta(ge=0, le=3)]
    column: Annotated[int, Meta(ge=0, le=WIDTH - 1)]


class Dropped(Event, frozen=True, tag="drop"):
    """The piece came to rest with its top in this `row` of `board`, where the top row is 0."""

    piece: Piece
    rotation: int
    column: int
    row: int
    points: int


class Cleared(Event, frozen=True, tag="clear"):
    """These `rows` of `board` were full, and vanished."""

    rows: list[int]
    points: int


class Blocks(Solo[Options, State, Drop]):
    facts = Facts(
        id="blocks",
        name="Blocks",
        family="puzzle",
        summary="Turn and drop pieces to fill whole rows, for as long as the well has room.",
        seats=ONE_SEAT,
        bots=False,
        rules="""
            The well is 9 columns wide, numbered from 0 at the left, and 16 rows deep. The view
            draws it top row first, with `#` for a filled cell. `queue` names this piece and the
            next, and `shapes` draws each rotation of this one. Pieces come from a shuffled bag
            that holds one of each, and is refilled when empty. These are their rotations 0:

            ```text
            I3    L3   I4     O4   T4    S4    Z4    J4    L4    P5   U5    T5
            ###   #.   ####   ##   ###   .##   ##.   #..   ..#   ##   #.#   ###
                  ##          ##   .#.   ##.   .##   ###   ###   ##   ###   .#.
                                                                 #.         .#.
            ```

            - Choose a `rotation`, in quarter turns clockwise, and the `column` for the turned
              shape's left edge. `O4` has only rotation 0; `I3`, `I4`, `S4` and `Z4` have 0 and 1.
            - The piece falls straight down from above the well until something stops it. There
              is no clock, and it cannot be slid, tucked under or held back.
            - It must come to rest wholly inside the well, even if it would clear a row.
            - Full rows then vanish, and each row above moves down whole. Cells never fall alone.
            - A piece scores 4. Clearing one, two, three or four rows at once adds 40, 100, 220
              or 500.

            The run ends when `max_pieces` have been placed (`piece_limit`), or else when the next
            piece fits nowhere in any rotation (`topped_out`). Resigning keeps your score.
            """,
        quickest_move_ms=150,
    )
    types = Types(
        options=Options, setup=Setup, state=State, move=Drop, view=View, event=Dropped | Cleared
    )

    def start(self, setup: Setup | None, chance: Chance) -> tuple[State, Events]:
        setup = setup or Setup()
        well = stacked(setup.board)
        if FULL in well:
            raise InvalidSetup("No row of the board can be full.")
        return topped_up(State(well, setup.queue), chance), []

    def ending(self, state: State) -> str | None:
        if state.placed >= self.options.max_pieces:
            return "piece_limit"
        return None if any(drops(state.well, state.queue[0])) else "topped_out"

    def legal_moves(self, state: State, seat: Seat) -> list[Drop]:
        return [Drop(rotation, column) for rotation, column, _ in drops(state.well, state.queue[0])]

    def apply(self, state: State, seat: Seat, move: Drop, chance: Chance) -> tuple[State, Events]:
        piece, shapes = state.queue[0], SHAPES[state.queue[0]]
        if move.rotation >= len(shapes):
            raise IllegalMove("no_such_rotation", f"{piece} has no rotation {move.rotation}.")
        shape = shapes[move.rotation]
        if move.column > (last := WIDTH - len(shape.undersides)):
            detail = f"Turned that way, {piece} can go no further right than column {last}."
            raise IllegalMove("outside_well", detail)
        row = landing(heights(state.well), shape, move.column)
        if (top := DEPTH - row - len(shape.rows)) < 0:
            raise IllegalMove("no_room", f"There {piece} would stick out of the top of the well.")

        well, full = settled(state.well, shape, move.column, row)
        points = ROW_POINTS[len(full)]
        events: Events = [Dropped(seat, piece, move.rotation, move.column, top, PIECE_POINTS)]
        if full:
            events.append(Cleared(seat, [DEPTH - 1 - level for level in reversed(full)], points))
        lines, score = state.lines + len(full), state.score + PIECE_POINTS + points
        after = State(well, state.queue[1:], state.bag, lines, state.placed + 1, score)
        return topped_up(after, chance), events

    def view(self, state: State, seat: Seat | None) -> View:
        shapes = [shape.drawing for shape in SHAPES[state.queue[0]]]
        queue = state.queue[:SHOWN]
        return View(drawn(state.well), queue, shapes, state.lines, state.placed, state.score)

    def redeal(self, state: State, seat: Seat, chance: Chance) -> State:
        return replace(state, queue=state.queue[:SHOWN])


def topped_up(state: State, chance: Chance) -> State:
    while len(state.queue) < SHOWN:
        bag = list(state.bag or SHAPES)
        piece = bag.pop(chance.below(len(bag)))
        state = replace(state, queue=(*state.queue, piece), bag=tuple(bag))
    return state


GAME = Blocks
