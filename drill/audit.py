"""Reads back all that an app has stored, and compares it with what the app was told."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import aclosing

from drill import feed_checks, match_checks, player_checks, tournament_checks, webhook_checks
from drill.apps import APP, App
from drill.client import Client, Waits
from drill.feed import FeedReader
from drill.memory import Match
from drill.operations import CARRIED, MIX, is_over
from drill.site import Site
from drill.streams import follow
from drill.transports import Refused
from drill.transports.http import Http

FED = ("feed by HTTP", "feed by gRPC")
_READERS = 8


def check_mix(done: Counter[str]) -> Iterator[str]:
    yield from (f"The drill had no {one}" for one in (*MIX, *CARRIED, *FED) if not done[one])


def check_pauses(done: Counter[str], stored: int) -> Iterator[str]:
    if stored != done["pause"]:
        yield f"{done['pause']} pauses were acknowledged, and {stored} are stored"


def check_replays(site: Site) -> Iterator[str]:
    if (run := site.cluster.command("verify-matches")).returncode:
        yield f"`parlour verify-matches` failed: {(run.stdout + run.stderr)[-2000:]}"


class Audit:
    def __init__(self, app: App, feed: FeedReader) -> None:
        self._app = app
        self._feed = feed
        self._memory = app.memory
        self._erased = {player for player, one in app.memory.players.items() if one.erased}
        self._stored: dict[str, Match] = {}
        self._results: dict[str, list[Match]] = defaultdict(list)
        self._due: list[webhook_checks.Notice] = []
        self.wrong: list[str] = []
        # What was read, and what the platform did with nobody asking.
        self.counts: Counter[str] = Counter()

    async def run(self) -> None:
        async with aclosing(self._client(0)) as client:
            listed = await client.every("/v1/matches")
            held = {one["id"] for one in await client.every("/v1/tournaments")}
        self._stored = {match["id"]: match for match in listed}
        self.wrong += match_checks.check_matches(self._memory.opened, set(self._stored))
        for match in self._memory.matches.keys() - self._stored.keys():
            self.wrong.append(f"{match} was shown, and is not stored")
        await self._each(self._stored, self._match)
        self.wrong += tournament_checks.check_tournaments(set(self._memory.tournaments), held)
        await self._each(held & self._memory.tournaments.keys(), self._tournament)
        await self._each(self._memory.players, self._player)
        due = [notice for notice in self._due if notice[0] in self._app.hooked]
        self.wrong += webhook_checks.check_webhooks(due, self._app.webhooks(), self._erased)
        self.counts["webhooks"] = len(due)
        await self._events()

    async def _events(self) -> None:
        """A new reader gives the feed as it is stored."""
        feed, fresh = self._feed, FeedReader(self._app, Waits())
        await asyncio.gather(feed.catch_up(), fresh.catch_up())
        read, stored = ([event["id"] for event in one.events] for one in (feed, fresh))
        self.wrong += feed_checks.check_reader(read, stored, feed.before_lag)
        self.wrong += feed_checks.check_order(fresh.events)
        due = [notice for notice in self._due if notice[0] != "match.your_turn"]
        self.wrong += webhook_checks.check_webhooks(due, fresh.events, self._erased, "feed")
        self.counts["feed events"] = len(stored)

    def _client(self, gateway: int) -> Client:
        return Client(self._app, Waits(), gateway, (Http,))

    async def _each(
        self, ids: Iterable[str], check: Callable[[Client, str], AsyncIterator[Iterable[str]]]
    ) -> None:
        async def read(gateway: int) -> None:
            async with aclosing(self._client(gateway)) as client:
                for id in unread:
                    async for wrong in check(client, id):
                        self.wrong += wrong

        unread = iter(ids)
        await asyncio.gather(*map(read, range(_READERS)))

    async def _match(self, client: Client, id: str) -> AsyncIterator[Iterable[str]]:
        app, match, history = self._app, self._stored[id], self._memory.matches[id]
        if not is_over(match):
            yield [f"{id} was ended, and is still {match['status']}"]
            return
        record = await client.get(f"/v1/matches/{id}/record")
        versions = [one async for _, one in follow(app, APP, id, "0", [(client.gateway, Http)])]
        yield match_checks.check_record(record, history)
        yield match_checks.check_resignations(record, history, self._erased)
        yield match_checks.check_clock(record, match)
        yield match_checks.check_deeds(versions, history)
        yield match_checks.check_rematches(versions, history, self._stored)
        yield match_checks.check_shown(versions, history)
        yield match_checks.check_stream(id, [one["version"] for one in versions], match["version"])
        if history.streamed is not None:
            last = next(filter(is_over, versions))["version"]
            yield match_checks.check_stream(id, history.streamed, last)
            self.counts["streamed versions"] += len(history.streamed)
        self._due += webhook_checks.due_for(versions)
        if match["league"] and match["result"]:
            self.counts["results"] += 1
            for seat in match["seats"]:
                self._results[seat["player"]["id"]].append(match)
        self.counts["records"] += 1
        self.counts["versions"] += len(versions)
        self.counts["timeout"] += len(match_checks.departures(record, "timeout"))
        self.counts["bot move"] += sum(move["by"] == "bot" for move in record["moves"])

    async def _tournament(self, client: Client, id: str) -> AsyncIterator[Iterable[str]]:
        its = await client.get(path := f"/v1/tournaments/{id}")
        standings = await client.every(f"{path}/standings")
        pairings = await client.every(f"{path}/pairings")
        matches = [
            one for one in self._stored.values() if (one["tournament"] or {}).get("id") == id
        ]
        yield tournament_checks.check_outcome(its, standings, self._memory.tournaments[id])
        yield tournament_checks.check_games(its, pairings, matches)
        self._due += webhook_checks.due_for_tournament(id, pairings)
        self.counts["tournaments"] += 1

    async def _player(self, client: Client, id: str) -> AsyncIterator[Iterable[str]]:
        account, path = self._memory.players[id], f"/v1/players/{id}"
        try:
            await client.get("/v1/me", id)
            refusal = None
        except Refused as refused:
            refusal = refused.code
        yield player_checks.check_standing(id, account, refusal)
        if refusal == "unauthenticated":
            return
        stats = (await client.get(f"{path}/stats"))["data"]
        changes = await client.every(f"{path}/ratings")
        yield player_checks.check_stats(id, self._results[id], stats)
        yield player_checks.check_ratings(id, self._results[id], changes, stats)
        self._due += (webhook_checks.of_rating(id, change) for change in changes)
        if refusal is None:
            held = (await client.get("/v1/me/inventory", id))["items"]
            ledger = await client.every("/v1/me/ledger", id)
            yield player_checks.check_ledger(id, account.ledger, held, ledger)
            friends = await client.every("/v1/me/friends", id)
            yield player_checks.check_friends(id, account.friends, friends)
