"""Three levels of card player, made from a rule of thumb and a search."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from parlour_rules.bots import Bot, Mind
from parlour_rules.engine import Game, Move, Seat

ChoiceT = TypeVar("ChoiceT")
WorldT = TypeVar("WorldT")

# The share of an easy bot's moves that are made without thought.
SLIPS = 0.5


def graded(rule_of_thumb: Bot, search: Bot) -> Bot:
    """Hard searches, medium follows the rule of thumb, and easy often forgets it."""

    def bot(game: Game[Any, Any, Any], state: Any, seat: Seat, mind: Mind) -> Move:
        moves: Sequence[Move] = mind.moves(game, state, seat)
        if len(moves) == 1 or (mind.level == "easy" and mind.chance.fraction() < SLIPS):
            return mind.chance.choice(moves)
        return (search if mind.level == "hard" else rule_of_thumb)(game, state, seat, mind)

    return bot


def best_on_average(
    choices: Sequence[ChoiceT],
    imagine: Callable[[], WorldT],
    worth: Callable[[WorldT, ChoiceT], float],
    trials: int,
    mind: Mind,
) -> ChoiceT:
    """The choice that does best over imagined deals, in about `trials` calls of `worth`.

    Every choice meets the same deals, and the weakest drop out as the trials run down. Put the
    likeliest choice first: it wins ties, and is the answer when there is no time to think.
    """
    totals = dict.fromkeys(range(len(choices)), 0.0)
    spent = 0
    while len(totals) > 1 and spent < trials and not mind.out_of_time():
        world = imagine()
        for index in totals:
            totals[index] += worth(world, choices[index])
        spent += len(totals)
        if len(totals) > max(2, 1.5 * len(choices) * (1 - spent / trials)):
            del totals[min(reversed(totals), key=totals.__getitem__)]
    return choices[max(totals, key=totals.__getitem__)]
