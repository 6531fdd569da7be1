"""`parlour run`: one service, as a container runs it."""

import asyncio
import signal
import threading
import time
from functools import partial

from prometheus_client import generate_latest

from parlour_cli.child import Orders
from parlour_cli.children import every_metric, joined
from parlour_cli.process import (
    allow_many_connections,
    is_loopback,
    listen,
    run_to_exit,
    stop_signal,
)
from parlour_cli.siblings import Siblings
from parlour_common.errors import StartupError
from parlour_common.logs import configure_logs, log
from parlour_common.metrics import loop_turns, serve_metrics
from parlour_common.settings import Settings
from parlour_common.tracing.starting import start_tracing, stop_tracing
from parlour_common.wakeups import PipeWakeups, open_wakeups

PORTS = {"gateway": 8000, "rules": 50051, "matchmaking": 50052, "scoring": 50053}


def run(
    settings: Settings,
    service: str,
    host: str,
    port: int | None,
    metrics_port: int,
    grpc_port: int | None = None,
    processes: int = 1,
) -> None:
    check_settings(settings, service, host)
    if service != "gateway" and (grpc_port is not None or processes > 1):
        raise StartupError("Only the gateway takes --grpc-port and --workers.")
    configure_logs(service, settings.log_level)
    start_tracing(service)
    port = PORTS.get(service, 0) if port is None else port
    if service == "rules":
        _rules(settings, host, port, metrics_port)
    elif service == "gateway":
        run_to_exit(_gateway(settings, host, port, metrics_port, grpc_port, processes))
    else:
        run_to_exit(_worker(settings, service, host, port, metrics_port))


def check_settings(settings: Settings, service: str, host: str) -> None:
    if service != "rules" and not settings.database_url:
        raise StartupError(f"Set PARLOUR_DATABASE_URL to run {service} alone, or use `serve`.")
    if service not in ("rules", "gateway") and settings.broker_url.startswith("memory"):
        raise StartupError(f"Set PARLOUR_BROKER_URL to run {service} alone, or use `serve`.")
    if not is_loopback(host) and not settings.grpc_token:
        raise StartupError(f"Set PARLOUR_GRPC_TOKEN, the same for every service, to use {host}.")


def _rules(settings: Settings, host: str, port: int, metrics_port: int) -> None:
    from parlour_rules.server import RulesServer

    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    listen(host, port, "--port").close()
    server = RulesServer(settings, host, port)
    metrics_port = serve_metrics(host, metrics_port, server.alive, lambda: not stop.is_set())
    log.info("ready", port=server.port, metrics_port=metrics_port)
    stop.wait()
    time.sleep(settings.drain_s)
    server.stop()
    stop_tracing()


async def _gateway(
    settings: Settings,
    host: str,
    port: int,
    metrics_port: int,
    grpc_port: int | None,
    processes: int,
) -> None:
    stop = stop_signal()
    allow_many_connections()
    listening = listen(host, port, "--port")
    if grpc_port:
        listen(host, grpc_port, "--grpc-port").close()
    ours, *pipes = joined(processes)
    siblings = Siblings(listening, pipes)
    try:
        from parlour_cli.databases import check_migrated, warn_unless_durable
        from parlour_cli.serving_gateway import open_gateway

        check_migrated(settings, "gateway")
        serving = await open_gateway(settings, PipeWakeups(ours), processes)
        await warn_unless_durable(settings, serving.database)
        if grpc_port is not None:
            grpc_port = await serving.start_grpc(host, grpc_port)
        await siblings.start(Orders(settings, grpc_port, host))
        turning = loop_turns(asyncio.get_running_loop())
        page = partial(every_metric, siblings.children) if pipes else generate_latest
        # Readiness ignores the database and the rules. Their outage would take every gateway out
        # of service at once, and callers would get the proxy's error in place of our 503.
        metrics_port = serve_metrics(
            host,
            metrics_port,
            lambda: turning() and siblings.alive(),
            lambda: not stop.is_set(),
            page,
        )
        ports = {"metrics_port": metrics_port, "grpc_port": grpc_port}
        log.info("ready", port=listening.getsockname()[1], **ports)
        await siblings.serve_beside(serving, stop)
    finally:
        siblings.stop()


async def _worker(
    settings: Settings, service: str, host: str, port: int, metrics_port: int
) -> None:
    from parlour_cli.workers import Workers

    stop = stop_signal()
    listen(host, port, "--port").close()
    wakeups = open_wakeups(settings)
    workers = Workers()
    await workers.start(settings, [service.removesuffix("-worker")], wakeups, host, port)
    if service == "gateway-worker":
        wakeups.start()
    metrics_port = serve_metrics(
        host, metrics_port, workers.alive, lambda: workers.ready() and not stop.is_set()
    )
    log.info("ready", port=workers.port, metrics_port=metrics_port)
    await stop.wait()
    await asyncio.sleep(settings.drain_s)
    await workers.stop()
