"""Ayo: oware, but a grand slam is forbidden unless it is forced, and then it captures."""

from msgspec import structs

from parlour_rules.engine import IllegalMove, Seat
from parlour_rules.games.sowing.oware import Oware, State, capturable, rules_with, sow, takes_all
from parlour_rules.games.sowing.seeds import Pits
from parlour_rules.games.sowing.two_rows import Sow

GRAND_SLAM = """\
- A sowing that would take every seed in the opposing row (a grand slam) is legal only when
  the rules above leave you nothing else. It then captures as usual, and so ends the game."""


class Ayo(Oware):
    facts = structs.replace(
        Oware.facts,
        id="ayo",
        name="Ayo",
        summary="Win more than half the seeds, but leave your opponent something to sow.",
        rules=rules_with(GRAND_SLAM),
    )
    grand_slam_captures = True

    def legal_moves(self, state: State, seat: Seat) -> list[Sow]:
        moves = super().legal_moves(state, seat)
        return [move for move in moves if not is_grand_slam(state.pits, seat, move.pit)] or moves

    def check(self, state: State, seat: Seat, pit: int) -> None:
        super().check(state, seat, pit)
        if not is_grand_slam(state.pits, seat, pit):
            return
        allowed = self.legal_moves(state, seat)
        if Sow(pit) not in allowed:
            raise IllegalMove(
                "grand_slam",
                f"Pit {pit} would take every seed that your opponent has. "
                f"You must leave them some: pit {allowed[0].pit} does.",
            )


def is_grand_slam(before: Pits, seat: Seat, source: int) -> bool:
    pits, path = sow(before, source)
    taken = capturable(pits, seat, path[-1])
    return bool(taken) and takes_all(pits, seat, taken)


GAME = Ayo
