"""A socket's connection: the `websockets` library's protocol, with limits, as an ASGI server."""

import asyncio
from contextvars import Context
from functools import partial
from typing import Any

from uvicorn import Config
from uvicorn.server import ServerState
from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import OPEN, SERVER, Protocol

from parlour_gateway.base.problems import REFUSED
from parlour_gateway.transports.asgi import Message
from parlour_gateway.transports.decoding import MOST_BODY_BYTES
from parlour_gateway.transports.http.crowds import Crowds
from parlour_gateway.transports.lines import NO_CONTEXT, STALL_S, Line
from parlour_gateway.transports.socket.handshakes import read_handshake, refusal

_TOO_SLOW, _TOO_MANY = 4408, 4429
# A silent line is pinged within two of these, before a proxy's minute is up.
_TICK_S = 25
# Parsing all of a flood of tiny frames would hold up every other connection.
_PIECE_BYTES = 2048
_MOST_FRAMES_A_SECOND = 1000
_MOST_WAITING = 16


class SocketConnection(Line):
    # Those that have come since `_counted_from`, which is at most a second ago.
    _frames, _counted_from = 0, 0.0
    _silent_ticks = 0
    # For the next tick, or once it is closing for giving up on the peer.
    _timer: asyncio.TimerHandle | None = None
    # For the end of a message that has begun.
    _deadline: asyncio.TimerHandle | None = None
    _waiter: asyncio.Future[None] | None = None
    _begun = False

    def __init__(self, crowds: Crowds, config: Config, server_state: ServerState, **_: Any) -> None:
        super().__init__(server_state.connections)
        self._crowds, self._app, self._tasks = crowds, config.loaded_app, server_state.tasks
        self._protocol = Protocol(SERVER, state=OPEN, max_size=MOST_BODY_BYTES)
        # The answer to the handshake, or the head of a refusal, until it is sent.
        self._answer: Any = None
        self._address = ""
        self._pieces: list[Frame] = []
        self._inbox: list[Message] = [{"type": "websocket.connect"}]

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._finish_message()
        if self._timer:
            self._timer.cancel()
        self._deliver({"type": "websocket.disconnect"})

    def data_received(self, data: bytes) -> None:
        if not self._begun:
            return self._begin(data)
        if self._answer:
            # A client must wait for the answer.
            return self.transport.abort()
        loop, protocol = asyncio.get_running_loop(), self._protocol
        self._silent_ticks = 0
        if loop.time() > self._counted_from + 1:
            self._frames, self._counted_from = 0, loop.time()
        for start in range(0, len(data), _PIECE_BYTES):
            protocol.receive_data(data[start : start + _PIECE_BYTES])
            for frame in protocol.events_received():
                assert isinstance(frame, Frame)
                self._take(frame)
        self._write_frames()
        if not self._deadline and (self._pieces or protocol.reader.buffer):
            self._deadline = loop.call_later(
                self._crowds.deadline_s, self._fail, _TOO_SLOW, "too_slow"
            )
            make_way = partial(self._refuse, "unfinished_requests")
            self._crowds.sending.add(self._address, self, 1, make_way)
        return None

    def drop_reader(self) -> None:
        """The reason follows what is already waiting, for a reader who comes back in time."""
        self._fail(_TOO_SLOW, "not_reading")

    def _begin(self, head: bytes) -> None:
        self._begun, peer = True, self.transport.get_extra_info("peername")
        scope, self._answer = read_handshake(head, peer)
        if scope is None:
            return self._end_with(self._answer)
        self._address = peer[0] if peer else ""
        task = asyncio.create_task(self._app(scope, self._receive, self._send), context=Context())
        self._tasks.add(task)
        return task.add_done_callback(self._tasks.discard, context=NO_CONTEXT)

    def _take(self, frame: Frame) -> None:
        self._frames += 1
        if self._frames + len(self._pieces) > _MOST_FRAMES_A_SECOND:
            return self._refuse("frames_at_once")
        if frame.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
            self._pieces.append(frame)
            if not frame.fin:
                return None
            pieces, self._pieces = self._pieces, []
            self._take_message(pieces[0].opcode, b"".join([one.data for one in pieces]))
        return None if self._pieces else self._finish_message()

    def _take_message(self, opcode: Opcode, data: bytes) -> None:
        try:
            content = {"text": data.decode()} if opcode is Opcode.TEXT else {"bytes": data}
        except UnicodeError:
            self._fail(CloseCode.INVALID_DATA, "Send text as UTF-8.")
        else:
            if self._protocol.state is OPEN:
                self._deliver({"type": "websocket.receive", **content})

    def _finish_message(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
            self._crowds.sending.discard(self._address, self)

    def _deliver(self, message: Message) -> None:
        self._inbox.append(message)
        if len(self._inbox) == _MOST_WAITING and not self.transport.is_closing():
            self.transport.pause_reading()
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    async def _receive(self) -> Message:
        if not self._inbox:
            self.transport.resume_reading()
            self._waiter = asyncio.get_running_loop().create_future()
            await self._waiter
        return self._inbox.pop(0)

    async def _send(self, message: Message) -> None:
        """Once the socket is closing, what is sent is dropped."""
        await self.drain()
        if self._protocol.state is not OPEN or self.transport.is_closing():
            return
        match message["type"]:
            case "websocket.send":
                self._protocol.send_text(message["text"].encode())
            case "websocket.close":
                self._protocol.send_close(message["code"], message["reason"])
            case "websocket.accept":
                self.write(self._answer)
                self._answer = None
                self._tick()
            case "websocket.http.response.start":
                self._answer = message
            case "websocket.http.response.body":
                self._end_with(refusal(self._answer, message["body"]))
        self._write_frames()

    def _tick(self) -> None:
        self._silent_ticks += 1
        self._timer = asyncio.get_running_loop().call_later(_TICK_S, self._tick, context=NO_CONTEXT)
        if self._silent_ticks == 2:
            self._protocol.send_ping(b"")
            self._write_frames()
        elif self._silent_ticks > 2:
            self._fail(CloseCode.INTERNAL_ERROR, "A ping went unanswered.")

    def _refuse(self, limit: str) -> None:
        if self._protocol.state is OPEN:
            REFUSED.labels(limit).inc()
        self._fail(_TOO_MANY, limit)

    def _fail(self, code: int, reason: str) -> None:
        if self._protocol.state is OPEN:
            self._protocol.fail(code, reason)
            self._write_frames()

    def _write_frames(self) -> None:
        frames = self._protocol.data_to_send()
        for data in filter(None, frames):
            self.write(data)
        if frames and self._protocol.state is not OPEN:
            if not frames[-1] and not self.transport.is_closing():
                # Closing with the peer's data unread would reset the line, and lose the reason.
                self.flush()
                self.transport.write_eof()
            if self._timer:
                self._timer.cancel()
            self._timer = asyncio.get_running_loop().call_later(STALL_S, self.transport.abort)
            self._deliver({"type": "websocket.disconnect"})

    def _end_with(self, answer: bytes) -> None:
        self.transport.write(answer)
        self.transport.close()
