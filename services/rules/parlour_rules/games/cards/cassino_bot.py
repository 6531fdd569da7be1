"""The cassino bot takes what is worth most, and minds what it leaves for the next seat."""

from collections.abc import Sequence
from functools import partial
from heapq import nlargest

from parlour_rules.bots import Mind
from parlour_rules.engine import Seat
from parlour_rules.games.cards.cassino import Capture, Cassino, State, Trail
from parlour_rules.games.cards.cassino_captures import HIGHEST_SUM, KEY_CARDS, of_rank
from parlour_rules.games.deck import Hand
from parlour_rules.games.graded_bot import best_on_average, graded
from parlour_rules.games.playing_cards import DECK, NUMBER

# The cards that the hard bot may play out for one decision, and the moves that it weighs.
CARDS, CHOICES = 2_400, 8
# A card's own points, and its share of those for most cards and most spades.
WORTH = {card: KEY_CARDS.get(card, 0) + 0.2 + 0.12 * (card[1] == "S") for card in DECK.cards}


def worth(cards: Sequence[str]) -> float:
    return sum(map(WORTH.__getitem__, cards))


def haul(table: Sequence[str], move: Trail | Capture) -> Hand:
    return of_rank(table, move.card) + move.group if isinstance(move, Capture) else ()


def gain(game: Cassino, table: Sequence[str], card: str, taken: Hand) -> float:
    """What a play brings in at once. A trailed card is as likely as not to be lost."""
    if not taken:
        return -WORTH[card] / 2
    return WORTH[card] + worth(taken) + (game.options.sweeps and len(taken) == len(table))


def by_promise(game: Cassino, state: State, seat: Seat) -> list[Trail | Capture]:
    def promise(move: Trail | Capture) -> float:
        return gain(game, state.table, move.card, haul(state.table, move))

    return nlargest(CHOICES, game.legal_moves(state, seat), key=promise)


def rule_of_thumb(game: Cassino, state: State, seat: Seat, mind: Mind) -> Trail | Capture:
    return by_promise(game, state, seat)[0]


def search(game: Cassino, state: State, seat: Seat, mind: Mind) -> Trail | Capture:
    imagine = partial(game.redeal, state, seat, mind.chance)
    # A crowded table makes each card dearer to play.
    trials = CARDS // (sum(map(len, state.hands)) + 2 + len(state.table) // 2)
    choices = by_promise(game, state, seat)
    return best_on_average(choices, imagine, partial(played_out, game, seat), trials, mind)


def best_groups(table: Sequence[str]) -> dict[int, Hand]:
    """For each sum, the group of two or more that is worth most."""
    singles: dict[int, tuple[float, Hand]] = {}
    found: dict[int, tuple[float, Hand]] = {}
    for card in table:
        number, value = NUMBER[card], WORTH[card]
        if number >= HIGHEST_SUM:
            continue
        for made, (so_far, cards) in [*singles.items(), *found.items()]:
            total = made + number
            if total <= HIGHEST_SUM and (total not in found or so_far + value > found[total][0]):
                found[total] = so_far + value, (*cards, card)
        if number not in singles or value > singles[number][0]:
            singles[number] = value, (card,)
    return {total: cards for total, (_, cards) in found.items()}


def greediest(game: Cassino, table: Sequence[str], hand: Sequence[str]) -> tuple[str, Hand]:
    sums = best_groups(table)
    plays = [(card, of_rank(table, card) + sums.get(NUMBER[card], ())) for card in hand]
    return max(plays, key=lambda play: gain(game, table, *play))


def played_out(game: Cassino, me: Seat, state: State, move: Trail | Capture) -> float:
    """How far ahead `me` ends this deal if, after `move`, every seat takes all it can."""
    hands, table = [list(hand) for hand in state.hands], list(state.table)
    piles: list[list[str]] = [[] for _ in hands]
    sweeps, last = list(state.sweeps), state.last_capturer
    seat, card, taken = me, move.card, haul(table, move)
    while True:
        hands[seat].remove(card)
        if taken:
            table = [other for other in table if other not in taken]
            piles[seat] += (card, *taken)
            sweeps[seat] += game.options.sweeps and not table
            last = seat
        else:
            table.append(card)
        seat = (seat + 1) % game.seats
        if not hands[seat]:
            break
        card, taken = (
            (hands[seat][0], ()) if seat in game.left else greediest(game, table, hands[seat])
        )
    sides = game.sides
    points = [
        sum(map(worth, piles[side::sides])) + sum(sweeps[side::sides]) for side in range(sides)
    ]
    if not state.deck:
        if last is not None:
            piles[last] += table
        piles = [[*old, *new] for old, new in zip(state.captured, piles, strict=True)]
        points = [tally.total for tally in game.tallies(piles, sweeps)]
    return points.pop(me % sides) - sum(points) / len(points)


BOT = graded(rule_of_thumb, search)
