"""Sudoku, in which a wrong digit is a move that costs points, not a refusal that tells for free."""

from itertools import islice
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
    TimePenalty,
    Types,
)
from parlour_rules.games.puzzles import sudoku_solver as solver
from parlour_rules.games.puzzles.grid import Grid, cells_of
from parlour_rules.games.puzzles.sudoku_solver import DIGITS, EMPTY
from parlour_rules.games.solo import ONE_SEAT, Solo

GRID = Grid(9)
GIVENS = {"easy": (40, 45), "medium": (32, 39), "hard": (26, 31)}
BEST_SCORE, LEAST_SCORE, MISTAKE_COST = 1000, 100, 50
# Bounds the work that a setup can cause. Puzzles built to be hard take a few hundred.
MOST_ATTEMPTS = 5000

Square = Annotated[str, Meta(pattern="^[a-i][1-9]$")]


class Options(Input, frozen=True):
    difficulty: Annotated[
        Literal["easy", "medium", "hard"],
        Meta(description="Easy has 40 to 45 givens, medium 32 to 39 and hard 26 to 31."),
    ] = "medium"
    max_clears: Annotated[
        int, Meta(ge=0, le=10_000, description="How often a placed digit may be cleared.")
    ] = 2000


class Setup(Input, frozen=True):
    givens: (
        Annotated[
            tuple[Annotated[str, Meta(pattern="^[1-9.]{9}$")], ...],
            Meta(min_length=9, max_length=9, description="Nine rows with exactly one solution."),
        ]
        | None
    ) = None


class Sheet(Struct, frozen=True):
    """All that the player has seen. What is listed, refused or hinted depends on this alone."""

    givens: str
    board: str
    rejected: dict[str, tuple[int, ...]]
    clears_left: int

    @property
    def mistakes(self) -> int:
        return sum(map(len, self.rejected.values()))


class State(Struct, frozen=True):
    sheet: Sheet
    solution: str

    @property
    def score(self) -> int:
        if EMPTY in self.sheet.board:
            return 0
        return max(LEAST_SCORE, BEST_SCORE - MISTAKE_COST * self.sheet.mistakes)


class View(Struct, frozen=True):
    board: list[str]
    givens: list[str]
    mistakes: int
    rejected: dict[str, tuple[int, ...]]
    clears_left: int
    score: int


class Place(Move, frozen=True, tag="place"):
    """Offers a digit for an empty cell."""

    at: Square
    digit: Annotated[int, Meta(ge=1, le=9)]


class Clear(Move, frozen=True, tag="clear"):
    """Rubs out a digit that you placed."""

    at: Square


class Placed(Event, frozen=True, tag="place"):
    """The digit was right, and is on the board."""

    at: str
    digit: int


class Rejected(Placed, frozen=True, tag="digit_rejected"):
    """The digit was wrong. The cell is still empty, and a mistake was counted."""


class Cleared(Event, frozen=True, tag="clear"):
    """The cell is empty again."""

    at: str


PLACES = [[Place(name, digit) for digit in DIGITS] for name in GRID.names]


