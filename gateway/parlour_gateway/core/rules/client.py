"""Calls the rules service."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any, Literal, TypeVar, cast

import grpc

from parlour.rules.v1 import rules_pb2 as pb
from parlour.rules.v1.rules_pb2_grpc import RulesServiceStub
from parlour_common.batching import Batcher
from parlour_common.errors import Unavailable
from parlour_common.rpc import Refused
from parlour_common.rpc.calling import Client
from parlour_common.settings import Settings
from parlour_gateway.base.turn_taking import TurnTaking
from parlour_gateway.core.rules.replicas import where_installed

Reply = TypeVar("Reply")
PackSource = Callable[[str], Awaitable[bytes]]

LEVELS = {"easy": pb.LEVEL_EASY, "medium": pb.LEVEL_MEDIUM, "hard": pb.LEVEL_HARD}

_SLOW_S = 20
_STARTS_AN_APP = 4
# Reading a file may take 30 s of CPU, and gives way to moves.
_READ_PACK_S = 60


class RulesClient:
    """`pack` is the hash of the pack that a match reads, for when the service has not got it."""

    def __init__(self, settings: Settings, pack_content: PackSource) -> None:
        self._client = Client(settings, "rules", settings.rules_address)
        self._stub = RulesServiceStub(self._client.channel)
        self._pack_content = pack_content
        self.ping = self._client.ping
        # Apart, so that a move never waits for a hard sudoku's start or a long list's views.
        self._batches = {
            "apply": Batcher(self._send_batch, most=16, linger_s=0.02, gap_s=0.004),
            "view": Batcher(self._send_batch, most=16, linger_s=0.02),
            "start": Batcher(self._send_batch, most=16, linger_s=0.1),
            "tell": Batcher(self._send_batch, most=16, linger_s=0.02),
            "screen": Batcher(self._send_batch, most=16, linger_s=0.02),
        }
        self._starts = TurnTaking(_STARTS_AN_APP)
        # Each is megabytes, which the service stops to load.
        self._pack_sends = asyncio.Semaphore(2)

    async def list_games(self) -> pb.ListGamesResponse:
        return await self._client.call(self._stub.ListGames, pb.ListGamesRequest())

    async def describe_games(self, language: str) -> pb.DescribeGamesResponse:
        request = pb.DescribeGamesRequest(language=language)
        return await self._client.call(self._stub.DescribeGames, request)

    async def web_file(self, game: str, name: str) -> bytes:
        request = pb.GetWebFileRequest(game=game, name=name)
        return (await self._call(self._stub.GetWebFile, request, "")).content

    async def web_words(self, game: str, language: str) -> str:
        request = pb.GetWebWordsRequest(game=game, language=language)
        return (await self._call(self._stub.GetWebWords, request, "")).messages_json

    async def list_packs(self, content_of: str = "") -> pb.ListPacksResponse:
        request = pb.ListPacksRequest(content_of=content_of)
        return await self._client.call(self._stub.ListPacks, request, _SLOW_S)

    async def read_pack(self, request: pb.ReadPackRequest) -> pb.ReadPackResponse:
        return await self._client.call(self._stub.ReadPack, request, _READ_PACK_S)

    async def start(self, app_id: str, terms: pb.Terms) -> pb.StartResponse:
        request = pb.StartRequest(terms=terms)
        async with self._starts.of(app_id):
            return await self._batched("start", self._stub.Start, request, terms.pack_hash)

    async def view(self, state: bytes) -> pb.ViewResponse:
        return await self._batched("view", self._stub.View, pb.ViewRequest(state=state), "")

    async def validate(self, request: pb.ValidateRequest, pack: str) -> pb.ValidateResponse:
        return await self._call(self._stub.Validate, request, pack)

    def apply(self, request: pb.ApplyRequest, pack: str) -> Awaitable[pb.ApplyResponse]:
        return self._batched("apply", self._stub.Apply, request, pack)

    async def tell(self, request: pb.TellRequest) -> pb.TellResponse:
        return await self._batched("tell", self._stub.Tell, request, "")

    async def screen(self, request: pb.ScreenRequest, pack: str) -> pb.ScreenResponse:
        return await self._batched("screen", self._stub.Screen, request, pack)

    async def suggest(self, request: pb.SuggestRequest, pack: str) -> pb.SuggestResponse:
        return await self._call(self._stub.Suggest, request, pack)

    async def replay(self, request: pb.ReplayRequest) -> pb.ReplayResponse:
        return await self._call(self._stub.Replay, request, request.terms.pack_hash, _SLOW_S)

    async def export(self, request: pb.ExportRequest) -> pb.ExportResponse:
        return await self._call(self._stub.Export, request, request.terms.pack_hash, _SLOW_S)

    async def _batched(
        self,
        name: Literal["start", "view", "apply", "tell", "screen"],
        method: "grpc.aio.UnaryUnaryMultiCallable[Any, Reply]",
        request: Any,
        pack: str,
    ) -> Reply:
        """A call that fails in its batch is made again alone, to learn why."""
        reply = await self._batches[name].submit(pb.Call(**{name: request}))
        if reply.HasField(name):
            return cast(Reply, getattr(reply, name))
        return await self._call(method, request, pack)

    async def _send_batch(self, calls: list[pb.Call]) -> Sequence[pb.Reply]:
        return (await self._client.call(self._stub.Batch, pb.BatchRequest(calls=calls))).replies

    async def _call(
        self,
        method: "grpc.aio.UnaryUnaryMultiCallable[Any, Reply]",
        request: Any,
        pack: str,
        timeout: float = 4,
    ) -> Reply:
        call = partial(self._client.call, method, request)
        try:
            return await where_installed(request, partial(call, timeout))
        except Refused as refusal:
            if refusal.field == "state":
                # In mid-upgrade, an older replica cannot read what a newer one wrote.
                raise Unavailable(f"rules: {refusal.detail}") from None
            if refusal.code is not grpc.StatusCode.FAILED_PRECONDITION:
                raise
        async with self._pack_sends:
            request.pack_content = await self._pack_content(pack)
            return await where_installed(request, partial(call, _SLOW_S))
