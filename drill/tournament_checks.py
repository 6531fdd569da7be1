"""Compares a stored tournament with what was shown of it, and with its matches."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from drill.match_checks import differences
from drill.memory import Held, Match

Rows = list[dict[str, Any]]


def check_tournaments(acknowledged: set[str], stored: set[str]) -> Iterator[str]:
    if wrong := differences(list(stored), list(acknowledged)):
        yield f"The list of tournaments {wrong}"


def check_outcome(its: dict[str, Any], standings: Rows, held: Held) -> Iterator[str]:
    if its["status"] != "finished":
        yield f"{its['id']} did not finish, and is {its['status']}"
    if wrong := differences([row["player"]["id"] for row in standings], held.entrants):
        yield f"{its['id']}, of entrants, {wrong}"
    if standings != held.standings:
        yield f"The standings of {its['id']} have changed since it finished"


def check_games(its: dict[str, Any], pairings: Rows, matches: list[Match]) -> Iterator[str]:
    """`matches` are those that name the tournament."""
    games = [
        (match, table["round"], frozenset(table["players"]))
        for table in pairings
        for match in table["match_ids"]
    ]
    made = [(one["id"], one["tournament"]["round"], frozenset(_players(one))) for one in matches]
    if wrong := differences(made, games):
        yield f"{its['id']}, of matches for its games, {wrong}"
        return
    by_id = {match["id"]: match for match in matches}
    for table in pairings:
        # In an arena, a game that outlasts it gives no points.
        late = its["format"] == "arena" and not any(table["points"])
        won = _points([by_id[id] for id in table["match_ids"]])
        points = zip(table["players"], table["points"], strict=True)
        shown = {player: one for player, one in points if one}
        if not (table["bye"] or late) and shown != won:
            yield f"{its['id']} counts {table['match_ids']} as {shown}, not {dict(won)}"


def _players(match: Match) -> list[str]:
    return [seat["player"]["id"] for seat in match["seats"]]


def _points(duels: list[Match]) -> dict[str, float]:
    won: dict[str, float] = defaultdict(float)
    for match in duels:
        ranks = match["result"]["ranks"] if match["result"] else []
        for player, rank in zip(_players(match), ranks, strict=False):
            if rank == 1:
                won[player] += 1 / ranks.count(1)
    return won
