"""Queues a delivery for each webhook that wants an event, in the transaction of its cause."""

from collections.abc import Container, Sequence
from time import monotonic

from sqlalchemy import select

from parlour_common import tracing
from parlour_common.database import Row, Tx, among, insert_given
from parlour_common.database.pruning import Pruner
from parlour_common.ids import new_id
from parlour_common.times import DAY_MS, now_ms
from parlour_common.wakeups import Wakeups
from parlour_gateway.base.row_cache import FORGET
from parlour_gateway.base.shapes import to_json
from parlour_gateway.features.events.kinds import YOUR_TURN, AppEvent
from parlour_gateway.features.webhooks.tables import deliveries, webhooks

TO_DELIVER = "deliver"
PRUNER = Pruner(deliveries, deliveries.c.created_at, 7 * DAY_MS)
_FRESH_S = 0.9

_w = webhooks.c
_OF_APPS = (
    select(_w.id, _w.app_id, _w.events, _w.only_if_away)
    .where(among(_w.app_id, "apps"))
    .order_by(_w.id)
)
_ADD = insert_given(deliveries).on_conflict_do_nothing()


class Deliveries:
    def __init__(self, wakeups: Wakeups) -> None:
        self._wakeups = wakeups
        # Apps' webhooks are remembered for a second at most, which spares most commits a query.
        self._known: dict[str, list[Row]] = {}
        self._until = 0.0
        wakeups.listen(FORGET, self._forget)

    def _forget(self, key: str) -> None:
        self._until = 0

    def webhooks_of(self, tx: Tx, app_ids: Sequence[str]) -> list[Row]:
        if (now := monotonic()) >= self._until:
            # A new dictionary, so that a query now under way cannot put old rows back.
            self._known, self._until = {}, now + _FRESH_S
        known, apps = self._known, dict.fromkeys(app_ids)
        if missing := [app_id for app_id in apps if app_id not in known]:
            rows = tx.all(_OF_APPS, apps=missing)
            known |= {app_id: [row for row in rows if row.app_id == app_id] for app_id in missing}
        return [hook for app_id in apps for hook in known[app_id]]

    def add(self, tx: Tx, events: Sequence[AppEvent], for_the_away: Container[str]) -> None:
        """`for_the_away` has the ids of the turns that a webhook with `only_if_away` gets."""
        hooks = self.webhooks_of(tx, [event.app_id for event in events])
        wanted = [
            (hook, event)
            for hook in hooks
            for event in events
            if event.app_id == hook.app_id and event.type in hook.events.split()
            if not (hook.only_if_away and event.type == YOUR_TURN) or event.id in for_the_away
        ]
        now = now_ms()
        for hook, event in wanted:
            cause = tracing.traceparent() if event.traceparent is None else event.traceparent
            tx.defer(
                _ADD,
                id=new_id("delivery"),
                webhook_id=hook.id,
                event_id=event.id,
                type=event.type,
                data=to_json(event.data),
                created_at=now,
                due_at=now,
                status="pending",
                attempts=0,
                attempted_at=None,
                response_status=None,
                error=None,
                traceparent=cause or None,
            )
        if wanted:
            tx.after_commit.append(self.hurry)

    def hurry(self) -> None:
        self._wakeups.send(TO_DELIVER)
