"""Relays a service's outbox, and hands what arrives to the service's handlers."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import groupby
from typing import Any, TypeVar

from google.protobuf import json_format
from google.protobuf.message import Message
from prometheus_client import Counter, Gauge, Histogram

from parlour_common.background import Routine
from parlour_common.database import Database, Tx
from parlour_common.errors import Unavailable
from parlour_common.logs import log, request_id
from parlour_common.messaging.broker import Broker
from parlour_common.messaging.outbox import Outbox, topic_of
from parlour_common.metrics import SECONDS
from parlour_common.settings import Settings
from parlour_common.times import now_ms

M = TypeVar("M", bound=Message)

TASKS = Counter("parlour_tasks", "Messages handled", ["service", "topic", "outcome"])
TASK_SECONDS = Histogram(
    "parlour_task_seconds", "Time to handle a message", ["service", "topic"], buckets=SECONDS
)
_LANE = ["service", "receiver"]
AGE = Gauge("parlour_outbox_age_seconds", "Age of the oldest unconfirmed message", _LANE)
WAITING = Gauge("parlour_outbox_messages", "Messages not yet confirmed", _LANE)
PARKED = Gauge("parlour_outbox_parked", "Messages set aside after repeated failures", _LANE)

_CONFIRM = "outbox.confirm"
_AT_ONCE = 8


class Post:
    """Delivery is at least once and in any order, so every handler must be idempotent."""

    def __init__(
        self, settings: Settings, service: str, outbox: Outbox, receivers: Sequence[str]
    ) -> None:
        self._service = service
        self._outbox = outbox
        self._receivers = receivers
        self._broker = Broker(settings, service)
        self._broker.on(_CONFIRM, self._confirmed)
        self._confirmations: list[tuple[str, list[str], list[str]]] = []
        self._relay = Routine(f"{service} relay", self._send, 0.5)
        self.wake = self._relay.wake

    def handle(self, kind: type[M], handler: Callable[[M], Awaitable[object]]) -> None:
        self._broker.on(topic_of(kind), partial(self._receive, kind, handler))

    def write(self, kind: type[M], database: Database, work: Callable[[Tx, M], object]) -> None:
        """`handle`, for a handler that is one transaction."""
        self.handle(kind, lambda message: database.write(lambda tx: work(tx, message)))

    def start(self) -> None:
        self._broker.start()
        self._relay.start()
        Routine(f"{self._service} backlog", self._measure, 2).start()

    @property
    def alive(self) -> bool:
        return self._broker.alive

    async def _send(self) -> None:
        # A confirmation that is lost only causes a resend.
        confirmations, self._confirmations = self._confirmations, []
        for sender, handled, failed in confirmations:
            await self._broker.send(sender, _CONFIRM, handled, failed)
        for receiver in self._receivers:
            for topic, rows in groupby(await self._outbox.claim(receiver), lambda row: row.topic):
                batch = [(row.id, row.request_id, row.body) for row in rows]
                await self._broker.send(receiver, topic, self._service, batch)

    async def _confirmed(self, handled: list[str], failed: list[str]) -> None:
        try:
            await self._outbox.settle(handled, failed)
        except Unavailable as error:
            log.warning("confirmation dropped", cause=str(error))
        self.wake()

    async def _receive(
        self,
        kind: type[Message],
        handler: Callable[[Any], Awaitable[object]],
        sender: str,
        batch: list[list[str]],
    ) -> None:
        ids: dict[str, list[str]] = {"handled": [], "failed": [], "postponed": []}
        for first in range(0, len(batch), _AT_ONCE):
            part = batch[first : first + _AT_ONCE]
            outcomes = await asyncio.gather(*(self._one(kind, handler, *one) for one in part))
            for (message_id, *_), outcome in zip(part, outcomes, strict=True):
                ids[outcome].append(message_id)
            if ids["postponed"]:
                break
        self._confirmations.append((sender, ids["handled"], ids["failed"]))
        self.wake()

    async def _one(
        self,
        kind: type[Message],
        handler: Callable[[Any], Awaitable[object]],
        message_id: str,
        request: str,
        body: str,
    ) -> str:
        request_id.set(request)
        topic = topic_of(kind)
        began = time.perf_counter()
        try:
            await handler(json_format.Parse(body, kind(), ignore_unknown_fields=True))
            outcome = "handled"
            log.info("message handled", topic=topic, message=message_id)
        except Unavailable as error:
            outcome = "postponed"
            log.warning("message postponed", topic=topic, message=message_id, cause=str(error))
        except Exception:
            outcome = "failed"
            log.exception("message failed", topic=topic, message=message_id)
        TASKS.labels(self._service, topic, outcome).inc()
        TASK_SECONDS.labels(self._service, topic).observe(time.perf_counter() - began)
        return outcome

    async def _measure(self) -> None:
        for receiver in self._receivers:
            backlog = await self._outbox.backlog(receiver)
            lane = (self._service, receiver)
            AGE.labels(*lane).set((now_ms() - backlog.oldest) / 1000 if backlog.total else 0)
            WAITING.labels(*lane).set(backlog.total)
            PARKED.labels(*lane).set(backlog.parked)
