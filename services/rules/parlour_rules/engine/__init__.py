"""All that a game may import: the interface, its vocabulary and the source of chance."""

from parlour_rules.engine.chance import Chance
from parlour_rules.engine.errors import IllegalMove, InvalidSetup
from parlour_rules.engine.facts import Facts, Pacing, Seats, TimePenalty, Types
from parlour_rules.engine.game import Exports, Game, Played
from parlour_rules.engine.values import (
    Event,
    Events,
    Input,
    Move,
    NoOptions,
    Private,
    Result,
    Seat,
    Timer,
    Turn,
    ranks_by,
)

__all__ = [
    "Chance",
    "Event",
    "Events",
    "Exports",
    "Facts",
    "Game",
    "IllegalMove",
    "Input",
    "InvalidSetup",
    "Move",
    "NoOptions",
    "Pacing",
    "Played",
    "Private",
    "Result",
    "Seat",
    "Seats",
    "TimePenalty",
    "Timer",
    "Turn",
    "Types",
    "ranks_by",
]
