"""Belote's bot names its strongest suit, draws trumps and puts points on its partner's tricks."""

from functools import partial

from msgspec.structs import replace

from parlour_rules.bots import Mind
from parlour_rules.engine import Seat
from parlour_rules.games.graded_bot import best_on_average
from parlour_rules.games.playing_cards import SUITS, Suit
from parlour_rules.games.tricks.belote import POINTS, Belote, NameTrump, State
from parlour_rules.games.tricks.playout import Playout
from parlour_rules.games.tricks.trick_bot import trick_bot

# The deals that the hard bot plays out to choose trumps.
TRIALS = 200


def name_trump(game: Belote, state: State, seat: Seat, mind: Mind) -> NameTrump:
    hand = state.deal.hands[seat]

    def strength(suit: Suit) -> int:
        return sum(12 + POINTS[suit][card] for card in hand if card[1] == suit)

    def worth(world: State, suit: Suit) -> float:
        belote = seat if f"K{suit}" in hand and f"Q{suit}" in hand else None
        world = replace(world, trump=suit, namer=seat, belote=belote)
        return judge(game, world, begin(game, world).finish(), seat)

    suits = sorted(SUITS, key=strength, reverse=True)
    if mind.level != "hard":
        return NameTrump(suits[0])
    imagine = partial(game.redeal, state, seat, mind.chance)
    return NameTrump(best_on_average(suits[:3], imagine, worth, TRIALS, mind))


def begin(game: Belote, state: State) -> Playout:
    return Playout(game, state, points=POINTS[game.ranking(state).trump])


def judge(game: Belote, state: State, playout: Playout, seat: Seat) -> float:
    worth = POINTS[playout.ranking.trump]
    points = [
        state.points[team] + sum(map(worth.__getitem__, playout.taken[team])) for team in (0, 1)
    ]
    last = playout.winner % 2
    points[last] += game.last_trick_bonus(playout.tricks, last)
    gained = game.gains(state, points)
    return gained[seat % 2] - gained[1 - seat % 2]


BOT = trick_bot(name_trump, judge, begin)
