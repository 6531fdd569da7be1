"""The spades bot bids its own hand, tries nil with a safe one, and plays for its team's score."""

from statistics import fmean

from parlour_rules.bots import Mind
from parlour_rules.engine import Seat
from parlour_rules.games.tricks.bidding import Bid
from parlour_rules.games.tricks.playout import Playout
from parlour_rules.games.tricks.spades import Spades, State
from parlour_rules.games.tricks.trick_bot import likely_tricks, simulated_tricks, trick_bot

# Half the penalty is charged bag by bag, less the point that each earns, and half when it falls.
BAG_COST = 4
# How often a nil must come off in imagined deals for the hard bot to bid it.
SAFE_NIL = 0.65


def bid(game: Spades, state: State, seat: Seat, mind: Mind) -> Bid:
    tricks = likely_tricks(state.deal.hands[seat])
    partner = state.bids[seat ^ 2]
    if mind.level == "hard":
        if partner != 0 and tricks < 2.5:
            taken = simulated_tricks(game, state, seat, mind, nil=[seat])
            if taken.count(0) >= max(10, SAFE_NIL * len(taken)):
                return Bid(0)
        tricks = fmean([tricks, fmean(simulated_tricks(game, state, seat, mind))])
    elif partner != 0 and tricks < 0.3:
        return Bid(0)
    return Bid(max(1, min(round(tricks - 0.1), 13 - (partner or 0))))


def begin(game: Spades, state: State) -> Playout:
    bids = enumerate(state.bids)
    return Playout(game, state, [seat for seat, bid in bids if bid == 0 == state.deal.tricks[seat]])


def judge(game: Spades, state: State, playout: Playout, seat: Seat) -> float:
    def worth(team: int) -> float:
        tally = game.tally(state, playout.tricks, team)
        return tally.bid + tally.nil + tally.penalty / 2 - BAG_COST * tally.bags

    return worth(seat % 2) - worth(1 - seat % 2)


BOT = trick_bot(bid, judge, begin)
