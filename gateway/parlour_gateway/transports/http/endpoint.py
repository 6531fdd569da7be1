"""The Flask view of one route: authenticate, decode, call its method, encode."""

from collections.abc import Awaitable, Callable
from functools import partial
from types import AsyncGeneratorType
from typing import Any

import msgspec
from flask import Response, request

from parlour_common.languages import Languages
from parlour_gateway.access.admission import Admission
from parlour_gateway.access.authentication import Authenticator
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.idempotency import Idempotency, Key
from parlour_gateway.base.answers import FORESEEN, Download, as_answer, as_problem
from parlour_gateway.base.speech import Speech
from parlour_gateway.transports import decoding
from parlour_gateway.transports.http import compression, parameters, reading, speaking
from parlour_gateway.transports.http.responses import download, respond, stream
from parlour_gateway.transports.http.routing import Route

# Keys in the WSGI environment: the route, whether the request asked to wait, and which of its
# parameters mean nothing.
ROUTE = "parlour.route"
WAITS = "parlour.waits"
IGNORED = "parlour.ignored"
_SPEECH = "parlour.speech"


class Endpoint:
    def __init__(
        self,
        route: Route,
        method: Callable[..., Awaitable[object]],
        authenticator: Authenticator,
        admission: Admission,
        idempotency: Idempotency,
        languages: Languages,
    ) -> None:
        self._route = route
        self._method = method
        self._authenticator = authenticator
        self._admission = admission
        self._idempotency = idempotency
        self._languages = languages
        self._streams = route.streams
        self._query_names = route.query_names
        body = route.hints.get("body")
        self._decoder = None if body in (None, bytes) else msgspec.json.Decoder(body)

    async def view(self, **path: str) -> Response:
        environ = request.environ
        environ[ROUTE] = self._route
        query = reading.query_of(environ)
        # A pack's upload has a `language` of its own.
        spoken = {} if "language" in self._query_names else query
        speech = environ[_SPEECH] = speaking.speech_of(self._languages, environ, spoken)
        try:
            return await self._admitted(environ, path, query, speech)
        except FORESEEN as error:
            raise await speech.reword(as_problem(error)) from None

    async def _admitted(
        self, environ: reading.Environ, path: dict[str, str], query: dict[str, str], speech: Speech
    ) -> Response:
        route = self._route
        if "wait" in query and "wait" in self._query_names:
            environ[WAITS] = True
        # A browser's EventSource cannot set a header.
        token = query.get("access_token", "") if self._streams else ""
        caller = await self._authenticator.admit(
            route.who, reading.credentials_of(environ, token), route.scope
        )
        if query:
            sent = [name for name in query if name not in speaking.PARAMETERS]
            environ[IGNORED] = parameters.ignored(sent, self._query_names)
        if caller is None:
            return await self._answer(None, environ, path, query)
        caller.speech, caller.reason = speech, reading.reason_of(environ)
        with self._admission.in_flight(caller):
            if route.lane is None:
                return await self._answer(caller, environ, path, query)
            # Before the body is read, so that those who wait hold little.
            async with self._admission.turn(caller, route.lane):
                return await self._answer(caller, environ, path, query)

    async def _answer(
        self,
        caller: Caller | None,
        environ: reading.Environ,
        path: dict[str, str],
        query: dict[str, str],
    ) -> Response:
        route = self._route
        body = b"" if route.method == "GET" else await reading.read_body(environ, route.most_bytes)
        key = reading.idempotency_key(environ, body) if route.method == "POST" else None
        call = partial(self._call, caller, environ, path, query, body, key)
        if caller and key and "key" not in route.hints:
            answer = await self._idempotency.answer(caller, key, route.status, call)
        elif isinstance(value := await call(), AsyncGeneratorType):
            return stream(value)
        elif isinstance(value, Download):
            return download(value)
        else:
            answer = as_answer(value, route.status)
        if len(answer.body) < compression.LEAST_BYTES:
            return respond(answer)
        return await compression.compress(respond(answer))

    def _call(
        self,
        caller: Caller | None,
        environ: reading.Environ,
        path: dict[str, str],
        query: dict[str, str],
        body: bytes,
        key: Key | None,
    ) -> Awaitable[object]:
        hints = self._route.hints
        given: dict[str, Any] = {
            name: reading.decode_path(name, text, hints[name]) for name, text in path.items()
        }
        if "caller" in hints:
            given["caller"] = caller
        if "speech" in hints:
            given["speech"] = environ[_SPEECH]
        if "query" in hints:
            given["query"] = decoding.convert(query, hints["query"])
        if "body" in hints:
            given["body"] = decoding.decode_body(body, self._decoder) if self._decoder else body
        if "address" in hints:
            given["address"] = environ["REMOTE_ADDR"]
        if "key" in hints:
            given["key"] = key
        if "last_event_id" in hints:
            given["last_event_id"] = environ.get("HTTP_LAST_EVENT_ID", "")
        return self._method(**given)
