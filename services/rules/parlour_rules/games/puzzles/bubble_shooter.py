"""Bubble shooter: fire bubbles into groups of their colour, and clear the board."""

from typing import Annotated, Literal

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
from parlour_rules.games.puzzles import bubbles
from parlour_rules.games.puzzles.bubbles import CELLS, DANGER_ROW, EMPTY, ROWS, WIDTHS, Point
from parlour_rules.games.solo import ONE_SEAT, Solo

COLOURS = "RGBYP"
SMALLEST_GROUP = 3
POP_POINTS, DROP_POINTS, CLEAR_BONUS = 10, 15, 200
LONGEST_AIM = 1000
# The most that a shot may go across for each unit that it goes up.
FLATTEST = 8
SHOWN = 2

Cell = tuple[int, int]


class Options(Input, frozen=True):
    rows: Annotated[int, Meta(ge=1, le=9, description="The rows that are filled at the start.")] = 5
    colours: Annotated[
        int, Meta(ge=2, le=5, description="How many of `R`, `G`, `B`, `Y` and `P` fill them.")
    ] = 5
    max_shots: Annotated[int, Meta(ge=1, le=1000, description="The shots that a run allows.")] = 80
    pop_saves: Annotated[
        bool, Meta(description="A shot that sticks on the danger line is forgiven if it pops.")
    ] = False


class Setup(Input, frozen=True):
    board: (
        Annotated[
            tuple[Annotated[str, Meta(pattern="^[RGBYP.]{7,8}$")], ...],
            Meta(max_length=ROWS, description="The top rows. Every bubble must hang from row 0."),
        ]
        | None
    ) = None
    queue: Annotated[
        tuple[Literal["R", "G", "B", "Y", "P"], ...],
        Meta(max_length=2000, description="The first shots. All but two are hidden."),
    ] = ()


class State(Struct, frozen=True):
    board: str
    # Longer than is shown while a setup's queue lasts.
    queue: str
    shots_left: int
    score: int = 0
    crossed: bool = False


class View(Struct, frozen=True):
    board: list[str]
    queue: list[str]
    shots_left: int
    score: int
    ranges: dict[str, tuple[int, int]]


class Shoot(Move, frozen=True, tag="shoot"):
    """Fires in the direction `dx` to the right and `dy` up. `dx` is at most 8 × `dy` either way."""

    dx: Annotated[int, Meta(ge=-LONGEST_AIM, le=LONGEST_AIM)]
    dy: Annotated[int, Meta(ge=1, le=LONGEST_AIM)]


class Shot(Event, frozen=True, tag="shoot"):
    """The bubble bounced at these `[x, y]` points, came to a `stop`, and stuck in `cell`."""

    colour: str
    bounces: list[Point]
    stop: Point
    cell: Cell


class Popped(Event, frozen=True, tag="pop"):
    """The shot's group popped."""

    cells: list[Cell]
    points: int


class Dropped(Popped, frozen=True, tag="drop"):
    """These bubbles were left hanging, and fell."""


class Cleared(Event, frozen=True, tag="clear"):
    """The board is empty, which earns this bonus."""

    points: int


RANGES = {"dx": (-LONGEST_AIM, LONGEST_AIM), "dy": (1, LONGEST_AIM)}


