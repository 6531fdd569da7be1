"""Who wins what."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import Protocol

from parlour_matchmaking.formats.model import Entrant


class Prize(Protocol):
    rank: int
    item: str
    quantity: int


def _can_win(entrant: Entrant) -> bool:
    if entrant.count("played", "forfeit"):
        return entrant.status != "disqualified"
    # Their opponents may all have withdrawn, leaving no game to turn up for.
    return entrant.status == "active" and entrant.count("bye") > 0


def share_out(prizes: Sequence[Prize], entrants: Sequence[Entrant]) -> dict[str, Counter[str]]:
    """Those who tie split the prizes of the places that they cover, and the higher seeds get what
    will not divide. Prizes pass over whoever is disqualified or never turned up.
    """
    won: dict[str, Counter[str]] = defaultdict(Counter)
    place = 1
    in_order = sorted(filter(_can_win, entrants), key=lambda one: (one.rank, one.seed))
    for _, level in groupby(in_order, lambda one: one.rank):
        tied, pot = list(level), Counter[str]()
        for prize in prizes:
            if place <= prize.rank < place + len(tied):
                pot[prize.item] += prize.quantity
        for item, quantity in pot.items():
            for turn, one in enumerate(tied[:quantity]):
                won[one.id][item] = quantity // len(tied) + (turn < quantity % len(tied))
        place += len(tied)
    return won
