"""Rolling, as every race does it."""

from typing import Annotated, Literal

from msgspec import Meta

from parlour_rules.engine import Chance, Event, IllegalMove, Input, Move

Faces = tuple[int, ...]
Script = Annotated[
    tuple[Annotated[int, Meta(ge=1, le=6)], ...],
    Meta(max_length=2000, description="Hidden faces, rolled in order before the seed takes over."),
]
Phase = Literal["roll", "move"]


class DiceOptions(Input, frozen=True):
    max_rolls: Annotated[
        int, Meta(ge=1, le=100_000, description="Play stops when a game has had this many rolls.")
    ] = 5000


class Roll(Move, frozen=True, tag="roll"):
    """Rolls the dice."""


class Rolled(Event, frozen=True, tag="roll"):
    """The faces that came up."""

    dice: Faces


class Passed(Event, frozen=True, tag="pass"):
    """These steps could not be played, and lapsed."""

    steps: Faces


ROLL = Roll()


def throw(count: int, script: Faces, chance: Chance) -> tuple[Faces, Faces]:
    """The faces of `count` dice, and what is left of the script."""
    scripted = script[:count]
    return scripted + tuple(chance.die() for _ in range(count - len(scripted))), script[count:]


def largest_first(*steps: int) -> Faces:
    return tuple(sorted(steps, reverse=True))


def without(steps: Faces, *spent: int) -> Faces:
    rest = list(steps)
    for step in spent:
        rest.remove(step)
    return tuple(rest)


def phase(steps: Faces) -> Phase:
    return "move" if steps else "roll"


def check_phase(steps: Faces, move: Move) -> None:
    if isinstance(move, Roll) and steps:
        raise IllegalMove("already_rolled", f"You have rolled, and can still play {either(steps)}.")
    if not isinstance(move, Roll) and not steps:
        raise IllegalMove("must_roll", "Roll before you move.")


def either(steps: Faces) -> str:
    return " or ".join(map(str, dict.fromkeys(steps)))
