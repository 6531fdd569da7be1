"""Forgives letter case in names: `e4` for `E4`, `TD` for `10d`.

A name is a string whose type is a `Literal` or has a pattern. Free text is left alone.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec import inspect

Respell = Callable[[Any], Any]


@cache
def respeller(kind: Any) -> Respell:
    """A function that rewrites the names in decoded JSON as `kind` spells them."""
    return _for(inspect.type_info(kind)) or _unchanged


def _unchanged(value: Any) -> Any:
    return value


def _for(info: inspect.Type) -> Respell | None:
    """None where a type holds no names, so that long lists of numbers are not walked."""
    match info:
        case inspect.Metadata():
            return _for(info.type)
        case inspect.LiteralType():
            return _name(set(info.values).__contains__)
        case inspect.StrType(pattern=str(pattern)):
            return _name(re.compile(pattern).fullmatch)
        case inspect.CollectionType():
            return _each(_for(info.item_type))
        case inspect.TupleType():
            return _by_place([_for(item) or _unchanged for item in info.item_types])
        case inspect.DictType():
            return _mapping(_for(info.key_type) or _unchanged, _for(info.value_type) or _unchanged)
        case inspect.StructType():
            return _fields({field.encode_name: _for(field.type) for field in info.fields})
        case inspect.UnionType():
            return _in_turn([found for member in info.types if (found := _for(member))])
    return None


def _name(known: Callable[[str], object]) -> Respell:
    def respell(value: Any) -> Any:
        if not isinstance(value, str) or known(value):
            return value
        bare = value.strip()
        upper = bare.upper()
        spellings = (bare, bare.lower(), upper, "T" + upper[2:] if upper[:2] == "10" else upper)
        return next((spelling for spelling in spellings if known(spelling)), value)

    return respell


def _each(item: Respell | None) -> Respell | None:
    if item is None:
        return None
    return lambda value: [item(one) for one in value] if isinstance(value, list) else value


def _by_place(items: list[Respell]) -> Respell:
    def respell(value: Any) -> Any:
        if not isinstance(value, list) or len(value) != len(items):
            return value
        return [item(one) for item, one in zip(items, value, strict=True)]

    return respell


def _mapping(key: Respell, item: Respell) -> Respell:
    def respell(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        respelt = {key(name): item(one) for name, one in value.items()}
        # With both `a1` and `A1`, keep the odd spelling, so that it is refused, not dropped.
        return respelt if len(respelt) == len(value) else value

    return respell


def _fields(fields: dict[str, Respell | None]) -> Respell | None:
    named = {name: field for name, field in fields.items() if field}
    if not named:
        return None

    def respell(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return {name: named[name](one) if name in named else one for name, one in value.items()}

    return respell


def _in_turn(members: list[Respell]) -> Respell | None:
    if not members:
        return None

    def respell(value: Any) -> Any:
        for member in members:
            value = member(value)
        return value

    return respell
