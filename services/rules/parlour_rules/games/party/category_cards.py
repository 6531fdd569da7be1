"""The deck of a-to-z and sketch-match: cards of six categories, from which a number picks one."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from parlour_rules.engine import Chance, Input
from parlour_rules.games.content import sample, shown, unfit_pack
from parlour_rules.packs import Category, CategoryPack, Language

ON_A_CARD = 6

# Each category is its index in the pack.
Card = tuple[int, ...]


class ScriptedCategory(Input, frozen=True):
    name: Annotated[str, Meta(max_length=100)]
    answers: Annotated[tuple[Annotated[str, Meta(max_length=200)], ...], Meta(max_length=250)] = ()


Script = Annotated[
    tuple[ScriptedCategory, ...],
    Meta(
        max_length=120,
        description="Called in this order, before any from the pack. `=` joins an answer's names.",
    ),
]


class Deck(Struct, frozen=True):
    script: tuple[Category, ...]
    cards: tuple[Card, ...]
    used: tuple[Card, ...] = ()
    # The last category called: the number that picked it, its name, and where its answers are.
    number: int | None = None
    name: str | None = None
    called: int | Category = Category("")

    def call(self, pack: CategoryPack, chance: Chance) -> "Deck":
        number = chance.die()
        if self.script:
            first = self.script[0]
            return Deck(self.script[1:], self.cards, self.used, number, first.name, first)
        cards, used = (self.cards, self.used) if self.cards else (chance.shuffled(self.used), ())
        index = cards[0][number - 1]
        name = pack.categories[index].name
        return Deck((), tuple(cards[1:]), (*used, cards[0]), number, name, index)

    def put_away(self) -> "Deck":
        return Deck(self.script, self.cards, self.used)

    def category(self, pack: CategoryPack) -> Category:
        return pack.categories[self.called] if isinstance(self.called, int) else self.called

    def redealt(self, pool: Sequence[int], chance: Chance) -> "Deck":
        cards = _cards(pool, len(self.cards) + len(self.used), chance)
        return replace(self, script=(), cards=cards, used=())


def deal(script: Script, pool: Sequence[int], turns: int, chance: Chance) -> Deck:
    """A deck from the categories in `pool`. Cards that no turn could reach are left out."""
    if len(pool) < ON_A_CARD:
        raise unfit_pack(f"A card takes six categories, and only {len(pool)} here can be used.")
    scripted = tuple(Category(shown(one.name), tuple(map(shown, one.answers))) for one in script)
    return Deck(scripted, _cards(pool, min(turns, len(pool) // ON_A_CARD), chance))


def _cards(pool: Sequence[int], count: int, chance: Chance) -> tuple[Card, ...]:
    dealt = sample(pool, count * ON_A_CARD, chance)
    return tuple(tuple(dealt[at : at + ON_A_CARD]) for at in range(0, len(dealt), ON_A_CARD))


@lru_cache(maxsize=256)
def things(category: Category, language: Language) -> tuple[tuple[str, ...], ...]:
    """The names of each thing that a category lists, in the form in which answers are compared."""
    return tuple(
        tuple(language.without_article(language.fold(name)) for name in answer.split("="))
        for answer in category.answers
    )
