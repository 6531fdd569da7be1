"""Mends two things in uvicorn's HTTP parsing."""

import re

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from parlour_gateway.problems import Problem
from parlour_gateway.web.answering import problem_answer

_MOST_HEAD_BYTES = 64 * 1024
_OFFER_OF_HTTP2 = re.compile(rb"\r\nupgrade: *h2c(?=\r\n)", re.IGNORECASE)


class Http(HttpToolsProtocol):
    # Bytes since the last end of headers or piece of a body. uvicorn would keep any number.
    _held = 0
    _in_body = False

    def data_received(self, data: bytes) -> None:
        if b"h2c" in data and not self._in_body:
            # Java's client makes this offer by default, and the parser would then skip the body.
            head, gap, rest = data.partition(b"\r\n\r\n")
            data = _OFFER_OF_HTTP2.sub(b"", head + gap) + rest
        self._held += len(data)
        super().data_received(data)
        if self._held > _MOST_HEAD_BYTES and not self.transport.is_closing():
            answer = problem_answer(Problem(431, "too_large", "Keep the headers under 64 kB."))
            self.transport.write(
                b"HTTP/1.1 431 Request Header Fields Too Large\r\nconnection: close\r\n"
                b"content-type: %s\r\ncontent-length: %d\r\n\r\n%s"
                % (answer.media_type.encode(), len(answer.body), answer.body)
            )
            self.transport.close()

    def on_headers_complete(self) -> None:
        self._held, self._in_body = 0, True
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._held = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._in_body = False
        super().on_message_complete()
