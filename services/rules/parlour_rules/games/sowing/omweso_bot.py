"""Omweso's bot gathers seeds on its own side."""

from parlour_rules.engine import Seat
from parlour_rules.games.sowing.omweso import Omweso, State
from parlour_rules.games.sowing.seeds_bot import searching


def evaluate(game: Omweso, state: State, seat: Seat) -> float:
    return sum(state.pits[:16] if seat == 0 else state.pits[16:])


BOT = searching(evaluate, nodes=3_500)
