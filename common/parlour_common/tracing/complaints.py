"""Passes on what OpenTelemetry logs, which is a line for every try while a collector is down."""

import logging
from enum import Enum
from time import monotonic

from parlour_common.logs import log

_EVERY_S = 60


class Complaints(logging.Handler):
    """Logs one a minute at most, and as a warning, since play goes on."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self._quiet_until = 0.0

    def emit(self, record: logging.LogRecord) -> None:
        if (now := monotonic()) >= self._quiet_until:
            self._quiet_until = now + _EVERY_S
            if isinstance(record.args, tuple):
                record.args = tuple(map(_harmless, record.args))
            log.warning("tracing trouble", cause=record.getMessage(), logger=record.name)


def _harmless(value: object) -> object:
    """A text may be the collector's URL or a header, with its credential."""
    if isinstance(value, BaseException):
        return type(value).__name__
    return value if isinstance(value, int | float | Enum | None) else "…"
