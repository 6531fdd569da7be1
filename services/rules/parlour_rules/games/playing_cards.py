"""The usual 52 cards, each written as its rank and then its suit: `AS`, `TD`, `7H`."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from parlour_rules.games.deck import Deck

Suit = Literal["C", "D", "H", "S"]
SUITS: tuple[Suit, ...] = get_args(Suit)
SUIT_NAMES = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
RANKS = "A23456789TJQK"

Card = Annotated[str, Meta(pattern="^[A2-9TJQK][CDHS]$")]
Cards = Annotated[tuple[Card, ...], Meta(max_length=52)]
CardsBySeat = Annotated[tuple[Cards, ...], Meta(max_length=4)]

DECK = Deck(rank + suit for rank in RANKS for suit in SUITS)
# From 1 for an ace to 13 for a king.
NUMBER = {card: RANKS.index(card[0]) + 1 for card in DECK.cards}
