"""2048: slide the tiles, and equal neighbours merge into one of twice the value."""

from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from parlour_rules.engine import Chance, Event, Events, Facts, IllegalMove, Input, Move, Seat, Types
from parlour_rules.games.puzzles.grid import DIRECTIONS, Direction, Grid, cells_of
from parlour_rules.games.solo import ONE_SEAT, Solo

GRID = Grid(4)

# Each way's four lines of squares, beginning at the side that the tiles slide toward.
LINES: dict[Direction, list[range]] = {
    "up": [range(12 + file, -1, -4) for file in range(4)],
    "down": [range(file, 16, 4) for file in range(4)],
    "left": [range(start, start + 4) for start in range(0, 16, 4)],
    "right": [range(start + 3, start - 1, -1) for start in range(0, 16, 4)],
}
READERS = {way: [itemgetter(*line) for line in lines] for way, lines in LINES.items()}

Board = tuple[int, ...]
Square = Annotated[str, Meta(pattern="^[a-d][1-4]$")]
Goal = Literal[4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768, 65536, 131072]
Row = Annotated[tuple[Literal[0, 2, Goal], ...], Meta(min_length=4, max_length=4)]


class Options(Input, frozen=True):
    goal: Annotated[Goal, Meta(description="The tile that wins, a power of two.")] = 2048


class Spawn(Input, frozen=True):
    at: Square
    value: Literal[2, 4]


class Setup(Input, frozen=True):
    board: (
        Annotated[
            tuple[Row, ...],
            Meta(min_length=4, max_length=4, description="Four rows. No opening tiles are added."),
        ]
        | None
    ) = None
    spawns: Annotated[
        tuple[Spawn, ...],
        Meta(
            max_length=2000,
            description="The next new tiles, hidden. One whose square is taken is thrown away, "
            "and the seed chooses instead.",
        ),
    ] = ()


class State(Struct, frozen=True):
    board: Board
    score: int
    script: tuple[Spawn, ...]


class View(Struct, frozen=True):
    board: list[Sequence[int]]
    won: bool
    score: int


class Slide(Move, frozen=True, tag="slide"):
    """Slides every tile as far as it will go."""

    direction: Direction


class Slid(Event, frozen=True, tag="slide"):
    """`tiles` has a `[from, to]` pair of squares for each tile that moved."""

    direction: Direction
    tiles: list[tuple[str, str]]


class Merged(Event, frozen=True, tag="merge"):
    """Two tiles became one of this `value`, which is added to the score."""

    at: str
    value: int


class Spawned(Event, frozen=True, tag="spawn"):
    """A new tile appeared."""

    at: str
    value: int


class Won(Event, frozen=True, tag="goal"):
    """A tile reached the goal for the first time."""


class TwentyFortyEight(Solo[Options, State, Slide]):
    facts = Facts(
        id="2048",
        name="2048",
        family="puzzle",
        summary="Slide and merge numbered tiles until one of them reads 2048.",
        seats=ONE_SEAT,
        bots=False,
        rules="""
            The board is four squares by four, `a1` at the bottom left. The view gives it as four
            lists of numbers, top row first, with 0 for an empty square. It opens with two tiles.

            - A slide pushes every tile as far as it will go up, down, left or right. It must
              change the board.
            - Two equal tiles that meet become one of twice the value, and you score that value.
              Pairs form from the side you slide toward, and no tile merges twice in one slide:
              going left, `2 2 2 0` gives `4 2 0 0` and `4 2 2 0` gives `4 4 0 0`.
            - After each slide a tile appears on an empty square, any being as likely as another.
              One in ten is a 4, and the rest are 2s.
            - `won` becomes true when a tile reaches the `goal`, and you simply play on.

            The run ends when no slide would change the board: `goal_reached` if you have won,
            and `no_moves` if not. Resigning keeps your score. There is no undo.
            """,
        quickest_move_ms=60,
    )
    types = Types(
        options=Options,
        setup=Setup,
        state=State,
        move=Slide,
        view=View,
        event=Slid | Merged | Spawned | Won,
    )

    def start(self, setup: Setup | None, chance: Chance) -> tuple[State, Events]:
        setup = setup or Setup()
        events: Events = []
        if setup.board is not None:
            return State(tuple(cells_of(setup.board)), 0, setup.spawns), events
        empty = State((0,) * 16, 0, setup.spawns)
        return spawn(spawn(empty, chance, events), chance, events), events

    def ending(self, state: State) -> str | None:
        if any(can_slide(state.board, direction) for direction in DIRECTIONS):
            return None
        return "goal_reached" if self.won(state) else "no_moves"

    def won(self, state: State) -> bool:
        return max(state.board) >= self.options.goal

    def legal_moves(self, state: State, seat: Seat) -> list[Slide]:
        return [Slide(direction) for direction in DIRECTIONS if can_slide(state.board, direction)]

    def apply(self, state: State, seat: Seat, move: Slide, chance: Chance) -> tuple[State, Events]:
        if not can_slide(state.board, move.direction):
            raise IllegalMove("no_change", f"No tile can slide or merge {move.direction}.")
        board = [0] * 16
        moved: list[tuple[str, str]] = []
        merges: list[Merged] = []
        for line, read in zip(LINES[move.direction], READERS[move.direction], strict=True):
            for source, place in destinations(read(state.board)):
                start, end = line[source], line[place]
                if start != end:
                    moved.append((GRID.names[start], GRID.names[end]))
                if board[end]:
                    merges.append(Merged(seat, GRID.names[end], 2 * board[end]))
                board[end] += state.board[start]
        events: Events = [Slid(seat, move.direction, moved), *merges]
        score = state.score + sum(merge.value for merge in merges)
        after = spawn(State(tuple(board), score, state.script), chance, events)
        if self.won(after) and not self.won(state):
            events.append(Won(seat))
        return after, events

    def view(self, state: State, seat: Seat | None) -> View:
        return View(GRID.rows(state.board), self.won(state), state.score)

    def redeal(self, state: State, seat: Seat, chance: Chance) -> State:
        return replace(state, script=())


@lru_cache(maxsize=8192)
def destinations(line: tuple[int, ...]) -> tuple[tuple[int, int], ...]:
    """Each tile's place in a line before and after it slides toward place 0."""
    found = []
    place, unmerged = -1, 0
    for source, tile in enumerate(line):
        if not tile:
            continue
        if tile == unmerged:
            unmerged = 0
        else:
            place, unmerged = place + 1, tile
        found.append((source, place))
    return tuple(found)


def can_slide(board: Board, direction: Direction) -> bool:
    lines = (destinations(read(board)) for read in READERS[direction])
    return any(source != place for line in lines for source, place in line)


def spawn(state: State, chance: Chance, events: Events) -> State:
    board = list(state.board)
    if state.script and not board[GRID.number[state.script[0].at]]:
        square, value = GRID.number[state.script[0].at], state.script[0].value
    else:
        square = chance.choice([square for square in GRID.squares if not board[square]])
        value = 4 if chance.below(10) == 0 else 2
    board[square] = value
    events.append(Spawned(0, GRID.names[square], value))
    return State(tuple(board), state.score, state.script[1:])


GAME = TwentyFortyEight