class BubbleShooter(Solo[Options, State, Shoot]):
    facts = Facts(
        id="bubble-shooter",
        name="Bubble shooter",
        family="puzzle",
        summary="Bank bubbles off the walls into groups of three, and bring the cluster down.",
        seats=ONE_SEAT,
        bots=False,
        rules="""
            Bubbles hang in a honeycomb of rows 0 (the top) to 11 (the danger line). Even rows have
            eight cells; odd rows have seven, set half a cell to the right. A cell is
            `[row, column]`, and the view draws an empty one as `.`. `queue` holds the colour of
            this shot and of the next, which cannot be exchanged.

            - Aim with whole numbers, `dx` to the right and `dy` up, within the view's `ranges`.
              A shot flatter than eight across to one up is refused. Shots are not listed.
            - If the bubble sticks in a group of three or more of its colour, itself included,
              the group pops for 10 points a bubble. No other group does.
            - Bubbles that no longer hang from row 0 then drop, for 15 points each.
            - A colour then joins the queue, chosen evenly from those left on the board. No new
              rows ever come down.

            After each shot, the first of these that is true ends the run:

            1. The board is empty, for 200 points more (`cleared`).
            2. The shot stuck in row 11 (`danger_line`). It counts even if it popped, unless
               `pop_saves` is on.
            3. All `max_shots` have been fired (`shot_limit`).

            Resigning keeps your score.

            ### The flight, exactly

            A frontend can draw an aiming line with the same whole-number sums. Here y grows
            downward, and a cell's centre is at x = 500 + 1000 × column (500 more in an odd row),
            y = 500 + 866 × row. With m the larger of |dx| and dy, and each division rounded toward
            zero, the shot's centre at step k = 1, 2, … is:

            ```text
            u = (3500 + 50 × k × dx / m) mod 14000, taken from 0 to 13999
            x = 500 + min(u, 14000 − u)
            y = 11500 − 50 × k × dy / m
            ```

            It stops at the first step at which y is 500 or less, or a bubble's centre is less than
            900 away. It then sticks in the nearest empty cell that is in row 0 or touches a
            bubble. Between cells equally near, the smaller row wins, and then the smaller column.
            """,
        quickest_move_ms=200,
    )
    types = Types(
        options=Options,
        setup=Setup,
        state=State,
        move=Shoot,
        view=View,
        event=Shot | Popped | Dropped | Cleared,
    )

    def start(self, setup: Setup | None, chance: Chance) -> tuple[State, Events]:
        setup = setup or Setup()
        if setup.board is None:
            colours = COLOURS[: self.options.colours]
            top = "".join(chance.choice(colours) for _ in range(sum(WIDTHS[: self.options.rows])))
            board = top.ljust(len(CELLS), EMPTY)
        else:
            board = checked(setup.board)
        queue = topped_up("".join(setup.queue), board, chance)
        return State(board, queue, self.options.max_shots), []

    def ending(self, state: State) -> str | None:
        if not state.board.strip(EMPTY):
            return "cleared"
        if state.crossed:
            return "danger_line"
        return None if state.shots_left else "shot_limit"

    def legal_moves(self, state: State, seat: Seat) -> None:
        return None

    def candidates(self, state: State, seat: Seat, chance: Chance) -> list[Shoot]:
        return [Shoot(chance.between(-400, 400), chance.between(50, 400)) for _ in range(8)]

    def apply(self, state: State, seat: Seat, move: Shoot, chance: Chance) -> tuple[State, Events]:
        if abs(move.dx) > FLATTEST * move.dy:
            raise IllegalMove("too_flat", f"Aim higher: at most {FLATTEST} across for each 1 up.")
        bounces, stop = bubbles.flight(state.board, move.dx, move.dy)
        cell = bubbles.resting_cell(state.board, stop)
        events: Events = [Shot(seat, state.queue[0], bounces, stop, CELLS[cell])]
        after = self.stuck(state, cell, events)
        return replace(after, queue=topped_up(after.queue, after.board, chance)), events

    def stuck(self, state: State, cell: int, events: Events) -> State:
        """What comes of the next bubble sticking in `cell`, before the queue is topped up."""
        board = bubbles.painted(state.board, [cell], state.queue[0])
        group = bubbles.group(board, cell)
        pops = len(group) >= SMALLEST_GROUP
        scoring: list[Popped | Cleared] = []
        if pops:
            scoring.append(Popped(0, [CELLS[at] for at in group], POP_POINTS * len(group)))
            board = bubbles.painted(board, group, EMPTY)
            if loose := bubbles.loose(board):
                scoring.append(Dropped(0, [CELLS[at] for at in loose], DROP_POINTS * len(loose)))
                board = bubbles.painted(board, loose, EMPTY)
            if not board.strip(EMPTY):
                scoring.append(Cleared(0, CLEAR_BONUS))
        events += scoring
        score = state.score + sum(event.points for event in scoring)
        crossed = CELLS[cell][0] == DANGER_ROW and not (pops and self.options.pop_saves)
        return State(board, state.queue[1:], state.shots_left - 1, score, crossed)

    def view(self, state: State, seat: Seat | None) -> View:
        queue = list(state.queue[:SHOWN])
        return View(bubbles.rows(state.board), queue, state.shots_left, state.score, RANGES)

    def redeal(self, state: State, seat: Seat, chance: Chance) -> State:
        return replace(state, queue=state.queue[:SHOWN])


def topped_up(queue: str, board: str, chance: Chance) -> str:
    colours = [colour for colour in COLOURS if colour in board]
    while colours and len(queue) < SHOWN:
        queue += chance.choice(colours)
    return queue


def checked(rows: tuple[str, ...]) -> str:
    for row, bubbles_in_row in enumerate(rows):
        if len(bubbles_in_row) != WIDTHS[row]:
            raise InvalidSetup(f"Row {row} must have {WIDTHS[row]} cells.")
    board = "".join(rows).ljust(len(CELLS), EMPTY)
    if bubbles.rows(board)[DANGER_ROW].strip(EMPTY):
        raise InvalidSetup(f"Row {DANGER_ROW} is the danger line, and must be empty.")
    if loose := bubbles.loose(board):
        raise InvalidSetup(f"The bubble at {list(CELLS[loose[0]])} does not hang from the top.")
    return board


GAME = BubbleShooter
