"""Backgammon's options, state, view, moves and events."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import force_setattr

from parlour_rules.engine import (
    Event,
    Input,
    Move,
    Seat,
)
from parlour_rules.games.race.backgammon_board import (
    CHECKERS,
    Board,
)
from parlour_rules.games.race.backgammon_cube import (
    Cube,
    CubeMove,
)
from parlour_rules.games.race.dice import (
    DiceOptions,
    Faces,
    Roll,
    Script,
)

POINTS = (-2, 0, 0, 0, 0, 5, 0, 3, 0, 0, 0, -5, 5, 0, 0, 0, -3, 0, -5, 0, 0, 0, 0, 2)
START = (0, *POINTS, 0)

Point = Annotated[int, Meta(ge=1, le=24)]
OnBar = Annotated[int, Meta(ge=0, le=CHECKERS)]
Bar = tuple[OnBar, OnBar]
Score = Annotated[int, Meta(ge=0, le=25)]


class Options(DiceOptions, frozen=True):
    match_to: Annotated[int, Meta(ge=1, le=25, description="The points that win the match.")] = 1
    opening_roll: Annotated[
        bool, Meta(description="Each game begins with one die each, and the higher plays both.")
    ] = False
    gammons: Annotated[bool, Meta(description="A gammon scores 2, and a backgammon 3.")] = False
    # Without the cube, no field for it is written anywhere. Release 0.1.0 runs beside this one in
    # an upgrade, and refuses an option that it does not know.
    cube: Annotated[
        bool | UnsetType,
        Meta(
            description="Play with the doubling cube and the Crawford rule. Raise `match_to` too.",
            extra_json_schema={"default": False},
        ),
    ] = UNSET

    def __post_init__(self) -> None:
        if not self.cube:
            force_setattr(self, "cube", UNSET)


class Setup(Input, frozen=True):
    points: Annotated[
        tuple[Annotated[int, Meta(ge=-CHECKERS, le=CHECKERS)], ...],
        Meta(min_length=24, max_length=24, description="As in the view. The rest are borne off."),
    ] = POINTS
    bar: Annotated[Bar, Meta(description="Each seat's checkers on the bar.")] = (0, 0)
    scores: Annotated[tuple[Score, Score], Meta(description="Each seat's match points.")] = (0, 0)
    turn: (
        Annotated[Literal[0, 1], Meta(description="The seat to roll first, with no opening roll.")]
        | None
    ) = None
    dice: Script = ()
    cube: Annotated[Cube | None, Meta(description="As in the view. Needs the option.")] = None


class State(Struct, frozen=True):
    # As seat 0 sees it.
    board: Board
    turn: Seat
    opening: bool
    scores: tuple[int, ...]
    script: Faces
    round: int = 1
    # In this game of the match.
    rolls: int = 0
    roll: Faces = ()
    steps: Faces = ()
    cube: Cube | UnsetType = UNSET


class View(Struct, frozen=True):
    turn: Seat | None
    left: tuple[Seat, ...]
    phase: Literal["opening", "roll", "move", "doubled"]
    roll: Faces
    steps: Faces
    points: tuple[int, ...]
    bar: tuple[int, int]
    off: tuple[int, int]
    scores: tuple[int, ...]
    round: int
    cube: Cube | UnsetType = UNSET


class Shift(Move, frozen=True, tag="move", rename={"from_": "from"}):
    """Moves one checker by one die."""

    from_: Point | Literal["bar"]
    to: Point | Literal["off"]


class Shifted(Event, frozen=True, tag="move", rename={"from_": "from"}):
    """A checker moved, and this `die` was spent."""

    from_: int | Literal["bar"]
    to: int | Literal["off"]
    die: int


class Hit(Event, frozen=True, tag="hit"):
    """The seat sent the opponent's lone checker on this point to the bar."""

    point: int


class GameWon(Event, frozen=True, tag="game_won"):
    """The seat won a game for these `points`, which include the value of any `cube`."""

    points: int
    cube: int | UnsetType = UNSET


class NewGame(Event, frozen=True, tag="round"):
    """The checkers were set out for the match's next game."""

    round: int


AnyMove = Roll | Shift | CubeMove
