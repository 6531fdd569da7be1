"""Calling another service: with a deadline, the token, and the request's id and trace."""

import json
from functools import partial
from time import monotonic
from typing import Any, TypeVar, cast

import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc

from parlour_common.errors import Unavailable
from parlour_common.logs import request_id
from parlour_common.rpc import FIELD, MOST_BYTES, REQUEST_ID, Refused, read_pem
from parlour_common.rpc.channel import RenewingChannel
from parlour_common.rpc.traces import client_span, trace_metadata
from parlour_common.settings import Settings
from parlour_common.stopwatch import RULES, SERVICES, Spending

Request = TypeVar("Request")
Reply = TypeVar("Reply")

_OPTIONS = [
    ("grpc.service_config", json.dumps({"loadBalancingConfig": [{"round_robin": {}}]})),
    # With gRPC's own back-off, a service that is back goes unnoticed for many seconds.
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.dns_min_time_between_resolutions_ms", 2000),
    # A lost machine closes no connection. Without pings it would keep its share of the calls.
    ("grpc.keepalive_time_ms", 2000),
    ("grpc.keepalive_timeout_ms", 4000),
    ("grpc.http2.ping_timeout_ms", 4000),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.max_receive_message_length", MOST_BYTES),
    ("grpc.enable_http_proxy", 0),
]
_Code = grpc.StatusCode
_REFUSALS = (_Code.INVALID_ARGUMENT, _Code.NOT_FOUND, _Code.FAILED_PRECONDITION)
_OUTAGES = (
    _Code.UNAVAILABLE,
    _Code.DEADLINE_EXCEEDED,
    _Code.CANCELLED,
    # In mid-upgrade, a replica may have the old token, or lack a new method.
    _Code.UNAUTHENTICATED,
    _Code.UNIMPLEMENTED,
)


class Client:
    def __init__(self, settings: Settings, name: str, address: str) -> None:
        self._name = name
        self._activity = RULES if name == "rules" else SERVICES
        token = settings.grpc_token
        self._authorization = (("authorization", f"Bearer {token}"),) if token else ()
        if settings.grpc_tls_ca:
            credentials = grpc.ssl_channel_credentials(read_pem(settings.grpc_tls_ca))
            open_channel = partial(grpc.aio.secure_channel, address, credentials, _OPTIONS)
        else:
            open_channel = partial(grpc.aio.insecure_channel, address, _OPTIONS)
        self._renewing = RenewingChannel(open_channel)
        self.channel = cast(grpc.aio.Channel, self._renewing)
        self._health: Any = health_pb2_grpc.HealthStub(self.channel)

    async def ping(self) -> None:
        await self.call(self._health.Check, health_pb2.HealthCheckRequest(), timeout=1.5)

    async def call(
        self,
        method: "grpc.aio.UnaryUnaryMultiCallable[Request, Reply]",
        request: Request,
        timeout: float = 4,
    ) -> Reply:
        """Raises `Refused`, or `Unavailable` within `timeout`. The call must be safe to repeat."""
        with Spending(self._activity), client_span(self._name, request):
            return await self._call(method, request, timeout)

    async def _call(
        self,
        method: "grpc.aio.UnaryUnaryMultiCallable[Request, Reply]",
        request: Request,
        timeout: float,
    ) -> Reply:
        metadata = ((REQUEST_ID, request_id.get()), *self._authorization, *trace_metadata())
        retried, give_up = False, monotonic() + timeout
        while True:
            try:
                return await method(request, timeout=timeout, metadata=metadata)
            except grpc.aio.AioRpcError as error:
                code = error.code()
                if code in _REFUSALS:
                    field = error.trailing_metadata().get(FIELD) or b""
                    assert isinstance(field, bytes)
                    raise Refused(error.details() or "", field.decode(), code) from None
                if code not in _OUTAGES:
                    raise
                # One replica may have died in mid-call while another is well.
                if retried or code is not _Code.UNAVAILABLE:
                    self._renewing.renew_if_failing()
                    raise Unavailable(f"{self._name}: {code.name}") from None
                retried, timeout = True, max(0, give_up - monotonic())
