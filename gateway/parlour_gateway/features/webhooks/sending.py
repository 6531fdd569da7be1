"""Sends the deliveries that are due, and tries again for a day."""

import asyncio
from collections import Counter
from functools import cached_property
from typing import TYPE_CHECKING

import prometheus_client
from sqlalchemy import BigInteger, Text, exists, select, update

from parlour_common.background import Routine, spawn
from parlour_common.database import Database, Row, Tx, claims, given, param, set_back
from parlour_common.metrics import from_zero
from parlour_common.times import DAY_MS, NEVER, now_ms
from parlour_common.tls import check_authorities
from parlour_common.wakeups import Wakeups
from parlour_gateway.access.players import Players
from parlour_gateway.base.old_secrets import in_force
from parlour_gateway.base.shapes import to_json
from parlour_gateway.features.events.bodies import as_sent
from parlour_gateway.features.events.kinds import YOUR_TURN
from parlour_gateway.features.overview import counts
from parlour_gateway.features.webhooks.deliveries import TO_DELIVER
from parlour_gateway.features.webhooks.destinations import Destinations
from parlour_gateway.features.webhooks.notices import Wording
from parlour_gateway.features.webhooks.tables import deliveries, webhooks
from parlour_gateway.features.webhooks.traces import note_answer, traced

if TYPE_CHECKING:
    from parlour_gateway.features.webhooks.posting import Poster

ATTEMPTS = prometheus_client.Counter(
    "parlour_webhook_attempts", "Webhook requests: delivered, retrying or failed", ["outcome"]
)

# The wait after each failure. They come to just over a day.
BACK_OFF_S = (2, 5, 30, 120, 600, 1800, 3600, 7200, 14_400, 28_800, 30_600)
# Each webhook has lanes of its own, so that a slow one delays no other.
_LANES = 8
_LEASE_MS = 20_000
_GATHER_S = 0.04

_d = deliveries.c
_WAITING = select(webhooks).where(
    exists().where(_d.webhook_id == webhooks.c.id, _d.due_at <= param("now"))
)
_DUE = (
    select(_d.id)
    .where(_d.webhook_id == param("hook"), _d.due_at <= param("now"))
    .order_by(_d.due_at)
)
_CLAIM = claims.claim(deliveries, _DUE, "room").values(due_at=param("lease")).returning(deliveries)
_MEND = (
    update(deliveries)
    .where(set_back.in_the_future(_d.created_at), _d.status == "pending")
    .values(created_at=set_back.NOW, due_at=set_back.NOW)
)
_RESULTS = ("due_at", "status", "attempts", "attempted_at", "response_status", "error")
_outcome = given(id=Text, lease=BigInteger, **{name: _d[name].type for name in _RESULTS}).c
_SETTLE = (
    update(deliveries)
    .where(_d.id == _outcome.id, _d.due_at == _outcome.lease)
    .values({name: _outcome[name] for name in _RESULTS})
)


class WebhookSender:
    def __init__(
        self,
        database: Database,
        wakeups: Wakeups,
        players: Players,
        destinations: Destinations,
        wording: Wording,
        authorities: str,
    ) -> None:
        self._wording = wording
        check_authorities(authorities, "PARLOUR_WEBHOOK_TLS_CA")
        self._authorities = authorities
        self._database = database
        self._players = players
        self._destinations = destinations
        self._busy: Counter[str] = Counter()
        # Of attempts that have ended, to be stored with the next claim.
        self._outcomes: list[dict[str, object]] = []
        self._tally: list[counts.Count] = []
        self._claiming = Routine("claim deliveries", self._claim, 0.5)
        wakeups.listen(TO_DELIVER, lambda _: self._claiming.wake())
        from_zero(ATTEMPTS, ["delivered", "retrying", "failed"])

    def start(self) -> None:
        self._claiming.start()
        set_back.keep_mending(self._database, _MEND)

    @cached_property
    def _poster(self) -> "Poster":
        # Imported here, since httpx is slow to load and many installations have no webhook.
        from parlour_gateway.features.webhooks.posting import Poster

        return Poster(self._destinations, self._authorities)

    async def _claim(self) -> None:
        now = now_ms()
        waiting = await self._database.all(_WAITING, now=now)
        rooms = [(hook, room) for hook in waiting if (room := _LANES - self._busy[hook.id])]

        outcomes, self._outcomes = self._outcomes, []
        tally, self._tally = self._tally, []

        def claim(tx: Tx) -> list[tuple[Row, Row]]:
            tx.each(_SETTLE, outcomes)
            counts.add(tx, tally)
            return [
                (hook, delivery)
                for hook, room in rooms
                for delivery in tx.all(
                    _CLAIM, hook=hook.id, now=now, room=room, lease=now + _LEASE_MS
                )
            ]

        claimed = await self._database.write(claim) if rooms or outcomes else []
        for hook, delivery in claimed:
            self._busy[hook.id] += 1
            spawn("deliver webhook", traced(delivery, self._deliver(hook, delivery)))
        if claimed and _LANES not in self._busy.values():
            # Nothing is behind, so more can gather to share the next commit.
            await asyncio.sleep(_GATHER_S)

    async def _deliver(self, hook: Row, delivery: Row) -> None:
        try:
            (event,) = await as_sent(self._players, hook.app_id, [(delivery.event_id, delivery)])
            if event.type == YOUR_TURN:
                await self._wording.add_to(event.data)
            old = in_force(hook.old_secrets)
            outcome = await self._poster.post(hook.url, hook.secret, event.id, to_json(event), old)
            note_answer(outcome.status, outcome.error is None)
            now = now_ms()
            if outcome.error is None:
                status, due_at = "delivered", NEVER
            elif delivery.attempts < len(BACK_OFF_S):
                status, due_at = "pending", now + BACK_OFF_S[delivery.attempts] * 1000
            else:
                status, due_at = "failed", NEVER
            ATTEMPTS.labels("retrying" if status == "pending" else status).inc()
            kind: counts.Kind = "webhook_failures" if outcome.error else "webhook_deliveries"
            self._tally.append(counts.Count(hook.app_id, now // DAY_MS, kind, hook.id))
            results = (due_at, status, delivery.attempts + 1, now, outcome.status, outcome.error)
            settled = dict(zip(_RESULTS, results, strict=True))
            self._outcomes.append(settled | {"id": delivery.id, "lease": delivery.due_at})
        finally:
            self._busy -= Counter([hook.id])
            self._claiming.wake()
