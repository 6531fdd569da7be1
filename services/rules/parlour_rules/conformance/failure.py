"""How a check fails. `assert` would say too little, and nothing under `python -O`."""

from collections.abc import Iterator
from contextlib import contextmanager


class Failed(Exception):
    """Its text tells a game's author what is wrong."""


def expect(holds: object, complaint: str, *evidence: object) -> None:
    if not holds:
        shown = " / ".join(_text(one)[:300] for one in evidence)
        raise Failed(f"{complaint}: {shown}" if evidence else f"{complaint}.")


def _text(value: object) -> str:
    return value.decode() if isinstance(value, bytes) else repr(value)


@contextmanager
def noting(text: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        error.add_note(text[:2000])
        raise
