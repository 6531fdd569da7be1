"""JSON logs on standard error, each line carrying the id of the request that caused it."""

import logging
import sys
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

import msgspec
import structlog
from structlog.typing import EventDict

from parlour_common import tracing

request_id: ContextVar[str] = ContextVar("request_id", default="")
# The app and the actor, once a request has shown who sent it.
asked_by: ContextVar[dict[str, str] | None] = ContextVar("asked_by", default=None)
log = structlog.get_logger()


def configure_logs(service: str, level: str) -> None:
    encode = msgspec.json.Encoder(enc_hook=str).encode

    def render(logger: Any, method: str, line: EventDict) -> bytes:
        # One step where structlog has four, since every request is logged.
        line["level"] = "error" if method == "exception" else method
        line["timestamp"] = datetime.now(UTC)
        if "exc_info" in line:
            line = structlog.processors.format_exc_info(logger, method, line)
        line["service"] = service
        if request := request_id.get():
            line["request_id"] = request
        if line["event"] == "request":
            line.update(asked_by.get() or ())
        if (span := tracing.current.get()).traceparent:
            line["trace_id"] = span.trace_id
        try:
            return encode(line)
        except UnicodeEncodeError:
            return encode({name: _escaped(value) for name, value in line.items()})

    structlog.configure(
        processors=[render],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.BytesLoggerFactory(sys.stderr.buffer),
        cache_logger_on_first_use=True,
    )
    logging.basicConfig(handlers=[_Libraries()], level=logging.WARNING, force=True)
    logging.captureWarnings(True)


def _escaped(value: object) -> object:
    return value if isinstance(value, datetime | int | float) else ascii(str(value))[1:-1]


class _Libraries(logging.Handler):
    """Passes on what libraries log through the standard module."""

    def emit(self, record: logging.LogRecord) -> None:
        log.log(record.levelno, record.getMessage(), logger=record.name, exc_info=record.exc_info)
