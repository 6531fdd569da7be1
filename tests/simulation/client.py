"""Calls as a careful app does, by any transport, and notes all that it was told."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from itertools import count

from parlour_common.times import now_ms
from tests.simulation.transports.http import Http
from tests.simulation.transports.rpc import Rpc
from tests.simulation.transports.socket import Sockets
from tests.support.match_service import Request

APP = ""
# With no key, a repeat of one of these can rightly be refused for what has happened since.
_OVERTAKEN = ("ban", "befriend", "sign in", "adopt", "drop out")


@dataclass
class Call:
    """One operation, however often it was sent."""

    kind: str
    target: str
    request: Request
    # The first 2xx that a gateway gave, whether or not it arrived, and when.
    acknowledged: dict | None = None
    at: int = 0
    created: bool = False
    # It may have taken effect, and its caller was barred before a repeat could tell.
    in_doubt: bool = False
    # Each final answer, with the transport that gave it.
    answers: list = field(default_factory=list)
    # Of every try, final or not.
    statuses: list = field(default_factory=list)

    @property
    def by(self):
        return self.request.by


@dataclass
class Stream:
    by: str
    # Empty for a player's own stream.
    match_id: str
    versions: dict = field(default_factory=dict)
    last_id: str = ""
    # Of tournaments: each event's type and data.
    news: list = field(default_factory=list)


@dataclass
class Feed:
    events: list = field(default_factory=list)
    cursor: str = ""


class Client:
    def __init__(self, world):
        self._weather, self._chance = world.weather, world.weather.chance
        self._keys = count()
        # By player's id, and `APP`.
        self.credentials = {}
        self._http, self._rpc = Http(world, self.credentials), Rpc(world)
        self._transports = [self._http, Sockets(world, self.credentials), self._rpc]
        self.calls, self.streams, self.feeds, self.wrong = [], [], [], []
        # Every match that any answer or stream showed, and the newest of each.
        self.shown, self.newest = [], {}
        # By match, when its seed was first shown.
        self.revealed = {}
        # What each transport carried.
        self.carried = Counter()

    async def call(self, kind, by, line, body=None, target="", keyed=True, **query):
        """Sends it until it has a final answer, and gives that if it is a 2xx."""
        request = Request(by, line, query, body, str(next(self._keys)) if keyed else None)
        self.calls.append(call := Call(kind, target, request))
        # An impatient caller sends a twin. Nothing but the key keeps a grant from being doubled.
        twins = 0.5 if kind == "grant" else 0.05
        senders = 1 + (keyed and self._weather.stormy and self._chance.random() < twins)
        answers = await asyncio.gather(*(self.repeat(call) for _ in range(senders)))
        return answers[0]

    async def call_again(self):
        """Repeats a settled call that had a key, as a caller that has restarted might."""
        # Not a sign-in, which an erasure rightly forgets.
        keyed = [one for one in self.calls if one.request.key and one.kind != "set up"]
        settled = [one for one in keyed if one.answers]
        kind = self._chance.choice(["move", "grant", "buy", None])
        await self.repeat(self._chance.choice([c for c in settled if c.kind == kind] or settled))

    async def repeat(self, call):
        unsure = False
        while True:
            transport, answer = await self._send(call.request)
            status, body = answer.status, answer.body or {}
            call.statuses.append(status)
            barred = status in (401, 404) or body.get("code") == "banned"
            if status < 300 and call.acknowledged is None:
                call.acknowledged, call.at, call.created = body, now_ms(), status == 201
                self.carried[f"{call.kind} by {transport.name}"] += call.kind == "move"
            if status != 503 and not barred:
                call.answers.append((transport.name, answer))
            if status == 503 and body.get("reason") == "paused":
                call.in_doubt |= unsure
                return None
            if status == 503 or self._weather.fails("answer"):
                unsure = True
                await asyncio.sleep(self._weather.delay_s())
            elif status < 300:
                return body
            elif barred:
                call.in_doubt |= unsure
                return None
            else:
                if call.acknowledged is not None and call.kind not in _OVERTAKEN:
                    self.wrong.append(f"{call.request} was acknowledged, and then refused: {body}")
                return None

    async def get(self, by, path, **query):
        _, (status, body) = await self._send(Request(by, f"GET {path}", query))
        return body if status == 200 else None

    async def _send(self, request):
        transport = self._chance.choice([one for one in self._transports if one.carries(request)])
        answer = await transport.send(request)
        if answer.status == 500:
            self.wrong.append(f"{request.line} was answered 500 by {transport.name}")
        if answer.status in (400, 422) and request.line.startswith("GET"):
            self.wrong.append(f"{request} was answered {answer.body} by {transport.name}")
        if body := answer.body:
            for one in (body, body.get("match") or {}, *body.get("data", ())):
                self._see(one)
        return transport, answer

    def _see(self, match):
        if "fairness" in match:
            self.shown.append(match)
            if match["fairness"]["seed"]:
                self.revealed.setdefault(match["id"], now_ms())
            if match["version"] >= self.newest.get(match["id"], match)["version"]:
                self.newest[match["id"]] = match

    async def listen(self, by, match_id=""):
        """Follows a match from its start, or all of a player's, resuming by any transport."""
        self.streams.append(stream := Stream(by, match_id, last_id="0" if match_id else ""))

        def on_event(event, id, data):
            stream.last_id = id
            if event == "match":
                self.carried[f"stream by {transport.name}"] += 1
                self._see(data)
                stream.versions.setdefault(data["id"], []).append(data["version"])
            elif event.startswith("tournament."):
                stream.news.append((event, data))

        # gRPC has no stream of a player's.
        able = [one for one in self._transports if match_id or one is not self._rpc]
        status = 200
        while status in (200, 503):
            transport = self._chance.choice(able)
            status = await self._for_a_while(
                transport.stream(by, match_id, stream.last_id, on_event)
            )

    async def read_feed(self):
        """From the app's first event, by pages and by `WatchEvents` in turn."""
        self.feeds.append(feed := Feed())

        def on_event(event, cursor):
            self.carried["feed by gRPC"] += 1
            feed.events.append(event)
            feed.cursor = cursor

        async def pages():
            limit = self._chance.choice([2, 50, 50])
            while True:
                after = {"cursor": feed.cursor} if feed.cursor else {}
                if page := await self.get(APP, "/v1/events", wait=5, limit=limit, **after):
                    self.carried["feed by HTTP"] += len(page["data"])
                    feed.events += page["data"]
                    feed.cursor = page["next"]

        while True:
            by_pages = self._chance.random() < 0.4
            await self._for_a_while(pages() if by_pages else self._rpc.feed(feed.cursor, on_event))

    async def _for_a_while(self, listening):
        """In a storm, a listener hangs up at any moment."""
        task = asyncio.create_task(listening)
        while not task.done():
            await asyncio.wait([task], timeout=self._chance.random() * 2)
            if self._weather.stormy and task.cancel():
                await asyncio.wait([task])
                return 200
        await asyncio.sleep(0.05)
        return task.result()
