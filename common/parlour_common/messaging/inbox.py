"""Takes in a batch of another service's messages, and reports what became of each."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Literal, TypeVar

from google.protobuf import json_format
from google.protobuf.message import Message
from prometheus_client import Counter, Histogram

from parlour_common import tracing
from parlour_common.database import Database, Tx
from parlour_common.errors import Unavailable
from parlour_common.logs import log, request_id
from parlour_common.messaging.outbox import topic_of
from parlour_common.messaging.relay import Batch, Relay
from parlour_common.messaging.traces import message_span, traceparent_in
from parlour_common.metrics import SECONDS

M = TypeVar("M", bound=Message)
Handler = Callable[[M], Awaitable[object]]
Outcome = Literal["handled", "failed", "postponed"]

TASKS = Counter("parlour_tasks", "Messages handled", ["service", "topic", "outcome"])
TASK_SECONDS = Histogram(
    "parlour_task_seconds", "Time to handle a message", ["service", "topic"], buckets=SECONDS
)

_AT_ONCE = 8


@dataclass(frozen=True)
class Received(Generic[M]):
    id: str
    request_id: str
    message: M
    traceparent: str = ""


Group = Sequence[Received[M]]


class Inbox:
    """Delivery is at least once and in any order, so every handler must be idempotent."""

    def __init__(self, database: Database, relay: Relay) -> None:
        self._database = database
        self._relay = relay

    async def handle(self, sender: str, batch: Batch, kind: type[M], handler: Handler[M]) -> None:
        delivery = _Delivery(self._relay, sender, kind, lambda group: handler(group[0].message))
        await delivery.handle([[one] for one in delivery.read(batch)])

    async def write(
        self, sender: str, batch: Batch, kind: type[M], work: Callable[[Tx, M], object]
    ) -> None:
        """`handle`, for a handler that is one transaction."""
        await self.handle(
            sender, batch, kind, lambda message: self._database.write(lambda tx: work(tx, message))
        )

    async def write_groups(
        self,
        sender: str,
        batch: Batch,
        kind: type[M],
        key: Callable[[M], Hashable],
        work: Callable[[Tx, Group[M]], object],
    ) -> None:
        """`write`, with one transaction for all the messages that share a key, in their order.

        A group that fails is tried again in halves, so that a bad message fails alone.
        """
        delivery = _Delivery(
            self._relay,
            sender,
            kind,
            lambda group: self._database.write(lambda tx: work(tx, group)),
        )
        groups = defaultdict(list)
        for one in delivery.read(batch):
            groups[key(one.message)].append(one)
        await delivery.handle(list(groups.values()))


class _Delivery(Generic[M]):
    """One batch, and what has become of its messages."""

    def __init__(
        self,
        relay: Relay,
        sender: str,
        kind: type[M],
        handler: Callable[[Group[M]], Awaitable[object]],
    ) -> None:
        self._relay = relay
        self._sender = sender
        self._kind = kind
        self._topic = topic_of(kind)
        self._handler = handler
        self._ids: dict[Outcome, list[str]] = {"handled": [], "failed": [], "postponed": []}

    def read(self, batch: Batch) -> list[Received[M]]:
        """The messages that can be read. The rest have failed."""
        readable = []
        for message_id, request, body in batch:
            began = time.perf_counter()
            one = Received(message_id, request, self._kind(), traceparent_in(body))
            try:
                json_format.Parse(body, one.message, ignore_unknown_fields=True)
            except json_format.ParseError as error:
                self._record([one], began, error)
            else:
                readable.append(one)
        return readable

    async def handle(self, groups: Sequence[Group[M]]) -> None:
        for first in range(0, len(groups), _AT_ONCE):
            await asyncio.gather(*map(self._attempt, groups[first : first + _AT_ONCE]))
            if self._ids["postponed"]:
                break
        self._relay.confirm(self._sender, self._ids["handled"], self._ids["failed"])

    async def _attempt(self, group: Group[M]) -> None:
        request_id.set(group[0].request_id)
        began, failure = time.perf_counter(), None
        spans = [message_span(False, self._topic, one.id, one.traceparent) for one in group]
        # What a message causes goes under its own span, wherever the batch's is.
        traced = [replace(one, traceparent=spans[n].traceparent) for n, one in enumerate(group)]
        try:
            await self._run(traced, spans)
        except Exception as error:
            failure = error
        if failure is None or isinstance(failure, Unavailable) or len(group) == 1:
            self._record(traced, began, failure)
            return
        log.warning("messages split", topic=self._topic, count=len(group), cause=repr(failure))
        middle = len(group) // 2
        await self._attempt(group[:middle])
        if not self._ids["postponed"]:
            await self._attempt(group[middle:])

    async def _run(self, group: Group[M], spans: Sequence[tracing.Span]) -> None:
        with tracing.together(f"process {self._topic}", spans):
            try:
                await self._handler(group)
            except Exception as error:
                for span in spans:
                    span.fail(type(error).__name__)
                raise

    def _record(self, group: Group[M], began: float, failure: Exception | None) -> None:
        seconds, topic = time.perf_counter() - began, self._topic
        outcome: Outcome
        for one in group:
            request_id.set(one.request_id)
            tracing.resume(one.traceparent)
            if failure is None:
                outcome = "handled"
                log.info("message handled", topic=topic, message=one.id)
            elif isinstance(failure, Unavailable):
                outcome = "postponed"
                log.warning("message postponed", topic=topic, message=one.id, cause=str(failure))
            else:
                outcome = "failed"
                log.error("message failed", topic=topic, message=one.id, exc_info=failure)
            self._ids[outcome].append(one.id)
            TASKS.labels(self._relay.service, topic, outcome).inc()
            TASK_SECONDS.labels(self._relay.service, topic).observe(seconds)
