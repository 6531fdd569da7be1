"""What joins the services: gRPC, the broker, wake-ups and webhooks. Each can delay and lose."""

import json
import re
from importlib import import_module

import msgspec

from parlour_common.background import spawn
from parlour_common.wakeups import MISSED, Wakeups
from parlour_gateway.features.webhooks.posting import Outcome
from parlour_rules.catalogue import referee
from parlour_rules.engine import Chance
from parlour_rules.selfplay import random_move, seed_for

# The chance that a note in a storm finds its receiver's connection gone.
_DROPS = 0.03


def snake_case(method):
    return re.sub("(?<=.)(?=[A-Z])", "_", method).lower()


class Channel:
    """Stands for the gateway's `Client` of a service, and calls its servicer in this process."""

    def __init__(self, weather, servicers, name):
        self._weather, self._servicers, self._name = weather, servicers, name
        self.channel = self

    def unary_unary(self, path, **_):
        return snake_case(path.rpartition("/")[2])

    async def ping(self):
        await self._weather.travel(self._name)

    async def call(self, method, request, timeout=None):
        await self._weather.travel(self._name)
        reply = getattr(self._servicers[self._name], method)(request)
        if self._name != "rules":
            reply = await reply
        await self._weather.travel(f"{self._name}'s answer")
        return reply


class Bots:
    """Real bots think against a real clock, so these move at random."""

    def __init__(self, weather):
        self._chance = Chance(seed_for(weather.chance.random()))

    def suggest(self, state, pack_content, seat, level):
        return msgspec.json.encode(random_move(referee.load(state), seat, self._chance)).decode()


class Broker:
    """Runs a service's own Celery tasks, late, twice or never."""

    def __init__(self, weather):
        self._weather = weather
        self.services = {}

    async def publish(self, receiver, task, *arguments):
        await self._weather.travel("publish")
        run = import_module(f"parlour_{receiver}.tasks").app.tasks[task].run
        copies = 0 if self._weather.fails("message") else 1 + self._weather.fails("second copy")
        for _ in range(copies):
            spawn(task, self._deliver(run, self.services[receiver], json.dumps(arguments)))

    async def _deliver(self, run, service, arguments):
        await self._weather.travel()
        await run(service, *json.loads(arguments))


class Notes(Wakeups):
    """As through Redis: a subscription takes effect late, and a connection can drop."""

    def __init__(self, weather, everyone):
        super().__init__()
        self._weather, self._everyone = weather, everyone
        # What others know that this process follows.
        self._subscribed = set()
        self._connected = True
        everyone.append(self)

    def _following_changed(self, subject):
        if subject in self._followed:
            self._weather.loop.call_later(self._weather.moment_s(), self._subscribe, subject)
        else:
            self._subscribed.discard(subject)

    def _subscribe(self, subject):
        if self._connected and subject in self._followed:
            self._subscribed.add(subject)
            self._pass_on(MISSED, subject)

    def _carry(self, channel, note, about):
        for other in self._everyone:
            wanted = channel in other._listeners if about is None else other._subscribed & {*about}
            if other is self or not (wanted and other._connected):
                continue
            if self._weather.stormy and self._weather.chance.random() < _DROPS:
                other.drop()
            elif not self._weather.fails("note"):
                other._pass_on(channel, note)

    def _pass_on(self, channel, note):
        self._weather.loop.call_later(self._weather.delay_s(), self._deliver, channel, note)

    def drop(self):
        self._weather.failures["notes' connection"] += 1
        self._connected, self._subscribed = False, set()
        self._pass_on(MISSED, "")
        self._weather.loop.call_later(self._weather.chance.random(), self._reconnect)

    def _reconnect(self):
        self._connected = True
        for subject in sorted(self._followed):
            self._following_changed(subject)


class Receiver:
    """Stands for the poster of webhooks, and keeps what the app's server would get."""

    def __init__(self, weather):
        self._weather = weather
        self.bodies = {}

    async def post(self, url, secret, event_id, body, old_secrets):
        await self._weather.travel()
        first = event_id not in self.bodies
        self.bodies[event_id] = json.loads(body)
        # Once at most, since the waits after later failures grow to hours.
        failed = first and self._weather.fails("webhook's answer")
        return Outcome(500, "The answer was 500.") if failed else Outcome(204, None)
