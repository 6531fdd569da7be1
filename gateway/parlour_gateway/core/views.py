"""The one place where a match is turned into what a caller may see."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import lru_cache
from hashlib import sha256

from msgspec import Raw

from parlour_common.slicing import slices
from parlour_common.times import now_ms, to_datetime
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import Player, Players, person
from parlour_gateway.access.scopes import Scope
from parlour_gateway.base.pacing import Pacer
from parlour_gateway.base.shapes import NULL, time_or_null
from parlour_gateway.core.clocks import clock
from parlour_gateway.core.clocks.schedule import Schedule
from parlour_gateway.core.match import OPEN, Event, Proposal, Seat, Snapshot, Stored
from parlour_gateway.core.reader import MatchReader
from parlour_gateway.core.rules.outcomes import number
from parlour_gateway.core.shapes import Fairness, Match, MatchClock, MatchSeat, MatchTournament
from parlour_gateway.core.teller import Teller

_NO_MOVES = Raw(b"[]")
_AT_A_TIME = 15
# A version is shown to each of its players, often within the millisecond.
_time = lru_cache(4096)(to_datetime)


def seen(events: list[Event], version: int, seat: int | None) -> list[Raw]:
    ending = f',"version":{version}}}'
    return [Raw(text[:-1] + ending) for event in events if (text := event.seen_by(seat))]


def commitment(match: Snapshot) -> str:
    return _hash(match.terms.seed)


@lru_cache(4096)
def _hash(seed: str) -> str:
    return sha256(bytes.fromhex(seed)).hexdigest()


def _seats(seats: Sequence[Seat], players: Mapping[str, Player], to_app: bool) -> list[MatchSeat]:
    return [
        MatchSeat(person(players[one.player], to_app) if one.player else None, one.bot, one.status)
        for one in seats
    ]


class MatchViews:
    def __init__(
        self,
        reader: MatchReader,
        players: Players,
        schedule: Schedule,
        teller: Teller,
        pacer: Pacer,
    ) -> None:
        self._reader = reader
        self._players = players
        self._schedule = schedule
        self._teller = teller
        self._pacer = pacer

    async def show(
        self, caller: Caller, match: Stored, after: int | None = None, now: int = 0
    ) -> Match:
        """With `after`, it carries the events of every later version. `now` is for its clocks."""
        if match.position is None:
            await self._reader.position(match)
        shown = await self._render(caller, match, now or now_ms())
        if after is not None:
            shown.events = await self._events(match, after, shown.you)
        if caller.speech.words:
            await self._teller.add_words(caller, match, shown)
        return shown

    async def show_all(self, caller: Caller, matches: Sequence[Stored]) -> list[Match]:
        """A few at a time, which share a call to the rules and do not hold up moves there."""
        await self._players.many([player for match in matches for player in match.players])
        shown: list[Match] = []
        for some in slices([*matches], _AT_A_TIME):
            if shown:
                await self._pacer.rest(caller.app.id)
            shown += await asyncio.gather(*(self.show(caller, match) for match in some))
        return shown

    async def show_once_stored(
        self,
        caller: Caller,
        proposal: Proposal,
        after: int,
        commit: Callable[[Match], Awaitable[Stored]],
    ) -> Match:
        """The answer is made first, for `commit` to store in a receipt, and given only after it."""
        before = proposal.before
        if before and proposal.position is None:
            # Only a move brings a new state, and it comes with its position.
            proposal.position = await self._reader.position(before)
        # As of its own time, so that the answer can be made again from the stored version.
        shown = await self._render(caller, proposal, proposal.at)
        earlier = await self._events(before, after, shown.you) if before else []
        shown.events = earlier + seen(proposal.events, proposal.version, shown.you)
        if caller.speech.words:
            await self._teller.add_words(caller, proposal, shown)
        await commit(shown)
        return shown

    async def _events(self, match: Stored, after: int, seat: int | None) -> list[Raw]:
        if after >= match.version - 1:
            return seen(match.events, match.version, seat) if after < match.version else []
        history = self._reader.events(match, after)
        return [one async for at, events in history for one in seen(events, at, seat)]

    async def _render(self, caller: Caller, match: Snapshot, now: int) -> Match:
        terms, standing, fixture = match.terms, match.standing, match.terms.tournament
        you = match.seat_of(caller.player_id)
        view, legal = NULL, _NO_MOVES
        shows_seed, position = match.over, match.position
        if terms.shared:
            shows_seed = not await self._reader.withholds_seed(match)
            position = None if await self._reader.veils(caller, match) else position
        if position:
            view = Raw(position.view_json if you is None else position.seats[you].view_json)
            if you is not None and you in standing.to_act:
                legal = Raw(position.seats[you].legal_json)
        joinable = standing.status == "waiting" and OPEN in standing.seats
        may_invite = you is not None or (caller.is_app and Scope.PLAY in caller.scopes)
        return Match(
            id=match.id,
            game=terms.game,
            mode="ranked" if terms.ranking else "casual",
            status=standing.status,
            version=match.version,
            seats=_seats(standing.seats, await self._players.many(match.players), caller.is_app),
            you=you,
            to_act=standing.to_act,
            view=view,
            legal=legal,
            options=terms.options,
            clock=self._clock(match, now),
            result=standing.result,
            fairness=Fairness(commitment(match), terms.seed if shows_seed else None),
            join_code=terms.join_code if joinable and may_invite else None,
            league=terms.ranking.league if terms.ranking else None,
            tournament=MatchTournament(fixture.id, fixture.round) if fixture else None,
            has_setup=bool(terms.setup),
            spectators=terms.spectators,
            draw_offer=standing.draw_offer,
            rematch_id=standing.rematch_id,
            cancel_reason=standing.cancel_reason,
            void_reason=standing.void_reason,
            metadata=terms.metadata,
            created_at=_time(terms.created_at),
            finished_at=time_or_null(standing.ended_at),
        )

    async def seats(self, caller: Caller, match: Snapshot) -> list[MatchSeat]:
        return _seats(match.standing.seats, await self._players.many(match.players), caller.is_app)

    def _clock(self, match: Snapshot, now: int) -> MatchClock:
        shown = MatchClock(now=_time(now))
        settings, timing = match.terms.clock, match.standing.timing
        if settings:
            shown.on_timeout = settings.on_timeout
            if settings.per_move_s:
                shown.per_move_s = number(float(settings.per_move_s))
            else:
                shown.initial_s = number(float(settings.initial_s or 0))
                shown.increment_s = number(float(settings.increment_s or 0))
        if timing is None or not (settings or timing.phase_ends):
            return shown
        spent = self._schedule.spent(match, match.standing.ended_at or now)
        shown.remaining_ms = clock.remaining(timing, spent) or None
        if not match.over and (deadline := clock.next_deadline(timing, spent)):
            shown.paused = self._schedule.paused(match)
            shown.deadline = to_datetime(now + deadline.left_ms)
            if timing.phase_ends is not None:
                left_ms = timing.phase_ends - timing.elapsed_ms - spent
                shown.phase_deadline = to_datetime(now + left_ms)
        return shown
