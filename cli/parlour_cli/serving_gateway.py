"""Serves one process of a gateway, on every transport."""

import asyncio
import socket
from collections.abc import Callable
from functools import partial

import grpc

from parlour_common.background import watch_loop_lag
from parlour_common.database import Database, open_database
from parlour_common.rpc.serving import serve_on_loop
from parlour_common.settings import Settings
from parlour_common.wakeups import PipeWakeups, open_wakeups
from parlour_gateway.garbage import calm_the_collector
from parlour_gateway.gateway import Gateway
from parlour_gateway.transports import server
from parlour_gateway.transports.decoding import MOST_BODY_BYTES
from parlour_gateway.transports.http.crowds import Crowds

_NO_LIMIT = 2**31 - 1


class Serving:
    def __init__(
        self, settings: Settings, database: Database, gateway: Gateway, processes: int
    ) -> None:
        self._settings = settings
        self.database = database
        self.gateway = gateway
        self._processes = processes
        self._grpc: grpc.aio.Server | None = None

    async def start_grpc(self, host: str, port: int) -> int:
        options = {
            "grpc.so_reuseport": int(self._processes > 1),
            "grpc.max_receive_message_length": MOST_BODY_BYTES,
            # Streams outlive their connection's age, and only pings find a caller that has gone.
            "grpc.max_connection_age_grace_ms": _NO_LIMIT,
            "grpc.keepalive_time_ms": 30_000,
            "grpc.http2.max_pings_without_data": 0,
        }
        servicers = {self.gateway.servicer.descriptor: self.gateway.servicer}
        self._grpc, port = await serve_on_loop(self._settings, servicers, host, port, options)
        return port

    async def until(self, stop: asyncio.Event, listening: socket.socket) -> None:
        """Returns once it has been told to stop, and requests have drained."""
        gateway = self.gateway
        watch_loop_lag()
        calm_the_collector()
        await server.serve(
            self._settings,
            gateway.http,
            gateway.sockets,
            Crowds(self._settings, self._processes),
            listening,
            stop,
            gateway.listeners.close,
        )
        if self._grpc:
            gateway.listeners.close()
            await self._grpc.stop(grace=5)
        await self.database.close()


async def open_gateway(
    settings: Settings,
    pipes: PipeWakeups,
    processes: int,
    metrics: Callable[[], bytes] | None = None,
    workers_ready: Callable[[], object] | None = None,
) -> Serving:
    """The last two are given under `serve`, and may block."""
    database = await open_database(settings, "gateway")
    wakeups = open_wakeups(settings, pipes)
    gateway = Gateway(
        settings,
        database,
        wakeups,
        partial(asyncio.to_thread, metrics) if metrics else None,
        [partial(asyncio.to_thread, workers_ready)] if workers_ready else [],
        pipes if processes > 1 else None,
    )
    wakeups.start()
    if pipes is not wakeups and processes > 1:
        pipes.start()
    await gateway.start()
    return Serving(settings, database, gateway, processes)
