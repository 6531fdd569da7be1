"""All that one seat knows of a match. Nothing else reaches a game's words."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from parlour_rules.engine import Event, Move, Result, Seat
from parlour_rules.engine.errors import Invalid
from parlour_rules.engine.position import AnyGame, Position
from parlour_rules.engine.reading import by_tag, read_object


class Sitter(Struct, frozen=True):
    name: str = ""
    # A bot's level.
    bot: str = ""


class PlatformEvent(Struct, frozen=True):
    """An event that is not the game's own."""

    type: str
    seat: Seat | None = None
    reason: str = ""
    result: Result | None = None


class Scene(Struct, frozen=True, kw_only=True):
    rules: type[AnyGame]
    sitters: Sequence[Sitter]
    you: Seat | None
    events: Sequence[Event | PlatformEvent] = ()
    cancel_reason: str = ""
    draw_offered_by: Seat | None = None
    # The rest are unknown until play starts.
    options: Any = None
    view: Any = None
    legal: Sequence[Move] = ()
    to_act: Sequence[Seat] = ()
    left: Sequence[Seat] = ()
    result: Result | None = None

    def at(self, position: Position) -> "Scene":
        return msgspec.structs.replace(
            self,
            options=position.game.options,
            view=position.view(self.you),
            legal=() if self.you is None else position.legal(self.you) or (),
            to_act=position.to_act,
            left=position.game.left,
            result=position.result,
        )

    @property
    def over(self) -> bool:
        return bool(self.result or self.cancel_reason)

    @property
    def your_turn(self) -> bool:
        return self.you in self.to_act and not self.over


def read_event(rules: type[AnyGame], text: str | bytes, seats: int) -> Event | PlatformEvent:
    sent = read_object(text, "events_json")
    kind = by_tag(rules.types.event).get(str(sent.get("type")), PlatformEvent)
    try:
        event: Event | PlatformEvent = msgspec.json.decode(text, type=kind)
    except msgspec.ValidationError as error:
        raise Invalid("events_json", f"events_json: {error}.") from None
    if event.seat is not None and not 0 <= event.seat < seats:
        raise Invalid("events_json", f"events_json: Seats run from 0 to {seats - 1}.")
    return event
