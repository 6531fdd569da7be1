"""Each process's own port for Prometheus and for probes."""

import asyncio
import socket
import threading
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future, wait
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import product
from typing import Any

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    Counter,
    Metric,
    disable_created_metrics,
    generate_latest,
)
from prometheus_client.parser import text_string_to_metric_families

from parlour_common.errors import StartupError

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

disable_created_metrics()  # type: ignore[no-untyped-call]

Probe = Callable[[], bool]


def completes(work: Future[Any], within_s: float = 3) -> bool:
    """For a liveness probe, which hands a trifle to whatever does the service's work."""
    return bool(wait([work], within_s).done)


def loop_turns(loop: asyncio.AbstractEventLoop) -> Probe:
    return lambda: completes(asyncio.run_coroutine_threadsafe(asyncio.sleep(0), loop))


def from_zero(counter: Counter, *values: Iterable[str]) -> None:
    """Starts a series for each set of labels, so that its first event shows as a rise."""
    for labels in product(*values):
        counter.labels(*labels)


def serve_metrics(
    host: str, port: int, alive: Probe, ready: Probe, page: Callable[[], bytes] = generate_latest
) -> int:
    """Serves `/metrics`, `/healthz` and `/readyz` from a thread, and returns the port."""
    probes = {"/healthz": alive, "/readyz": ready}

    class Handler(BaseHTTPRequestHandler):
        timeout = 10

        def do_GET(self) -> None:
            if self.path == "/metrics":
                status, body = 200, page()
            elif self.path in probes:
                status, body = (200, b"ok\n") if probes[self.path]() else (503, b"not ok\n")
            else:
                status, body = 404, b"not found\n"
            self.send_response(status)
            self.send_header("Content-Type", CONTENT_TYPE_LATEST)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, format: str, *args: Any) -> None:
            pass

    class Server(ThreadingHTTPServer):
        address_family = socket.AF_INET6 if ":" in host else socket.AF_INET

    try:
        server = Server((host, port), Handler)
    except OSError as error:
        raise StartupError(f"Cannot serve metrics on {host}:{port}: {error.strerror}.") from None
    threading.Thread(target=server.serve_forever, name="metrics", daemon=True).start()
    return server.server_address[1]


class _Merged:
    def __init__(self, pages: Mapping[str, str]) -> None:
        self._pages = pages

    def collect(self) -> Iterable[Metric]:
        families: dict[str, Metric] = {}
        for process, page in self._pages.items():
            for family in text_string_to_metric_families(page):
                for sample in family.samples:
                    sample.labels["process"] = process
                if (first := families.setdefault(family.name, family)) is not family:
                    first.samples += family.samples
        return families.values()


def merge_metrics(pages: Mapping[str, str]) -> bytes:
    """Several processes' pages as one, told apart by the label `process`."""
    return generate_latest(_Merged(pages))
