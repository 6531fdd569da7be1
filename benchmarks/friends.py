"""The boards and lists of a player with 5,000 friends, among a million. Exits 1 on any miss.

python -m benchmarks.friends [--stack sqlite servers] [--players 1000000]
"""

import argparse
import time
from bisect import bisect_left
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from benchmarks.bulk import Bulk, Series
from benchmarks.tables import STACKS
from benchmarks.targets import judge, report, timed
from tests.support.api import App, Player
from tests.support.running import Platform, eventually

_FRIENDS = 5000
# Too few to fill a page, so that a list of them has to look at every friend.
_ONLINE = 40
_PAGE = 50
_TARGET_S = 0.05
_CALLS = 200
# By query: the period as it is stored, and how many different values it has.
_BOARDS = {"period=week": ("week %", 1999), "metric=wins": ("wins/all", 499)}
_SCATTER = 7919


def _fill(app: App, players: Series) -> None:
    winner, loser = app.players(2)
    app.win(winner, loser)
    eventually(lambda: winner.stats("oware"))
    bulk = Bulk(app.platform)
    bulk.players(players, winner.id)
    for period, values in _BOARDS.values():
        bulk.copy(
            "scoring.entries",
            f"player_id = '{winner.id}' AND period LIKE '{period}'",
            players.total,
            player_id=players.id_sql(),
            place=f"-1 - i * {_SCATTER} % {values}",
        )
    bulk.run()


def _signed_in(app: App, number: int) -> Player:
    who = {"external_id": f"user-{number}", "name": f"Player {number}"}
    return Player(app.platform, app.post("/v1/players", who))


def _top_of(places: dict[str, int]) -> Callable[[Any], bool]:
    order = sorted((place, id) for id, place in places.items())
    top = [(1 + bisect_left(order, (place,)), id, -place) for place, id in order[:_PAGE]]
    return lambda board: (
        top == [(row["rank"], row["player"]["id"], row["value"]) for row in board["data"]]
    )


def _page_of(ids: list[str], online: list[str]) -> Callable[[Any], bool]:
    first = [(id, id in online) for id in ids[:_PAGE]]
    return lambda page: first == [(row["player"]["id"], row["online"]) for row in page["data"]]


def measure(platform: Platform, players: Series) -> bool:
    _fill(app := App(platform), players)
    me, step = _signed_in(app, 0), (players.total - 1) // _FRIENDS
    friends = range(step, step * _FRIENDS + 1, step)
    graph = {"external_ids": [f"user-{number}" for number in friends]}
    began = time.perf_counter()
    pushed = app.call("PUT", f"/v1/players/{me.id}/friends", graph)
    print(f"  pushing {_FRIENDS:,} friends in: {time.perf_counter() - began:.2f} s, with no target")
    assert pushed == {"count": _FRIENDS, "unknown": [], "skipped": []}

    ids, present = list(map(players.id, friends)), friends[:: _FRIENDS // _ONLINE]
    online = list(map(players.id, present))
    calls = {
        "/v1/me/friends?status=friend": _page_of(ids, online),
        "/v1/me/friends?online=true": _page_of(online, online),
    }
    for query, (_, values) in _BOARDS.items():
        places = {players.id(one): -1 - one * _SCATTER % values for one in (0, *friends)}
        calls[f"/v1/leaderboards/oware?among=friends&{query}"] = _top_of(places)
    calls["/v1/leaderboards/oware?among=friends&metric=wins&around=me"] = lambda board: (
        me.id in [row["player"]["id"] for row in board["data"]]
    )
    with ExitStack() as streams:
        for number in present:
            streams.enter_context(_signed_in(app, number).stream("/v1/me/stream"))
        eventually(lambda: len(me.every("/v1/me/friends", online="true")) == _ONLINE)
        assert [row["player"]["id"] for row in me.every("/v1/me/friends", limit=200)] == ids
        met = [
            report(path.split("?")[1], timed(me, f"{path}&limit={_PAGE}", check, _CALLS), _TARGET_S)
            for path, check in calls.items()
        ]
    return all(met)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stack", nargs="+", choices=STACKS, default=STACKS)
    parser.add_argument("--players", type=int, default=1_000_000)
    given = parser.parse_args()
    judge(given.stack, lambda platform: measure(platform, Series("player", given.players)))
