"""Finds a game's bot and asks it for a move, showing it only what its seat has seen."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from parlour_rules.bots.mind import Bot, Mind
from parlour_rules.bots.monte_carlo import MonteCarlo
from parlour_rules.engine import Move, Seat
from parlour_rules.engine.position import Position


def choose(position: Position, seat: Seat, mind: Mind) -> Move:
    game = position.game
    state = game.redeal(position.state, seat, mind.chance)
    return bot_for(type(game).__module__)(game, state, seat, mind)


@cache
def bot_for(game_module: str) -> Bot:
    name = f"{game_module}_bot"
    bot: Bot = import_module(name).BOT if find_spec(name) else MonteCarlo()
    return bot
