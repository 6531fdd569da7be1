"""Turns traces on as a process starts, if OpenTelemetry's variables ask, and flushes them."""

import logging
import os
import threading
from collections.abc import Callable, Mapping
from functools import partial

from parlour_common.errors import StartupError
from parlour_common.tracing.complaints import Complaints
from parlour_common.tracing.spans import record_with

_PROTOCOLS = ("http/protobuf", "grpc")
_FLUSH_S = 2
_shutdowns: list[Callable[[], object]] = []


def protocol_wanted(environment: Mapping[str, str]) -> str | None:
    """None if traces are off."""

    def read(name: str) -> str:
        return environment.get(f"OTEL_{name}", "").strip().lower()

    endpoint = read("EXPORTER_OTLP_TRACES_ENDPOINT") or read("EXPORTER_OTLP_ENDPOINT")
    exporters = read("TRACES_EXPORTER") or ("otlp" if endpoint else "none")
    if read("SDK_DISABLED") == "true" or "otlp" not in map(str.strip, exporters.split(",")):
        return None
    for name in ("EXPORTER_OTLP_TRACES_PROTOCOL", "EXPORTER_OTLP_PROTOCOL"):
        if protocol := read(name):
            if protocol not in _PROTOCOLS:
                raise StartupError(f"OTEL_{name} must be one of: {', '.join(_PROTOCOLS)}.")
            return protocol
    return _PROTOCOLS[0]


def start_tracing(process: str) -> None:
    if not (protocol := protocol_wanted(os.environ)):
        return
    logger = logging.getLogger("opentelemetry")
    logger.handlers, logger.propagate = [Complaints()], False
    # Imported here, so that a process without traces never loads the SDK.
    from parlour_common.tracing.exporting import open_provider
    from parlour_common.tracing.recording import begin_with

    try:
        provider = open_provider(process, protocol)
    except ValueError as error:
        raise StartupError(f"An OTEL_ variable is not valid: {error}") from None
    _shutdowns.append(provider.shutdown)
    record_with(partial(begin_with, provider.get_tracer("parlour")))


def stop_tracing() -> None:
    """Sends the spans in hand. The SDK's own timeouts do not bound that, so a thread does."""
    while _shutdowns:
        flushing = threading.Thread(target=_shutdowns.pop(), name="flush spans", daemon=True)
        flushing.start()
        flushing.join(_FLUSH_S)
