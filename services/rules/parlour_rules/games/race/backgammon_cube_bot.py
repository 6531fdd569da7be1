"""When backgammon's bot doubles and takes, by what each does for its chance in the match."""

from functools import cache
from math import erf, exp, sqrt

from msgspec import Struct

from parlour_rules.games.race.backgammon_board import Board, pips, turned

# A double is offered once the opponent is within this chance of having to drop.
WINDOW = 0.08
# Owning a live cube wins this much more often, since some games are then won by a redouble.
OWNERSHIP = 1.12
# The share of wins that are gammons, while the sides are still in contact.
GAMMONS = 0.22
# With gammons to play for, a game that is this safe is worth more than a dropped double.
TOO_GOOD = 0.93
# Roughly how often a game with a live cube ends for so many points.
WORTHS = {1: 0.4, 2: 0.45, 4: 0.15}
# These turn a lead into a chance. They were fitted to the hard bot's games against itself.
SLOPE, ON_ROLL = 0.5, 4


class Stakes(Struct, frozen=True):
    """A double, as the seat that would offer it sees it."""

    # The points that it, and its opponent, lack for the match.
    needs: int
    other_needs: int
    value: int
    # The share of either side's wins that would be gammons.
    gammons: float

    def after(self, points: int, gammons: float) -> float:
        """The chance in the match after winning so many points, or if negative, losing them."""
        crawford = min(self.needs, self.other_needs) > 1
        plain, gammon = (
            match_chance(self.needs - max(won, 0), self.other_needs + min(won, 0), crawford)
            for won in (points, 2 * points)
        )
        return plain + gammons * (gammon - plain)

    def drop_point(self) -> float:
        """The doubler's chance in the game above which the opponent should drop."""
        won, lost = (self.after(sign * 2 * self.value, self.gammons) for sign in (1, -1))
        needed = (won - self.after(self.value, 0)) / (won - lost)
        return 1 - needed / (OWNERSHIP if self.other_needs > 2 * self.value else 1)

    def worth_doubling(self, chance: float) -> bool:
        if self.other_needs <= self.value:
            # Losing this game loses the match anyway.
            return True
        if self.gammons and chance > TOO_GOOD:
            return False
        gain = self.after(2 * self.value, self.gammons) - self.after(self.value, self.gammons)
        risk = self.after(-self.value, self.gammons) - self.after(-2 * self.value, self.gammons)
        return chance * gain > (1 - chance) * risk and chance >= self.drop_point() - WINDOW


@cache
def match_chance(needs: int, other_needs: int, crawford: bool) -> float:
    """A seat's chance against an equal. With `crawford`, that game is still to come."""
    if min(needs, other_needs) <= 0:
        return float(needs <= 0)
    if min(needs, other_needs) == 1:
        # After the Crawford game, the trailer doubles at once.
        stake = 1 if crawford else 2
        worths, crawford = {stake: 1 - GAMMONS, 2 * stake: GAMMONS}, False
    else:
        worths, crawford = WORTHS, True
    chance = 0.0
    for points, share in worths.items():
        won = match_chance(needs - points, other_needs, crawford)
        lost = match_chance(needs, other_needs - points, crawford)
        chance += share * (won + lost) / 2
    return chance


def race_chance(board: Board) -> float:
    """The chance of the side about to roll, by Kleinman's formula for a race."""
    own, other = (pips(side) + wastage(side) for side in (board, turned(board)))
    return 0.5 + 0.5 * erf((other - own + 4) / (2 * sqrt(own + other - 4)))


def wastage(board: Board) -> int:
    """Pips that are lost in bearing off from the lowest points."""
    return 2 * max(board[1], 0) + max(board[2], 0)


def contact_chance(board: Board, lead: float) -> float:
    """The chance of the side about to roll, which is `lead` pips ahead with position counted."""
    return 1 / (1 + exp(-SLOPE * (lead + ON_ROLL) / sqrt(pips(board) + pips(turned(board)))))
