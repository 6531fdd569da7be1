"""Matches of several deals, played to a target."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from parlour_rules.engine import Event, InvalidSetup, Seat

MOST_ROUNDS = 500
MaxRounds = Annotated[
    int,
    Meta(ge=1, le=MOST_ROUNDS, description="If this round decides nothing, the totals do."),
]
Totals = Annotated[tuple[Annotated[int, Meta(ge=0, le=1_000_000)], ...], Meta(max_length=4)]


class RoundBegan(Event, frozen=True, tag="round"):
    """A round began. Its deal follows."""

    round: int


def target_reached(totals: Sequence[int], target: int, left: Sequence[Seat] = ()) -> bool:
    """Whether one side leads alone, at the target or past it. Leavers are not in the race."""
    racing = [total for side, total in enumerate(totals) if side not in left]
    return max(racing) >= target and racing.count(max(racing)) == 1


def match_ending(
    totals: Sequence[int], target: int, is_last_round: bool, left: Sequence[Seat] = ()
) -> str:
    """Why the match stops now that a round has been scored, or "" if it goes on."""
    if target_reached(totals, target, left):
        return "target"
    return "round_limit" if is_last_round else ""


def opening_scores(given: Sequence[int] | None, sides: int, target: int | None) -> tuple[int, ...]:
    """A setup's totals, or noughts."""
    if given is None:
        return (0,) * sides
    if len(given) != sides:
        raise InvalidSetup(f"`scores` needs a total for each of the {sides} sides.")
    if target is not None and target_reached(given, target):
        raise InvalidSetup(f"These scores have already won a game to {target}.")
    return tuple(given)
