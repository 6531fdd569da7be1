"""A finished match, written out so that anyone can check it."""

from datetime import datetime

from msgspec import Raw, Struct

from parlour.rules.v1 import rules_pb2 as pb
from parlour_common.times import to_datetime
from parlour_gateway.access.callers import Caller
from parlour_gateway.games.outcomes import Result
from parlour_gateway.games.rules import Rules
from parlour_gateway.matches.archive import Archive
from parlour_gateway.matches.moment import Moment
from parlour_gateway.matches.shapes import MatchSeat
from parlour_gateway.matches.showing import Showing, commitment
from parlour_gateway.packs.packs import PackFacts, Packs, facts_of
from parlour_gateway.routing import Answer
from parlour_gateway.shapes import RawObject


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


class Records:
    def __init__(self, archive: Archive, showing: Showing, packs: Packs, rules: Rules) -> None:
        self._archive = archive
        self._showing = showing
        self._packs = packs
        self._rules = rules

    async def record(self, caller: Caller, moment: Moment) -> Record:
        terms = moment.terms
        return Record(
            format=1,
            match_id=moment.id,
            game=terms.game,
            rules_version=terms.rules_version,
            seats=await self._showing.seats(caller, moment),
            options=Raw(terms.options_and_setup),
            packs=[await self._pack(terms.pack_hash)] if terms.pack_hash else [],
            seed=terms.seed,
            commitment=commitment(moment),
            moves=[
                RecordMove(move.seat, move.move, to_datetime(at), move.by)
                async for at, move in self._archive.moves(moment)
            ],
            result=moment.standing.result,
        )

    async def export(self, caller: Caller, moment: Moment, format: str) -> Answer:
        seats = await self._showing.seats(caller, moment)
        request = pb.ExportRequest(
            terms=moment.terms.for_rules(len(seats)),
            moves=[
                pb.Move(seat=move.seat, move_json=bytes(move.move).decode())
                async for _, move in self._archive.moves(moment)
            ],
            format=format,
            names=[_name(seat) for seat in seats],
            date=to_datetime(moment.terms.created_at).date().isoformat(),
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
