"""What all the games that read a content pack share."""

import unicodedata
from collections.abc import Sequence
from typing import Annotated, TypeVar

from msgspec import Meta

from parlour_rules.engine import Chance, InvalidSetup

T = TypeVar("T")

PackName = Annotated[
    Annotated[str, Meta(min_length=1, max_length=100)] | None,
    Meta(description="The name of a content pack, in place of the built-in one."),
]


def unfit_pack(cause: str) -> InvalidSetup:
    return InvalidSetup(f"options.pack: {cause}", "options.pack")


def shown(text: str) -> str:
    """Text from a setup, as it would be stored in a pack."""
    if not text.strip() or any(unicodedata.category(sign) == "Cc" for sign in text):
        raise InvalidSetup(f"{text!r:.60} is blank or holds a control character.")
    return " ".join(unicodedata.normalize("NFC", text).split())


def sample(items: Sequence[T], count: int, chance: Chance) -> list[T]:
    """The top `count` of a shuffle, without the cost of shuffling the rest."""
    rest = list(items)
    return [rest.pop(chance.below(len(rest))) for _ in range(count)]
