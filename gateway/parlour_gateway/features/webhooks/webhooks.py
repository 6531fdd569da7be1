"""An app's webhooks, and their logs."""

import asyncio
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Literal, get_args
from urllib.parse import urlsplit

from msgspec import Meta, Raw, Struct, structs
from sqlalchemy import delete, select, text, update

from parlour_common.database import Database, Row, Tx, insert, param
from parlour_common.ids import new_id
from parlour_common.times import NEVER, now_ms, to_datetime
from parlour_gateway.access.apps import Apps
from parlour_gateway.access.audit import Author
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.scopes import Scope
from parlour_gateway.base.problems import conflict, invalid, not_found
from parlour_gateway.base.shapes import Page, Paging, RawObject, Request, matching, time_or_null
from parlour_gateway.features.events.kinds import Kind
from parlour_gateway.features.webhooks import rotation
from parlour_gateway.features.webhooks.deliveries import Deliveries
from parlour_gateway.features.webhooks.destinations import Destinations, Forbidden
from parlour_gateway.features.webhooks.tables import UNDELIVERED, deliveries, webhooks

_MOST_WEBHOOKS = 20

_d = deliveries.c
_ADD = insert(webhooks)
_OF_APP = select(webhooks).where(webhooks.c.app_id == param("app")).order_by(webhooks.c.id)
_ONE = _OF_APP.where(webhooks.c.id == param("hook"))
_REMOVE = delete(webhooks).where(webhooks.c.id == param("hook"))
_its = _d.webhook_id == param("hook")
_LOG = (
    select(deliveries)
    .where(_its, _d.id < param("before"))
    .order_by(_d.id.desc())
    .limit(param("limit"))
)
# In these words, so that the few that are not delivered are found by their index.
_LOGS = {
    None: _LOG,
    "delivered": _LOG.where(_d.status == "delivered"),
    "pending": _LOG.where(text(UNDELIVERED), _d.status == "pending"),
    "failed": _LOG.where(text(UNDELIVERED), _d.status == "failed"),
}
_AGAIN = (
    update(deliveries)
    .where(_its, _d.id == param("delivery"))
    .values(status="pending", due_at=param("now"))
    .returning(deliveries)
)


class NewWebhook(Request):
    url: Annotated[str, matching("[!-~]+", max_length=2000)]
    events: Annotated[
        Annotated[list[Kind], Meta(min_length=1, max_length=20)] | None,
        Meta(description="Left out: all of them."),
    ] = None
    only_if_away: Annotated[
        bool,
        Meta(
            description="Sends `match.your_turn` only to a player with no stream or socket open, "
            "and once for a match until they return or move in it."
        ),
    ] = False


class Webhook(Struct):
    id: str
    url: str
    events: list[str]
    only_if_away: bool
    created_at: datetime


class WebhookWithSecret(Webhook):
    """`secret` checks signatures, as Standard Webhooks says. It is shown only this once."""

    secret: str


class Delivery(Struct, kw_only=True):
    """`status` is `pending`, `delivered` or `failed`. `event_id` is the `id` that was sent."""

    id: str
    event_id: str
    type: str
    data: RawObject
    status: str
    attempts: int
    response_status: int | None
    error: str | None
    created_at: datetime
    attempted_at: datetime | None
    next_attempt_at: datetime | None


class DeliveryFilter(Paging):
    status: Literal["pending", "delivered", "failed"] | None = None


def _webhook(row: Row) -> Webhook:
    return Webhook(
        row.id, row.url, row.events.split(), bool(row.only_if_away), to_datetime(row.created_at)
    )


def _delivery(row: Row) -> Delivery:
    return Delivery(
        id=row.id,
        event_id=row.event_id,
        type=row.type,
        data=Raw(row.data),
        status=row.status,
        attempts=row.attempts,
        response_status=row.response_status,
        error=row.error,
        created_at=to_datetime(row.created_at),
        attempted_at=time_or_null(row.attempted_at),
        next_attempt_at=None if row.due_at == NEVER else to_datetime(row.due_at),
    )


