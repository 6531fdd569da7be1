"""Serves a gateway until the process is told to stop."""

import asyncio
import socket

from parlour_common.background import spawn, watch_loop_lag
from parlour_common.settings import Settings
from parlour_gateway.gateway import Gateway
from parlour_gateway.web.server import HttpServer


async def serve_http(
    settings: Settings, gateway: Gateway, listening: socket.socket, stop: asyncio.Event
) -> None:
    server = HttpServer(settings, gateway.asgi, gateway.hub.close)

    async def stopping() -> None:
        await stop.wait()
        server.should_exit = True

    watch_loop_lag()
    spawn("stop", stopping())
    await server.serve([listening])
