"""Backgammon's doubling cube: who may turn it, and the Crawford rule."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from parlour_rules.engine import Event, IllegalMove, Input, InvalidSetup, Move, Seat


class Cube(Input, frozen=True):
    # No match is long enough for a cube on 32 to be turned.
    value: Annotated[int, Meta(ge=1, le=32, description="The game's stake, a power of 2.")] = 1
    owner: Annotated[int, Meta(ge=0, le=1, description="The seat that last took.")] | None = None
    offered: Annotated[bool, Meta(description="The seat to act must take or drop.")] = False
    crawford: Annotated[bool, Meta(description="Nobody may double in this game.")] = False


class Double(Move, frozen=True, tag="double"):
    """Offers to play on for twice the stake. Needs the option `cube`."""


class Take(Move, frozen=True, tag="take"):
    """Accepts a double, and with it the cube."""


class Drop(Move, frozen=True, tag="drop"):
    """Refuses a double, and loses the game at the stake before it."""


class Doubled(Event, frozen=True, tag="double"):
    """The seat offered to raise the stake to `value`."""

    value: int


class Took(Event, frozen=True, tag="take"):
    """The seat accepted the double, and owns the cube at `value`."""

    value: int


class Dropped(Event, frozen=True, tag="drop"):
    """The seat refused the double. `game_won` follows."""


class Crawford(Event, frozen=True, tag="crawford"):
    """The game that has just been set out is played without the cube."""


CubeMove = Double | Take | Drop
DOUBLE, TAKE, DROP = Double(), Take(), Drop()


def at_match_point(needs: Sequence[int]) -> bool:
    """Whether one seat alone needs a single point. `needs` is what each lacks for the match."""
    return needs.count(1) == 1


def objection(cube: Cube, seat: Seat, needs: Sequence[int], begun: bool) -> IllegalMove | None:
    """Why a seat that is about to roll may not double, if it may not."""
    if cube.crawford:
        return IllegalMove("crawford_game", "Nobody may double in the Crawford game.")
    if cube.owner not in (None, seat):
        return IllegalMove("not_your_cube", "Your opponent owns the cube.")
    if cube.value >= needs[seat]:
        return IllegalMove("dead_cube", "This game is already worth the match to you.")
    if not begun:
        return IllegalMove("too_early", "Nobody may double before a game's first roll.")
    return None


def check_setup(cube: Cube, turn: Seat, needs: Sequence[int], begun: bool) -> None:
    if cube.value.bit_count() != 1:
        raise InvalidSetup(f"A cube has no face {cube.value}.")
    if (cube.owner is None) != (cube.value == 1):
        raise InvalidSetup("A cube has an owner if, and only if, its value is over 1.")
    if cube.crawford and (cube.value > 1 or not at_match_point(needs)):
        raise InvalidSetup("The Crawford game has the cube on 1, and one seat at match point.")
    if cube.offered and objection(cube, 1 - turn, needs, begun):
        raise InvalidSetup(f"Seat {1 - turn} could not have offered this double.")