def _check_owned(tx: Tx, app_id: str, webhook_id: str) -> None:
    if not tx.one(_ONE, app=app_id, hook=webhook_id):
        raise not_found("webhook")


class Webhooks:
    def __init__(
        self, database: Database, apps: Apps, queue: Deliveries, destinations: Destinations
    ) -> None:
        self._database = database
        self._apps = apps
        self._queue = queue
        self._destinations = destinations

    async def create(self, caller: Caller, new: NewWebhook) -> WebhookWithSecret:
        try:
            # A name that does not resolve yet is let through; every delivery checks it again.
            with suppress(OSError):
                async with asyncio.timeout(3):
                    await self._destinations.addresses(new.url)
        except Forbidden as refusal:
            raise invalid("url", str(refusal)) from None
        app_id, now = caller.app.id, now_ms()
        events = list(dict.fromkeys(new.events or get_args(Kind)))
        secret = rotation.new_secret()
        hook = WebhookWithSecret(
            new_id("webhook"), new.url, [*events], new.only_if_away, to_datetime(now), secret
        )
        row = structs.asdict(hook) | {"events": " ".join(events), "created_at": now}

        def create(tx: Tx) -> None:
            self._apps.set_hooked(tx, app_id, True)
            if len(tx.all(_OF_APP, app=app_id)) >= _MOST_WEBHOOKS:
                detail = f"An app can have {_MOST_WEBHOOKS} webhooks. Delete one first."
                raise conflict("too_many_webhooks", detail)
            tx.run(_ADD, app_id=app_id, old_secrets=None, **row)
            # The rest of a URL often holds a secret.
            told = {"host": urlsplit(new.url).hostname, "events": events}
            caller.author.record(tx, "webhook.create", hook.id, after=told)
            caller.keep(tx, hook)

        await self._database.write(create)
        return hook

    async def all(self, caller: Caller) -> list[Webhook]:
        found = [_webhook(row) for row in await self._database.all(_OF_APP, app=caller.app.id)]
        if Scope.CONFIGURE not in caller.scopes:
            # The rest of a URL is often a secret.
            for webhook in found:
                parts = urlsplit(webhook.url)
                webhook.url = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
        return found

    async def remove(self, author: Author, webhook_id: str) -> None:
        """Its deliveries are sent no more, and are pruned in their time."""
        app_id = author.app_id

        def remove(tx: Tx) -> None:
            self._apps.set_hooked(tx, app_id, True)
            _check_owned(tx, app_id, webhook_id)
            tx.run(_REMOVE, hook=webhook_id)
            author.record(tx, "webhook.delete", webhook_id)
            self._apps.set_hooked(tx, app_id, bool(tx.all(_OF_APP, app=app_id)))

        await self._database.write(remove)

    async def rotate_secret(
        self, caller: Caller, id: str, overlap_s: int
    ) -> rotation.RotatedSecret:
        return await self._database.write(lambda tx: rotation.rotate(tx, caller, id, overlap_s))

    async def log(self, app_id: str, webhook_id: str, asked: DeliveryFilter) -> Page[Delivery]:
        def read(tx: Tx) -> list[Row]:
            _check_owned(tx, app_id, webhook_id)
            return tx.all(_LOGS[asked.status], hook=webhook_id, **asked.newest_first())

        return asked.page(await self._database.read(read), _delivery)

    async def redeliver(self, caller: Caller, webhook_id: str, delivery_id: str) -> Delivery:
        def again(tx: Tx) -> Delivery:
            _check_owned(tx, caller.app.id, webhook_id)
            row = tx.one(_AGAIN, hook=webhook_id, delivery=delivery_id, now=now_ms())
            if row is None:
                raise not_found("delivery")
            caller.author.record(tx, "webhook.redeliver", delivery_id)
            caller.keep(tx, delivery := _delivery(row))
            tx.after_commit.append(self._queue.hurry)
            return delivery

        return await self._database.write(again)
