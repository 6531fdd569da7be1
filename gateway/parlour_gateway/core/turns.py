"""Has the rules service play a move: a player's, a bot's or the platform's own."""

from functools import cache
from typing import Literal

from msgspec import Raw, structs
from prometheus_client import Counter

from parlour.rules.v1 import rules_pb2 as pb
from parlour_common.times import now_ms
from parlour_gateway.base.problems import Problem
from parlour_gateway.base.shapes import to_json
from parlour_gateway.core import progress
from parlour_gateway.core.clocks import clock
from parlour_gateway.core.clocks.clock import Deadline
from parlour_gateway.core.clocks.schedule import Schedule
from parlour_gateway.core.match import Level, Move, Proposal, Stored
from parlour_gateway.core.rules.client import LEVELS, RulesClient
from parlour_gateway.core.rules.outcomes import refused

MOVES = Counter("parlour_moves", "Moves, by what became of them", ["game", "outcome"])
moves_of = cache(MOVES.labels)


class Turns:
    """Each method proposes the match's next version, for the caller to commit."""

    def __init__(self, rules: RulesClient, schedule: Schedule) -> None:
        self._rules = rules
        self._schedule = schedule

    async def play(
        self,
        match: Stored,
        seat: int | None,
        move_json: str,
        by: Literal["player", "bot", "platform"],
        digest: str = "",
    ) -> Proposal:
        now = now_ms()
        terms, standing = match.terms, match.standing
        request = pb.ApplyRequest(state=match.state, seat=seat, move_json=move_json)
        reply = await self._rules.apply(request, terms.pack_hash)
        if reply.HasField("refusal"):
            raise refused(reply.refusal)
        spent = self._schedule.spent(match, now)
        if terms.pacing and seat is not None:
            assert standing.timing and standing.started_at
            real_ms = now - standing.started_at
            if clock.is_ahead(standing.timing, terms.pacing, reply.position, spent, real_ms):
                detail = "This is ahead of real time. Wait, then send it again."
                raise Problem(422, "illegal_move", detail, reason="too_fast")
        move = Move(seat, Raw(reply.move_json), by, digest, reply.item)
        return progress.played(match, reply, move, now, spent)

    async def suggest(self, match: Stored, seat: int, level: Level) -> pb.SuggestResponse:
        request = pb.SuggestRequest(state=match.state, seat=seat, level=LEVELS[level])
        return await self._rules.suggest(request, match.terms.pack_hash)

    async def bot(self, match: Stored, seat: int) -> Proposal:
        reply = await self.suggest(match, seat, match.standing.seats[seat].bot or "medium")
        if reply.HasField("refusal"):
            raise refused(reply.refusal)
        return await self.play(match, seat, reply.move_json, "bot")

    async def interrupt(self, match: Stored, type: str, **fields: object) -> Proposal:
        return await self.play(match, None, to_json({"type": type, **fields}), "platform")

    async def time_out(self, match: Stored, deadline: Deadline) -> Proposal:
        terms, seat = match.terms, deadline.seat
        if seat is None:
            return await self.interrupt(match, "timeout")
        # Neither of these begins at a moment that its players chose.
        sprung = terms.origin == "matchmaking" or (terms.challenge and terms.ranking)
        if sprung and not match.standing.moved[seat]:
            return match.cancelled(now_ms(), "no_show")
        if terms.clock and terms.clock.on_timeout == "bot":
            return await self.bot(match, seat)
        forfeit = await self.interrupt(match, "leave", seat=seat, reason="timeout")
        standing = match.standing
        if terms.tournament and standing.timing:
            # Where seats act at once, the first forfeit can end a match that nobody came to.
            due = clock.deadlines(standing.timing, self._schedule.spent(match, now_ms()))
            late = {one.seat for one in due if one.left_ms <= 0} | {seat, *standing.absent}
            absent = tuple(n for n, moved in enumerate(standing.moved) if n in late and not moved)
            forfeit.standing = structs.replace(forfeit.standing, absent=absent)
        return forfeit
