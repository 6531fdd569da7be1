from parlour_gateway.access.callers import Caller
from parlour_gateway.access.scopes import Scope
from parlour_gateway.base.shapes import Page
from parlour_gateway.features.webhooks.rotation import RotatedSecret, SecretRotation
from parlour_gateway.features.webhooks.webhooks import (
    Delivery,
    DeliveryFilter,
    NewWebhook,
    Webhook,
    Webhooks,
    WebhookWithSecret,
)
from parlour_gateway.transports.http.routing import route


class WebhookRoutes:
    """Webhooks"""

    def __init__(self, webhooks: Webhooks) -> None:
        self._webhooks = webhooks

    @route("POST /v1/webhooks", Scope.CONFIGURE, 201)
    async def create_webhook(self, caller: Caller, body: NewWebhook) -> WebhookWithSecret:
        """Add a webhook

        Bodies are `{id, type, timestamp, data}`, signed as Standard Webhooks says, and come at
        least once, in no order. Any answer but a 2xx within 10 s is tried again for a day.
        409: `too_many_webhooks`.
        """
        return await self._webhooks.create(caller, body)

    @route("GET /v1/webhooks", Scope.READ)
    async def list_webhooks(self, caller: Caller) -> Page[Webhook]:
        """The app's webhooks, on one page

        Without the scope `configure`, each `url` stops at its host.
        """
        return Page(await self._webhooks.all(caller))

    @route("DELETE /v1/webhooks/{id}", Scope.CONFIGURE, 204)
    async def delete_webhook(self, caller: Caller, id: str) -> None:
        """Remove a webhook"""
        await self._webhooks.remove(caller.author, id)

    @route("POST /v1/webhooks/{id}/rotate-secret", Scope.CONFIGURE)
    async def rotate_webhook_secret(
        self, caller: Caller, id: str, body: SecretRotation
    ) -> RotatedSecret:
        """Give a webhook a new secret

        For `overlap_s`, each delivery has a signature by the new secret and one by the old.
        409: `too_many_secrets`.
        """
        return await self._webhooks.rotate_secret(caller, id, body.overlap_s)

    @route("GET /v1/webhooks/{id}/deliveries", Scope.READ)
    async def list_deliveries(
        self, caller: Caller, id: str, query: DeliveryFilter
    ) -> Page[Delivery]:
        """A webhook's deliveries of the last seven days, newest first"""
        return await self._webhooks.log(caller.app.id, id, query)

    @route("POST /v1/webhooks/{id}/deliveries/{delivery}/redeliver", Scope.CONFIGURE)
    async def redeliver(self, caller: Caller, id: str, delivery: str) -> Delivery:
        """Send a delivery again"""
        return await self._webhooks.redeliver(caller, id, delivery)
