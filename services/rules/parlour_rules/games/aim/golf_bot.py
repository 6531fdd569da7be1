"""Golf's bot plays straight at the pin, as well as its swing allows."""

from parlour_rules.bots import Level, Mind
from parlour_rules.engine import Seat
from parlour_rules.games.aim.golf import Golf, State, Stroke
from parlour_rules.games.aim.hand_bot import Hand

HANDS: dict[Level, Hand] = {
    "easy": Hand(line=0.1, power=0.2),
    "medium": Hand(line=0.05, power=0.1),
    "hard": Hand(line=0.01, power=0.02),
}


def play(game: Golf, state: State, seat: Seat, mind: Mind) -> Stroke:
    meant = game.at_the_pin(state)
    return Stroke(*HANDS[mind.level].strike(meant.dx, meant.dy, meant.power, mind.chance))


BOT = play
