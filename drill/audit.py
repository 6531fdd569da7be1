"""Compares what the platform holds with what it acknowledged. Each check yields what is wrong."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec

from drill.client import Client
from drill.memory import Memory
from parlour_rules.verify import Differs, verify


def check_matches(acknowledged: set[str], stored: set[str]) -> Iterator[str]:
    yield from (f"{match} was acknowledged, and is gone" for match in acknowledged - stored)
    yield from (f"{match} exists, and nobody asked for it" for match in stored - acknowledged)


def check_record(record: dict[str, Any], acknowledged: list[tuple[int, Any]]) -> Iterator[str]:
    match = record["match_id"]
    moves = [one for one in record["moves"] if one["by"] == "player" and one["seat"] is not None]
    if [(one["seat"], one["move"]) for one in moves] != acknowledged:
        yield f"{match} holds {len(moves)} moves that are not the {len(acknowledged)} acknowledged"
    try:
        verify(msgspec.json.encode(record))
    except Differs as difference:
        yield f"{match} does not replay: {difference}"


def check_stream(match: str, versions: list[int], last: int) -> Iterator[str]:
    if versions != list(range(1, last + 1)):
        yield f"{match} reached version {last}, and its stream sent {versions}"


def check_scores(player: str, finished: list[str], rated: list[str], played: int) -> Iterator[str]:
    times = Counter(rated)
    for match in {*finished, *rated}:
        if times[match] != finished.count(match):
            yield f"{match} was rated {times[match]} times for {player}"
    if played != len(finished):
        yield f"{player} finished {len(finished)} matches, and the stats count {played}"


def check_ledger(
    player: str, expected: Counter[str], held: dict[str, int], ledger: list[dict[str, Any]]
) -> Iterator[str]:
    """`ledger` is newest first."""
    balances: Counter[str] = Counter()
    for entry in reversed(ledger):
        balances[entry["item"]] += entry["change"]
        if balances[entry["item"]] != entry["balance"]:
            yield f"The ledger of {player} does not add up at {entry['id']}"
            return
    if not expected == balances == Counter(held):
        yield f"{player} should hold {dict(expected)}, holds {held}, and booked {dict(balances)}"


async def audit(client: Client, key: str, memory: Memory) -> list[str]:
    versions = {one["id"]: one["version"] for one in await client.every(key, "/v1/matches")}
    wrong = list(check_matches(set(memory.moves), set(versions)))
    for match in memory.moves.keys() & versions.keys():
        record = await client.get(key, f"/v1/matches/{match}/record")
        wrong += check_record(record, memory.moves[match])
        if match in memory.streamed:
            wrong += check_stream(match, memory.streamed[match], versions[match])
    for player, token in memory.tokens.items():
        rated = [one["match_id"] for one in await client.every(token, "/v1/players/me/ratings")]
        stats = await client.get(token, "/v1/players/me/stats")
        played = sum(row["played"] for row in stats["data"])
        wrong += check_scores(player, memory.ranked[player], rated, played)
        held = (await client.get(token, "/v1/me/inventory"))["items"]
        ledger = await client.every(token, "/v1/me/ledger")
        wrong += check_ledger(player, memory.items[player], held, ledger)
    return wrong
