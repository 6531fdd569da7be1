"""A set of cards or tiles: its order, how it is dealt, and how what is hidden is dealt again."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import chain

from parlour_rules.engine import Chance, InvalidSetup, Seat

Hand = tuple[str, ...]
Hands = tuple[Hand, ...]


class Deck:
    def __init__(self, cards: Iterable[str]) -> None:
        self.cards = tuple(cards)
        self._copies = Counter(self.cards)
        self._place = {card: place for place, card in enumerate(self._copies)}

    def sorted(self, cards: Iterable[str]) -> Hand:
        return tuple(sorted(cards, key=self._place.__getitem__))

    def without(self, cards: Iterable[str]) -> list[str]:
        """The rest of the deck, in order."""
        rest = list(self.cards)
        for card in cards:
            rest.remove(card)
        return rest

    def pile(self, named: Iterable[str], given: Sequence[str] | None, chance: Chance) -> list[str]:
        """The pile that a setup draws from: the one given, or every card not `named`, shuffled."""
        named = list(named)
        for card, count in Counter(chain(named, given or ())).items():
            if card not in self._copies:
                raise InvalidSetup(f"There is no {card} in this game.")
            if count > self._copies[card]:
                held = self._copies[card]
                raise InvalidSetup(f"{card} is named {count} times, but the game has only {held}.")
        return chance.shuffled(self.without(named)) if given is None else list(given)

    def deal(self, pile: list[str], sizes: Sequence[int]) -> Hands:
        """Takes a hand of each size off `pile`."""
        return tuple(self.sorted(take(pile, size)) for size in sizes)

    def hands(self, given: Sequence[Hand] | None, pile: list[str], seats: int, size: int) -> Hands:
        """A setup's hands, or else hands of `size` taken off `pile`."""
        if given is None:
            return self.deal(pile, [size] * seats)
        if len(given) != seats:
            raise InvalidSetup(f"`hands` needs a hand for each of the {seats} seats.")
        if not all(given):
            raise InvalidSetup("A hand is empty, so this position is already over.")
        return tuple(self.sorted(hand) for hand in given)

    def redeal(
        self,
        hands: Hands,
        seat: Seat,
        seen: Iterable[str],
        chance: Chance,
        barred: Sequence[Collection[str]] | None = None,
    ) -> tuple[Hands, list[str]]:
        """New hands of the same sizes for all but `seat`, and the other unseen cards, shuffled.

        `barred` is what each seat has shown that it cannot hold. The cards are drawn from all that
        `seat` has not seen, so the result does not even tell which ones a setup left out.
        """
        unseen = chance.shuffled(self.without(chain(hands[seat], seen)))
        bars = barred or [()] * len(hands)
        dealt: dict[Seat, list[str]] = {}
        others = [other for other in range(len(hands)) if other != seat]
        for other in sorted(others, key=lambda other: -len(bars[other])):
            dealt[other] = []
            for _ in hands[other]:
                _supply(other, dealt, unseen, bars, (other,))
        new = (self.sorted(dealt.get(other, hand)) for other, hand in enumerate(hands))
        # Cards that were passed over as barred have gathered at the front.
        return tuple(new), chance.shuffled(unseen) if barred else unseen


def take(pile: list[str], count: int) -> Hand:
    """Removes the first `count` of `pile`. Only a setup can leave it too short."""
    if count > len(pile):
        raise InvalidSetup("Too little is left to deal the parts that the setup leaves out.")
    taken = tuple(pile[:count])
    del pile[:count]
    return taken


def _supply(
    seat: Seat,
    dealt: dict[Seat, list[str]],
    unseen: list[str],
    barred: Sequence[Collection[str]],
    asked: tuple[Seat, ...],
) -> bool:
    """Finds `seat` one more card, at need from a hand that can be supplied with another.

    This is an augmenting path, so it cannot fail while any deal fits, and the real one does.
    """
    for place, card in enumerate(unseen):
        if card not in barred[seat]:
            dealt[seat].append(unseen.pop(place))
            return True
    for other, hand in dealt.items():
        usable = [card for card in hand if card not in barred[seat]]
        if other not in asked and usable and _supply(other, dealt, unseen, barred, (*asked, other)):
            hand.remove(usable[0])
            dealt[seat].append(usable[0])
            return True
    return False
