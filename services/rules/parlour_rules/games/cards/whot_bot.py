"""Whot's bot strings its extra turns together, saves its Whots and keeps a hand that links up."""

from collections import Counter
from itertools import combinations

from parlour_rules.bots import Mind
from parlour_rules.engine import Seat
from parlour_rules.games.cards.whot import Call, Draw, Options, Play, State, Whot, WhotMove
from parlour_rules.games.cards.whot_cards import (
    GENERAL_MARKET,
    HOLD_ON,
    NUMBER,
    PICKS,
    SHAPE,
    SHAPES,
    SUSPENSION,
    WHOT,
    follows,
)
from parlour_rules.games.deck import Hand
from parlour_rules.games.graded_bot import graded

# How many cards each card makes an opponent draw.
HARM = PICKS | {GENERAL_MARKET: 1}
# The most positions that one search of a run of cards may visit.
POSITIONS = 600
WIN = 100.0


def rule_of_thumb(game: Whot, state: State, seat: Seat, mind: Mind) -> WhotMove:
    """Plays when it can, a Whot last, and calls its longest shape."""
    if state.phase == "call":
        held = Counter(SHAPE[card] for card in state.hands[seat])
        return Call(max(SHAPES, key=lambda shape: held[shape]))
    cards = playable(game, state, seat)
    plain = [card for card in cards if card != WHOT]
    return Play(mind.chance.choice(plain or cards)) if cards else Draw()


def search(game: Whot, state: State, seat: Seat, mind: Mind) -> WhotMove:
    """Begins the best run of cards that this turn allows."""
    hand = state.hands[seat]
    runs = Runs(extra_turns(game.options, len(game.playing)), mind)
    if state.phase == "call":
        worth = {card: runs.after(hand, card) for card in hand if card != WHOT}
        held = Counter(SHAPE[card] for card in worth)
        if not worth:
            return Call("star")
        best = SHAPE[max(worth, key=lambda card: worth[card] + 0.3 * held[SHAPE[card]])]
        return next(Call(shape) for shape in SHAPES if shape == best)
    return Play(max(playable(game, state, seat), key=lambda card: runs.after(hand, card)))


def playable(game: Whot, state: State, seat: Seat) -> list[str]:
    return [move.card for move in game.legal_moves(state, seat) if isinstance(move, Play)]


def extra_turns(options: Options, players: int) -> set[int]:
    """The numbers after which the same seat plays again."""
    passed_on = options.pass_on and players > 2
    return {HOLD_ON, GENERAL_MARKET} | (set() if passed_on else {SUSPENSION, *PICKS})


class Runs:
    """Values a card by the best run that it can begin, and the hand that the run leaves."""

    def __init__(self, again: set[int], mind: Mind) -> None:
        self.again = again
        self.mind = mind
        self.known: dict[tuple[Hand, str], float] = {}

    def after(self, hand: Hand, card: str) -> float:
        if (hand, card) not in self.known:
            place = hand.index(card)
            rest = hand[:place] + hand[place + 1 :]
            self.known[hand, card] = 0.6 * HARM.get(NUMBER[card], 0) + self.onward(rest, card)
        return self.known[hand, card]

    def onward(self, hand: Hand, top: str) -> float:
        if not hand:
            return WIN
        if NUMBER[top] not in self.again:
            # Our next turn often finds the shape as we left it.
            return self.prospects(hand) + 0.15 * any(follows(card, top) for card in hand)
        if len(self.known) >= POSITIONS or self.mind.out_of_time():
            return self.prospects(hand)
        # An extra turn with nothing to play costs a draw.
        ways = [self.after(hand, card) for card in hand if follows(card, top)]
        return max(ways, default=self.prospects(hand) - 1)

    def prospects(self, hand: Hand) -> float:
        """Roughly, minus the turns needed to play out `hand`."""
        cards = [card for card in hand if card != WHOT]
        free = [card for card in cards if NUMBER[card] in self.again]
        links = sum(
            follows(one, other) for one, other in combinations(cards, 2) if {one, other} & {*free}
        )
        whots = len(hand) - len(cards)
        shapes = len({SHAPE[card] for card in cards})
        harm = sum(HARM.get(NUMBER[card], 0) for card in cards)
        slow = len(cards) - 0.3 * len(free) - 0.3 * min(links, len(free))
        return 0.3 * harm + 0.05 * shapes - slow - 0.1 * whots


BOT = graded(rule_of_thumb, search)
