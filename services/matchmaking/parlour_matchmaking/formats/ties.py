"""One table's games: whether another is needed, and what they come to for each entrant."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from parlour_matchmaking.formats.model import Entrant, Line, Outcome, Rules

# Beyond `best_of`: to break a tie, and in place of games that were void.
_DECIDERS = _REPLAYS = 2


class Game(Struct, omit_defaults=True):
    match_id: str
    # Entrants, by seat.
    sides: list[str]
    state: Literal["open", "played", "void"] = "open"
    # Of those who turned up.
    ranks: dict[str, int] = {}
    score: float | None = None
    not_made: bool = False

    def points(self, rules: Rules, side: str) -> float:
        """Those who tie share the points of their places."""
        if self.state != "played" or side not in self.ranks:
            return 0
        mine, ranks = self.ranks[side], list(self.ranks.values())
        return rules.win - sum(rank < mine for rank in ranks) - (ranks.count(mine) - 1) / 2

    def missed_by(self, side: str) -> bool:
        return self.state == "played" and side in self.sides and side not in self.ranks


class Pairing(Struct, omit_defaults=True):
    round: int
    table: int
    sides: list[str]
    # None for a bye.
    games: list[Game] = []
    places: int = 1
    third_place: bool = False

    @property
    def open(self) -> bool:
        return any(game.state == "open" for game in self.games)

    def points(self, rules: Rules, side: str) -> float:
        return sum(game.points(rules, side) for game in self.games) if self.games else rules.win


def next_game(rules: Rules, pairing: Pairing, sides: Sequence[Entrant]) -> list[str] | None:
    """Who sits where in a knock-out's next game at this table, if one is needed."""
    if rules.format != "knockout" or rules.solo:
        return None
    leaders = _leaders(rules, pairing, sides)
    if len(leaders) <= pairing.places or len(leaders) < rules.least:
        return None
    played = sum(game.state == "played" for game in pairing.games)
    if played >= rules.best_of + _DECIDERS or len(pairing.games) - played > _REPLAYS:
        return None
    last_in, first_out = (pairing.points(rules, id) for id in leaders[pairing.places - 1 :][:2])
    if last_in - first_out > max(0, rules.best_of - played) * rules.win:
        return None
    seats = [id for id in pairing.sides if id in leaders]
    return seats[played % len(seats) :] + seats[: played % len(seats)]


def _leaders(rules: Rules, pairing: Pairing, sides: Sequence[Entrant]) -> list[str]:
    """Those who could still go through, the best first and then the higher seed."""
    able = [one for one in sides if one.status == "active"]
    able.sort(key=lambda one: (-pairing.points(rules, one.id), one.seed))
    return [one.id for one in able]


def write_cards(rules: Rules, pairing: Pairing, sides: Sequence[Entrant]) -> None:
    """Puts a table that has no game left to play on its entrants' cards."""
    decides = rules.format == "knockout" and not rules.solo
    through = _leaders(rules, pairing, sides)[: pairing.places] if decides else []
    for one in sides:
        one.write(
            Line(
                pairing.round,
                pairing.table,
                _outcome(pairing, one.id),
                pairing.points(rules, one.id),
                opponents=tuple(id for id in pairing.sides if id != one.id),
                moved_first=bool(pairing.games) and pairing.sides[0] == one.id,
                through=one.id in through,
                score=next((game.score for game in pairing.games if game.state == "played"), None),
            )
        )


def _outcome(pairing: Pairing, side: str) -> Outcome:
    played = [game for game in pairing.games if game.state == "played"]
    if not played:
        return "void" if pairing.games else "bye"
    if played[0].missed_by(side):
        return "absent"
    return "forfeit" if len(played[0].ranks) == 1 < len(pairing.sides) else "played"
