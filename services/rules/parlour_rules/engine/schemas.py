"""The JSON Schemas that a game publishes, made from the types that it runs on."""

from functools import reduce
from operator import or_
from typing import Any

import msgspec

from parlour_rules.engine.facts import Types
from parlour_rules.engine.interrupts import InterruptEvent
from parlour_rules.engine.reading import members

Schema = dict[str, Any]


def schemas(types: Types) -> dict[str, Schema]:
    options = msgspec.defstruct(
        "GameOptions", [("setup", types.setup | None, None)], bases=(types.options,), frozen=True
    )
    event = reduce(or_, members(types.event), InterruptEvent)
    kinds = {"options": options, "move": types.move, "view": types.view, "event": event}
    return {name: _schema(kind) for name, kind in kinds.items()}


def _schema(kind: Any) -> Schema:
    schema = msgspec.json.schema(kind)
    # Readers look for `properties` at the top, not behind a reference.
    if reference := schema.pop("$ref", None):
        schema = schema["$defs"].pop(reference.rpartition("/")[2]) | schema
    if not schema.get("$defs"):
        schema.pop("$defs", None)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
