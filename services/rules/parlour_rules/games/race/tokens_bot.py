"""What the bots of the token races share: plan the whole roll, and judge where it ends."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct

from parlour_rules.bots import Level, Mind
from parlour_rules.engine import Move, Seat
from parlour_rules.games.race.circuit import YARD, Circuit, arms
from parlour_rules.games.race.tokens import State, TokenRace, Tokens

# How often a level moves at random.
BLUNDERS: Mapping[Level, float] = {"easy": 0.85, "medium": 0.35, "hard": 0.0}

# How well each seat stands, in any unit. It takes the game and the tokens.
Standings = Callable[[Any, Tokens], list[float]]


class Planner:
    def __init__(self, standings: Standings, extra_roll: float) -> None:
        self.standings = standings
        # What it is worth to keep the turn, in the unit of `standings`.
        self.extra_roll = extra_roll

    def __call__(self, game: TokenRace[Any, Any], state: State, seat: Seat, mind: Mind) -> Move:
        moves: list[Move] = mind.chance.shuffled(mind.moves(game, state, seat))
        if len(moves) == 1 or mind.chance.fraction() < BLUNDERS[mind.level]:
            return moves[0]
        known: dict[State, float] = {}

        def worth(before: State, move: Move) -> float:
            after, _ = game.apply(before, seat, move, mind.chance)
            if after not in known:
                if after.steps and not mind.out_of_time():
                    known[after] = max(worth(after, more) for more in game.token_moves(after))
                else:
                    known[after] = self.lead(game, after, seat)
            return known[after]

        return max(moves, key=lambda move: worth(state, move))

    def lead(self, game: TokenRace[Any, Any], state: State, seat: Seat) -> float:
        if game.is_won(state):
            return float("inf")
        standings = self.standings(game, state.tokens)
        rivals = [standings[rival] for rival in game.playing if rival != seat]
        # The leading rival matters most, but any of them may yet win.
        threat = (max(rivals) + sum(rivals) / len(rivals)) / 2
        return standings[seat] - threat + self.extra_roll * (state.turn == seat)


class CircuitStandings(Struct, frozen=True):
    """Progress round a circuit in steps, less what each token is likely to lose by capture."""

    board: Circuit
    # The chance that a roll covers each distance.
    odds: Mapping[int, float]
    # What it is worth to be out of the yard, past all danger, and home.
    entered: float
    sheltered: float
    finished: float
    # What a capture gives the captor, beyond the victim's loss.
    bounty: float
    # Whether two tokens together cannot be captured. It takes the game.
    pairs_hold: Callable[[Any], bool]

    def __call__(self, game: TokenRace[Any, Any], tokens: Tokens) -> list[float]:
        return [self.standing(game, tokens, seat) for seat in range(game.seats)]

    def standing(self, game: TokenRace[Any, Any], tokens: Tokens, seat: Seat) -> float:
        board, own = self.board, tokens[seat]
        total = 0.0
        for position in own:
            if position == YARD:
                continue
            worth = self.entered + position
            if position > board.last:
                # A step in the home column gains little, since home takes an exact roll anyway.
                worth = self.entered + board.last + self.sheltered + (position - board.last) / 4
                worth += self.finished * (position == board.home)
            elif not board.is_safe(position) and (
                own.count(position) == 1 or not self.pairs_hold(game)
            ):
                worth -= (worth + self.bounty) * self.danger(tokens, seat, position)
            total += worth
        return total

    def danger(self, tokens: Tokens, seat: Seat, position: int) -> float:
        """The chance that some rival lands on this position of `seat`'s with its next roll."""
        board, starts = self.board, arms(len(tokens))
        escape = 1.0
        for rival, theirs in enumerate(tokens):
            met = (position + (starts[seat] - starts[rival]) * board.squares // 4) % board.squares
            if rival != seat and met <= board.last:
                gaps = {met - behind for behind in theirs if behind != YARD}
                escape *= max(0.0, 1 - sum(self.odds.get(gap, 0.0) for gap in gaps))
        return 1 - escape
