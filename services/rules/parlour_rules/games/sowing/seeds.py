"""What every sowing game shares: captures, stores, and the checks on pits and seeds."""

from collections.abc import Sequence

from parlour_rules.engine import Event, IllegalMove, InvalidSetup, Seat

Pits = tuple[int, ...]
Stores = tuple[int, int]


class Captured(Event, frozen=True, tag="capture"):
    """The seat took this many `seeds` out of `pit`."""

    pit: int
    seeds: int


def banked(stores: Stores, seat: Seat, seeds: int) -> Stores:
    """The stores once `seeds` have been added to this seat's."""
    return (stores[0] + seeds, stores[1]) if seat == 0 else (stores[0], stores[1] + seeds)


def check_total(seeds: Sequence[int], total: int) -> None:
    if sum(seeds) != total:
        raise InvalidSetup(f"There must be {total} seeds in all, not {sum(seeds)}.")


def check_source(pits: Pits, own: range, pit: int) -> None:
    if pit not in own:
        raise IllegalMove("not_your_pit", f"Your pits are {own[0]} to {own[-1]}.")
    if not pits[pit]:
        raise IllegalMove("empty_pit", f"Pit {pit} is empty. Choose one with seeds.")
