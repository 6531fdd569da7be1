"""Seeded random play, for the conformance suite, the docs and the benchmarks."""

from collections.abc import Iterator
from hashlib import sha256

import msgspec

from parlour_rules.engine import Chance, Move, Seat, Turn
from parlour_rules.engine.interrupts import Leave, LeaveReason
from parlour_rules.engine.position import Position, Step


def seed_for(label: object) -> bytes:
    return sha256(str(label).encode()).digest()


def random_move(position: Position, seat: Seat, chance: Chance) -> Move:
    moves = position.legal(seat)
    if moves is None:
        moves = position.game.candidates(position.state, seat, chance)
    return chance.choice(moves)


def leave(position: Position, seat: Seat, reason: LeaveReason = "resigned") -> Step:
    return position.play(None, msgspec.json.encode(Leave(seat, reason)))


def random_play(
    position: Position, chance: Chance, timeouts: float = 0.03
) -> Iterator[tuple[Seat | None, Step]]:
    """Each step to the end of the match, with who made it. Now and then a timer runs out."""
    while isinstance(position.status, Turn):
        seat: Seat | None = None
        move = b'{"type":"timeout"}'
        if position.status.timer is None or chance.fraction() >= timeouts:
            seat = chance.choice(position.to_act)
            move = msgspec.json.encode(random_move(position, seat, chance))
        step = position.play(seat, move)
        yield seat, step
        position = step.position
