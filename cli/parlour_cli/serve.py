"""`parlour serve`: the whole platform on one machine."""

import fcntl
import os
import socket
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import structs

from parlour_cli.child import LOOPBACK, Orders
from parlour_cli.children import Child, every_metric, joined
from parlour_cli.process import allow_many_connections, complain, listen, run_to_exit, stop_signal
from parlour_cli.siblings import Siblings
from parlour_common.errors import StartupError
from parlour_common.logs import configure_logs
from parlour_common.metrics import serve_metrics
from parlour_common.settings import Settings
from parlour_common.tracing.starting import start_tracing
from parlour_common.wakeups import PipeWakeups

if TYPE_CHECKING:
    from parlour_cli.serving_gateway import Serving
    from parlour_gateway.gateway import Gateway


def serve(settings: Settings, host: str, port: int, grpc_port: int, processes: int) -> None:
    configure_logs("gateway", settings.log_level)
    start_tracing("gateway")
    allow_many_connections()
    if not settings.database_url:
        _lock(Path(settings.data))
    listening = listen(host, port, "--port")
    for one in (grpc_port, grpc_port + 1) if grpc_port else ():
        listen(LOOPBACK, one, "--grpc-port").close()
    run_to_exit(_serve(settings, listening, grpc_port, processes))


def _lock(folder: Path) -> None:
    """Holds the data folder until this process ends."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = os.open(folder / "serve.lock", os.O_CREAT | os.O_RDWR, 0o600)
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise StartupError(f"Another `parlour serve` is using {folder}. Set --data.") from None
    except OSError as error:
        raise StartupError(f"Cannot write to the data folder {folder}: {error.strerror}.") from None


async def _serve(
    settings: Settings, listening: socket.socket, grpc_port: int, processes: int
) -> None:
    stop = stop_signal()
    ours, theirs, *pipes = joined(processes + 1)
    # Started first, so that they load their code while this process loads its own.
    rules, workers = Child("rules"), Child("workers", sockets=theirs)
    siblings = Siblings(listening, pipes)
    try:
        from parlour_cli.databases import migrate
        from parlour_cli.serving_gateway import open_gateway

        migrate(settings)
        report = await rules.start(Orders(settings, grpc_port))
        settings = structs.replace(settings, rules_address=f"{LOOPBACK}:{report.port}")
        orders = Orders(
            settings, grpc_port and grpc_port + 1, pipes=[end.fileno() for end in theirs]
        )
        report = await workers.start(orders)
        for end in theirs:
            end.close()
        address = f"{LOOPBACK}:{report.port}"
        settings = structs.replace(settings, matchmaking_address=address, scoring_address=address)
        metrics = partial(every_metric, [rules, workers, *siblings.children])
        serving = await open_gateway(
            settings, PipeWakeups(ours), processes, metrics, partial(workers.get, "/readyz")
        )
        port = await _serve_matches(serving, grpc_port and grpc_port + 2)
        if siblings.children:
            metrics_port = serve_metrics(LOOPBACK, 0, lambda: True, lambda: True, metrics)
            await siblings.start(
                Orders(settings, port, metrics_port=metrics_port, workers_port=report.metrics_port)
            )
        await _greet(serving.gateway, settings, listening, port)
        await siblings.serve_beside(serving, stop, [rules, workers])
    finally:
        siblings.stop()
        workers.stop()
        rules.stop()


async def _serve_matches(serving: "Serving", port: int) -> int | None:
    """Release 0.1.0 left this port alone, so something else may have it."""
    try:
        listen(LOOPBACK, port, "--grpc-port").close()
    except StartupError as error:
        complain(f"Going on without MatchService. {error}")
        return None
    return await serving.start_grpc(LOOPBACK, port)


async def _greet(
    gateway: "Gateway", settings: Settings, listening: socket.socket, matches_port: int | None
) -> None:
    from parlour_gateway.features.store.demo import create_demo_app

    host, port = listening.getsockname()[:2]
    host = {"0.0.0.0": LOOPBACK, "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    url = f"http://{host}:{port}"
    apps = gateway.apps
    demo, secret_key = await apps.demo(), ""
    if not await apps.all():
        demo, secret_key = await create_demo_app(apps)
    lines = [
        "Parlour is ready.",
        f"  Play:  {url}/",
        f"  API:   {url}/docs",
        f"  gRPC:  rules on {settings.rules_address}, the rest on {settings.scoring_address}",
    ]
    if matches_port:
        lines.append(f"         and MatchService on {LOOPBACK}:{matches_port}")
    if secret_key:
        lines.append(f"  The demo app's secret key, shown only now: {secret_key}")
    if demo:
        await gateway.put_something_on(demo)
        if link := await gateway.members.first_link(demo.id):
            lines.append(f"  The demo app's console, by a link that works once: {url}{link}")
        device = f'{{"device_id": "{os.urandom(12).hex()}"}}'
        header = f"Authorization: Bearer {demo.public_key}"
        lines += ["Sign a guest in:", f"  curl {url}/v1/guests -H '{header}' -d '{device}'"]
    print("\n".join(lines), flush=True)
