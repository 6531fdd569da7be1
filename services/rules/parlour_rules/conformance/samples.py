"""Seeded JSON that fits a schema, leaning to its extremes, and damaged copies of good JSON."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from parlour_rules.conformance.mutations import ODD
from parlour_rules.engine import Chance
from parlour_rules.engine.schemas import Schema

# Past what 32 bits, a double and 64 bits can hold.
HUGE = (2**31, 2**53 + 1, 2**63, 2**64, -(2**63) - 1, 1e308)
TEXTS = ("", " ", "a", "Ẹ́", "ß", "İ", "\x00", "a\nb", "0", "\U0001f3b2", "\ud800", "a" * 5000)


def strings_in(value: Any) -> Iterator[str]:
    """Every key and string in some JSON."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from strings_in(part)


class Sampler:
    """Makes one document. Strings come from `words`, so that they are names the game knows."""

    def __init__(self, root: Schema, words: Sequence[str], seats: int, chance: Chance) -> None:
        self.root = root
        self.words = words
        self.seats = seats
        self.chance = chance
        self.used: set[str] = set()

    def sample(self, schema: Schema) -> Any:
        if "$ref" in schema:
            return self.sample(self.root["$defs"][schema["$ref"].rpartition("/")[2]])
        if "anyOf" in schema:
            # A null is the same as a field left out, which happens often enough.
            members = [member for member in schema["anyOf"] if member.get("type") != "null"]
            return self.sample(self.chance.choice(members))
        if "enum" in schema:
            return self.fresh(schema["enum"])
        match schema.get("type"):
            case "boolean":
                return self.chance.choice((False, True))
            case "integer" | "number":
                return self.number(schema)
            case "string":
                return self.string(schema)
            case "array":
                return self.array(schema)
            case "object":
                return self.object(schema)
        return self.chance.choice(ODD)

    def fresh(self, choices: Sequence[Any]) -> Any:
        """A name not yet used, if there is one: a deal with a card twice never gets played."""
        choice = self.chance.choice([one for one in choices if one not in self.used] or choices)
        if isinstance(choice, str):
            self.used.add(choice)
        return choice

    def number(self, schema: Schema) -> Any:
        low = schema.get("minimum", schema.get("exclusiveMinimum", -(2**64)) + 1)
        high = schema.get("maximum", schema.get("exclusiveMaximum", 2**64 + 1) - 1)
        small = min(max(low, self.chance.below(4)), high)
        anywhere = low + int((high - low) * self.chance.fraction())
        return self.chance.choice((low, high, small, small, anywhere))

    def string(self, schema: Schema) -> Any:
        if "pattern" in schema:
            fitting = list(filter(re.compile(schema["pattern"]).search, self.words))
            return self.fresh(fitting or TEXTS)
        longest = "a" * schema.get("maxLength", 5000)
        return self.fresh(self.chance.choice((self.words, self.words, (*TEXTS, longest))))

    def array(self, schema: Schema) -> Any:
        if "prefixItems" in schema:
            return [self.sample(item) for item in schema["prefixItems"]]
        low, high = schema.get("minItems", 0), min(schema.get("maxItems", 30), 100)
        usual = self.chance.choice((0, 1, 2, 4, self.seats, self.seats, self.seats, high))
        return [self.sample(schema.get("items", {})) for _ in range(min(max(low, usual), high))]

    def object(self, schema: Schema) -> Any:
        if "properties" not in schema:
            names = schema.get("propertyNames", {}) | {"type": "string"}
            return {
                str(self.sample(names)): self.sample(schema.get("additionalProperties", {}))
                for _ in range(self.chance.choice((0, 1, 2, 4, 8, 16)))
            }
        return {
            name: self.sample(part)
            for name, part in schema["properties"].items()
            if name in schema.get("required", ()) or not self.chance.below(3)
        }


def damaged(value: Any, chance: Chance) -> Any:
    """A copy of `value` with one part, at any depth, dropped, repeated, nudged or replaced."""
    if isinstance(value, dict | list) and value and chance.below(6):
        copy = value.copy()
        places = list(value) if isinstance(value, dict) else range(len(value))
        place = chance.choice(places)
        match chance.below(6):
            case 0:
                del copy[place]
            case 1:
                copy[place] = value[chance.choice(places)]
            case _:
                copy[place] = damaged(value[place], chance)
        return copy
    near: list[Any] = []
    if isinstance(value, int):
        near = [value + 1, value - 1, 2 * value, -value, 0]
    elif isinstance(value, str | list) and value:
        cut = chance.below(len(value))
        run: Any = value
        near = [run[:cut], run[:cut] + run[cut + 1 :], run[::-1], run + run[cut:]]
    return chance.choice(near if near and chance.below(4) else (*ODD, *HUGE, *TEXTS))
