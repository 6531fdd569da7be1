"""Near misses of a JSON value."""

from collections.abc import Iterator
from typing import Any

ODD: tuple[Any, ...] = (None, True, -1, 0, 10**30, 1.5, "", "zz", "\x00", [], {})


def mutations(value: Any) -> Iterator[Any]:
    """Copies of `value` with one part changed, removed or of the wrong type."""
    if isinstance(value, dict):
        for name, part in list(value.items())[:12]:
            yield {other: one for other, one in value.items() if other != name}
            for changed in (*mutations(part), *ODD):
                yield value | {name: changed}
    elif isinstance(value, list) and value:
        yield from (value[1:], value + value[:1], value[::-1])
        for changed in (*mutations(value[0]), None, -1, "zz"):
            yield [changed, *value[1:]]
    elif isinstance(value, bool):
        yield not value
    elif isinstance(value, int):
        yield from (value + 1, value - 1, value + 7, -value, str(value))
    elif isinstance(value, str) and value:
        yield from (value.swapcase(), value + "\n", value[::-1], value[:-1], value * 2)
        for index in {0, len(value) - 1}:
            yield value[:index] + chr(ord(value[index]) + 1) + value[index + 1 :]
