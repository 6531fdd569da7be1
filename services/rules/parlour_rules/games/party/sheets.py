"""A seat's sheet in sketch-match: what may be put on it, and the claims that two sheets make."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from parlour_rules.engine import IllegalMove
from parlour_rules.games.party.category_cards import things
from parlour_rules.games.party.partners import Pair
from parlour_rules.packs import Category, Language

BOXES = 7
MOST_STROKES, MOST_POINTS = 60, 1000
MATCH_POINTS, MISS_POINTS = 2, -1

Stroke = Annotated[
    tuple[Annotated[int, Meta(ge=0, le=255)], ...], Meta(min_length=2, max_length=2 * MOST_POINTS)
]
Strokes = Annotated[tuple[Stroke, ...], Meta(min_length=1, max_length=MOST_STROKES)]
Labels = Annotated[
    tuple[Annotated[str, Meta(min_length=1, max_length=40)], ...], Meta(max_length=BOXES)
]
Box = Annotated[int, Meta(ge=0, le=BOXES - 1)]
Links = Annotated[tuple[tuple[Box, Box], ...], Meta(max_length=BOXES)]


class Sheet(Struct, frozen=True, omit_defaults=True):
    # A coordinate fits a byte, which keeps a full table's state quick to save and load.
    drawings: tuple[tuple[bytes, ...], ...] = ()
    labels: tuple[str, ...] = ()
    # Each is a box of this sheet, then one of the partner's.
    links: tuple[tuple[int, int], ...] = ()
    # The claims that this seat voted to overturn.
    overturn: tuple[int, ...] = ()

    def drawn_on(self, strokes: Strokes) -> "Sheet":
        if any(len(stroke) % 2 for stroke in strokes):
            raise IllegalMove("odd_stroke", "A stroke needs an x and a y for each of its points.")
        if sum(map(len, strokes)) > 2 * MOST_POINTS:
            raise IllegalMove("too_many_points", f"A sketch has at most {MOST_POINTS} points.")
        return replace(self, drawings=(*self.drawings, tuple(map(bytes, strokes))))

    def labelled(self, typed: Labels, language: Language) -> "Sheet":
        labels = tuple(map(language.typed, typed))
        if len(labels) != len(self.drawings) or not all(labels):
            detail = f"Give one label for each drawing; you made {len(self.drawings)}."
            raise IllegalMove("label_count", detail)
        if len(set(labels)) < len(labels):
            raise IllegalMove("repeated", "Give each drawing a different label.")
        return replace(self, labels=labels)

    def linked(self, links: Links, partner: "Sheet") -> "Sheet":
        for side, sheet in enumerate((self, partner)):
            boxes = [link[side] for link in links]
            if any(box >= len(sheet.drawings) for box in boxes):
                raise IllegalMove("empty_box", "Link only boxes that hold a drawing.")
            if len(set(boxes)) < len(boxes):
                raise IllegalMove("box_twice", "A box can be in only one link.")
        return replace(self, links=links)

    def blanked(self) -> "Sheet":
        """A sheet with as many drawings and labels, and none of their secrets."""
        labels = tuple(map(str, range(len(self.labels))))
        return Sheet(((bytes(2),),) * len(self.drawings), labels)


class Claim(Struct, frozen=True):
    seats: Pair
    boxes: tuple[int, int]
    match: bool


def claims_of(
    pair: Pair, sheets: tuple[Sheet, ...], category: Category, language: Language
) -> Iterator[Claim]:
    lower, upper = sheets[pair[0]], sheets[pair[1]]
    for own, other in sorted(lower.links):
        if (other, own) in upper.links:
            said = set(map(language.without_article, (lower.labels[own], upper.labels[other])))
            same = len(said) == 1 or any(map(said.issubset, things(category, language)))
            yield Claim(pair, (own, other), same)
