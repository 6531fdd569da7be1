"""A game under test, and the seeded random matches that the checks share."""

import json
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, TypeVar

import jsonschema_rs
import msgspec

from parlour_common.languages import Languages
from parlour_rules.catalogue import referee
from parlour_rules.conformance.failure import Failed, expect
from parlour_rules.engine import Chance, Game, Result, Seat
from parlour_rules.engine.errors import Refusal
from parlour_rules.engine.position import Position, Step
from parlour_rules.engine.schemas import schemas
from parlour_rules.selfplay import random_play, seed_for
from parlour_rules.testing import plain
from parlour_rules.textplay import TextTable

T = TypeVar("T")
Options = dict[str, Any]
# The first step, and each later one with the seat that made it.
Match = tuple[Step, list[tuple[Seat | None, Step]]]

LONGEST_MATCH = 50_000
# Random matches of some games are long, and the first moves are enough to sample their words.
SAMPLED_MOVES = 400
_LONG_NAMES = [f"Oluwadamilare Adebayo-Johnson the {number}th" for number in range(4, 12)]

encode = msgspec.json.encode


class Subject:
    """`codes` are the languages that it is translated into. `setup` is one to be played too."""

    # Options that shorten the match that is played by choices.
    shorter: Options = {}

    def __init__(
        self, id: str, languages: Languages, codes: Sequence[str], setup: Options | None = None
    ) -> None:
        self.id = id
        self.rules = referee.games[id]
        self.facts = self.rules.facts
        self.redeals = self.rules.redeal is not Game.redeal
        self.language = languages.get
        self.codes = codes
        self.schemas = plain(schemas(self.rules.types))
        self._setup = setup

    def forfeit_draws(self, position: Position, leaver: Seat) -> bool:
        """Whether the game's own `forfeit` may have spared the leaver, as chess's can."""
        return self.rules.forfeit is not Game.forfeit and set(result_of(position).ranks) == {1}

    def start(
        self, seats: int | None = None, options: Options | None = None, seed: object = 0
    ) -> Step:
        return referee.start(self.id, seats, json.dumps(options or {}), seed_for(seed))

    def check_fits(self, schema: str, value: object) -> None:
        fits = self._validators[schema].is_valid(plain(value))
        expect(fits, f"This does not fit the type declared for `{schema}`", value)

    @cached_property
    def _validators(self) -> dict[str, jsonschema_rs.Validator]:
        return {name: jsonschema_rs.validator_for(one) for name, one in self.schemas.items()}

    @cached_property
    def variants(self) -> list[tuple[int, Options]]:
        """Seat counts and options: the default, fewest and most seats, then each switch thrown."""
        seats = self.facts.seats
        found: list[tuple[int, Options]] = [
            (count, {}) for count in dict.fromkeys((seats.default, seats.min, seats.max))
        ]
        for name, schema in self.schemas["options"]["properties"].items():
            choices = [True, False] if schema.get("type") == "boolean" else schema.get("enum", [])
            found += [(seats.default, {name: one}) for one in choices if one != schema["default"]]
        found += [(seats.default, {})] * (3 - len(found))
        return found if self._setup is None else [*found, (seats.default, {"setup": self._setup})]

    @cached_property
    def matches(self) -> list[Match]:
        """One for each variant."""
        return [
            play_out(self.start(seats, options, number), f"play {number}")
            for number, (seats, options) in enumerate(self.variants)
        ]

    def positions(self, each: int = 12) -> Iterator[Position]:
        """Open positions from all through each match."""
        for first, steps in self.matches:
            every = [first.position] + [step.position for _, step in steps]
            yield from spread(every[:-1], each)

    def stray_moves(self) -> list[Any]:
        """Moves that were legal somewhere, as JSON."""
        return [plain(step.move) for _, step in spread(self.matches[0][1], 8)]

    @cached_property
    def told_matches(self) -> list[Match]:
        """For words: the default match, one at the most seats, and one with every switch thrown."""
        options, seats = self.schemas["options"]["properties"], self.facts.seats
        thrown = {
            name: not one["default"]
            for name, one in options.items()
            if one.get("type") == "boolean"
        }
        found: list[tuple[int | None, Options]] = [
            (count, {}) for count in dict.fromkeys((seats.default, seats.max))
        ]
        played = []
        for number, terms in enumerate([*found, (None, thrown)] if thrown else found):
            first = self.start(*terms, number)
            steps = random_play(first.position, Chance(seed_for(f"words {number}")), timeouts=0.1)
            played.append((first, list(islice(steps, SAMPLED_MOVES if number else LONGEST_MATCH))))
        return played

    def tables(self, each: int) -> Iterator[TextTable]:
        """Tables from all through each told match, at which someone is to act."""
        for first, steps in self.told_matches:
            table, stride = TextTable(first, _LONG_NAMES), max(1, len(steps) // each)
            for number, (seat, step) in enumerate(steps):
                if number % stride == 0:
                    yield table
                table.advance(seat, step)


def play_out(first: Step, label: str) -> Match:
    steps = random_play(first.position, Chance(seed_for(label)))
    try:
        return first, list(islice(steps, LONGEST_MATCH))
    except Refusal as refusal:
        raise refused_though_listed(refusal) from None


def refused_though_listed(refusal: Refusal) -> Failed:
    return Failed(f"A move from `legal_moves` or `candidates` was refused: {refusal.detail}")


def last_position(match: Match) -> Position:
    first, steps = match
    return (steps[-1][1] if steps else first).position


def result_of(position: Position) -> Result:
    expect(position.result, f"Random play had not ended after {LONGEST_MATCH:,} moves")
    assert position.result
    return position.result


def spread(items: Sequence[T], count: int) -> Sequence[T]:
    return items[:: max(1, len(items) // count)]


def outcome(position: Position, seat: Seat, move: object) -> tuple[str, str] | None:
    """The reason and the sentence of a move's refusal, or None if it is legal."""
    try:
        position.play(seat, json.dumps(move))
    except Refusal as refusal:
        reason, detail = refusal.reason, refusal.detail
        is_code = reason.replace("_", "").isalnum() and reason.islower()
        expect(is_code, "A refusal's reason must be in snake_case", reason)
        expect(detail.endswith((".", "?")), "A refusal must be a whole sentence", detail)
        return reason, detail
    return None
