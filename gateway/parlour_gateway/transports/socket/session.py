"""One open socket. Each frame is a request, with the checks and limits that it has over HTTP."""

import asyncio
import time
from collections.abc import Coroutine
from contextlib import suppress
from functools import cache
from typing import Any

import msgspec
from msgspec import Raw
from prometheus_client import Counter, Histogram

from parlour_common.logs import log
from parlour_common.metrics import SECONDS
from parlour_common.stopwatch import WAITING, Spending, time_spent
from parlour_gateway.access.authentication import Credentials, Who
from parlour_gateway.access.callers import Caller
from parlour_gateway.base.answers import Answer, as_problem, problem_answer
from parlour_gateway.base.problems import invalid
from parlour_gateway.base.speech import Speech
from parlour_gateway.features.listening.listener import Listener
from parlour_gateway.features.play.move_requests import move_key
from parlour_gateway.features.streams.updates import Updates
from parlour_gateway.transports.asgi import Receive, Send
from parlour_gateway.transports.request_ids import begin_request
from parlour_gateway.transports.services import Services
from parlour_gateway.transports.socket import frames
from parlour_gateway.transports.socket.frames import Frame, FrameId, Unfit
from parlour_gateway.transports.traces import begin_frame, end_frame

REQUESTS = Counter("parlour_socket_requests", "Requests over WebSockets", ["type", "status"])
REQUEST_SECONDS = Histogram(
    "parlour_socket_request_seconds",
    "Time to answer a frame that did not ask to wait",
    ["type"],
    buckets=SECONDS,
)
_requests, _seconds = cache(REQUESTS.labels), cache(REQUEST_SECONDS.labels)

# Past the first, other connections get a turn between frames. Past the second, reading stops.
_BUSY, _FULL = 4, 500
# After a 429, so that a flood of refusals cannot fill the loop.
_REST_S = 0.1
_NOT_TEXT, _NOT_A_REQUEST, _GOING_AWAY = 1003, 1008, 1012


