"""Queues a delivery for each webhook that wants a happening, in the transaction of its cause."""

from collections.abc import Sequence
from hashlib import sha256

from sqlalchemy import select

from parlour_common.database import Tx, insert, param
from parlour_common.database.pruning import Pruner
from parlour_common.ids import new_id
from parlour_common.news import News
from parlour_common.times import DAY_MS, now_ms
from parlour_gateway.shapes import to_json
from parlour_gateway.webhooks.happenings import Happening
from parlour_gateway.webhooks.tables import deliveries, webhooks

TO_DELIVER = "deliver"
PRUNER = Pruner(deliveries, deliveries.c.created_at, 7 * DAY_MS)

OF_APP = select(webhooks).where(webhooks.c.app_id == param("app")).order_by(webhooks.c.id)
_ADD = insert(deliveries).on_conflict_do_nothing()


class Deliveries:
    def __init__(self, news: News) -> None:
        self._news = news

    def add(self, tx: Tx, app_id: str, happenings: Sequence[Happening]) -> None:
        now = now_ms()
        added = False
        for hook in tx.all(OF_APP, app=app_id) if happenings else ():
            for kind, key, data in happenings:
                if kind in hook.events.split():
                    added = True
                    tx.run(
                        _ADD,
                        id=new_id("delivery"),
                        webhook_id=hook.id,
                        event_id=_event_id(app_id, kind, key),
                        type=kind,
                        data=to_json(data),
                        created_at=now,
                        due_at=now,
                        status="pending",
                        attempts=0,
                        attempted_at=None,
                        response_status=None,
                        error=None,
                    )
        if added:
            tx.after_commit.append(self.hurry)

    def hurry(self) -> None:
        self._news.tell(TO_DELIVER)


def _event_id(*parts: str) -> str:
    return "event_" + sha256(" ".join(parts).encode()).hexdigest()[:30]
