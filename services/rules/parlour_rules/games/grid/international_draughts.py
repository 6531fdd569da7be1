"""International draughts: ten by ten, with flying kings, and the largest capture is compulsory."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct, field

from parlour_rules.engine import (
    Chance,
    Events,
    Facts,
    Game,
    IllegalMove,
    Input,
    NoOptions,
    Result,
    Seat,
    Turn,
    Types,
)
from parlour_rules.games import board as lettered
from parlour_rules.games.bitboard import Bits, Pieces, by_seat
from parlour_rules.games.board import Side, ToAct
from parlour_rules.games.grid import draughts
from parlour_rules.games.grid.endings import standing
from parlour_rules.games.grid.international_draughts_board import (
    BOARD,
    STEPS,
    Hop,
    best_jumps,
    jumps,
    moves,
    span,
)

OWNED = 20
START = (span(31, 50), span(1, 20))
CROWNING = (span(1, 5), span(46, 50))
# These count both seats' turns, so they are twice the rules' numbers of moves.
KING_TURNS = 50
# By the number of pieces that face a lone king.
ENDGAME_TURNS = {1: 10, 2: 10, 3: 32}

Square = Annotated[str, Meta(pattern="^([1-9]|[1-4][0-9]|50)$")]
Occupied = Annotated[dict[Square, Side], Meta(description="Each occupied square, and its seat.")]


class Setup(Input, frozen=True):
    board: Occupied = field(default_factory=lambda: BOARD.show(START))
    kings: Annotated[
        tuple[Square, ...], Meta(max_length=2 * OWNED, description="The squares that hold kings.")
    ] = ()
    quiet: Annotated[
        int, Meta(ge=0, le=KING_TURNS, description="The turns already counted to `king_moves`.")
    ] = 0
    turn: ToAct = 0


class State(Struct, frozen=True):
    pieces: Pieces
    kings: Bits
    turn: Seat
    # The jumps that may be played, one of which must.
    jumps: tuple[Hop, ...]
    countdown: int | None
    quiet: int = 0
    # The position before each turn since a man moved or a piece was taken.
    earlier: tuple[Pieces, ...] = ()
    # Pieces that the capture under way has jumped. They are still among `pieces`.
    jumped: Bits = 0


class View(draughts.View, frozen=True):
    board: Occupied
    jumped: list[str]
    countdown: int | None


class MovePiece(lettered.MovePiece, frozen=True, tag="move"):
    """Takes one of your pieces to an empty square, by a plain move or by one jump."""

    source: Square = field(name="from")
    to: Square


class Moved(lettered.Moved, frozen=True, tag="move"):
    """A piece changed squares. If it jumped, `over` is the square of the piece that it passed."""

    source: Square = field(name="from")
    to: Square
    over: Square | None


class Captured(lettered.Captured, frozen=True, tag="capture"):
    """A capture was completed, and the `count` pieces on `squares` were lifted."""

    squares: list[Square]


class Crowned(draughts.Crowned, frozen=True, tag="crown"):
    """A man became a king."""

    at: Square


class InternationalDraughts(Game[NoOptions, State, MovePiece]):
    facts = Facts(
        id="international-draughts",
        name="International draughts",
        family="board",
        summary="Draughts on 100 squares, as played across West Africa, with kings that fly.",
        rules="""
            These are the rules of the FMJD, the world federation. Play is on the dark squares of a
            10 x 10 board, named `"1"` to `"50"` in reading order as White sees them, so that `"46"`
            is White's near left corner. White (seat 0) has twenty men on 31 to 50 and goes first;
            Black (seat 1) has twenty on 1 to 20.

            - A man steps one square diagonally forwards. A king, one of the view's `kings`, goes
              any distance along a clear diagonal, forwards or backwards.
            - A man jumps an adjacent enemy, forwards or backwards, to the empty square behind it.
              A king jumps one enemy at any distance, and lands on any empty square beyond it that
              it can reach without passing another piece.
            - You must capture if you can, and by a route that takes the most pieces. A king counts
              as one piece, like a man. Between routes that take as many, you choose.
            - Each jump is a `move` of its own, and only those on such a route are legal. While
              there is more to take, the view's `chain` names the piece that must go on.
            - Pieces are lifted only when the whole capture is over. Until then they stay in
              `board`, are listed in `jumped`, block the way and cannot be jumped again. An empty
              square may be crossed more than once.
            - A man is crowned if its turn ends on the farthest row. One that only passes through
              that row in a capture stays a man.

            The endings, in order of precedence:

            - `no_pieces`: a seat with nothing left loses.
            - `no_moves`: a seat that cannot move on its turn loses.
            - `repetition`: a draw when a position stands for the third time with the same seat to
              move.
            - `king_moves`: a draw after 25 moves each in which only kings moved and nothing was
              taken. The view's `quiet` counts both seats' turns, up to 50.
            - `endgame_limit`: against a lone king, three pieces that include a king have 16 moves
              each to win, and one or two that include a king have 5. The view's `countdown` is the
              turns left, counting both seats', or null. A capture may shorten it, and nothing
              restarts it. A lone king on the long diagonal does not shorten it.

            Draws need no claim. In a `setup`, a piece on its farthest row must be a king.
            """,
    )
    types = Types(
        options=NoOptions,
        setup=Setup,
        state=State,
        move=MovePiece,
        view=View,
        event=Moved | Captured | Crowned,
    )

    def start(self, setup: Setup | None, chance: Chance) -> tuple[State, Events]:
        setup = setup or Setup()
        pieces = BOARD.read(setup.board, OWNED)
        kings = draughts.read_kings(BOARD, pieces, setup.kings, CROWNING)
        return new_turn(pieces, kings, setup.turn, None, setup.quiet), []

    def status(self, state: State) -> Turn | Result:
        status = standing(state.pieces, state.turn, blocked=not any(hops(state)), at_limit=False)
        if isinstance(status, Result):
            return status
        if state.earlier[-2::-2].count(state.pieces) >= 2:
            return Result.draw("repetition")
        if state.quiet >= KING_TURNS:
            return Result.draw("king_moves")
        return Result.draw("endgame_limit") if state.countdown == 0 else status

    def legal_moves(self, state: State, seat: Seat) -> list[MovePiece]:
        return [MovePiece(BOARD.name[source], BOARD.name[to]) for source, to, _ in hops(state)]

    def apply(
        self, state: State, seat: Seat, move: MovePiece, chance: Chance
    ) -> tuple[State, Events]:
        source, target = BOARD.ends(state.pieces, seat, move)
        over = check(state, source, target)
        own, enemy = state.pieces[seat] ^ source | target, state.pieces[1 - seat]
        kings = state.kings ^ source | target if source & state.kings else state.kings
        events: Events = [Moved(seat, move.source, move.to, BOARD.name.get(over))]
        if jumped := state.jumped | over:
            pieces = by_seat(seat, own, enemy)
            if more := best_jumps(target, kings, enemy ^ jumped, BOARD.empty(pieces)):
                return State(pieces, kings, seat, more, state.countdown, jumped=jumped), events
            events.append(Captured(seat, BOARD.names(jumped), jumped.bit_count()))
        if target & CROWNING[seat] & ~kings:
            kings |= target
            events.append(Crowned(seat, move.to))
        pieces = by_seat(seat, own, enemy ^ jumped)
        countdown = None if state.countdown is None else state.countdown - 1
        if jumped or not source & state.kings:
            return new_turn(pieces, kings & ~jumped, 1 - seat, countdown), events
        earlier = (*state.earlier, state.pieces)
        return new_turn(pieces, kings, 1 - seat, countdown, state.quiet + 1, earlier), events

    def view(self, state: State, seat: Seat | None) -> View:
        return View(
            board=BOARD.show(state.pieces),
            kings=BOARD.names(state.kings),
            quiet=state.quiet,
            chain=BOARD.name[state.jumps[0][0]] if state.jumped else None,
            turn=state.turn,
            jumped=BOARD.names(state.jumped),
            countdown=state.countdown,
        )


def new_turn(
    pieces: Pieces,
    kings: Bits,
    seat: Seat,
    countdown: int | None,
    quiet: int = 0,
    earlier: tuple[Pieces, ...] = (),
) -> State:
    if allowed := endgame_turns(pieces, kings):
        countdown = allowed if countdown is None else min(countdown, allowed)
    captures = best_jumps(pieces[seat], kings, pieces[1 - seat], BOARD.empty(pieces))
    return State(pieces, kings, seat, captures, countdown, quiet, earlier)


def endgame_turns(pieces: Pieces, kings: Bits) -> int | None:
    """The turns allowed for beating a lone king, if these pieces have a limit."""
    if not (pieces[0] & kings and pieces[1] & kings):
        return None
    fewer, more = sorted(own.bit_count() for own in pieces)
    return ENDGAME_TURNS.get(more) if fewer == 1 else None


def hops(state: State) -> Iterable[Hop]:
    seat = state.turn
    return state.jumps or moves(seat, state.pieces[seat], state.kings, BOARD.empty(state.pieces))


def check(state: State, source: Bits, target: Bits) -> Bits:
    """The piece that a move jumps, if any. Refuses a move that the rules forbid."""
    seat, empty = state.turn, BOARD.empty(state.pieces)
    for start, landing, over in state.jumps or moves(seat, source, state.kings, empty):
        if start == source and landing == target:
            return over
    if not state.jumps:
        if not source & state.kings and target in STEPS[1 - seat][source]:
            raise IllegalMove("backwards", "A man goes backwards only to capture.")
        detail = "A man steps one square diagonally, and a king goes along a clear diagonal."
        raise IllegalMove("out_of_reach", detail)
    due = "x".join(BOARD.name[square] for square in state.jumps[0][:2])
    prey = state.pieces[1 - seat] ^ state.jumped
    may_move = not state.jumped or source == state.jumps[0][0]
    landings = [to for _, to, _ in jumps(source, bool(source & state.kings), prey, empty)]
    if may_move and target in landings:
        raise IllegalMove("must_take_most", f"You must take the most pieces that you can: {due}.")
    if state.jumped:
        raise IllegalMove("must_continue", f"You must jump again: {due}.")
    raise IllegalMove("must_capture", f"You must capture: {due}.")


GAME = InternationalDraughts
