"""A finished match, written out so that anyone can check it."""

from datetime import datetime

from msgspec import Raw, Struct

from parlour.rules.v1 import rules_pb2 as pb
from parlour_common.times import to_datetime
from parlour_gateway.access.callers import Caller
from parlour_gateway.base.answers import Answer
from parlour_gateway.base.problems import conflict
from parlour_gateway.base.shapes import RawObject
from parlour_gateway.core.core import Core
from parlour_gateway.core.match import Stored
from parlour_gateway.core.reader import MatchReader
from parlour_gateway.core.rules.outcomes import Result
from parlour_gateway.core.shapes import MatchSeat
from parlour_gateway.core.views import commitment
from parlour_gateway.features.packs.packs import PackFacts, Packs, facts_of


class RecordMove(Struct):
    """`by` is `player`, `bot` or `platform`. The platform's moves have no seat."""

    seat: int | None
    move: RawObject
    at: datetime
    by: str


class Record(Struct, kw_only=True):
    """`result` is null if the match was cancelled."""

    format: int
    match_id: str
    game: str
    rules_version: int
    seats: list[MatchSeat]
    options: RawObject
    packs: list[PackFacts]
    seed: str
    commitment: str
    moves: list[RecordMove]
    result: Result | None


async def opened(reader: MatchReader, caller: Caller, match_id: str) -> Stored:
    """A match whose seed can be shown."""
    match = await reader.visible(caller, match_id)
    if not match.over:
        raise conflict("not_over", "The record holds the seed, so ask once the match is over.")
    if await reader.withholds_seed(match):
        detail = "Others share this seed. Ask once its day or tournament, and its runs, are over."
        raise conflict("seed_withheld", detail)
    return match


async def moves_for_rules(reader: MatchReader, match: Stored) -> list[pb.Move]:
    moves = reader.moves(match)
    return [pb.Move(seat=move.seat, move_json=bytes(move.move).decode()) async for _, move in moves]


class Records:
    def __init__(self, core: Core, packs: Packs) -> None:
        self._reader = core.reader
        self._views = core.views
        self._rules = core.rules
        self._packs = packs

    async def get(self, caller: Caller, match_id: str, format: str) -> Record | Answer:
        match = await opened(self._reader, caller, match_id)
        if format == "json":
            return await self._record(caller, match)
        return await self._export(caller, match, format)

    async def _record(self, caller: Caller, match: Stored) -> Record:
        terms = match.terms
        return Record(
            format=1,
            match_id=match.id,
            game=terms.game,
            rules_version=terms.rules_version,
            seats=await self._views.seats(caller, match),
            options=Raw(terms.options_and_setup),
            packs=[await self._pack(terms.pack_hash)] if terms.pack_hash else [],
            seed=terms.seed,
            commitment=commitment(match),
            moves=[
                RecordMove(move.seat, move.move, to_datetime(at), move.by)
                async for at, move in self._reader.moves(match)
            ],
            result=match.standing.result,
        )

    async def _export(self, caller: Caller, match: Stored, format: str) -> Answer:
        seats = await self._views.seats(caller, match)
        request = pb.ExportRequest(
            terms=match.terms.for_rules(len(seats)),
            moves=await moves_for_rules(self._reader, match),
            format=format,
            names=[_name(seat) for seat in seats],
            date=to_datetime(match.terms.created_at).date().isoformat(),
        )
        reply = await self._rules.export(request)
        return Answer(200, reply.text.encode(), f"{reply.media_type}; charset=utf-8")

    async def _pack(self, hash: str) -> PackFacts:
        if uploaded := await self._packs.facts(hash):
            return uploaded
        for pack in (await self._rules.list_packs()).packs:
            if pack.hash == hash:
                return PackFacts(*facts_of(pack))
        # A built-in pack that a later release replaced is known by its hash alone.
        return PackFacts(hash, "", "", "", "", 0)


def _name(seat: MatchSeat) -> str:
    return seat.player.name if seat.player else f"Bot ({seat.bot})" if seat.bot else "?"
