"""English draughts: men move diagonally forwards, kings both ways, and jumping is compulsory."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct, field

from parlour_rules.engine import (
    Chance,
    Event,
    Events,
    Facts,
    Game,
    IllegalMove,
    Input,
    InvalidSetup,
    Result,
    Seat,
    Turn,
    Types,
)
from parlour_rules.games.bitboard import DIAGONAL, Bits, Board, Grid, Pieces, by_seat, each
from parlour_rules.games.board import (
    Captured,
    Limit,
    Moved,
    MovePiece,
    Occupied,
    Quiet,
    Square,
    ToAct,
)
from parlour_rules.games.grid.endings import standing

BOARD = Grid(8, 8)
OWNED = 12
START = (
    BOARD.bits("a1 c1 e1 g1 b2 d2 f2 h2 a3 c3 e3 g3"),
    BOARD.bits("b6 d6 f6 h6 a7 c7 e7 g7 b8 d8 f8 h8"),
)
CROWNING = (BOARD.bits("b8 d8 f8 h8"), BOARD.bits("a1 c1 e1 g1"))
FORWARDS = (((-1, 1), (1, 1)), ((-1, -1), (1, -1)))

# Where a piece can go from each square: a man of seat 0, a man of seat 1, and a king.
KING = 2
STEPS = [
    {square: sum(BOARD.shift(square, way) for way in ways) for square in each(BOARD.dark)}
    for ways in (*FORWARDS, DIAGONAL)
]
JUMPS = [
    {square: BOARD.jumps(square, ways) for square in each(BOARD.dark)}
    for ways in (*FORWARDS, DIAGONAL)
]


class Options(Input, frozen=True):
    no_capture_limit: Annotated[
        Limit, Meta(description="The game is drawn after this many turns with no jump or crowning.")
    ] = 40


class Setup(Input, frozen=True):
    board: Occupied = field(default_factory=lambda: BOARD.show(START))
    kings: Annotated[
        tuple[Square, ...], Meta(max_length=2 * OWNED, description="The squares that hold kings.")
    ] = ()
    quiet: Quiet = 0
    turn: ToAct = 0


class State(Struct, frozen=True):
    pieces: Pieces
    kings: Bits
    quiet: int
    turn: Seat
    # The pieces that can jump, one of which must.
    jumpers: Bits
    # Whether the turn is under way, so that `jumpers` is the one piece that has just jumped.
    chain: bool = False


class View(Struct, frozen=True):
    board: Occupied
    kings: list[str]
    quiet: int
    chain: str | None
    turn: Seat | None


class Crowned(Event, frozen=True, tag="crown"):
    """A man became a king."""

    at: Square


class Draughts(Game[Options, State, MovePiece]):
    facts = Facts(
        id="draughts",
        name="Draughts",
        family="board",
        summary="English draughts, or checkers: jump your opponent's pieces until none can move.",
        rules="""
            Play is on the dark squares of a board from `a1`, which is dark, to `h8`. Black (seat 0)
            has twelve men on ranks 1 to 3 and goes first; Red (seat 1) has twelve on ranks 6 to 8.

            - A man steps diagonally to an empty square on the next rank forwards. A king, one of
              the view's `kings`, steps diagonally forwards or backwards.
            - In those same directions a piece can jump one adjacent enemy, man or king, if the
              square behind it is empty. The enemy is taken at once.
            - When you have a jump, you may not step. Any jump will do, however little it takes.
            - Each jump is a `move` of its own. If the piece can jump again, the view's `chain`
              names its square, and you must go on with that piece.
            - A man that arrives on the farthest rank is crowned. That finishes the turn, even if
              the new king could jump.

            The endings, in order of precedence:

            - `no_pieces`: a seat with nothing left loses.
            - `no_moves`: a seat that cannot move on its turn loses.
            - `no_capture_limit`: a draw when `quiet`, the turns since the last jump or crowning,
              reaches the limit. Both seats' turns count, so set 80 for the customary 40 each.
              Repeating a position ends nothing.

            Moves use square names only. To show the traditional numbers, count the dark squares
            from right to left along each rank, beginning at Black's side: `g1` is 1, `a1` is 4,
            `h2` is 5 and `b8` is 32, so the opening 11-15 is `c3` to `d4`.

            A `setup` may use only dark squares, and a piece on its farthest rank must be a king.
            """,
    )
    types = Types(
        options=Options,
        setup=Setup,
        state=State,
        move=MovePiece,
        view=View,
        event=Moved | Captured | Crowned,
    )

    def start(self, setup: Setup | None, chance: Chance) -> tuple[State, Events]:
        setup = setup or Setup()
        pieces = BOARD.read(setup.board, OWNED)
        if light := BOARD.names((pieces[0] | pieces[1]) & ~BOARD.dark):
            raise InvalidSetup(f"Pieces stand on dark squares, and {light[0]} is light.")
        kings = read_kings(BOARD, pieces, setup.kings, CROWNING)
        return new_turn(pieces, kings, setup.quiet, setup.turn), []

    def status(self, state: State) -> Turn | Result:
        return standing(
            state.pieces,
            state.turn,
            blocked=not (state.jumpers or steppers(state)),
            at_limit=state.quiet >= self.options.no_capture_limit,
        )

    def legal_moves(self, state: State, seat: Seat) -> list[MovePiece]:
        empty = BOARD.empty(state.pieces)
        return [
            MovePiece(BOARD.name[source], BOARD.name[target])
            for source in each(state.jumpers or steppers(state))
            for target in (
                landings(state, source)
                if state.jumpers
                else each(STEPS[kind(state, source)][source] & empty)
            )
        ]

    def apply(
        self, state: State, seat: Seat, move: MovePiece, chance: Chance
    ) -> tuple[State, Events]:
        source, target = BOARD.ends(state.pieces, seat, move)
        taken = check(state, source, target)
        pieces = by_seat(seat, state.pieces[seat] ^ source | target, state.pieces[1 - seat] ^ taken)
        kings = state.kings & ~taken
        events: Events = [Moved(seat, move.source, move.to)]
        if taken:
            events.append(BOARD.capture(seat, taken))
        if source & kings:
            kings ^= source | target
        elif target & CROWNING[seat]:
            return new_turn(pieces, kings | target, 0, 1 - seat), [*events, Crowned(seat, move.to)]
        if taken and landings(chained := State(pieces, kings, 0, seat, target, chain=True), target):
            return chained, events
        return new_turn(pieces, kings, 0 if taken else state.quiet + 1, 1 - seat), events

    def view(self, state: State, seat: Seat | None) -> View:
        chain = BOARD.name[state.jumpers] if state.chain else None
        return View(
            BOARD.show(state.pieces), BOARD.names(state.kings), state.quiet, chain, state.turn
        )


def read_kings(board: Board, pieces: Pieces, names: Sequence[str], crowning: Pieces) -> Bits:
    """The `kings` of a setup. `crowning` is the row on which each seat's men are crowned."""
    occupied = board.show(pieces)
    if absent := [name for name in names if name not in occupied]:
        raise InvalidSetup(f"There is no piece on {absent[0]} to be a king.")
    kings = sum({board.bit[name] for name in names})
    if men := board.names((pieces[0] & crowning[0] | pieces[1] & crowning[1]) & ~kings):
        raise InvalidSetup(f"The piece on {men[0]} has crossed the board, so it must be a king.")
    return kings


