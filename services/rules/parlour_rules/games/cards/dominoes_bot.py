"""The dominoes bot sheds heavy tiles and doubles, and aims at the numbers that others lack."""

from functools import partial

from parlour_rules.bots import Mind
from parlour_rules.engine import Seat
from parlour_rules.games.cards.dominoes import ENDS, Dominoes, Play, State
from parlour_rules.games.cards.dominoes_tiles import BEARING, HALVES, PIPS, far_half, pips
from parlour_rules.games.graded_bot import best_on_average, graded

# The rounds that the hard bot plays out for one decision.
TRIALS = 500
# How keen a seat is to be rid of each tile.
BURDEN = {tile: PIPS[tile] + 6 * (high == low) for tile, (high, low) in HALVES.items()}


def by_promise(game: Dominoes, state: State, seat: Seat) -> list[Play]:
    """The plays that lead to different positions, likeliest first."""

    def promise(play: Play) -> int:
        opened = far_half(play.tile, state.ends[ENDS.index(play.end)])
        return BURDEN[play.tile] + 3 * len(BEARING[opened].intersection(state.hands[seat]))

    left, right = state.ends
    plays = [move for move in game.legal_moves(state, seat) if isinstance(move, Play)]
    distinct = [play for play in plays if left != right or play.end == "right"]
    return sorted(distinct, key=promise, reverse=True)


def rule_of_thumb(game: Dominoes, state: State, seat: Seat, mind: Mind) -> Play:
    return by_promise(game, state, seat)[0]


def search(game: Dominoes, state: State, seat: Seat, mind: Mind) -> Play:
    imagine = partial(game.redeal, state, seat, mind.chance)
    worth = partial(played_out, game, seat)
    return best_on_average(by_promise(game, state, seat), imagine, worth, TRIALS, mind)


def played_out(game: Dominoes, me: Seat, state: State, play: Play) -> float:
    """What the round is worth to `me` if, after `play`, every seat sheds its worst tile."""
    hands = [sorted(hand, key=BURDEN.__getitem__, reverse=True) for hand in state.hands]
    boneyard = list(state.boneyard) if game.options.draw else []
    ends, players = list(state.ends), len(game.playing)
    seat, side, passes = me, ENDS.index(play.end), 0
    tile: str | None = play.tile
    while passes < players:
        if tile:
            hands[seat].remove(tile)
            if not hands[seat]:
                break
            ends[side] = far_half(tile, ends[side])
        seat = game.after(seat)
        fitting = BEARING[ends[0]] | BEARING[ends[1]]
        tile = next((held for held in hands[seat] if held in fitting), None)
        while not tile and boneyard:
            hands[seat].append(boneyard.pop())
            tile = hands[seat][-1] if hands[seat][-1] in fitting else None
        passes = 0 if tile else passes + 1
        side = int(tile not in BEARING[ends[0]])
    held = {other: pips(hands[other]) - (not hands[other]) for other in game.playing}
    own = held.pop(me)
    won = (own < min(held.values())) - (own > min(held.values()))
    # Pips decide a match to a target; in one round they only order the losers.
    return won + (sum(held.values()) / len(held) - own) / (15 if game.options.target else 100)


BOT = graded(rule_of_thumb, search)
