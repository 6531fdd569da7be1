"""gRPC servers with a token check, metrics, logs, traces, health and reflection.

A servicer has a snake_case method for each RPC, which takes the request and may raise `Refused`.
One that streams its replies is an asynchronous generator.
"""

import asyncio
import hmac
import re
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from inspect import isasyncgenfunction, iscoroutinefunction
from typing import Any

import grpc
from google.protobuf.descriptor import ServiceDescriptor
from google.protobuf.message_factory import GetMessageClass
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection
from prometheus_client import Counter, Histogram

from parlour_common.background import Routine
from parlour_common.errors import StartupError, Unavailable
from parlour_common.logs import log, request_id
from parlour_common.metrics import SECONDS
from parlour_common.rpc import MOST_BYTES, REQUEST_ID, Refused, read_pem
from parlour_common.rpc.traces import note_status, server_span
from parlour_common.settings import Settings

CALLS = Counter("parlour_grpc_requests", "gRPC calls served", ["service", "method", "code"])
CALL_SECONDS = Histogram(
    "parlour_grpc_request_seconds", "Time to serve a call", ["service", "method"], buckets=SECONDS
)

_STALL_S = 10
_OPTIONS = {
    # Otherwise a second server binds a used port without complaint.
    "grpc.so_reuseport": 0,
    # Clients look for new replicas only when they reconnect.
    "grpc.max_connection_age_ms": 60_000,
    "grpc.max_connection_age_grace_ms": 30_000,
    # Allows the clients' keep-alive pings.
    "grpc.http2.min_ping_interval_without_data_ms": 1000,
    "grpc.keepalive_permit_without_calls": 1,
    "grpc.max_receive_message_length": MOST_BYTES,
}
_SERVING = health_pb2.HealthCheckResponse.SERVING
_NOT_SERVING = health_pb2.HealthCheckResponse.NOT_SERVING


class _Watch:
    """All that happens around one method, whether it is a coroutine or not."""

    def __init__(self, service: str, method: str, token: str) -> None:
        self._labels = (service, method)
        self._served = CALLS.labels(service, method, "OK")
        self._seconds = CALL_SECONDS.labels(service, method)
        self._authorization = f"Bearer {token}".encode() if token else b""

    def admit(self, context: Any) -> None:
        metadata = dict(context.invocation_metadata())
        request_id.set(metadata.get(REQUEST_ID, "")[:64])
        sent = metadata.get("authorization", "").encode()
        if self._authorization and not hmac.compare_digest(sent, self._authorization):
            detail = "Send the metadata `authorization: Bearer <PARLOUR_GRPC_TOKEN>`."
            raise Refused(detail, code=grpc.StatusCode.UNAUTHENTICATED)

    def served(self, began: float | None) -> None:
        self._served.inc()
        note_status(grpc.StatusCode.OK)
        if began is not None:
            self._seconds.observe(time.perf_counter() - began)
        log.debug("call served", method=self._labels[1])

    def failed(self, error: Exception, context: Any) -> tuple[grpc.StatusCode, str]:
        if isinstance(error, Refused):
            context.set_trailing_metadata(list(error.trailers.items()))
            code, detail = error.code, error.detail[:1000]
        elif isinstance(error, Unavailable):
            log.warning("call postponed", method=self._labels[1], cause=str(error))
            code, detail = grpc.StatusCode.UNAVAILABLE, "The database is not answering."
        else:
            log.exception("call failed", method=self._labels[1])
            code, detail = grpc.StatusCode.INTERNAL, "The service failed; its log has the cause."
        CALLS.labels(*self._labels, code.name).inc()
        note_status(code)
        return code, detail


def _watched(method: Callable[[Any], Any], watch: _Watch, name: str) -> Any:
    def blocking(request: Any, context: Any) -> Any:
        began = time.perf_counter()
        with server_span(name, context):
            try:
                watch.admit(context)
                reply = method(request)
            except Exception as error:
                context.abort(*watch.failed(error, context))
            watch.served(began)
        return reply

    async def awaiting(request: Any, context: Any) -> Any:
        began = time.perf_counter()
        with server_span(name, context):
            try:
                watch.admit(context)
                reply = await method(request)
            except Exception as error:
                await context.abort(*watch.failed(error, context))
            watch.served(None if getattr(request, "wait_s", 0) else began)
        return reply

    async def streaming(request: Any, context: Any) -> None:
        with server_span(name, context) as span:
            span.refuse_children()
            try:
                watch.admit(context)
                async with aclosing(method(request)) as replies:
                    async for reply in replies:
                        await _write(context, reply)
            except Exception as error:
                await context.abort(*watch.failed(error, context))
            watch.served(None)

    if isasyncgenfunction(method):
        return streaming
    return awaiting if iscoroutinefunction(method) else blocking


