"""A match at one moment, and the steps from one moment to the next."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, json, structs

from parlour_rules.engine.chance import Chance
from parlour_rules.engine.errors import IllegalMove, Invalid, Refusal
from parlour_rules.engine.game import Game
from parlour_rules.engine.interrupts import AgreeDraw, Interrupt, Leave, Left, TimedOut
from parlour_rules.engine.reading import read_move, tag_of
from parlour_rules.engine.values import Events, Move, Result, Seat, Turn

AnyGame = Game[Any, Any, Any]


class Step(Struct, frozen=True):
    """What a move led to. `move` is in its listed form; `item` is the store item that it spent."""

    position: "Position"
    events: Events
    move: Move | None = None
    item: str = ""


class Position:
    __slots__ = ("drawn", "game", "pack_hash", "seed", "state", "status", "verdict")

    def __init__(
        self,
        game: AnyGame,
        state: Any,
        seed: bytes,
        drawn: int,
        pack_hash: str = "",
        verdict: Result | None = None,
    ) -> None:
        self.game = game
        self.state = state
        self.seed = seed
        self.drawn = drawn
        self.pack_hash = pack_hash
        # An ending from outside the game: a forfeit, or an agreed draw.
        self.verdict = verdict
        self.status: Turn | Result = verdict or _status(game, state)

    @property
    def to_act(self) -> tuple[Seat, ...]:
        return self.status.seats if isinstance(self.status, Turn) else ()

    @property
    def result(self) -> Result | None:
        return self.status if isinstance(self.status, Result) else None

    def view(self, seat: Seat | None) -> Struct:
        view = self.game.view(self.state, seat if self.game.facts.private_views else None)
        if self.result is None:
            return view
        cleared = {name: None for name in ("turn", "timer") if name in view.__struct_fields__}
        return structs.replace(view, **cleared)

    def legal(self, seat: Seat) -> Sequence[Move] | None:
        if seat not in self.to_act:
            return ()
        moves = self.game.legal_moves(self.state, seat)
        items = self.game.facts.items
        if moves and items and not self.game.options.store:
            return [move for move in moves if tag_of(move) not in items]
        return moves

    def check_seat(self, seat: Seat, field: str = "seat") -> None:
        if not 0 <= seat < self.game.seats:
            raise Invalid(field, f"{field}: Seats run from 0 to {self.game.seats - 1}.")

    def check_turn(self, seat: Seat) -> None:
        self.check_seat(seat)
        self._check_open()
        if seat not in self.to_act:
            raise IllegalMove("not_your_turn", "It is not your turn.")

    def play(self, seat: Seat | None, text: str | bytes) -> Step:
        """Plays a seat's move, or with no seat the platform's. Raises a `Refusal`."""
        if seat is None:
            self._check_open()
            return self._interrupt(read_move(Interrupt, text))
        self.check_turn(seat)
        game = self.game
        move = read_move(game.types.move, text)
        item = tag_of(move) if tag_of(move) in game.facts.items else ""
        if item and not game.options.store:
            raise IllegalMove("store_disabled", "Store items cannot be used in this match.")
        move = game.canonical(self.state, seat, move)
        chance = Chance(self.seed, self.drawn)
        state, events = game.apply(self.state, seat, move, chance)
        return Step(self._next(game, state, chance), events, move, item)

    def objection(self, seat: Seat | None, move: Move) -> str | None:
        """The reason for which the move would be refused, if any."""
        try:
            self.play(seat, json.encode(move))
        except Refusal as refusal:
            return refusal.reason
        return None

    def _check_open(self) -> None:
        if self.result is not None:
            raise IllegalMove("match_over", "The match is over.")

    def _next(
        self, game: AnyGame, state: Any, chance: Chance, verdict: Result | None = None
    ) -> "Position":
        return Position(game, state, self.seed, chance.drawn, self.pack_hash, verdict)

    def _interrupt(self, move: Interrupt) -> Step:
        chance = Chance(self.seed, self.drawn)
        if isinstance(move, Leave):
            return self._leave(move, chance)
        if isinstance(move, AgreeDraw):
            return Step(self._next(self.game, self.state, chance, self._draw()), [], move)
        assert isinstance(self.status, Turn)
        if self.status.timer is None and self.game.facts.pacing is None:
            raise IllegalMove("no_timer", "No timer is running.")
        state, events = self.game.timeout(self.state, chance)
        return Step(self._next(self.game, state, chance), [TimedOut(None), *events], move)

    def _draw(self) -> Result:
        game = self.game
        if game.seats == 1:
            raise IllegalMove("no_opponent", "A solo run cannot be drawn.")
        level = (1,) * game.seats
        ranks = game.demoted(level) if game.left else level
        return Result(ranks, tuple(game.scores(self.state)), "agreed_draw")

    def _leave(self, move: Leave, chance: Chance) -> Step:
        before = self.game
        self.check_seat(move.seat, "move.seat")
        if move.seat in before.left:
            raise IllegalMove("already_left", f"Seat {move.seat} has already left.")
        left = (*before.left, move.seat)
        game = type(before)(before.options, before.seats, left, before.pack, before.version)
        told = Left(move.seat, move.reason)
        if game.teams or len(game.playing) < 2:
            verdict = game.forfeit(self.state, move.seat, move.reason)
            return Step(self._next(game, self.state, chance, verdict), [told], move)
        state, events = game.leave(self.state, move.seat, chance)
        return Step(self._next(game, state, chance), [told, *events], move)


def _status(game: AnyGame, state: Any) -> Turn | Result:
    status = game.status(state)
    if game.left and isinstance(status, Result):
        return structs.replace(status, ranks=game.demoted(status.ranks))
    return status
