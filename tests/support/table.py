"""A match for tests to play, passing through state bytes and JSON as a caller's would."""

import json

import msgspec
import pytest

from parlour_rules.catalogue import referee
from parlour_rules.engine import Private
from parlour_rules.engine.errors import Invalid, Refusal
from parlour_rules.selfplay import seed_for

TO_ACT = object()


def plain(value):
    return json.loads(msgspec.json.encode(value))


def seen_by(seat, events):
    shown = (
        (event.event if seat in event.to else event.others) if isinstance(event, Private) else event
        for event in events
    )
    return [plain(event) for event in shown if event is not None]


class Table:
    """`Table("oware", setup={...}, repetitions=3).play("sow", pit=2)`.

    A move is a dict, or its type and keyword fields; `from_` stands for `from`.
    """

    def __init__(self, game, seats=None, seed=0, pack_hash="", **options):
        self._take(
            referee.start(game, seats, json.dumps(options), seed_for(seed), pack_hash=pack_hash)
        )

    def _take(self, step):
        self.step = step
        self.position = referee.load(referee.save(step.position))
        return self

    def _try(self, move, seat, fields):
        if isinstance(move, str):
            move = {"type": move} | {name.rstrip("_"): value for name, value in fields.items()}
        if seat is TO_ACT:
            seat = self.to_act[0] if self.to_act else 0
        return self.position.play(seat, json.dumps(move))

    def play(self, move, /, seat=TO_ACT, **fields):
        return self._take(self._try(move, seat, fields))

    def refusal(self, move, /, seat=TO_ACT, **fields):
        """The refusal that a move must meet, with its `reason`, `detail` and `field`."""
        with pytest.raises(Refusal) as caught:
            self._try(move, seat, fields)
        return caught.value

    def leave(self, seat, reason="resigned"):
        return self.play({"type": "leave", "seat": seat, "reason": reason}, seat=None)

    def timeout(self):
        return self.play("timeout", seat=None)

    @property
    def to_act(self):
        return list(self.position.to_act)

    @property
    def result(self):
        return plain(self.position.result)

    def view(self, seat=None):
        return plain(self.position.view(seat))

    def legal(self, seat=TO_ACT):
        return plain(self.position.legal(self.to_act[0] if seat is TO_ACT else seat))

    def events(self, type=None, seat=None):
        """The last step's events as `seat` sees them (a spectator, by default)."""
        events = seen_by(seat, self.step.events)
        return [event for event in events if type in (None, event["type"])]


def refused_start(game, seats=None, **options):
    """The sentence with which these options or this setup must be refused."""
    with pytest.raises(Invalid) as caught:
        Table(game, seats, **options)
    return caught.value.detail
