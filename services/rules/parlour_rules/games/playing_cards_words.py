"""The usual 52 cards as each language names them, writes them short, and types them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

from parlour_rules.engine import Seat
from parlour_rules.games.playing_cards import DECK
from parlour_rules.wording import Voice, later, squashed, tokens

CARD_KEY = later(
    "In text, a card is its rank and then its suit: A is ace, K king, Q queen and J jack; S is "
    "spades, H hearts, D diamonds and C clubs. So QH is the queen of hearts."
)
NAMES = {
    "A": later("the ace of {suit}"),
    "K": later("the king of {suit}"),
    "Q": later("the queen of {suit}"),
    "J": later("the jack of {suit}"),
}
# No card's name has more words.
_LONGEST_NAME = 5


class CardNames(Voice):
    def suit(self, suit: str) -> str:
        match suit:
            case "S":
                return self.term("suit", "spades")
            case "H":
                return self.term("suit", "hearts")
            case "D":
                return self.term("suit", "diamonds")
        return self.term("suit", "clubs")

    def rank(self, card: str) -> str:
        match card[0]:
            case "A":
                return self.term("short for ace", "A")
            case "K":
                return self.term("short for king", "K")
            case "Q":
                return self.term("short for queen", "Q")
            case "J":
                return self.term("short for jack", "J")
        return card[0].replace("T", "10")

    def short(self, card: str) -> str:
        rank = self.rank(card)
        match card[1]:
            case "S":
                return self.term("short for spades", "{rank}S", rank=rank)
            case "H":
                return self.term("short for hearts", "{rank}H", rank=rank)
            case "D":
                return self.term("short for diamonds", "{rank}D", rank=rank)
        return self.term("short for clubs", "{rank}C", rank=rank)

    def row(self, cards: Iterable[str]) -> str:
        return " ".join(map(self.short, cards))

    def full_name(self, card: str) -> str:
        suit = self.suit(card[1])
        if card[0] in NAMES:
            return self.say(NAMES[card[0]], suit=suit)
        return self.say("the {number} of {suit}", number=self.rank(card), suit=suit)

    def card(self, card: str) -> str:
        """For the middle of a sentence, which may be read aloud."""
        return self.short(card) if self.tight else self.full_name(card)

    def cards(self, cards: Iterable[str]) -> str:
        return self.row(cards) if self.tight else self.listed(map(self.full_name, cards))

    def label(self, card: str) -> str:
        return self.short(card) if self.tight else f"{self.rank(card)} {self.suit(card[1])}"

    def played(self, seat: Seat | None, card: str) -> str:
        return self.did(seat, "You played {card}.", "{name} played {card}.", card=self.card(card))

    def by_suit(self, cards: Iterable[str]) -> str:
        """As in "spades A 4, hearts 10", for cards that are in order of suit."""
        return ", ".join(
            " ".join([self.suit(suit), *map(self.rank, run)])
            for suit, run in groupby(cards, lambda card: card[1])
        )

    def hand_line(self, hand: Sequence[str], offered: Sequence[str] = ()) -> str:
        """A tight screen does not repeat the cards that are among its choices."""
        if self.tight and offered:
            rest = [card for card in hand if card not in offered]
            return self.say("Also: {cards}", cards=self.row(rest)) if rest else ""
        return self.say("Hand: {cards}", cards=self.row(hand)) if hand else ""

    def cards_in(self, text: str) -> tuple[list[str], str]:
        """The cards that were typed, in order, and the other words run together."""
        spellings, words = self._spellings(), tokens(text)
        cards, rest, at = [], "", 0
        while at < len(words):
            for length in range(_LONGEST_NAME, 0, -1):
                if card := spellings.get("".join(words[at : at + length])):
                    cards.append(card)
                    break
            else:
                rest += words[at]
            at += length
        return cards, rest

    def card_in(self, text: str) -> str | None:
        """The card, if that is all that was typed."""
        cards, rest = self.cards_in(text)
        return cards[0] if len(cards) == 1 and not rest else None

    def _spellings(self) -> dict[str, str]:
        """Only the reader's language counts: 7C is a club in English, but a heart to the French."""
        meanings = defaultdict(set)
        for card in DECK.cards:
            suit, name = squashed(self.suit(card[1])), tokens(self.full_name(card))
            ranks = {squashed(self.rank(card)), card[0].lower()}
            begun = [rank + suit[: end + 1] for rank in ranks for end in range(len(suit))]
            for spelling in (squashed(self.short(card)), "".join(name), "".join(name[1:]), *begun):
                meanings[spelling].add(card)
        return {spelling: cards.pop() for spelling, cards in meanings.items() if len(cards) == 1}
