"""Made-up people, and how their matches would look to the gateway. Every rate here is assumed."""

import time
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

import msgspec

from parlour_gateway.core.match import Seat, Standing, Stored, Terms
from parlour_gateway.core.rules.outcomes import Result
from parlour_rules.bots import Mind
from parlour_rules.bots.choosing import choose
from parlour_rules.catalogue import referee
from parlour_rules.engine import Chance
from parlour_rules.selfplay import seed_for

# A typical person's median time for a move.
TYPICAL_MS = {
    "tic-tac-toe": 1500,
    "achi": 2500,
    "oware": 4000,
    "draughts": 5000,
    "dominoes": 3000,
    "whot": 2000,
    "2048": 400,
    "solitaire": 1500,
    "bubble-shooter": 1500,
    "blocks": 2000,
    "bead-match": 2000,
    "golf": 4000,
    "trivia": 4000,
    "word-rack": 5000,
    "sudoku": 6000,
    "table-quiz": 6000,
}
_FAST, _FAST_PACE = 0.1, 0.3
# Sigmas of log-normals: between people, and between one person's moves.
_PEOPLE_VARY, _MOVES_VARY = 0.3, 0.7
_BAD_LINES, _STALLS, _STALL_MS = 0.1, 0.05, (1000, 8000)
_ROUND_TRIP_MS = 40
# For each match: on a good line and a bad one; and for most people and for the impatient.
_DROPS, _BAD_DROPS = 0.02, 0.1
_QUITS, _IMPATIENT, _IMPATIENT_QUITS = 0.02, 0.05, 0.2
_EARLY_MOVES = 10
# Of losers, who resign in the last fifth of the game.
_CONCEDES = 0.3
_LONGEST = 600


@dataclass
class Person:
    id: str
    pace: float = 1
    bad_line: bool = False
    drops: float = 0
    quits: float = 0


class Game(NamedTuple):
    movers: list[int]
    ranks: list[int]


def someone(id: str, chance: Random) -> Person:
    pace = chance.lognormvariate(0, _PEOPLE_VARY) * (_FAST_PACE if chance.random() < _FAST else 1)
    bad_line = chance.random() < _BAD_LINES
    quits = _IMPATIENT_QUITS if chance.random() < _IMPATIENT else _QUITS
    return Person(id, pace, bad_line, _BAD_DROPS if bad_line else _DROPS, quits)


@cache
def self_played(game: str) -> list[Game]:
    """By medium bots."""
    facts, games = referee.games[game].facts, []
    # Puzzles' bots are slow.
    samples, think_s = (5, 0.005) if facts.quickest_move_ms else (20, 1)
    for number in range(samples):
        position = referee.start(game, facts.seats.default, "{}", seed_for(number)).position
        chance, movers = Chance(seed_for(f"play {number}")), list[int]()
        while position.result is None and len(movers) < _LONGEST:
            if not position.to_act:
                position = position.play(None, b'{"type":"timeout"}').position
                continue
            movers.append(seat := position.to_act[0])
            move = choose(position, seat, Mind("medium", chance, think_s, clock=time.thread_time))
            position = position.play(seat, msgspec.json.encode(move)).position
        ranks = position.result.ranks if position.result else [1] * facts.seats.default
        games.append(Game(movers, list(ranks)))
    return games


def _thought_ms(game: str, person: Person, chance: Random) -> float:
    return TYPICAL_MS[game] * person.pace * chance.lognormvariate(0, _MOVES_VARY)


def _stall_ms(person: Person, chance: Random) -> float:
    return chance.uniform(*_STALL_MS) if person.bad_line and chance.random() < _STALLS else 0


def thinking_times(game: str, person: Person, chance: Random) -> list[int]:
    """As the gateway sees them. A player goes on during a stall, and those moves come at once."""
    made, arrivals = 0.0, [0.0]
    for _ in range(chance.choice(self_played(game)).movers.count(0)):
        made += _thought_ms(game, person, chance)
        arrivals.append(max(made + _stall_ms(person, chance), arrivals[-1] + _ROUND_TRIP_MS))
    return [round(later - earlier) for earlier, later in pairwise(arrivals)]


def duel(game: str, pair: list[Person], chance: Random) -> Stored | None:
    """None if it is cancelled, as a match is that someone does not come to."""
    movers, ranks = chance.choice(self_played(game))
    # After how many moves each would leave, which seat, and why.
    exits = []
    for seat, person in enumerate(pair):
        if chance.random() < person.drops:
            exits.append((chance.randrange(len(movers)), seat, "timeout"))
        if chance.random() < person.quits:
            exits.append((chance.randrange(min(_EARLY_MOVES, len(movers))), seat, "resigned"))
        if ranks[seat] > 1 and chance.random() < _CONCEDES:
            exits.append((chance.randrange(len(movers) * 4 // 5, len(movers)), seat, "resigned"))
    moves, leaver, reason = min(exits, default=(len(movers), None, "played"))
    if reason == "timeout" and leaver not in movers[:moves]:
        return None
    lasted_ms = sum(
        _thought_ms(game, pair[seat], chance) + _stall_ms(pair[seat], chance) + _ROUND_TRIP_MS
        for seat in movers[:moves]
    )
    if reason == "timeout":
        lasted_ms += 1000 * referee.games[game].facts.ranked_move_s
    return ended(game, pair, Game(movers[:moves], ranks), round(lasted_ms), leaver, reason)


def ended(
    game: str, pair: list[Person], played: Game, lasted_ms: int, leaver: int | None, reason: str
) -> Stored:
    # Version 1 is the start.
    moved = {seat: version for version, seat in enumerate(played.movers, 2)}
    ranks = played.ranks if leaver is None else [1 + (seat == leaver) for seat in range(2)]
    standing = Standing(
        status="finished",
        seats=tuple(
            Seat(one.id, status="left" if seat == leaver else "joined")
            for seat, one in enumerate(pair)
        ),
        moved=(moved.get(0, 0), moved.get(1, 0)),
        result=Result(ranks, [None, None], reason),
        started_at=0,
        ended_at=lasted_ms,
    )
    options = msgspec.Raw(b"{}")
    terms = Terms(
        game=game, rules_version=1, own_seed="", options=options, origin="matchmaking", created_at=0
    )
    return Stored(id="", app_id="", terms=terms, version=0, at=lasted_ms, standing=standing)
