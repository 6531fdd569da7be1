"""The processes beside a gateway's first: its siblings, and the rest of `parlour serve`.

Each loads its code, reads its orders from standard input, and reports on standard output. It stops
when its standard input closes, which happens however the parent ends.
"""

import asyncio
import os
import signal
import socket
import sys
import threading
from contextlib import closing
from functools import partial
from http.client import HTTPConnection, HTTPException

import msgspec
from msgspec import Struct

from parlour_cli.process import allow_many_connections, run_to_exit, stop_signal
from parlour_common.errors import StartupError, Unavailable
from parlour_common.logs import configure_logs
from parlour_common.metrics import Probe, loop_turns, serve_metrics
from parlour_common.settings import Settings
from parlour_common.tracing.starting import start_tracing, stop_tracing
from parlour_common.wakeups import PipeWakeups, open_wakeups

LOOPBACK = "127.0.0.1"
LAST_CHANCE_S = 8
_ANSWER_S = 3


class Orders(Struct):
    settings: Settings
    # For gRPC. A gateway given None does not serve it.
    port: int | None
    host: str = LOOPBACK
    # These two are file descriptors.
    pipes: list[int] = []
    listening: int = -1
    processes: int = 1
    # Under `serve`: the ports that have every process's metrics, and the workers' readiness.
    metrics_port: int = 0
    workers_port: int = 0


class Report(Struct):
    port: int = 0
    metrics_port: int = 0
    error: str = ""


def fetch(name: str, port: int, path: str) -> bytes:
    """A page from a metrics port. Raises `Unavailable` unless it is soon answered 200."""
    try:
        with closing(HTTPConnection(LOOPBACK, port, timeout=_ANSWER_S)) as connection:
            connection.request("GET", path)
            answer = connection.getresponse()
            if answer.status != 200:
                raise HTTPException(answer.reason)
            return answer.read()
    except (OSError, HTTPException) as error:
        raise Unavailable(f"the {name} process: {error}") from None


def _pipes(orders: Orders) -> PipeWakeups:
    return PipeWakeups([socket.socket(fileno=fd) for fd in orders.pipes])


def _orders(role: str) -> Orders:
    line = sys.stdin.buffer.readline()
    if not line:
        os._exit(0)
    orders = msgspec.json.decode(line, type=Orders)
    configure_logs(role, orders.settings.log_level)
    start_tracing(role)
    return orders


def _report(report: Report) -> None:
    os.write(sys.stdout.fileno(), msgspec.json.encode(report) + b"\n")


def _ready(port: int, alive: Probe, ready: Probe) -> None:
    _report(Report(port, serve_metrics(LOOPBACK, 0, alive, ready)))


def _await_parents_end() -> None:
    sys.stdin.buffer.read()
    last_chance = threading.Timer(LAST_CHANCE_S, os._exit, [1])
    last_chance.daemon = True
    last_chance.start()


def _rules() -> None:
    from parlour_rules.server import RulesServer

    orders = _orders("rules")
    server = RulesServer(orders.settings, LOOPBACK, orders.port or 0)
    _ready(server.port, server.alive, server.alive)
    _await_parents_end()
    server.stop()
    stop_tracing()


def _workers() -> None:
    import parlour_scoring.tasks  # noqa: F401
    from parlour_cli.databases import SERVICES
    from parlour_cli.workers import Workers

    orders = _orders("workers")
    settings = orders.settings

    async def work() -> None:
        wakeups = open_wakeups(settings, _pipes(orders))
        workers = Workers()
        try:
            await workers.start(settings, SERVICES, wakeups, LOOPBACK, orders.port or 0)
        except StartupError as error:
            _report(Report(error=str(error)))
            return
        wakeups.start()
        _ready(workers.port, workers.alive, lambda: workers.alive() and workers.ready())
        await asyncio.to_thread(_await_parents_end)
        await workers.stop()

    run_to_exit(work())


def _gateway() -> None:
    from parlour_cli.serving_gateway import open_gateway

    orders = _orders("gateway")
    allow_many_connections()

    def end_with_parent() -> None:
        # A parent that stops in order sends SIGTERM first, and waits.
        sys.stdin.buffer.read()
        os._exit(0)

    async def work() -> None:
        stop = stop_signal()
        threading.Thread(target=end_with_parent, daemon=True).start()
        metrics = partial(fetch, "gateway", orders.metrics_port, "/metrics")
        workers_ready = partial(fetch, "workers", orders.workers_port, "/readyz")
        pages = (metrics, workers_ready) if orders.metrics_port else ()
        serving = await open_gateway(orders.settings, _pipes(orders), orders.processes, *pages)
        port = 0 if orders.port is None else await serving.start_grpc(orders.host, orders.port)
        alive = loop_turns(asyncio.get_running_loop())
        _ready(port, alive, alive)
        await serving.until(stop, socket.socket(fileno=orders.listening))

    run_to_exit(work())


if __name__ == "__main__":
    # Ctrl-C reaches the whole group, but the gateway must finish its requests first.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    try:
        {"rules": _rules, "workers": _workers, "gateway": _gateway}[sys.argv[1]]()
    except StartupError as error:
        _report(Report(error=str(error)))
    except BrokenPipeError:
        os._exit(0)
