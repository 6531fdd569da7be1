"""Compares a player's scores and items with their matches and requests."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from drill.match_checks import differences
from drill.memory import Account, Entry, Match

Rows = list[dict[str, Any]]


def _outcome(player: str, match: Match) -> str:
    seat = [one["player"]["id"] for one in match["seats"]].index(player)
    ranks = match["result"]["ranks"]
    return "lost" if ranks[seat] > 1 else "won" if ranks.count(1) == 1 else "drawn"


def check_stats(player: str, results: list[Match], stats: Rows) -> Iterator[str]:
    """`results` are the player's finished ranked matches."""
    standing = [match for match in results if not match["void_reason"]]
    due = [
        (one["league"], column) for one in standing for column in ("played", _outcome(player, one))
    ]
    columns = ("played", "won", "drawn", "lost")
    counted = [(row["league"], one) for row in stats for one in columns for _ in range(row[one])]
    if wrong := differences(counted, due):
        yield f"{player}, in the stats, {wrong}"


def check_ratings(player: str, results: list[Match], changes: Rows, stats: Rows) -> Iterator[str]:
    """`changes` are newest first."""
    rated = [(one["match_id"], one["voided"]) for one in changes]
    # A void that reaches scoring before its result leaves nothing to take back.
    seen = {match for match, _ in rated}
    due = [(one["id"], False) for one in results if not one["void_reason"] or one["id"] in seen]
    due += [(one["id"], True) for one in results if one["void_reason"] and one["id"] in seen]
    if wrong := differences(rated, due):
        yield f"{player}, of rating changes, {wrong}"
    for row in stats:
        steps = [one for one in changes if one["league"] == row["league"]]
        chain = pairwise([{"before": row["rating"]}, *steps])
        if any(later["before"] != earlier["after"] for later, earlier in chain):
            yield f"The rating of {player} in {row['league']} does not follow from its changes"


def check_ledger(
    player: str, expected: list[Entry], held: dict[str, int], ledger: Rows
) -> Iterator[str]:
    """`ledger` is newest first."""
    booked = [Entry(*(entry[name] for name in Entry._fields)) for entry in ledger]
    if wrong := differences(booked, expected):
        yield f"The ledger of {player} {wrong}"
    balances: Counter[str] = Counter()
    for entry in reversed(ledger):
        balances[entry["item"]] += entry["change"]
        if not 0 <= balances[entry["item"]] == entry["balance"]:
            yield f"The ledger of {player} does not add up at {entry['id']}"
            return
    if balances != Counter(held):
        yield f"{player} holds {held}, and booked {dict(balances)}"


def check_standing(player: str, account: Account, refusal: str | None) -> Iterator[str]:
    """`refusal` is the code with which the player's token is now refused."""
    due = "unauthenticated" if account.erased else "banned" if account.banned else None
    if refusal != due:
        yield f"{player} should be {due or 'let in'}, and is {refusal or 'let in'}"


def check_friends(player: str, expected: set[str], rows: Rows) -> Iterator[str]:
    listed = [(row["player"]["id"], row["status"]) for row in rows]
    if wrong := differences(listed, [(other, "friend") for other in expected]):
        yield f"{player}, of friends, {wrong}"
