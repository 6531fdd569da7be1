"""Achi: place four pieces each, then slide them; three in a line wins."""

from typing import Annotated

from msgspec import Meta, Struct

from parlour_rules.engine import Chance, Events, Facts, Game, Input, Result, Seat, Turn, Types
from parlour_rules.games.bitboard import Lines, Pieces, by_seat
from parlour_rules.games.board import (
    Hand,
    Limit,
    Moved,
    MovePiece,
    Occupied,
    Place,
    Placed,
    Tally,
    ToAct,
    check_hands_alternate,
    check_placing,
)
from parlour_rules.games.mills.tic_tac_toe import LINES

BOARD = Lines(LINES)
OWNED = 4


class Options(Input, frozen=True):
    slide_limit: Annotated[
        Limit, Meta(description="The game is drawn after this many slides in all.")
    ] = 60


class Setup(Input, frozen=True):
    board: Occupied = {}
    hand: Hand = (OWNED, OWNED)
    slides: Annotated[Tally, Meta(description="The slides made so far by both seats.")] = 0
    turn: ToAct = 0


class State(Struct, frozen=True):
    pieces: Pieces
    hand: tuple[int, int]
    slides: int
    turn: Seat


class View(Struct, frozen=True):
    board: Occupied
    hand: tuple[int, int]
    slides: int
    turn: Seat | None


class Achi(Game[Options, State, Place | MovePiece]):
    facts = Facts(
        id="achi",
        name="Achi",
        family="board",
        brief=True,
        summary="Place four pieces, then slide them until three stand in a line.",
        rules=r"""
            ```
            a3 - b3 - c3
            |  \ |  / |
            a2 - b2 - c2
            |  / |  \ |
            a1 - b1 - c1
            ```

            The first player (seat 0) and the second each begin with four pieces in `hand`.

            - While you hold a piece, put it on any empty point. The centre is allowed from the
              first move.
            - With the hands empty, a turn is one slide along a drawn line to the next point, which
              must be empty. It may reverse your last slide. Nothing is jumped or captured.
            - Three of your pieces on one row, column or long diagonal win, whether they were
              placed or slid there (`line`).
            - There is no passing: if none of your pieces can slide, you lose (`no_moves`). That
              can happen as soon as the last piece is placed.
            - Otherwise the game is drawn when `slides`, which counts both seats' slides, reaches
              the limit (`slide_limit`).
            """,
    )
    types = Types(
        options=Options,
        setup=Setup,
        state=State,
        move=Place | MovePiece,
        view=View,
        event=Placed | Moved,
    )

    def start(self, setup: Setup | None, chance: Chance) -> tuple[State, Events]:
        setup = setup or Setup()
        pieces = BOARD.read(setup.board, OWNED, setup.hand)
        check_hands_alternate(setup.hand, setup.turn)
        return State(pieces, setup.hand, setup.slides, setup.turn), []

    def status(self, state: State) -> Turn | Result:
        for seat in (0, 1):
            if BOARD.lined_up(state.pieces[seat]):
                return Result.win(seat, "line")
        seat = state.turn
        if not (state.hand[seat] or state.pieces[seat] & BOARD.around(BOARD.empty(state.pieces))):
            return Result.win(1 - seat, "no_moves")
        if state.slides >= self.options.slide_limit:
            return Result.draw("slide_limit")
        return Turn((seat,))

    def legal_moves(self, state: State, seat: Seat) -> list[Place] | list[MovePiece]:
        empty = BOARD.empty(state.pieces)
        if state.hand[seat]:
            return BOARD.placements(empty)
        return BOARD.slides(state.pieces[seat], empty)

    def apply(
        self, state: State, seat: Seat, move: Place | MovePiece, chance: Chance
    ) -> tuple[State, Events]:
        check_placing(move, state.hand[seat])
        own, enemy = state.pieces[seat], state.pieces[1 - seat]
        if isinstance(move, Place):
            pieces = by_seat(seat, own | BOARD.vacancy(state.pieces, move.at), enemy)
            hand = by_seat(seat, state.hand[seat] - 1, state.hand[1 - seat])
            return State(pieces, hand, state.slides, 1 - seat), [Placed(seat, move.at)]
        source, target = BOARD.slide(state.pieces, seat, move)
        pieces = by_seat(seat, own ^ source | target, enemy)
        moved = Moved(seat, move.source, move.to)
        return State(pieces, state.hand, state.slides + 1, 1 - seat), [moved]

    def view(self, state: State, seat: Seat | None) -> View:
        return View(BOARD.show(state.pieces), state.hand, state.slides, state.turn)


GAME = Achi
