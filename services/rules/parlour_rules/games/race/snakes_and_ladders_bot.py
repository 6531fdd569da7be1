"""The snakes and ladders bot counts the rolls that each token can expect to need."""

from functools import lru_cache

from parlour_rules.games.race.snakes_and_ladders import FINISH, START, Jumps, SnakesAndLadders
from parlour_rules.games.race.tokens import Tokens
from parlour_rules.games.race.tokens_bot import Planner

FACES = range(1, 7)
# A fixed number, since a custom map may put 100 out of reach.
SWEEPS = 30
# With several tokens to choose from, a bad roll can usually be given to another one.
CHOICE = 0.5


@lru_cache(maxsize=16)
def rolls_to_go(jumps: Jumps) -> list[float]:
    """For each square, roughly how many rolls a token there will use up."""
    ends = dict(jumps)
    rolls = [0.0] * (FINISH + 1)
    for _ in range(SWEEPS):
        for square in reversed(range(FINISH)):
            landings = (square + face if square + face <= FINISH else square for face in FACES)
            costs = [1 + rolls[ends.get(landing, landing)] for landing in landings]
            weights = [CHOICE if cost > rolls[square] else 1 for cost in costs]
            rolls[square] = sum(map(float.__mul__, costs, weights)) / sum(weights)
    return rolls


def standings(game: SnakesAndLadders, tokens: Tokens) -> list[float]:
    rolls, ends = rolls_to_go(game.options.jumps), dict(game.options.jumps)
    # The squares that each seat could come to rest on, for each face.
    reach = [
        [{ends.get(at + face, at + face) for at in own} for face in FACES]
        if game.options.capture and seat in game.playing
        else []
        for seat, own in enumerate(tokens)
    ]

    def worth(seat: int, square: int) -> float:
        gained = rolls[START] - rolls[square]
        if square == FINISH:
            return gained
        hits = sum(
            square in face for rival, faces in enumerate(reach) if rival != seat for face in faces
        )
        return gained * (5 / 6) ** hits

    return [sum(worth(seat, square) for square in own) for seat, own in enumerate(tokens)]


BOT = Planner(standings, extra_roll=1)
