"""Makes the matches that a tournament asks for, each once, and says what has become of them."""

import asyncio
from functools import partial

import msgspec
from msgspec import Raw, structs
from prometheus_client import Counter

from parlour.gateway.v1.messages_pb2 import GameEnded
from parlour.matchmaking.v1.messages_pb2 import GamesPaired, TournamentGame
from parlour.matchmaking.v1.tournaments_pb2 import Tournament
from parlour_common.database import Database, Tx
from parlour_common.logs import log
from parlour_common.messaging.outbox import Outbox
from parlour_common.rpc import Refused
from parlour_common.times import DAY_MS, now_ms
from parlour_gateway.access.players import Players
from parlour_gateway.access.receipts import Receipt, Repeated
from parlour_gateway.base.problems import GameMissing, Problem
from parlour_gateway.core import seeds
from parlour_gateway.core.clocks.clock import Clock
from parlour_gateway.core.core import Core
from parlour_gateway.core.match import Fixture, Proposal, Seat, Stored
from parlour_gateway.core.seeds import SeedName
from parlour_gateway.core.writer import Outdated, retrying
from parlour_gateway.features.leagues.leagues import Leagues, solo_scoring
from parlour_gateway.features.lobby.planning import Plan, Planner
from parlour_gateway.features.lobby.shapes import Wish
from parlour_gateway.features.tournaments.news import News
from parlour_gateway.features.tournaments.results import report_of

PUT_OFF = Counter(
    "parlour_tournament_matches_put_off", "Matches that failed to open, not in a pause"
)


