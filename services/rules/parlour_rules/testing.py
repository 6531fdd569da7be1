"""A match for tests to play, passing through state bytes and JSON as a caller's would."""

import json
from typing import Any, Self

import msgspec

from parlour_rules.catalogue import referee
from parlour_rules.engine import Events, Seat
from parlour_rules.engine.errors import Invalid, Refusal
from parlour_rules.engine.position import Step
from parlour_rules.engine.values import shown_to
from parlour_rules.selfplay import seed_for

TO_ACT: Any = object()


def plain(value: object) -> Any:
    return json.loads(msgspec.json.encode(value))


def seen_by(seat: Seat | None, events: Events) -> list[Any]:
    return [plain(event) for event in shown_to(seat, events)]


class Table:
    """`Table("oware", setup={...}, repetitions=3).play("sow", pit=2)`.

    A move is a dict, or its type and keyword fields; `from_` stands for `from`.
    """

    def __init__(
        self,
        game: str,
        seats: int | None = None,
        seed: object = 0,
        pack_hash: str = "",
        **options: object,
    ) -> None:
        self._take(
            referee.start(game, seats, json.dumps(options), seed_for(seed), pack_hash=pack_hash)
        )

    def _take(self, step: Step) -> Self:
        self.step = step
        self.position = referee.load(referee.save(step.position))
        return self

    def _try(self, move: object, seat: Seat | None, fields: dict[str, object]) -> Step:
        if isinstance(move, str):
            move = {"type": move} | {name.rstrip("_"): value for name, value in fields.items()}
        if seat is TO_ACT:
            seat = self.to_act[0] if self.to_act else 0
        return self.position.play(seat, json.dumps(move))

    def play(self, move: object, /, seat: Seat | None = TO_ACT, **fields: object) -> Self:
        return self._take(self._try(move, seat, fields))

    def refusal(self, move: object, /, seat: Seat | None = TO_ACT, **fields: object) -> Refusal:
        """The refusal that a move must meet, with its `reason`, `detail` and `field`."""
        try:
            self._try(move, seat, fields)
        except Refusal as refusal:
            return refusal
        raise AssertionError("The move was accepted.")

    def leave(self, seat: Seat, reason: str = "resigned") -> Self:
        return self.play({"type": "leave", "seat": seat, "reason": reason}, seat=None)

    def timeout(self) -> Self:
        return self.play("timeout", seat=None)

    @property
    def to_act(self) -> list[Seat]:
        return list(self.position.to_act)

    @property
    def result(self) -> Any:
        return plain(self.position.result)

    def view(self, seat: Seat | None = None) -> Any:
        return plain(self.position.view(seat))

    def legal(self, seat: Seat = TO_ACT) -> Any:
        return plain(self.position.legal(self.to_act[0] if seat is TO_ACT else seat))

    def events(self, type: str | None = None, seat: Seat | None = None) -> list[Any]:
        """The last step's events as `seat` sees them (a spectator, by default)."""
        events = seen_by(seat, self.step.events)
        return [event for event in events if type in (None, event["type"])]


def refused_start(game: str, seats: int | None = None, **options: Any) -> str:
    """The sentence with which these options or this setup must be refused."""
    try:
        Table(game, seats, **options)
    except Invalid as refusal:
        return refusal.detail
    raise AssertionError("The match started.")
