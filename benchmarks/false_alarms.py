"""Parlour's automatic reports on simulated honest play, and on simulated cheats.

python -m benchmarks.false_alarms [--players 1000] [--matches 20]

No platform runs, since people's time cannot be hurried: the gateway's own judges are given the
matches. Each report is taken to be dismissed at once, so that the next can be filed.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from random import Random
from statistics import median

from benchmarks.simulated_play import (
    TYPICAL_MS,
    Game,
    Person,
    duel,
    ended,
    self_played,
    someone,
    thinking_times,
)
from parlour_gateway.core.match import Stored
from parlour_gateway.features.moderation import suspicions
from parlour_gateway.features.moderation.reviews import outcome_of
from parlour_gateway.features.moderation.suspicions import Outcome
from parlour_rules.catalogue import referee

_JUDGES = {"short_losses": suspicions.short_losses, "fed_wins": suspicions.fed_wins}
_QUICKEST_MS = {game: referee.games[game].facts.quickest_move_ms for game in TYPICAL_MS}
_BRIEF = {game for game, rules in referee.games.items() if rules.facts.brief}
_CHEATS = 200
_SCRIPT_MS = 50


class Desk:
    """Judges results as `Reviews` does: by each player's latest, since their last such report."""

    def __init__(self) -> None:
        self.results = 0
        self.reports: dict[str, Counter[str]] = {kind: Counter() for kind in _JUDGES}
        self._since: dict[tuple[str, str], list[Outcome]] = defaultdict(list)

    def review(self, match: Stored | None) -> None:
        if not (outcome := match and outcome_of(match, _BRIEF)):
            return
        self.results += 1
        due = {"short_losses": outcome.thrown_by, "fed_wins": outcome.thrown_by and outcome.winners}
        for kind, judge in _JUDGES.items():
            for player in (*outcome.winners, *outcome.losers):
                latest = self._since[kind, player]
                latest[:] = [outcome, *latest][: suspicions.LATEST]
                if player in due[kind] and judge(player, latest):
                    self.reports[kind][player] += 1
                    latest.clear()


def _rates(reports: Counter[str], players: int, matches: int) -> str:
    return f"{1000 * len(reports) / players:.0f} and {1000 * reports.total() / matches:.2f}"


def _soon(caught: Iterable[Iterable[object]]) -> str:
    """Takes, for each cheat, whether they stand reported after each match."""
    firsts = [next((n for n, one in enumerate(its, 1) if one), None) for its in caught]
    found = [one for one in firsts if one]
    return f"{len(found) / len(firsts):.0%}" + (f", by match {median(found):.0f}" if found else "")


def _row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def _head(*cells: str) -> None:
    print()
    _row(*cells)
    _row(*["---"] * len(cells))


def honest_duels(game: str, people: list[Person], matches: int, strangers: bool) -> list[str]:
    desk, chance, order = Desk(), Random(game), list(people)
    for _ in range(matches):
        if strangers:
            chance.shuffle(order)
        for first in range(0, len(order) - 1, 2):
            desk.review(duel(game, chance.sample(order[first : first + 2], 2), chance))
    return [_rates(desk.reports[kind], len(people), desk.results) for kind in _JUDGES]


def _resigning(after: int, game: str, pair: list[Person], chance: Random) -> Stored:
    movers = chance.choice(self_played(game)).movers[:after]
    return ended(game, pair, Game(movers, []), len(movers) * TYPICAL_MS[game], 1, "resigned")


def _scripted(game: str, pair: list[Person], chance: Random) -> Stored:
    movers = chance.choice(self_played(game)).movers
    return ended(game, pair, Game(movers, [1, 2]), len(movers) * _SCRIPT_MS, None, "played")


Throw = Callable[[str, list[Person], Random], Stored]
# How a match is thrown, and what share of the pair's matches are.
_FEEDERS: dict[str, tuple[Throw, float]] = {
    "resigns at once": (partial(_resigning, 0), 1),
    "does so in half of their matches": (partial(_resigning, 0), 0.5),
    f"is a script that loses at {_SCRIPT_MS} ms a move": (_scripted, 1),
    "resigns after 12 moves": (partial(_resigning, 12), 1),
}


def _feeding(game: str, feeder: str, matches: int, chance: Random) -> Iterable[bool]:
    desk, pair = Desk(), [someone(id, chance) for id in ("winner", "feeder")]
    throw, share = _FEEDERS[feeder]
    for _ in range(matches):
        desk.review((throw if chance.random() < share else duel)(game, pair, chance))
        yield "winner" in desk.reports["fed_wins"]


def _too_fast(game: str, person: Person, matches: int, chance: Random) -> Iterable[bool]:
    for _ in range(matches):
        yield bool(
            suspicions.too_fast("", thinking_times(game, person, chance), _QUICKEST_MS[game])
        )


def _length(game: str) -> int:
    return round(median(len(one.movers) for one in self_played(game)))


def measure(players: int, matches: int) -> None:
    chance = Random(0)
    people = [someone(str(number), chance) for number in range(players)]
    duels = [game for game, quickest in _QUICKEST_MS.items() if not quickest]
    print("Simulated. Players reported in 1,000, and reports in 1,000 matches. No target is set.")
    kinds = [f"{who}: `{kind}`" for who in ("strangers", "friends") for kind in _JUDGES]
    _head("game", "moves", *kinds)
    for game in duels:
        rates = (honest_duels(game, people, matches, strangers) for strangers in (True, False))
        _row(game, _length(game), *(rate for both in rates for rate in both))

    _head("caught, with a partner who", *duels)
    for feeder in _FEEDERS:
        caught = (
            [_feeding(game, feeder, matches, chance) for _ in range(_CHEATS)] for game in duels
        )
        _row(feeder, *map(_soon, caught))

    _head("game", "moves", "typical and quickest ms", "`too_fast`", "scripts caught")
    for game in (game for game in TYPICAL_MS if game not in duels):
        reports = Counter({one.id: sum(_too_fast(game, one, matches, chance)) for one in people})
        script = Person("script", pace=_SCRIPT_MS / TYPICAL_MS[game])
        caught = _soon(_too_fast(game, script, matches, chance) for _ in range(_CHEATS))
        paces = f"{TYPICAL_MS[game]:,} and {_QUICKEST_MS[game]}"
        _row(game, _length(game), paces, _rates(+reports, players, players * matches), caught)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--matches", type=int, default=20, help="for each player, in each game")
    given = parser.parse_args()
    measure(given.players, given.matches)
