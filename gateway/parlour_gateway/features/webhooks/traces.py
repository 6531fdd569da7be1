"""The span of an attempt at a delivery. It has no part of the URL, which may be a secret."""

from collections.abc import Awaitable

from parlour_common import tracing
from parlour_common.database import Row


async def traced(delivery: Row, attempt: Awaitable[None]) -> None:
    with tracing.begin(f"webhook {delivery.type}", "client", delivery.traceparent) as span:
        span.set(
            {
                "parlour.webhook.id": delivery.webhook_id,
                "parlour.delivery.id": delivery.id,
                "http.request.method": "POST",
                "http.request.resend_count": delivery.attempts,
            }
        )
        await attempt


def note_answer(status: int | None, delivered: bool) -> None:
    span = tracing.current.get()
    if status:
        span.set({"http.response.status_code": status})
    if not delivered:
        span.fail(str(status or "no_answer"))