class Session:
    __slots__ = (
        "_credentials",
        "_over_limit",
        "_requests",
        "_send",
        "_services",
        "_speech",
        "_subscriptions",
    )

    def __init__(
        self, services: Services, credentials: Credentials, speech: Speech, send: Send
    ) -> None:
        self._services = services
        self._credentials = credentials
        self._speech = speech
        self._send: Send | None = send
        self._over_limit = False
        # Each with the match that it is about, if later frames about that must wait for it.
        self._requests: dict[asyncio.Task[None], str | None] = {}
        # Each with its match, or with "" if it follows the player.
        self._subscriptions: dict[FrameId, tuple[str, asyncio.Task[None]]] = {}

    async def run(self, receive: Receive, listener: Listener) -> None:
        listener.rest().add_done_callback(lambda _: self._start(self._close_as_ended(listener)))
        try:
            await self._close_as_ended(listener)
            while (message := await receive())["type"] == "websocket.receive":
                await self._take(message.get("text"))
        finally:
            self._send = None
            for _, task in self._subscriptions.values():
                task.cancel()
        # A move that has begun goes on, as it does when an HTTP caller hangs up.
        if self._requests:
            await asyncio.wait(self._requests)

    async def _take(self, text: str | None) -> None:
        if text is None:
            return await self._close(_NOT_TEXT, "Send frames as text.")
        try:
            frame = frames.read(text)
        except (msgspec.DecodeError, RecursionError):
            detail = "A frame is a JSON object whose `id` is a whole number or a short text."
            return await self._close(_NOT_A_REQUEST, detail)
        if isinstance(frame, frames.Ping):
            return await self._write(frames.reply(frame.id, Answer(204)))
        if self._over_limit:
            self._over_limit = False
            await asyncio.sleep(_REST_S)
        if self._send:
            self._start_in_turn(frame, text)
        if len(self._requests) >= _FULL:
            await asyncio.wait(self._requests, return_when=asyncio.FIRST_COMPLETED)
        elif len(self._requests) >= _BUSY:
            await asyncio.sleep(0)
        return None

    def _start_in_turn(self, frame: Frame | Unfit, text: str) -> None:
        """Frames about one match take effect in order, but nothing queues behind a wait."""
        subject = getattr(frame, "match", "")
        ahead = [task for task, about in self._requests.items() if about == subject]
        waits = bool(getattr(frame, "wait", 0))
        self._start(self._serve(frame, text, ahead[-1:], waits), None if waits else subject)

    def _start(self, work: Coroutine[Any, Any, None], subject: str | None = None) -> None:
        task = asyncio.create_task(work)
        self._requests[task] = subject
        task.add_done_callback(self._requests.pop)

    async def _serve(
        self, frame: Frame | Unfit, text: str, ahead: list[asyncio.Task[None]], waits: bool
    ) -> None:
        began, retry_s = time.perf_counter(), 0
        begin_request()
        kind = str(frame.__struct_config__.tag or "other")
        span = begin_frame(kind, frame)
        if ahead:
            with Spending(WAITING):
                await asyncio.wait(ahead)
        try:
            as_player = isinstance(frame, frames.Move | frames.Follow)
            who = Who.PLAYER if as_player else Who.MEMBER
            caller = await self._services.authenticator.admit(who, self._credentials)
            assert caller
            caller.speech = self._speech
            if isinstance(frame, Unfit):
                raise frames.fault_in(frame, text)
            answer = await self._answer(caller, frame)
        except Exception as error:
            problem = await self._speech.reword(as_problem(error))
            answer, retry_s = problem_answer(problem), problem.retry_s
        self._over_limit |= answer.status == 429
        # A new subscription's task runs only after this has written, or has joined the queue to.
        await self._write(frames.reply(frame.id, answer, retry_s))
        seconds = time.perf_counter() - began
        _requests(kind, answer.status).inc()
        if not waits:
            _seconds(kind).observe(seconds)
        log.info("request", frame=kind, status=answer.status, **time_spent(seconds * 1000))
        end_frame(span, answer.status)

    async def _answer(self, caller: Caller, frame: Frame) -> Answer:
        services = self._services
        with services.admission.in_flight(caller):
            match frame:
                case frames.Move(_, match_id, move, version, wait_s):
                    key = move_key(frame.idempotency_key, match_id, move, version)
                    return await services.moves.answer(
                        caller, match_id, move, version, wait_s or 0, key
                    )
                case frames.Watch(id, match_id, after):
                    version = None if after is None else int(after)
                    updates = await services.matches.open(caller, match_id, version, "after")
                    return await self._subscribe(id, match_id, updates) if updates else Answer(204)
                case frames.Follow(id, after):
                    updates = await services.players.open(caller, after or "", "after")
                    return await self._subscribe(id, "", updates)
                case frames.Unwatch(_, match_id, only):
                    self._unsubscribe(match_id, only)
                case frames.Unfollow(_, only):
                    self._unsubscribe("", only)
            return Answer(204)

    async def _subscribe(self, id: FrameId, match_id: str, updates: Updates) -> Answer:
        if id in self._subscriptions or not self._send:
            await updates.aclose()
            raise invalid("id", "A subscription that is still open has this one.")
        self._subscriptions[id] = (match_id, asyncio.create_task(self._relay(id, updates)))
        return Answer(200)

    def _unsubscribe(self, match_id: str, only: FrameId | None) -> None:
        for id, (subject, task) in list(self._subscriptions.items()):
            if subject == match_id and only in (None, id):
                task.cancel()
                del self._subscriptions[id]

    async def _relay(self, id: FrameId, updates: Updates) -> None:
        last_id, why = None, None
        try:
            async for update in updates:
                assert update
                last_id = update.id
                await self._write(frames.event(id, *update))
                del update
        except Exception as error:
            why = Raw(problem_answer(as_problem(error)).body)
        finally:
            await updates.aclose()
        del self._subscriptions[id]
        await self._write(frames.event(id, "end", last_id, why))

    async def _write(self, frame: bytes) -> None:
        if self._send:
            with suppress(OSError):
                await self._send({"type": "websocket.send", "text": frame.decode()})

    async def _close_as_ended(self, listener: Listener) -> None:
        if listener.ended:
            problem = listener.ended()
            code = _GOING_AWAY if problem.status == 503 else 4000 + problem.status
            await self._close(code, problem.code)

    async def _close(self, code: int, reason: str) -> None:
        send, self._send = self._send, None
        if send:
            with suppress(OSError):
                await send({"type": "websocket.close", "code": code, "reason": reason})