def new_turn(pieces: Pieces, kings: Bits, quiet: int, seat: Seat) -> State:
    own, enemy, empty = pieces[seat], pieces[1 - seat], BOARD.empty(pieces)
    jumpers = BOARD.jumpers(own, enemy, empty, FORWARDS[seat])
    if own & kings:
        jumpers |= BOARD.jumpers(own & kings, enemy, empty, FORWARDS[1 - seat])
    return State(pieces, kings, quiet, seat, jumpers)


def kind(state: State, square: Bits) -> int:
    """The entry of `STEPS` and `JUMPS` for a piece of the seat to act."""
    return KING if square & state.kings else state.turn


def steppers(state: State) -> Bits:
    """The pieces of the seat to act that have an empty square to step to."""
    own, empty = state.pieces[state.turn], BOARD.empty(state.pieces)
    found = 0
    for across, up in FORWARDS[state.turn]:
        found |= own & BOARD.shift(empty, (-across, -up))
        if own & state.kings:
            found |= own & state.kings & BOARD.shift(empty, (across, up))
    return found


def landings(state: State, source: Bits) -> list[Bits]:
    enemy, empty = state.pieces[1 - state.turn], BOARD.empty(state.pieces)
    jumps = JUMPS[kind(state, source)][source]
    return [landing for landing, over in jumps.items() if over & enemy and landing & empty]


def check(state: State, source: Bits, target: Bits) -> Bits:
    """The piece that a move takes, if any. Refuses a move that the rules forbid."""
    piece = kind(state, source)
    over = JUMPS[piece][source].get(target, 0) & state.pieces[1 - state.turn]
    if over and source & state.jumpers:
        return over
    if state.chain:
        raise IllegalMove("must_continue", f"You must jump again: {a_jump(state)}.")
    if state.jumpers:
        raise IllegalMove("must_capture", f"You must capture: {a_jump(state)}.")
    if target & STEPS[piece][source]:
        return 0
    if target & STEPS[KING][source] or target in JUMPS[KING][source].keys() - JUMPS[piece][source]:
        raise IllegalMove("backwards", "Only a king may move or jump backwards.")
    detail = "A piece steps one square diagonally, or jumps an opposing piece next to it."
    raise IllegalMove("out_of_reach", detail)


def a_jump(state: State) -> str:
    source = each(state.jumpers)[0]
    over = JUMPS[KING][source][landings(state, source)[0]]
    return f"{BOARD.name[source]} can jump {BOARD.name[over]}"


GAME = Draughts
