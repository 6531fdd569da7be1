"""What morabaraba and nine men's morris share: 24 points, on which a mill takes a piece."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Annotated, ClassVar, TypeVar

from msgspec import Meta, Struct

from parlour_rules.engine import (
    Chance,
    Event,
    Events,
    Game,
    IllegalMove,
    Input,
    Result,
    Seat,
    Turn,
    Types,
)
from parlour_rules.games.bitboard import Bits, Lines, Pieces, by_seat
from parlour_rules.games.board import (
    Captured,
    Hand,
    Moved,
    MovePiece,
    NoCaptureLimit,
    Occupied,
    Place,
    Placed,
    Quiet,
    Remove,
    Square,
    ToAct,
    check_hands_alternate,
    check_placing,
    check_removing,
)

RANKS = [
    "a1 d1 g1",
    "b2 d2 f2",
    "c3 d3 e3",
    "a4 b4 c4",
    "e4 f4 g4",
    "c5 d5 e5",
    "b6 d6 f6",
    "a7 d7 g7",
]
FILES = [
    "a1 a4 a7",
    "b2 b4 b6",
    "c3 c4 c5",
    "d1 d2 d3",
    "d5 d6 d7",
    "e3 e4 e5",
    "f2 f4 f6",
    "g1 g4 g7",
]
# A seat with this many pieces may fly, and with fewer has lost.
FEWEST = 3

Flying = Annotated[
    bool,
    Meta(description="A seat with just three pieces, all placed, may move to any empty point."),
]


class MorrisOptions(Input, frozen=True):
    no_capture_limit: NoCaptureLimit = 50
    flying: Flying = False


class MorrisSetup(Input, frozen=True):
    board: Occupied = {}
    # Each game gives this its own default.
    hand: Hand = (0, 0)
    quiet: Quiet = 0
    turn: ToAct = 0


class State(Struct, frozen=True):
    pieces: Pieces
    hand: tuple[int, int]
    quiet: int
    turn: Seat
    removing: bool = False


class View(Struct, frozen=True):
    board: Occupied
    hand: tuple[int, int]
    quiet: int
    removing: bool
    turn: Seat | None


class Milled(Event, frozen=True, tag="mill"):
    """The seat closed a mill on `squares`. Two mills closed at once are two events."""

    squares: list[Square]


Action = Place | MovePiece | Remove
OptionsT = TypeVar("OptionsT", bound=MorrisOptions)


def morris_types(options: type[MorrisOptions], setup: type[MorrisSetup]) -> Types:
    event = Placed | Moved | Milled | Captured
    return Types(options=options, setup=setup, state=State, move=Action, view=View, event=event)


class Morris(Game[OptionsT, State, Action]):
    board: ClassVar[Lines]
    owned: ClassVar[int]

    @property
    @abstractmethod
    def captures_while_placing(self) -> bool: ...

    def start(self, setup: MorrisSetup | None, chance: Chance) -> tuple[State, Events]:
        setup = setup or self.types.setup()
        pieces = self.board.read(setup.board, self.owned, setup.hand)
        check_hands_alternate(setup.hand, setup.turn)
        return State(pieces, setup.hand, setup.quiet, setup.turn), []

    def status(self, state: State) -> Turn | Result:
        for seat in (0, 1):
            if state.pieces[seat].bit_count() + state.hand[seat] < FEWEST:
                return Result.win(1 - seat, "too_few_pieces")
        if not self.can_act(state):
            return self.blocked(state)
        if state.quiet >= self.options.no_capture_limit:
            return Result.draw("no_capture_limit")
        return Turn((state.turn,))

    def can_act(self, state: State) -> bool:
        seat = state.turn
        if state.removing or state.hand[seat] or self.flies(state, seat):
            return True
        return bool(self.board.around(state.pieces[seat]) & self.board.empty(state.pieces))

    def blocked(self, state: State) -> Result:
        """The result when the seat to act has no move."""
        return Result.win(1 - state.turn, "no_moves")

    def flies(self, state: State, seat: Seat) -> bool:
        few = state.pieces[seat].bit_count() == FEWEST
        return few and self.options.flying and not state.hand[seat]

    def removable(self, enemy: Bits) -> Bits:
        return enemy ^ self.board.lined_up(enemy) or enemy

    def legal_moves(self, state: State, seat: Seat) -> Sequence[Action]:
        board = self.board
        own, empty = state.pieces[seat], board.empty(state.pieces)
        if state.removing:
            return board.removals(self.removable(state.pieces[1 - seat]))
        if state.hand[seat]:
            return board.placements(empty)
        if self.flies(state, seat):
            targets = board.names(empty)
            return [MovePiece(source, to) for source in board.names(own) for to in targets]
        return board.slides(own, empty)

    def apply(self, state: State, seat: Seat, move: Action, chance: Chance) -> tuple[State, Events]:
        check_removing(move, state.removing)
        if isinstance(move, Remove):
            return self.remove(state, seat, move)
        check_placing(move, state.hand[seat])
        if isinstance(move, Place):
            return self.place(state, seat, move)
        return self.move(state, seat, move)

    def place(self, state: State, seat: Seat, move: Place) -> tuple[State, Events]:
        target = self.board.vacancy(state.pieces, move.at)
        own, enemy = state.pieces[seat] | target, state.pieces[1 - seat]
        hand = by_seat(seat, state.hand[seat] - 1, state.hand[1 - seat])
        mills = self.mills(seat, own, target) if self.captures_while_placing else []
        removing = bool(mills and enemy)
        turn = seat if removing else 1 - seat
        after = State(by_seat(seat, own, enemy), hand, state.quiet, turn, removing)
        return after, [Placed(seat, move.at), *mills]

    def move(self, state: State, seat: Seat, move: MovePiece) -> tuple[State, Events]:
        reach = self.board.ends if self.flies(state, seat) else self.board.slide
        source, target = reach(state.pieces, seat, move)
        own = state.pieces[seat] ^ source | target
        pieces = by_seat(seat, own, state.pieces[1 - seat])
        moved = Moved(seat, move.source, move.to)
        if mills := self.mills(seat, own, target):
            return State(pieces, state.hand, state.quiet, seat, removing=True), [moved, *mills]
        return State(pieces, state.hand, state.quiet + 1, 1 - seat), [moved]

    def mills(self, seat: Seat, own: Bits, arrival: Bits) -> list[Milled]:
        """The mills closed by the piece that has just arrived."""
        lines = self.board.through[arrival]
        return [Milled(seat, self.board.names(line)) for line in lines if own & line == line]

    def remove(self, state: State, seat: Seat, move: Remove) -> tuple[State, Events]:
        victim = self.board.victim(state.pieces, seat, move.at)
        enemy = state.pieces[1 - seat]
        if not victim & self.removable(enemy):
            detail = f"{move.at} is in a mill, which protects it. Take a piece that is not."
            raise IllegalMove("protected", detail)
        pieces = by_seat(seat, state.pieces[seat], enemy ^ victim)
        return State(pieces, state.hand, 0, 1 - seat), [self.board.capture(seat, victim)]

    def view(self, state: State, seat: Seat | None) -> View:
        board = self.board.show(state.pieces)
        return View(board, state.hand, state.quiet, state.removing, state.turn)
