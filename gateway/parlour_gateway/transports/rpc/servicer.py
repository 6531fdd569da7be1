"""Each method authenticates, decodes, calls a feature and encodes."""

from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import aclosing, asynccontextmanager
from functools import cache
from time import perf_counter
from typing import Any, TypeVar

import msgspec

from parlour.gateway.v1 import matches_pb2 as pb
from parlour_common.logs import log, request_id
from parlour_common.rpc import Refused
from parlour_common.rpc.checks import check_ids
from parlour_common.stopwatch import time_spent
from parlour_gateway.access.admission import Lane
from parlour_gateway.access.authentication import Who
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.idempotency import key_of
from parlour_gateway.base.answers import FORESEEN, Answer, as_answer, as_problem
from parlour_gateway.base.shapes import Paging, Request, Version, Waiting
from parlour_gateway.base.speech import Speech
from parlour_gateway.core.listing import MatchFilter
from parlour_gateway.core.shapes import Match
from parlour_gateway.features.accounts.shapes import NewPlayer, Session
from parlour_gateway.features.listening.polls import Poll
from parlour_gateway.features.lobby.shapes import NewMatch
from parlour_gateway.features.play.endings import VoidRequest
from parlour_gateway.features.play.move_requests import move_key
from parlour_gateway.features.screens.shapes import ScreenInput, ScreenQuery
from parlour_gateway.transports.decoding import convert, decode_body
from parlour_gateway.transports.request_ids import begin_request
from parlour_gateway.transports.rpc import messages
from parlour_gateway.transports.rpc.refusals import Answered, as_statuses
from parlour_gateway.transports.services import Services

T = TypeVar("T")

_decoder: Callable[[Any], "msgspec.json.Decoder[Any]"] = cache(msgspec.json.Decoder)


class _MoveNumbers(Waiting):
    version: Version | None = None


def _match(answer: Answer) -> pb.Match:
    if answer.status >= 400:
        raise Answered(answer)
    return messages.of_match(_decoder(Match).decode(answer.body))


