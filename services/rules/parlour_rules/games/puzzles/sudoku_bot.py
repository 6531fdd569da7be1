"""Sudoku's hints solve the grid as the player sees it, and point to a cell that logic settles."""

from parlour_rules.bots import Mind
from parlour_rules.engine import Seat
from parlour_rules.games.puzzles.sudoku import GRID, Place, Sheet, State, Sudoku
from parlour_rules.games.puzzles.sudoku_solver import (
    EMPTY,
    NEEDS,
    attempts,
    cell_and_digit,
    each,
    placing,
    possible_in,
)


def hint(game: Sudoku, state: State, seat: Seat, mind: Mind) -> Place:
    cell, digit = cell_and_digit(next_placing(state.sheet, mind))
    return Place(GRID.names[cell], digit)


def next_placing(sheet: Sheet, mind: Mind) -> int:
    possible = possible_in(sheet.board)
    for name, digits in sheet.rejected.items():
        possible &= ~sum(placing(GRID.number[name], digit) for digit in digits)
    unfilled = possible & sum(NEEDS[cell] for cell, mark in enumerate(sheet.board) if mark == EMPTY)
    # The cell with fewest digits left, or the digit with fewest cells: usually there is just one.
    choices = min(filter(None, (unfilled & need for need in NEEDS)), key=int.bit_count)
    if choices.bit_count() > 1:
        for solution in attempts(possible):
            if solution:
                return solution & choices
            if mind.out_of_time():
                break
    return next(each(choices))


BOT = hint