async def _write(context: Any, reply: object) -> None:
    try:
        async with asyncio.timeout(_STALL_S):
            await context.write(reply)
    except TimeoutError:
        detail = f"Nothing was read for {_STALL_S} s. Call again, from the last reply."
        raise Refused(detail, code=grpc.StatusCode.RESOURCE_EXHAUSTED) from None
    except grpc.aio.InternalError:
        raise Refused("The caller has gone.", code=grpc.StatusCode.CANCELLED) from None


def _register(
    server: Any,
    settings: Settings,
    service: ServiceDescriptor,
    servicer: object,
    pools: Mapping[str, ThreadPoolExecutor],
) -> None:
    handlers = {}
    for method in service.methods:
        name = re.sub("(?<=.)(?=[A-Z])", "_", method.name).lower()
        watch = _Watch(service.full_name.split(".")[1], method.name, settings.grpc_token)
        behaviour = _watched(getattr(servicer, name), watch, f"{service.full_name}/{method.name}")
        if method.name in pools:
            behaviour.experimental_thread_pool = pools[method.name]
        streams = method.server_streaming
        handler: Any = (
            grpc.unary_stream_rpc_method_handler if streams else grpc.unary_unary_rpc_method_handler
        )
        handlers[method.name] = handler(
            behaviour,
            GetMessageClass(method.input_type).FromString,
            GetMessageClass(method.output_type).SerializeToString,
        )
    server.add_generic_rpc_handlers(
        [grpc.method_handlers_generic_handler(service.full_name, handlers)]
    )


def _listen(server: Any, settings: Settings, names: list[str], host: str, port: int) -> int:
    reflection.enable_server_reflection([*names, health.SERVICE_NAME], server)
    address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    try:
        if not settings.grpc_tls_cert:
            return int(server.add_insecure_port(address))
        pair = (read_pem(settings.grpc_tls_key), read_pem(settings.grpc_tls_cert))
        return int(server.add_secure_port(address, grpc.ssl_server_credentials([pair])))
    except RuntimeError:
        cause = "its certificate is bad or " if settings.grpc_tls_cert else ""
        message = f"Cannot serve gRPC on {address}: {cause}the port is in use. Set --grpc-port."
        raise StartupError(message) from None


def serve_in_threads(
    settings: Settings,
    service: ServiceDescriptor,
    servicer: object,
    host: str,
    port: int,
    threads: ThreadPoolExecutor,
    pools: Mapping[str, ThreadPoolExecutor],
) -> tuple[grpc.Server, int]:
    """For a service that needs nothing else. `pools` gives slow methods threads of their own."""
    server = grpc.server(threads, options=list(_OPTIONS.items()))
    _register(server, settings, service, servicer, pools)
    checks = health.HealthServicer()
    checks.set(service.full_name, _SERVING)
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    port = _listen(server, settings, [service.full_name], host, port)
    server.start()
    return server, port


async def serve_on_loop(
    settings: Settings,
    servicers: Mapping[ServiceDescriptor, Any],
    host: str,
    port: int,
    options: Mapping[str, int] | None = None,
) -> tuple[grpc.aio.Server, int]:
    """For services with a database. Each is healthy while its `ping` succeeds."""
    server = grpc.aio.server(options=list((_OPTIONS | dict(options or {})).items()))
    for service, servicer in servicers.items():
        _register(server, settings, service, servicer, {})
    checks: Any = health.aio.HealthServicer()

    async def check() -> None:
        overall: Any = _SERVING
        for service, servicer in servicers.items():
            try:
                await servicer.ping()
                await checks.set(service.full_name, _SERVING)
            except Unavailable:
                overall = _NOT_SERVING
                await checks.set(service.full_name, overall)
        await checks.set("", overall)

    await check()
    Routine("health", check, 2).start()
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    port = _listen(server, settings, [service.full_name for service in servicers], host, port)
    await server.start()
    return server, port
