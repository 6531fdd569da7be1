"""What the trick bots share. A game supplies its calls, and what a finished deal is worth."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from parlour_rules.bots import Bot, Mind
from parlour_rules.engine import Move, Seat
from parlour_rules.games.graded_bot import best_on_average, graded
from parlour_rules.games.tricks.bidding import RANKING
from parlour_rules.games.tricks.duties import allowed
from parlour_rules.games.tricks.playout import Playout
from parlour_rules.games.tricks.trick_game import Play, TrickGame, TrickState

AnyTrickGame = TrickGame[Any, Any, Any]

# The cards that the hard bot may play out for one decision.
CARDS = 6_000


def trick_bot(
    call: Bot,
    judge: Callable[[Any, Any, Playout, Seat], float],
    begin: Callable[[Any, Any], Playout] = Playout,
) -> Bot:
    """Every level calls with care; they differ in how they play the cards."""

    def rule_of_thumb(game: AnyTrickGame, state: TrickState, seat: Seat, mind: Mind) -> Move:
        return Play(begin(game, state).pick())

    def search(game: AnyTrickGame, state: TrickState, seat: Seat, mind: Mind) -> Move:
        def worth(world: TrickState, card: str) -> float:
            playout = begin(game, world)
            playout.play(card)
            return judge(game, world, playout.finish(), seat)

        hand = state.deal.hands[seat]
        cards = list(dict.fromkeys([begin(game, state).pick(), *allowed(hand, game.due(state))]))
        # Setting a playout up costs about as much as eight cards of it.
        trials = CARDS // (4 * len(hand) + 8)
        imagine = partial(game.redeal, state, seat, mind.chance)
        return Play(best_on_average(cards, imagine, worth, trials, mind))

    play = graded(rule_of_thumb, search)

    def bot(game: AnyTrickGame, state: TrickState, seat: Seat, mind: Mind) -> Move:
        return (call if game.calls(state) else play)(game, state, seat, mind)

    return bot


def likely_tricks(hand: Sequence[str]) -> float:
    """The tricks that 13 cards should take with spades as trumps: honours, length and ruffs."""
    suits = {suit: [card[0] for card in hand if card[1] == suit] for suit in RANKING.suit}
    spades = suits.pop("S")
    honours = sum(rank in spades and len(spades) > guards for guards, rank in enumerate("AKQ"))
    long = max(0, len(spades) - 3)
    ruffs = 0.6 * sum(max(0, 2.5 - len(ranks)) for ranks in suits.values())
    tricks = min(
        len(spades), honours + 0.8 * long + min(ruffs, 0.7 * (len(spades) - honours - long))
    )
    for ranks in suits.values():
        tricks += 0.95 * ("A" in ranks) + 0.65 * ("K" in ranks and 2 <= len(ranks) <= 5)
        tricks += 0.25 * ("Q" in ranks and 3 <= len(ranks) <= 4)
    return tricks


def simulated_tricks(
    game: AnyTrickGame, state: TrickState, seat: Seat, mind: Mind, nil: Sequence[Seat] = ()
) -> list[int]:
    """The tricks that `seat` takes in each of many imagined deals; at least one is played."""
    taken: list[int] = []
    while not taken or (len(taken) < CARDS // 80 and not mind.out_of_time()):
        world = game.redeal(state, seat, mind.chance)
        taken.append(Playout(game, world, nil).finish().tricks[seat])
    return taken