class Fixtures:
    def __init__(
        self,
        database: Database,
        outbox: Outbox,
        core: Core,
        planner: Planner,
        leagues: Leagues,
        players: Players,
        news: News,
    ) -> None:
        self._database = database
        self._outbox = outbox
        self._core = core
        self._planner = planner
        self._leagues = leagues
        self._players = players
        self._news = news

    async def attend(self, paired: GamesPaired) -> None:
        async with self._news.turn():
            await self._attend_all(paired)

    async def _attend_all(self, paired: GamesPaired) -> None:
        its, games = paired.tournament, [game for game in paired.games if game.match_id]
        await self._core.outages.refresh()
        found = await asyncio.gather(*(self._core.reader.find(game.match_id) for game in games))
        outcomes = await asyncio.gather(
            *map(partial(self._attend, paired), games, found), return_exceptions=True
        )
        # Told of at each asking, since the worker that made one may have died before telling.
        # But what was told is forgotten after a week, and a slow match would then be news again.
        old = {one.id for one in found if one and one.terms.created_at < now_ms() - DAY_MS}
        made = (game for game, one in zip(games, outcomes, strict=True) if _is_made(one))
        opened = [game for game in made if game.match_id not in old]

        def write(tx: Tx) -> None:
            self._news.paired(tx, its, opened + [one for one in paired.games if not one.match_id])
            for report in outcomes:
                if isinstance(report, GameEnded):
                    self._outbox.put(tx, "matchmaking", report)
            if its.status == "cancelled":
                seeds.close(tx, its.id)

        await self._database.write(write)
        for failure in outcomes:
            if isinstance(failure, BaseException):
                raise failure

    async def _attend(
        self, paired: GamesPaired, game: TournamentGame, match: Stored | None
    ) -> GameEnded | None:
        """What to report. With nothing, the match is under way or called off."""
        its = paired.tournament
        ending = paired.closing or its.status == "cancelled"
        if match is None:
            try:
                if ending:
                    return await self._refuse(_report(its, game, GameEnded.OUTCOME_VOID))
                return await self._open(its, game)
            except (Outdated, Repeated):
                if refused := await self._first_refusal(game):
                    return refused
                match = await self._core.reader.of_app(its.app_id, game.match_id)
        if its.status == "cancelled":
            await retrying(partial(self._call_off, its.app_id, game.match_id))
            return None
        return report_of(match) if match.over or paired.closing else None

    async def _open(self, its: Tournament, game: TournamentGame) -> GameEnded | None:
        ids = await self._able(its, list(game.player_ids))
        if len(ids) < (its.terms.seats if its.terms.teams else its.terms.least):
            walkover = _report(its, game, GameEnded.OUTCOME_PLAYED)
            for player_id in ids:
                walkover.placings.add(player_id=player_id, rank=1)
            return await self._refuse(walkover)
        try:
            first = await self._first(its, game, ids)
            await self._core.writer.commit(first, receipt=(Receipt([game.match_id]), b""))
        except (Problem, Refused, GameMissing, msgspec.DecodeError) as error:
            if not self._core.outages.paused(its.app_id, its.terms.game):
                PUT_OFF.inc()
                log.warning("tournament match put off", tournament=its.id, cause=str(error))
            return _report(its, game, GameEnded.OUTCOME_POSTPONED)
        return None

    async def _able(self, its: Tournament, ids: list[str]) -> list[str]:
        known = await self._players.of_app(its.app_id, ids)
        return [one.id for one in known.values() if not (one.banned or one.erased)]

    async def _first(self, its: Tournament, game: TournamentGame, ids: list[str]) -> Proposal:
        plan, solo = await self._plan(its, len(ids)), its.terms.seats == 1
        scoring = solo_scoring(plan.game) if solo else None
        return await self._planner.first(
            game.match_id,
            plan,
            (*map(Seat, ids), *[Seat(bot="medium")] * (plan.seats - len(ids))),
            "app",
            SeedName(its.id, str(game.round)) if solo else None,
            tournament=Fixture(its.id, game.round, game.table, its.terms.show_up_s, scoring),
            spectators=True,
            metadata=Raw(its.terms.metadata_json or "{}"),
        )

    async def _plan(self, its: Tournament, people: int) -> Plan:
        """Only a full table is rated, and only while its league takes matches like it."""
        terms = its.terms
        clock = msgspec.json.decode(terms.clock_json, type=Clock)
        wish = Wish(game=terms.game, options=msgspec.json.decode(terms.options_json), clock=clock)
        plan = await self._planner.plan(its.app_id, wish, people)
        league = await self._leagues.find(its.app_id, terms.league) if terms.league else None
        fits = league and (league.game, league.seats, league.daily) == (terms.game, people, False)
        rated = league if league and fits and league.entry != "closed" else None
        seats = max(people, plan.game.min_seats)
        return structs.replace(plan, league=rated, seats=seats, official=True)

    async def _refuse(self, report: GameEnded) -> GameEnded:
        """Decides that there will be no match. A later copy of the request cannot overturn it."""
        report.not_made = True
        decided = partial(Receipt([report.match_id]).keep, value=report.SerializeToString())
        await self._database.write(decided)
        return report

    async def _first_refusal(self, game: TournamentGame) -> GameEnded | None:
        first = await Receipt([game.match_id]).first_answer(self._database)
        kept = msgspec.json.decode(first.body, type=bytes) if first else b""
        return GameEnded.FromString(kept) if kept else None

    async def _call_off(self, app_id: str, match_id: str) -> None:
        match = await self._core.reader.of_app(app_id, match_id)
        if not match.over:
            await self._core.writer.commit(match.cancelled(now_ms(), "called_off"))


def _is_made(outcome: GameEnded | BaseException | None) -> bool:
    if isinstance(outcome, GameEnded):
        return not outcome.not_made and outcome.outcome != GameEnded.OUTCOME_POSTPONED
    return outcome is None


def _report(
    its: Tournament, game: TournamentGame, outcome: GameEnded.Outcome.ValueType
) -> GameEnded:
    return GameEnded(
        app_id=its.app_id,
        tournament_id=its.id,
        round=game.round,
        table=game.table,
        match_id=game.match_id,
        outcome=outcome,
    )
