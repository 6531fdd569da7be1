"""The 54 cards of Whot, each written as its shape and its number: `star-7`."""

from typing import TYPE_CHECKING, Annotated, Literal, get_args

from msgspec import Meta

from parlour_rules.games.deck import Deck

Shape = Literal["circle", "triangle", "cross", "square", "star"]
SHAPES: tuple[Shape, ...] = get_args(Shape)

WHOT = "whot-20"
HOLD_ON, SUSPENSION, GENERAL_MARKET = 1, 8, 14
# Pick Two and Pick Three: the card's number, and how many cards it costs.
PICKS = {2: 2, 5: 3}

_LONG = (1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14)
_SHORT = (1, 2, 3, 5, 7, 10, 11, 13, 14)
_NUMBERS = {
    "circle": _LONG,
    "triangle": _LONG,
    "cross": _SHORT,
    "square": _SHORT,
    "star": (1, 2, 3, 4, 5, 7, 8),
    "whot": (20,) * 5,
}

DECK = Deck(f"{shape}-{number}" for shape, numbers in _NUMBERS.items() for number in numbers)
SHAPE = {card: card.partition("-")[0] for card in DECK.cards}
NUMBER = {card: int(card.partition("-")[2]) for card in DECK.cards}
# What a card counts against a seat that is left holding it.
VALUE = {card: NUMBER[card] * (2 if SHAPE[card] == "star" else 1) for card in DECK.cards}

# Schemas and input checks get the list of names, which a type checker cannot work out.
if TYPE_CHECKING:
    Card = str
else:
    Card = Literal[tuple(SHAPE)]
Cards = Annotated[tuple[Card, ...], Meta(max_length=54)]
CardsBySeat = Annotated[tuple[Cards, ...], Meta(max_length=4)]


def follows(card: str, top: str, called: Shape | None = None) -> bool:
    """Whether `card` may go on `top` in an ordinary turn."""
    if card == WHOT:
        return True
    if top == WHOT:
        return called in (None, SHAPE[card])
    return SHAPE[card] == SHAPE[top] or NUMBER[card] == NUMBER[top]
