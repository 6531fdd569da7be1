"""The search that every sowing bot uses."""

from msgspec import structs

from parlour_rules.bots import AlphaBeta
from parlour_rules.bots.alpha_beta import EFFORTS, Evaluate


def searching(evaluate: Evaluate, nodes: int) -> AlphaBeta:
    """The usual levels, with hard held to `nodes`: a move costs more in some games than others."""
    return AlphaBeta(evaluate, {**EFFORTS, "hard": structs.replace(EFFORTS["hard"], nodes=nodes)})
