"""What a card can take from the table in cassino, and what the cards taken are worth."""

from collections.abc import Sequence
from itertools import combinations

from msgspec import Struct

from parlour_rules.engine import IllegalMove
from parlour_rules.games.deck import Hand
from parlour_rules.games.playing_cards import DECK, NUMBER

# Pictures, which are numbered above this, have no value to add up to.
HIGHEST_SUM = 10
MOST_CARDS, MOST_SPADES = 3, 1
KEY_CARDS = {"TD": 2, "2S": 1, "AC": 1, "AD": 1, "AH": 1, "AS": 1}


class Tally(Struct, frozen=True):
    """A side's points for one round."""

    cards: int
    spades: int
    ten_of_diamonds: int
    two_of_spades: int
    aces: int
    sweeps: int

    @property
    def total(self) -> int:
        key_cards = self.ten_of_diamonds + self.two_of_spades + self.aces
        return self.cards + self.spades + key_cards + self.sweeps


def groups(table: Hand, total: int) -> list[Hand]:
    """Every sorted group of two or more table cards that adds up to `total`."""
    if total > HIGHEST_SUM:
        return []
    by_number: dict[int, list[str]] = {}
    for card in DECK.sorted(card for card in table if NUMBER[card] < total):
        by_number.setdefault(NUMBER[card], []).append(card)
    # The ways to make each sum from the numbers met so far. Going down from the highest number
    # keeps each group sorted, and builds few that are never completed.
    ways: dict[int, list[Hand]] = {0: [()]}
    for number, cards in reversed(by_number.items()):
        for made in sorted(ways, reverse=True):
            for count in range(1, min(len(cards), (total - made) // number) + 1):
                ways.setdefault(made + count * number, []).extend(
                    [low + high for low in combinations(cards, count) for high in ways[made]]
                )
    return ways.get(total, [])


def of_rank(table: Sequence[str], card: str) -> Hand:
    return tuple(other for other in table if other[0] == card[0])


def taken_by(card: str, group: Hand, table: Hand) -> Hand:
    """All that a capture takes from the table. Refuses one that breaks a rule."""
    if group:
        _check_group(card, group, table)
    if taken := of_rank(table, card) + group:
        return DECK.sorted(taken)
    detail = f"Nothing on the table has the rank of {card}, and you named no group."
    raise IllegalMove("nothing_captured", detail)


def _check_group(card: str, group: Hand, table: Hand) -> None:
    if NUMBER[card] > HIGHEST_SUM:
        raise IllegalMove("rank_only", "A picture card captures only cards of its own rank.")
    for member in group:
        if member not in table:
            raise IllegalMove("not_on_table", f"{member} is not on the table.")
        if group.count(member) > 1:
            raise IllegalMove("repeated_card", f"Your group names {member} more than once.")
        if NUMBER[member] >= HIGHEST_SUM:
            raise IllegalMove("not_for_groups", f"A group is made of aces to nines, not {member}.")
    if len(group) == 1:
        detail = "A group is two or more cards. Cards of the same rank are taken without naming."
        raise IllegalMove("group_too_small", detail)
    total = sum(NUMBER[member] for member in group)
    if total != NUMBER[card]:
        raise IllegalMove("wrong_sum", f"Your group adds up to {total}, not {NUMBER[card]}.")


def tallies(piles: Sequence[Sequence[str]], sweeps: Sequence[int]) -> list[Tally]:
    """Each side's points, from its captures and its sweeps."""
    sizes = [len(pile) for pile in piles]
    spades = [sum(card[1] == "S" for card in pile) for pile in piles]
    return [
        Tally(
            cards=MOST_CARDS * _has_most(sizes, side),
            spades=MOST_SPADES * _has_most(spades, side),
            ten_of_diamonds=KEY_CARDS["TD"] * ("TD" in pile),
            two_of_spades=KEY_CARDS["2S"] * ("2S" in pile),
            aces=sum(KEY_CARDS[card] for card in pile if card[0] == "A"),
            sweeps=sweeps[side],
        )
        for side, pile in enumerate(piles)
    ]


def _has_most(amounts: list[int], side: int) -> bool:
    return amounts[side] == max(amounts) and amounts.count(amounts[side]) == 1
