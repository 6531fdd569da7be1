"""For a dispute: a finished match with every hand shown, and played again from its seed."""

import asyncio
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Raw, Struct

from parlour.rules.v1 import rules_pb2 as pb
from parlour_common.ids import to_cursor
from parlour_common.slicing import slices
from parlour_common.times import to_datetime
from parlour_gateway.access.callers import Caller
from parlour_gateway.base.shapes import NULL, Page, Paging, RawObject, RawObjectOrNull, Version
from parlour_gateway.core.core import Core
from parlour_gateway.core.match import Stored
from parlour_gateway.core.rules.outcomes import Result, result_of
from parlour_gateway.core.views import commitment
from parlour_gateway.features.history.records import moves_for_rules, opened

_AT_A_TIME = 10


class StepsQuery(Paging):
    after: Annotated[Version, Meta(description="Begin after this version.")] = 0


class MatchStep(Struct):
    """`view` is a spectator's, `views` go by seat, and `events` include the private ones."""

    version: int
    at: datetime
    to_act: tuple[int, ...]
    view: RawObjectOrNull
    views: list[RawObject]
    events: list[RawObject]
    result: Result | None


class Proof(Struct):
    """`verified` means that the seed and the moves give the stored ending. If not, see `fault`."""

    verified: bool
    fault: str | None
    seed: str
    commitment: str
    moves: int


class Proofs:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._reader = core.reader

    async def steps(self, caller: Caller, match_id: str, asked: StepsQuery) -> Page[MatchStep]:
        match = await opened(self._reader, caller, match_id)
        first = asked.place(Version, asked.after) + 1
        versions = range(first, min(match.version, first + asked.limit - 1) + 1)
        steps: list[MatchStep] = []
        for numbers in slices([*versions], _AT_A_TIME):
            await self._core.pacer.rest(caller.app.id)
            some = (self._reader.at(caller, match_id, one) for one in numbers)
            steps += [_step(one) for one in await asyncio.gather(*some) if one]
        more = bool(versions) and versions[-1] < match.version
        return Page(steps, to_cursor(versions[-1]) if more else None)

    async def prove(self, caller: Caller, match_id: str) -> Proof:
        match = await opened(self._reader, caller, match_id)
        request = pb.ReplayRequest(
            terms=match.terms.for_rules(len(match.standing.seats)),
            moves=await moves_for_rules(self._reader, match),
        )
        fault = None
        if match.state:
            reply = await self._core.rules.replay(request)
            fault = _fault(reply, await self._reader.position(match), match.standing.result)
        return Proof(fault is None, fault, match.terms.seed, commitment(match), len(request.moves))


def _fault(
    reply: pb.ReplayResponse, stored: pb.Position | None, result: Result | None
) -> str | None:
    if reply.HasField("refusal"):
        return f"Move {reply.refused_index + 1} is refused. {reply.refusal.detail}"
    if reply.position != stored:
        return "The moves give another position than the stored one."
    if result_of(reply.position) != result:
        return "The moves give another result than the stored one."
    return None


def _step(match: Stored) -> MatchStep:
    position = match.position
    return MatchStep(
        version=match.version,
        at=to_datetime(match.at),
        to_act=match.standing.to_act,
        view=Raw(position.view_json) if position else NULL,
        views=[Raw(seat.view_json) for seat in position.seats] if position else [],
        events=[Raw(f'{one.json[:-1]},"version":{match.version}}}') for one in match.events],
        result=match.standing.result,
    )
