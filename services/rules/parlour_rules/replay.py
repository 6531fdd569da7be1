"""Plays a list of moves from the start."""

from collections.abc import Iterable, Iterator

from parlour_rules.engine import Seat
from parlour_rules.engine.errors import Refusal
from parlour_rules.engine.position import Step


class RefusedAt(Exception):
    def __init__(self, index: int, refusal: Refusal) -> None:
        super().__init__(f"Move {index} is refused: {refusal.detail}")
        self.index = index
        self.refusal = refusal


def replay(first: Step, moves: Iterable[tuple[Seat | None, str | bytes]]) -> Iterator[Step]:
    """`first`, and then the step that each move makes."""
    step = first
    yield step
    for index, (seat, move) in enumerate(moves):
        try:
            step = step.position.play(seat, move)
        except Refusal as refusal:
            raise RefusedAt(index, refusal) from None
        yield step
