"""Reads moves and options from JSON text into a game's own types."""

from functools import cache
from typing import Any, get_args

import msgspec

from parlour_common.validation import explain, explain_unreadable
from parlour_rules.engine.errors import Invalid
from parlour_rules.engine.facts import Types
from parlour_rules.engine.spelling import respeller


def members(kind: Any) -> tuple[Any, ...]:
    """The classes in a union, or a lone class."""
    return get_args(kind) or (kind,)


def tag_of(value: Any) -> str:
    """The `type` of a move or event, or of its class."""
    return str(value.__struct_config__.tag)


def read_object(text: str | bytes, field: str) -> dict[str, Any]:
    try:
        value = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise Invalid(*explain_unreadable(text, field)) from None
    if not isinstance(value, dict):
        raise Invalid(field, f"{field}: Expected a JSON object.")
    return value


def read_move(kind: Any, text: str | bytes) -> Any:
    sent = read_object(text, "move")
    known = by_tag(kind)
    tag = sent.get("type")
    if not isinstance(tag, str) or tag.lower() not in known:
        raise Invalid("move.type", f"move.type: Expected one of: {', '.join(known)}.")
    sent["type"] = tag.lower()
    return _convert(sent, known[tag.lower()], "move")


def read_options(types: Types, sent: dict[str, Any]) -> tuple[Any, Any]:
    """The options, and apart from them the setup (None if there is none)."""
    options = {name: value for name, value in sent.items() if name != "setup"}
    setup = sent.get("setup")
    return (
        _convert(options, types.options, "options"),
        None if setup is None else _convert(setup, types.setup, "options.setup"),
    )


@cache
def by_tag(kind: Any) -> dict[str, Any]:
    return {tag_of(member): member for member in members(kind)}


def _convert(value: Any, kind: Any, field: str) -> Any:
    try:
        return msgspec.convert(respeller(kind)(value), kind)
    except msgspec.ValidationError as error:
        raise Invalid(*explain(error, field)) from None
