"""Which card beats which, and what a trick can demand of the seat that plays to it."""

from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from parlour_rules.engine import IllegalMove
from parlour_rules.games.playing_cards import SUIT_NAMES, SUITS


class Ranking:
    """The order of the cards while one suit is trumps. Ranks are given lowest first."""

    def __init__(self, trump: str, trump_ranks: str, plain_ranks: str) -> None:
        self.trump = trump
        self.suit: dict[str, frozenset[str]] = {}
        # A card's place in its own suit, and the cards of that suit above it.
        self.height: dict[str, int] = {}
        self.higher: dict[str, frozenset[str]] = {}
        for suit in SUITS:
            cards = [rank + suit for rank in (trump_ranks if suit == trump else plain_ranks)]
            self.suit[suit] = frozenset(cards)
            for height, card in enumerate(cards):
                self.height[card] = height
                self.higher[card] = frozenset(cards[height + 1 :])
        # The cards that would take a trick from this one.
        self.beating = {
            card: higher if card[1] == trump else higher | self.suit[trump]
            for card, higher in self.higher.items()
        }
        # An order for the whole deck, in which any trump comes after any other card.
        self.dearness = {
            card: height + len(plain_ranks) * (card[1] == trump)
            for card, height in self.height.items()
        }


class Duty(Struct, frozen=True):
    """A seat that holds any of `cards` must play one. Of several duties, the first it can meet."""

    cards: frozenset[str]
    reason: str
    detail: str


Duties = tuple[Duty, ...]


@cache
def follow_suit(ranking: Ranking, led: str) -> Duties:
    detail = f"You hold a {SUIT_NAMES[led]}, so you must follow suit."
    return (Duty(ranking.suit[led], "must_follow_suit", detail),)


@cache
def beat(ranking: Ranking, best: str) -> Duties:
    detail = f"You hold a {SUIT_NAMES[best[1]]} that beats {best}, so you must play higher."
    return (Duty(ranking.higher[best], "must_beat", detail),)


@cache
def trump(ranking: Ranking, best: str, even_if_lower: bool = True) -> Duties:
    """What is asked of a seat that cannot follow suit."""
    detail = (
        f"You cannot follow suit and you hold a {SUIT_NAMES[ranking.trump]}, so you must trump."
    )
    any_trump = (Duty(ranking.suit[ranking.trump], "must_trump", detail),)
    if best[1] != ranking.trump:
        return any_trump
    detail = f"You hold a trump that beats {best}, so you must overtrump."
    overtrump = (Duty(ranking.higher[best], "must_overtrump", detail),)
    return overtrump + any_trump if even_if_lower else overtrump


def allowed(hand: Sequence[str], duties: Duties) -> Sequence[str]:
    for duty in duties:
        if not duty.cards.isdisjoint(hand):
            return [card for card in hand if card in duty.cards]
    return hand


def check(hand: Sequence[str], card: str, duties: Duties) -> None:
    """Refuses a card that shirks a duty."""
    binding = next((duty for duty in duties if not duty.cards.isdisjoint(hand)), None)
    if binding is None or card in binding.cards:
        return
    # Someone who has not even followed suit is told that, and not that they must play higher.
    shirked = [duty for duty in duties if binding.cards <= duty.cards and card not in duty.cards]
    raise IllegalMove(shirked[-1].reason, shirked[-1].detail)


def disowned(card: str, duties: Duties) -> list[frozenset[str]]:
    """The sets of cards that a seat cannot be holding, given that `card` was a legal play."""
    passed_over = []
    for duty in duties:
        if card in duty.cards:
            break
        passed_over.append(duty.cards)
    return passed_over
