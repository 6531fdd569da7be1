"""Has the rules service play a move: a player's, a bot's or the platform's own."""

from typing import Literal

from msgspec import Raw
from prometheus_client import Counter

from parlour.rules.v1 import rules_pb2 as pb
from parlour_common.times import now_ms
from parlour_gateway.clocks import clock
from parlour_gateway.clocks.clock import Deadline
from parlour_gateway.clocks.schedule import Schedule
from parlour_gateway.games.outcomes import refused
from parlour_gateway.games.rules import Rules
from parlour_gateway.matches import progress
from parlour_gateway.matches.moment import Level, Moment, Move
from parlour_gateway.problems import Problem
from parlour_gateway.shapes import to_json

MOVES = Counter("parlour_moves", "Moves, by what became of them", ["game", "outcome"])

_LEVELS = {"easy": pb.LEVEL_EASY, "medium": pb.LEVEL_MEDIUM, "hard": pb.LEVEL_HARD}


class Turns:
    """Each method returns the match's next version, for the caller to commit."""

    def __init__(self, rules: Rules, schedule: Schedule) -> None:
        self._rules = rules
        self._schedule = schedule

    async def play(
        self,
        moment: Moment,
        seat: int | None,
        move_json: str,
        by: Literal["player", "bot", "platform"],
        digest: str = "",
    ) -> Moment:
        now = now_ms()
        terms, standing = moment.terms, moment.standing
        request = pb.ApplyRequest(state=moment.state, seat=seat, move_json=move_json)
        reply = await self._rules.apply(request, terms.pack_hash)
        if reply.HasField("refusal"):
            raise refused(reply.refusal)
        spent = self._schedule.spent(moment, now)
        if terms.pacing and seat is not None:
            assert standing.timing and standing.started_at
            real_ms = now - standing.started_at
            if clock.is_ahead(standing.timing, terms.pacing, reply.position, spent, real_ms):
                detail = "This is ahead of real time. Wait, then send it again."
                raise Problem(422, "illegal_move", detail, reason="too_fast")
        move = Move(seat, Raw(reply.move_json), by, digest, reply.item)
        return progress.played(moment, reply, move, now, spent)

    async def suggest(self, moment: Moment, seat: int, level: Level) -> pb.SuggestResponse:
        request = pb.SuggestRequest(state=moment.state, seat=seat, level=_LEVELS[level])
        return await self._rules.suggest(request, moment.terms.pack_hash)

    async def bot(self, moment: Moment, seat: int) -> Moment:
        reply = await self.suggest(moment, seat, moment.standing.seats[seat].bot or "medium")
        if reply.HasField("refusal"):
            raise refused(reply.refusal)
        return await self.play(moment, seat, reply.move_json, "bot")

    async def interrupt(self, moment: Moment, type: str, **fields: object) -> Moment:
        return await self.play(moment, None, to_json({"type": type, **fields}), "platform")

    async def time_out(self, moment: Moment, deadline: Deadline) -> Moment:
        terms, seat = moment.terms, deadline.seat
        if seat is None:
            return await self.interrupt(moment, "timeout")
        if terms.origin == "matchmaking" and not moment.standing.moved[seat]:
            return moment.cancelled(now_ms(), "no_show")
        if terms.clock and terms.clock.on_timeout == "bot":
            return await self.bot(moment, seat)
        return await self.interrupt(moment, "leave", seat=seat, reason="timeout")
