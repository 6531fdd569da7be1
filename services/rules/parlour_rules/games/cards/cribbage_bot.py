"""The cribbage bot keeps the hand that counts best, minds whose crib it feeds, and pegs warily."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations
from statistics import fmean

from parlour_rules.bots import Mind
from parlour_rules.engine import Seat
from parlour_rules.games.cards.cribbage import KEPT, Cribbage
from parlour_rules.games.cards.cribbage_counting import (
    LIMIT,
    VALUE,
    count_of,
    fitting,
    pegged,
    show_points,
)
from parlour_rules.games.cards.cribbage_types import Discard, Play, State
from parlour_rules.games.deck import Hand
from parlour_rules.games.graded_bot import best_on_average, graded
from parlour_rules.games.playing_cards import DECK

# The starters that medium tries for a discard, the cribs that hard imagines for each discard, and
# the cards that hard may play out for one decision.
STARTERS, CRIBS, CARDS = 8, 150, 1_600


def rule_of_thumb(game: Cribbage, state: State, seat: Seat, mind: Mind) -> Discard | Play:
    hand = state.hands[seat]
    if state.turn is not None:
        return Play(by_promise(hand, state.sequence)[0])
    starters = mind.chance.shuffled(DECK.without(hand))[:STARTERS]
    return Discard(max(combinations(hand, game.given), key=partial(kept_worth, hand, starters)))


def search(game: Cribbage, state: State, seat: Seat, mind: Mind) -> Discard | Play:
    if state.turn is None:
        return best_discard(game, state, seat, mind)
    imagine = partial(game.redeal, state, seat, mind.chance)
    cards = by_promise(state.hands[seat], state.sequence)
    trials = CARDS // (sum(map(len, state.hands)) + 3)
    return Play(best_on_average(cards, imagine, partial(pegged_out, game, seat), trials, mind))


def kept_worth(hand: Hand, starters: Sequence[str], given: Hand) -> float:
    kept = [card for card in hand if card not in given]
    return fmean(show_points(kept, starter).total for starter in starters)


def best_discard(game: Cribbage, state: State, seat: Seat, mind: Mind) -> Discard:
    hand = state.hands[seat]
    unseen = DECK.without(hand)
    sign = 1 if state.dealer % game.sides == seat % game.sides else -1
    # Each is a starter and the rest of a crib. One shuffle is cut into several of them.
    size = 1 + KEPT - game.given
    draws: list[list[str]] = []
    while len(draws) < CRIBS:
        deck = mind.chance.shuffled(unseen)
        draws += [deck[at : at + size] for at in range(0, len(deck) - size + 1, size)]

    def worth(given: Hand) -> float:
        cribs = (show_points([*given, *rest], starter, True).total for starter, *rest in draws)
        return kept_worth(hand, unseen, given) + sign * fmean(cribs)

    return Discard(max(combinations(hand, game.given), key=worth))


def by_promise(hand: Sequence[str], sequence: Sequence[str]) -> list[str]:
    """The playable cards: those that score first, then high ones, and last what a ten punishes."""
    count = count_of(sequence)

    def promise(card: str) -> float:
        exposed = count + VALUE[card] in (5, 21)
        return sum(pegged((*sequence, card)).values()) - 0.9 * exposed + 0.02 * VALUE[card]

    cards = fitting(hand, sequence)
    return sorted(cards, key=promise, reverse=True) if len(cards) > 1 else cards


def pegged_out(game: Cribbage, me: Seat, state: State, card: str) -> float:
    """How far ahead `me` pegs if, after `card`, every seat plays by rule of thumb."""
    hands, sequence = [list(hand) for hand in state.hands], list(state.sequence)
    seat, sides, scores = me, game.sides, list(state.board.scores)
    while True:
        hands[seat].remove(card)
        sequence.append(card)
        holders = [other for other in game.round_from(seat) if hands[other]]
        able = [other for other in holders if fitting(hands[other], sequence)]
        last_card = not able and count_of(sequence) < LIMIT
        scores[seat % sides] += sum(pegged(sequence).values()) + last_card
        if scores[seat % sides] >= game.options.target and seat not in game.left:
            return LIMIT if seat % sides == me % sides else -LIMIT
        if not holders:
            gains = [now - before for now, before in zip(scores, state.board.scores, strict=True)]
            return gains.pop(me % sides) - fmean(gains)
        seat, sequence = (able[0], sequence) if able else (holders[0], [])
        card = by_promise(hands[seat], sequence)[0]


BOT = graded(rule_of_thumb, search)
