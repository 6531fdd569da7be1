"""Gives a webhook a new secret, while the old one goes on signing for a time."""

import base64
import secrets
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct
from sqlalchemy import select, update

from parlour_common.database import Tx, param
from parlour_common.settings import DAY_S
from parlour_common.times import now_ms, to_datetime
from parlour_gateway.access.callers import Caller
from parlour_gateway.base.old_secrets import in_force, with_retired
from parlour_gateway.base.problems import conflict, not_found
from parlour_gateway.base.shapes import Request
from parlour_gateway.features.webhooks.tables import webhooks

# Each adds a signature to every delivery, and receivers limit the size of a header.
_MOST_OLD_SECRETS = 10

_w = webhooks.c
_this = (_w.id == param("hook"), _w.app_id == param("app"))
_HOLD = select(_w.secret, _w.old_secrets).where(*_this).with_for_update()
_ROTATE = update(webhooks).where(*_this).values(secret=param("new"), old_secrets=param("old"))


class SecretRotation(Request):
    overlap_s: Annotated[
        int, Meta(ge=0, le=10**8, description="Seconds for which older secrets still sign.")
    ] = DAY_S


class RotatedSecret(Struct):
    """`secret` is shown only this once. No older one signs after `overlap_ends_at`."""

    id: str
    secret: str
    overlap_ends_at: datetime


def new_secret() -> str:
    return "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()


def rotate(tx: Tx, caller: Caller, webhook_id: str, overlap_s: int) -> RotatedSecret:
    this = {"hook": webhook_id, "app": caller.app.id}
    hook = tx.one(_HOLD, **this)
    if hook is None:
        raise not_found("webhook")
    old = with_retired(hook.old_secrets, hook.secret, overlap_s)
    rotated = RotatedSecret(webhook_id, new_secret(), to_datetime(now_ms() + overlap_s * 1000))
    # First, so that a repeat is known as one even when it would be one too many.
    caller.keep(tx, rotated)
    if len(in_force(old)) > _MOST_OLD_SECRETS:
        detail = f"{_MOST_OLD_SECRETS} older secrets still sign. Wait, or send `overlap_s: 0`."
        raise conflict("too_many_secrets", detail)
    tx.run(_ROTATE, **this, new=rotated.secret, old=old)
    caller.author.record(tx, "webhook.rotate_secret", webhook_id, after={"overlap_s": overlap_s})
    return rotated
