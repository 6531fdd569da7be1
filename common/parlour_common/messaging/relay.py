"""Publishes a service's outbox, and its confirmations of what it has received."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, Protocol

from prometheus_client import Gauge

from parlour_common import tracing
from parlour_common.background import Routine
from parlour_common.errors import Unavailable
from parlour_common.logs import log
from parlour_common.messaging.outbox import Outbox
from parlour_common.messaging.traces import message_span, traceparent_in
from parlour_common.times import now_ms

# Each message is its id, the id of the request that caused it, and its body as JSON.
Batch = Sequence[Sequence[str]]

_LANE = ["service", "receiver"]
AGE = Gauge("parlour_outbox_age_seconds", "Age of the oldest unconfirmed message", _LANE)
WAITING = Gauge("parlour_outbox_messages", "Messages not yet confirmed", _LANE)
PARKED = Gauge("parlour_outbox_parked", "Messages set aside after repeated failures", _LANE)


class Publisher(Protocol):
    async def publish(self, receiver: str, task: str, *arguments: Any) -> None:
        """Asks the service `receiver` to run a task, or raises `Unavailable`. It may be lost."""


class Relay:
    def __init__(
        self, service: str, outbox: Outbox, receivers: Sequence[str], publisher: Publisher
    ) -> None:
        self.service = service
        self._outbox = outbox
        self._receivers = receivers
        self._publisher = publisher
        self._confirmations: list[tuple[str, list[str], list[str]]] = []
        self._sending = Routine(f"{service} relay", self.send_due, 0.5)
        self.wake = self._sending.wake

    def start(self) -> None:
        self._outbox.start()
        self._sending.start()
        Routine(f"{self.service} backlog", self._measure, 2).start()

    async def send_due(self) -> None:
        # A confirmation that is lost only causes a resend.
        confirmations, self._confirmations = self._confirmations, []
        for sender, handled, failed in confirmations:
            await self._publisher.publish(sender, "outbox.confirm", handled, failed)
        for receiver in self._receivers:
            for topic, rows in groupby(await self._outbox.claim(receiver), lambda row: row.topic):
                batch = [(row.id, row.request_id, row.body) for row in rows]
                spans = [
                    message_span(True, topic, id, traceparent_in(body)) for id, _, body in batch
                ]
                with tracing.together(f"send {topic}", spans):
                    await self._publisher.publish(receiver, topic, self.service, batch)

    def confirm(self, sender: str, handled: list[str], failed: list[str]) -> None:
        """Soon tells `sender` what became of its messages."""
        self._confirmations.append((sender, handled, failed))
        self.wake()

    async def settle(self, handled: list[str], failed: list[str]) -> None:
        """Takes a receiver's word on this service's messages."""
        try:
            await self._outbox.settle(handled, failed)
        except Unavailable as error:
            log.warning("confirmation dropped", cause=str(error))
        self.wake()

    async def _measure(self) -> None:
        for receiver in self._receivers:
            backlog = await self._outbox.backlog(receiver)
            lane = (self.service, receiver)
            AGE.labels(*lane).set((now_ms() - backlog.oldest) / 1000 if backlog.total else 0)
            WAITING.labels(*lane).set(backlog.total)
            PARKED.labels(*lane).set(backlog.parked)