class Sudoku(Solo[Options, State, Place | Clear]):
    facts = Facts(
        id="sudoku",
        name="Sudoku",
        family="puzzle",
        summary="Fill the grid so that no row, column or box repeats a digit.",
        seats=ONE_SEAT,
        bots=False,
        ranked_move_s=1800,
        listed_reasons=("solved",),
        time_penalty=TimePenalty(every_s=6, floor=1),
        rules="""
            Fill the nine-by-nine grid so that each row, column and three-by-three box has every
            digit from 1 to 9. Each puzzle is made from the run's seed and is proved to have just
            one solution. `a1` is at the bottom left; `board` and `givens` are shown top row first,
            with `.` for an empty cell.

            - You may `place` any digit in any empty cell. The right one stays.
            - A wrong digit is still a legal move, even if it plainly clashes with its row, since
              refusing it would give the answer away for nothing. The cell stays empty, `mistakes`
              goes up, and the digit is added to `rejected` for that cell. You cannot try it there
              again.
            - You may `clear` a digit that you placed, up to `max_clears` times in a run. Givens
              never change. Pencil marks are left to the frontend.

            No number of mistakes ends the run. It ends when the grid is full (`solved`), and then
            scores 1000 less 50 for each mistake, but at least 100. Until then the score is 0.

            Only solved runs reach a leaderboard. There a run loses a further point for every full
            six seconds that it took, down to a least value of 1.
            """,
        quickest_move_ms=300,
    )
    types = Types(
        options=Options,
        setup=Setup,
        state=State,
        move=Place | Clear,
        view=View,
        event=Placed | Rejected | Cleared,
    )

    def start(self, setup: Setup | None, chance: Chance) -> tuple[State, Events]:
        if setup and setup.givens:
            givens = "".join(cells_of(setup.givens))
            solution = only_solution(givens)
        else:
            givens, solution = solver.generate(*GIVENS[self.options.difficulty], chance)
        return State(Sheet(givens, givens, {}, self.options.max_clears), solution), []

    def ending(self, state: State) -> str | None:
        return None if EMPTY in state.sheet.board else "solved"

    def legal_moves(self, state: State, seat: Seat) -> list[Place | Clear]:
        sheet = state.sheet
        places: list[Place | Clear] = []
        clears = []
        for cell, name in enumerate(GRID.names):
            if sheet.board[cell] == EMPTY:
                rejected = sheet.rejected.get(name, ())
                places += [move for move in PLACES[cell] if move.digit not in rejected]
            elif sheet.givens[cell] == EMPTY and sheet.clears_left:
                clears.append(Clear(name))
        return places + clears

    def apply(
        self, state: State, seat: Seat, move: Place | Clear, chance: Chance
    ) -> tuple[State, Events]:
        sheet, cell = state.sheet, GRID.number[move.at]
        check(sheet, move)
        event: Event
        if isinstance(move, Clear):
            sheet = replace(written(sheet, cell, EMPTY), clears_left=sheet.clears_left - 1)
            event = Cleared(seat, move.at)
        elif str(move.digit) == state.solution[cell]:
            sheet = written(sheet, cell, str(move.digit))
            event = Placed(seat, move.at, move.digit)
        else:
            digits = tuple(sorted((*sheet.rejected.get(move.at, ()), move.digit)))
            sheet = replace(sheet, rejected=sheet.rejected | {move.at: digits})
            event = Rejected(seat, move.at, move.digit)
        return State(sheet, state.solution), [event]

    def view(self, state: State, seat: Seat | None) -> View:
        sheet = state.sheet
        board, givens = GRID.drawn(sheet.board), GRID.drawn(sheet.givens)
        return View(board, givens, sheet.mistakes, sheet.rejected, sheet.clears_left, state.score)

    def redeal(self, state: State, seat: Seat, chance: Chance) -> State:
        """A puzzle has no second solution, so each empty cell gets any digit not yet rejected."""
        solution = list(state.sheet.board)
        for move in chance.shuffled(self.legal_moves(state, seat)):
            if isinstance(move, Place):
                solution[GRID.number[move.at]] = str(move.digit)
        return State(state.sheet, "".join(solution))


def check(sheet: Sheet, move: Place | Clear) -> None:
    cell = GRID.number[move.at]
    if sheet.givens[cell] != EMPTY:
        raise IllegalMove("given", f"The digit in {move.at} was given, and cannot be changed.")
    if isinstance(move, Place):
        if sheet.board[cell] != EMPTY:
            raise IllegalMove("occupied", f"{move.at} is already filled.")
        if move.digit in sheet.rejected.get(move.at, ()):
            raise IllegalMove("already_rejected", f"You have tried {move.digit} in {move.at}.")
    elif sheet.board[cell] == EMPTY:
        raise IllegalMove("empty_cell", f"There is nothing in {move.at} to clear.")
    elif not sheet.clears_left:
        raise IllegalMove("no_clears_left", "You have used all the clears that this run allows.")


def written(sheet: Sheet, cell: int, mark: str) -> Sheet:
    return replace(sheet, board=sheet.board[:cell] + mark + sheet.board[cell + 1 :])


def only_solution(givens: str) -> str:
    attempts = solver.attempts(solver.possible_in(givens))
    solutions = list(islice(filter(None, islice(attempts, MOST_ATTEMPTS)), 2))
    if len(solutions) > 1:
        raise InvalidSetup("These givens have more than one solution.")
    if next(attempts, None) is not None:
        raise InvalidSetup("It takes too long to prove that these givens have one solution.")
    if not solutions:
        raise InvalidSetup("These givens have no solution.")
    return solver.written(solutions[0])


GAME = Sudoku
