"""Tic-tac-toe: take turns marking squares; three in a line wins."""

from typing import Annotated, Literal, get_args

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
    NoOptions,
    Result,
    Seat,
    Turn,
    Types,
)

Square = Literal["a1", "a2", "a3", "b1", "b2", "b3", "c1", "c2", "c3"]
SQUARES: tuple[Square, ...] = get_args(Square)

ROWS = [("a1", "b1", "c1"), ("a2", "b2", "c2"), ("a3", "b3", "c3")]
COLUMNS = [("a1", "a2", "a3"), ("b1", "b2", "b3"), ("c1", "c2", "c3")]
DIAGONALS = [("a1", "b2", "c3"), ("a3", "b2", "c1")]
LINES = ROWS + COLUMNS + DIAGONALS


class State(Input, frozen=True):
    board: Annotated[dict[Square, Seat], Meta(description="Each marked square, and its seat.")] = {}
    turn: Annotated[Seat, Meta(description="0 if the marks are level, 1 if X has one more.")] = 0


class View(Struct, frozen=True):
    board: dict[Square, Seat]
    turn: Seat | None


class Place(Move, frozen=True, tag="place"):
    """Marks an empty square."""

    at: Square


class Placed(Event, frozen=True, tag="place"):
    """A square was marked."""

    at: Square


class TicTacToe(Game[NoOptions, State, Place]):
    facts = Facts(
        id="tic-tac-toe",
        name="Tic-tac-toe",
        family="board",
        brief=True,
        summary="Mark three squares in a line before your opponent does.",
        rules="""
            The grid has nine squares, from `a1` at the bottom left to `c3` at the top right.
            X (seat 0) goes first, and O (seat 1) second.

            - On your turn, mark any empty square.
            - Holding a whole row, column or diagonal wins (`line`), even with the ninth mark.
            - A full grid without such a line is a draw (`board_full`). Play goes on to the
              last square even when nobody can win.
            """,
    )
    types = Types(options=NoOptions, setup=State, state=State, move=Place, view=View, event=Placed)

    def start(self, setup: State | None, chance: Chance) -> tuple[State, Events]:
        state = setup or State()
        owners = list(state.board.values())
        if not {state.turn, *owners} <= {0, 1}:
            raise InvalidSetup("The seats are 0 (X) and 1 (O).")
        if owners.count(0) - owners.count(1) != state.turn:
            raise InvalidSetup("X has as many marks as O on turn 0, and one more on turn 1.")
        return state, []

    def status(self, state: State) -> Turn | Result:
        # Lines come first: the mark that fills the grid can also win.
        for seat in (0, 1):
            marked = {square for square, owner in state.board.items() if owner == seat}
            if any(map(marked.issuperset, LINES)):
                return Result.win(seat, "line")
        if len(state.board) == len(SQUARES):
            return Result.draw("board_full")
        return Turn((state.turn,))

    def legal_moves(self, state: State, seat: Seat) -> list[Place]:
        return [Place(square) for square in SQUARES if square not in state.board]

    def apply(self, state: State, seat: Seat, move: Place, chance: Chance) -> tuple[State, Events]:
        if move.at in state.board:
            raise IllegalMove("occupied", f"{move.at} is already marked. Choose an empty square.")
        return State(state.board | {move.at: seat}, turn=1 - seat), [Placed(seat, move.at)]

    def view(self, state: State, seat: Seat | None) -> View:
        return View(state.board, state.turn)


GAME = TicTacToe