class MatchServicer:
    descriptor = pb.DESCRIPTOR.services_by_name["MatchService"]

    def __init__(self, services: Services, ping: Callable[[], Awaitable[object]]) -> None:
        self._services = services
        self.ping = ping

    async def sign_in(self, request: pb.SignInRequest) -> pb.SignInResponse:
        async with self._admitted(Who.SECRET, request) as caller:
            who = convert(messages.fields_of(request), NewPlayer)
            answer = as_answer(await self._services.sign_ins.sign_in(caller, who), 201)
            return messages.of_session(_decoder(Session).decode(answer.body))

    async def create_match(self, request: pb.CreateMatchRequest) -> pb.CreateMatchResponse:
        async with self._admitted(Who.MEMBER, request) as caller:
            create = self._services.creator.create
            match = await self._post(
                caller, request, "", NewMatch, lambda wish: create(caller, wish), 201
            )
            return pb.CreateMatchResponse(match=match)

    async def get_match(self, request: pb.GetMatchRequest) -> pb.GetMatchResponse:
        async with self._admitted(Who.MEMBER, request) as caller:
            poll = convert(messages.fields_of(request), Poll)
            match = await self._services.polls.get(caller, request.match_id, poll.after, poll.wait)
            return pb.GetMatchResponse(match=messages.of_match(match))

    async def list_matches(self, request: pb.ListMatchesRequest) -> pb.ListMatchesResponse:
        core, admission = self._services.core, self._services.admission
        async with (
            self._admitted(Who.MEMBER, request) as caller,
            admission.turn(caller, Lane.HISTORY),
        ):
            asked = convert(messages.fields_of(request), MatchFilter)
            page = await core.listing.page(caller, asked)
            matches = map(messages.of_match, await core.views.show_all(caller, page.data))
            return pb.ListMatchesResponse(matches=matches, next_cursor=page.next or "")

    async def move(self, request: pb.MoveRequest) -> pb.MoveResponse:
        async with self._admitted(Who.PLAYER, request) as caller:
            move, id = messages.raw("move_json", request.move_json), request.match_id
            version = request.version if request.HasField("version") else None
            bounded = convert({"version": version, "wait": request.wait_s}, _MoveNumbers)
            key = move_key(request.idempotency_key or None, id, move, version)
            answer = await self._services.moves.answer(caller, id, move, version, bounded.wait, key)
            return pb.MoveResponse(match=_match(answer))

    async def get_screen(self, request: pb.GetScreenRequest) -> pb.GetScreenResponse:
        async with self._admitted(Who.MEMBER, request) as caller:
            asked = convert(messages.fields_of(request), ScreenQuery)
            screen = await self._services.screens.show(caller, request.match_id, asked)
            return pb.GetScreenResponse(screen=messages.of_screen(screen))

    async def answer_screen(self, request: pb.AnswerScreenRequest) -> pb.AnswerScreenResponse:
        async with self._admitted(Who.PLAYER, request) as caller:
            fields = {"input": ""} | messages.fields_of(request)
            wait_s = convert({"wait": fields.pop("wait", 0)}, Waiting).wait
            sent = convert(fields, ScreenInput)
            screen = await self._services.screens.answer(caller, request.match_id, sent, wait_s)
            return pb.AnswerScreenResponse(screen=messages.of_screen(screen))

    async def resign(self, request: pb.ResignRequest) -> pb.ResignResponse:
        async with self._admitted(Who.PLAYER, request) as caller:
            resign, id = self._services.endings.resign, request.match_id
            match = await self._post(
                caller, request, f"/{id}/resign", Request, lambda _: resign(caller, id)
            )
            return pb.ResignResponse(match=match)

    async def void_match(self, request: pb.VoidMatchRequest) -> pb.VoidMatchResponse:
        async with self._admitted(Who.SECRET, request) as caller:
            void, id = self._services.endings.void, request.match_id
            match = await self._post(
                caller,
                request,
                f"/{id}/void",
                VoidRequest,
                lambda why: void(caller, id, why.reason),
            )
            return pb.VoidMatchResponse(match=match)

    async def watch_match(
        self, request: pb.WatchMatchRequest
    ) -> AsyncGenerator[pb.WatchMatchResponse, None]:
        async with self._admitted(Who.MEMBER, request) as caller:
            after = convert(messages.fields_of(request), Poll).after
            updates = await self._services.matches.open(caller, request.match_id, after, "after")
        if updates:
            async with aclosing(updates):
                with as_statuses():
                    async for update in updates:
                        assert update and isinstance(update.data, Match)
                        yield pb.WatchMatchResponse(match=messages.of_match(update.data))

    async def watch_events(
        self, request: pb.WatchEventsRequest
    ) -> AsyncGenerator[pb.WatchEventsResponse, None]:
        async with self._admitted(Who.SECRET, request) as caller:
            asked = convert(messages.fields_of(request), Paging)
            await anext(events := self._services.feed.follow(caller, asked))
        async with aclosing(events):
            with as_statuses():
                async for told in events:
                    assert told
                    yield messages.of_event(*told)

    @asynccontextmanager
    async def _admitted(self, who: Who, request: Any) -> AsyncIterator[Caller]:
        began, player_id = perf_counter(), getattr(request, "player_id", "")
        begin_request(request_id.get())
        status = "OK"
        try:
            with as_statuses():
                check_ids(app_id=request.app_id, match_id=getattr(request, "match_id", "any"))
                if player_id or who is Who.PLAYER:
                    check_ids(player_id=player_id)
                authenticator, speech = self._services.authenticator, self._speech(request)
                try:
                    caller = await authenticator.admit_internal(who, request.app_id, player_id)
                    caller.speech = speech
                    with self._services.admission.in_flight(caller):
                        yield caller
                except FORESEEN as error:
                    raise await speech.reword(as_problem(error)) from None
        except Refused as refusal:
            status = refusal.code.name
            raise
        finally:
            method, ms = type(request).__name__.removesuffix("Request"), perf_counter() - began
            log.info("request", rpc=method, status=status, **time_spent(ms * 1000))

    def _speech(self, request: Any) -> Speech:
        languages = self._services.languages
        language = languages.choose([getattr(request, "language", "")])
        return Speech(languages, language, getattr(request, "words", False))

    async def _post(
        self,
        caller: Caller,
        request: Any,
        path: str,
        kind: type[T],
        act: Callable[[T], Awaitable[Match]],
        status: int = 200,
    ) -> pb.Match:
        """As a POST to this path under `/v1/matches`, with the request's fields for its body."""
        body = msgspec.json.encode(messages.fields_of(request))
        key = key_of(request.idempotency_key or None, "idempotency_key", f"/v1/matches{path}", body)
        answer = await self._services.idempotency.answer(
            caller, key, status, lambda: act(decode_body(body, _decoder(kind)))
        )
        return _match(answer)
