"""Makes one signed request to a webhook."""

import asyncio
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

import httpx
from standardwebhooks import Webhook

from parlour_common import tracing
from parlour_gateway.features.webhooks.destinations import Destinations, Forbidden

TIMEOUT_S = 10


class Outcome(NamedTuple):
    status: int | None
    # None if it was delivered.
    error: str | None


class Poster:
    def __init__(self, destinations: Destinations, authorities: str = "") -> None:
        """`authorities` is a PEM file of those to trust beside the public ones."""
        trust = httpx.create_ssl_context(trust_env=False)
        if authorities:
            trust.load_verify_locations(authorities)
        self._destinations = destinations
        self._client = httpx.AsyncClient(
            # A kept connection is found by address, and its certificate was for some other name.
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=0),
            timeout=httpx.Timeout(TIMEOUT_S, connect=4),
            follow_redirects=False,
            trust_env=False,
            verify=trust,
        )

    async def post(
        self, url: str, secret: str, event_id: str, body: str, old_secrets: Sequence[str] = ()
    ) -> Outcome:
        now = datetime.now(UTC)
        signatures = (Webhook(one).sign(event_id, now, body) for one in (secret, *old_secrets))
        headers = {
            "content-type": "application/json",
            "user-agent": "Parlour",
            "webhook-id": event_id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": " ".join(signatures),
        }
        if parent := tracing.traceparent():
            headers[tracing.TRACEPARENT] = parent
        try:
            async with asyncio.timeout(TIMEOUT_S):
                status = await self._send(url, headers, body)
        except Forbidden as refusal:
            return Outcome(None, str(refusal))
        except (TimeoutError, httpx.TimeoutException):
            return Outcome(None, "No answer came in time.")
        except Exception as error:
            # Not only httpx's own errors: a reset just after connecting is an AttributeError.
            return Outcome(None, f"The request failed: {error!r}"[:300])
        if 300 <= status < 400:
            return Outcome(status, "Redirects are not followed.")
        return Outcome(status, None if 200 <= status < 300 else f"The answer was {status}.")

    async def _send(self, url: str, headers: dict[str, str], body: str) -> int:
        *first, last = await self._destinations.addresses(url)
        for address in first:
            try:
                return await self._send_to(address, httpx.URL(url), headers, body)
            except (httpx.ConnectError, httpx.ConnectTimeout):
                continue
        return await self._send_to(last, httpx.URL(url), headers, body)

    async def _send_to(
        self, address: str, url: httpx.URL, headers: dict[str, str], body: str
    ) -> int:
        # Connecting to the address that was checked leaves DNS no second chance to answer.
        request = httpx.Request(
            "POST",
            url.copy_with(host=address),
            headers=headers | {"host": url.netloc.decode()},
            content=body,
            extensions={
                "sni_hostname": url.raw_host.decode(),
                "timeout": self._client.timeout.as_dict(),
            },
        )
        response = await self._client.send(request, stream=True)
        await response.aclose()
        return response.status_code
