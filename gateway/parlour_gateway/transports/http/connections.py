"""What uvicorn's settings cannot give: limits on what a connection may hold, and for how long.

It is the only code that knows uvicorn's HTTP class. It adds to callbacks, and replaces none.
"""

import asyncio
import re
from collections.abc import Callable
from http import HTTPStatus
from typing import Any, cast

from uvicorn import Config
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from parlour_gateway.base.answers import problem_answer
from parlour_gateway.base.problems import Problem, rate_limited
from parlour_gateway.transports.http.corking import Corked
from parlour_gateway.transports.http.crowds import Crowds
from parlour_gateway.transports.lines import Line

# Its key in the `state` of each request's ASGI scope.
CONNECTION = "parlour.connection"
_MOST_HEAD_BYTES = 64 * 1024
# A reader who takes less than this of an answer in the time for a request is given up.
_LEAST_TAKEN_BYTES = 32 * 1024
_OFFER_OF_HTTP2 = re.compile(rb"\r\nupgrade: *h2c(?=\r\n)", re.IGNORECASE)


class Connection(HttpToolsProtocol):
    # A request's head has come, and not yet all of its body.
    in_body = False
    # Bytes since the last end of headers or piece of a body. uvicorn would keep any number.
    _held = 0
    _idle: asyncio.TimerHandle | None = None
    _stall: asyncio.TimerHandle | None = None
    _deadline: asyncio.TimerHandle | None = None

    def __init__(
        self, crowds: Crowds, config: Config, app_state: dict[str, Any], **more: Any
    ) -> None:
        super().__init__(config, app_state=app_state | {CONNECTION: self}, **more)
        self._crowds = crowds
        self._idle_s = config.timeout_keep_alive
        # Requests not yet answered. All but the first wait their turn.
        self._requests: list[RequestResponseCycle] = []

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self.corked = Corked(transport)
        super().connection_made(cast(asyncio.Transport, self.corked))
        self._line, self._clock = transport, asyncio.get_running_loop()
        self.address: str = (transport.get_extra_info("peername") or [""])[0]
        self._heard_at = self._clock.time()
        self._close_if_idle()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_timers()
        self._tell_requests()

    def data_received(self, data: bytes) -> None:
        if b"h2c" in data and not self.in_body:
            # Java's client makes this offer by default, and the parser would then skip the body.
            head, gap, rest = data.partition(b"\r\n\r\n")
            data = _OFFER_OF_HTTP2.sub(b"", head + gap) + rest
        self._held += len(data)
        self._heard_at = self._clock.time()
        super().data_received(data)
        if self._held > _MOST_HEAD_BYTES:
            self.refuse(Problem(431, "too_large", "Keep the headers under 64 kB."))
        elif (self._held or self.in_body) and not self._deadline:
            self._deadline = self._clock.call_later(self._crowds.deadline_s, self._refuse_if_late)
            self._crowds.sending.add(self.address, self, 1, self._make_way)

    def on_headers_complete(self) -> None:
        self._held, self.in_body = 0, True
        last = self.cycle
        super().on_headers_complete()
        if self.cycle is not last:
            self._requests.append(self.cycle)

    def on_body(self, body: bytes) -> None:
        self._held = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._held, self.in_body = 0, False
        self._finish_request()
        super().on_message_complete()

    def on_response_complete(self) -> None:
        del self._requests[0]
        self._heard_at = self._clock.time()
        super().on_response_complete()

    def handle_websocket_upgrade(self) -> None:
        if self._requests:
            # Nothing would tell a request that is under way that its connection has gone.
            self._line.abort()
            return
        self._stop_timers()
        self.transport = self._line
        super().handle_websocket_upgrade()

    def hand_over(self, make: Callable[[set[Any]], Line]) -> bool:
        """Gives the connection to a stream whose head has been sent, unless it has closed."""
        if self._line.is_closing():
            return False
        self._stop_timers()
        self._tell_requests()
        self.flow.resume_reading()
        self.connections.discard(self)
        (line := make(self.connections)).connection_made(self._line)
        self._line.set_protocol(line)
        if self.flow.write_paused:
            line.pause_writing()
        # These are in cycles, and would otherwise wait for a full collection.
        self.parser = self.scope = self.cycle = self.app_state = None  # type: ignore[assignment]
        self._requests.clear()
        return True

    def pause_writing(self) -> None:
        super().pause_writing()
        unread = self._line.get_write_buffer_size()
        self._drop_unless_read(unread + _LEAST_TAKEN_BYTES)
        self._crowds.reading.add(self.address, self, unread, self._line.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._finish_stall()

    def _drop_unless_read(self, was_unread: int) -> None:
        if (unread := self._line.get_write_buffer_size()) > was_unread - _LEAST_TAKEN_BYTES:
            self._line.abort()
        else:
            patience_s = self._crowds.deadline_s
            self._stall = self._clock.call_later(patience_s, self._drop_unless_read, unread)

    def _finish_stall(self) -> None:
        if self._stall:
            self._stall.cancel()
            self._crowds.reading.discard(self.address, self)

    def _refuse_if_late(self) -> None:
        deadline_s = self._crowds.deadline_s
        if self.in_body and self.flow.read_paused:
            # The request is waiting its turn, so the delay is not its sender's.
            self._deadline = self._clock.call_later(deadline_s, self._refuse_if_late)
        else:
            self.refuse(Problem(408, "too_slow", f"Send the whole request within {deadline_s} s."))

    def _make_way(self) -> None:
        detail = "Too many requests are only partly sent. Send this one again."
        self.refuse(rate_limited("unfinished_requests", detail, 1))

    def _stop_timers(self) -> None:
        self._finish_request()
        self._finish_stall()
        if self._idle:
            self._idle.cancel()

    def _finish_request(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
            self._crowds.sending.discard(self.address, self)

    def _close_if_idle(self) -> None:
        # uvicorn times only the silence after an answer, and any byte stops its timer for good.
        left_s = self._idle_s - (0 if self._requests else self._clock.time() - self._heard_at)
        if left_s > 0:
            self._idle = self._clock.call_later(left_s, self._close_if_idle)
        else:
            self._line.close()

    def refuse(self, problem: Problem) -> None:
        """Closes the connection, saying why unless an answer to this request has begun."""
        self._finish_request()
        begun = self._requests[0].response_started if self._requests else self.in_body
        if not begun and not self._line.is_closing():
            answer = problem_answer(problem)
            retry = f"retry-after: {problem.retry_s}\r\n" if problem.retry_s else ""
            head = (
                f"HTTP/1.1 {answer.status} {HTTPStatus(answer.status).phrase}\r\n{retry}"
                f"connection: close\r\ncontent-type: {answer.media_type}\r\n"
                f"content-length: {len(answer.body)}\r\n\r\n"
            )
            self._line.write(head.encode() + answer.body)
        self._tell_requests()
        self._line.close()

    def _tell_requests(self) -> None:
        # uvicorn tells only the newest of a lost connection, which may be queued behind a stream.
        for request in self._requests:
            request.disconnected = True
            request.message_event.set()
