"""JSON logs on standard error, each line carrying the id of the request that caused it."""

import logging
import sys
from contextvars import ContextVar
from typing import Any

import msgspec
import structlog
from structlog.typing import EventDict

request_id: ContextVar[str] = ContextVar("request_id", default="")
log = structlog.get_logger()


def configure_logs(service: str, level: str) -> None:
    def identify(_logger: Any, _method: str, line: EventDict) -> EventDict:
        line["service"] = service
        if request := request_id.get():
            line["request_id"] = request
        return line

    encode = msgspec.json.Encoder(enc_hook=str).encode

    def render(_logger: Any, _method: str, line: EventDict) -> bytes:
        try:
            return encode(line)
        except UnicodeEncodeError:
            return encode({name: ascii(value) for name, value in line.items()})

    structlog.configure(
        processors=[
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso"),
            structlog.processors.format_exc_info,
            identify,
            render,
        ],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.BytesLoggerFactory(sys.stderr.buffer),
        cache_logger_on_first_use=True,
    )
    logging.basicConfig(handlers=[_Libraries()], level=logging.WARNING, force=True)
    logging.captureWarnings(True)


class _Libraries(logging.Handler):
    """Passes on what libraries log through the standard module."""

    def emit(self, record: logging.LogRecord) -> None:
        log.log(record.levelno, record.getMessage(), logger=record.name, exc_info=record.exc_info)
