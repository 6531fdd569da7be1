"""The call-break bot calls what it is likely to make, and is glad to see the others fall short."""

from statistics import fmean

from parlour_rules.bots import Mind
from parlour_rules.engine import Seat
from parlour_rules.games.tricks.bidding import Bid, BiddingState
from parlour_rules.games.tricks.call_break import CallBreak, tenths_for
from parlour_rules.games.tricks.playout import Playout
from parlour_rules.games.tricks.trick_bot import likely_tricks, simulated_tricks, trick_bot


def call(game: CallBreak, state: BiddingState, seat: Seat, mind: Mind) -> Bid:
    if mind.level != "hard":
        return Bid(max(1, int(likely_tricks(state.deal.hands[seat]))))
    taken = simulated_tricks(game, state, seat, mind)
    return max(game.calls(state), key=lambda bid: sum(tenths_for(bid.tricks, t) for t in taken))


def judge(game: CallBreak, state: BiddingState, playout: Playout, seat: Seat) -> float:
    gained = list(map(tenths_for, state.made_bids, playout.tricks))
    return gained.pop(seat) - fmean(gained)


BOT = trick_bot(call, judge)
