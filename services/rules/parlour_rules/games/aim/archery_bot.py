"""Archery's bot aims off for the wind, and learns the gust from where its arrows land."""

from parlour_rules.bots import Level, Mind
from parlour_rules.engine import Seat
from parlour_rules.games.aim.archery import WIDEST_AIM, Archery, Shoot, State
from parlour_rules.games.aim.hand_bot import near

# The standard deviation of its aim, before the game's own wobble.
ERRORS: dict[Level, int] = {"easy": 90, "medium": 45, "hard": 10}


def play(game: Archery, state: State, seat: Seat, mind: Mind) -> Shoot:
    x, y = (-state.wind[axis] - likely_gust(game, state, seat, axis) for axis in (0, 1))
    return Shoot(*near((x, y), ERRORS[mind.level], WIDEST_AIM, mind.chance))


def likely_gust(game: Archery, state: State, seat: Seat, axis: int) -> float:
    """The drift that the wind does not explain, trusted less the more of it could be wobble."""
    if not game.options.gust or not state.arrows[seat]:
        return 0
    drifts = [arrow.at[axis] - arrow.aim[axis] - state.wind[axis] for arrow in state.arrows[seat]]
    gust_variance = game.options.gust**2 / 3
    return sum(drifts) / (len(drifts) + game.options.wobble**2 / gust_variance)


BOT = play
