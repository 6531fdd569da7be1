"""The gRPC face of scoring."""

from typing import Any

import grpc
from sqlalchemy import select

from parlour.scoring.v1 import scoring_pb2 as pb
from parlour_common.database import Database, Row, Tx, param
from parlour_common.ids import CursorInt, CursorText, to_cursor
from parlour_common.rpc import Refused
from parlour_common.rpc.checks import check_ids, page_size, read_cursor
from parlour_common.times import day_of, now_ms, to_timestamp
from parlour_scoring import filing, periods
from parlour_scoring.checks import check_league, check_result, read_day
from parlour_scoring.leaderboards import TOP, Circle, Leaderboard
from parlour_scoring.locks import league_key
from parlour_scoring.scorer import Scorer
from parlour_scoring.standing import Board, Standing
from parlour_scoring.streaks import Streaks, streaks
from parlour_scoring.tables import UNCOUNTED, UNLISTED, leagues, lines, results, standings

_MOST_PLAYERS = 20_000

_l, _s = lines.c, standings.c
_ANY_UNCOUNTED = (
    select(results.c.league_key).where(results.c.league_key == param("league"), UNCOUNTED).limit(1)
)
_ANY_UNLISTED = select(_s.league_key).where(_s.league_key == param("league"), UNLISTED).limit(1)
_LEAGUE = select(leagues).where(leagues.c.league_key == param("league"))
_STATS = (
    select(*(_s[name] for name in Standing._fields))
    .add_columns(leagues.c.id, leagues.c.game, leagues.c.daily, leagues.c.timezone, _s.league_key)
    .join_from(standings, leagues, _s.league_key == leagues.c.league_key)
    .where(_s.app_id == param("app"), _s.player_id == param("player"), _s.played > 0)
    .order_by(leagues.c.id)
)
_CHANGES = (
    select(_l.sequence, _l.change)
    .where(_l.app_id == param("app"), _l.player_id == param("player"))
    .where(_l.sequence < param("before"), _l.change.is_not(None))
    .order_by(_l.sequence.desc())
    .limit(param("limit"))
)
_RUNS = select(_l.match_id, _l.outcome, _l.at).where(
    _l.app_id == param("app"), _l.player_id == param("player"), _l.league_key == param("league")
)
_LEAGUE_CHANGES = _CHANGES.where(_l.league_key == param("league"))


class ScoringServicer:
    def __init__(self, database: Database, scorer: Scorer) -> None:
        self._database = database
        self._scorer = scorer
        self.ping = database.ping

    async def report_result(self, request: pb.ReportResultRequest) -> pb.ReportResultResponse:
        result = request.result
        check_result(request.app_id, result)
        if not result.HasField("finished_at"):
            result.finished_at.FromMilliseconds(now_ms())
        counted = await self._database.write(
            lambda tx: self._scorer.report(tx, request.app_id, [result], hosted=False)
        )
        return pb.ReportResultResponse(counted=counted == 1)

    async def void_result(self, request: pb.VoidResultRequest) -> pb.VoidResultResponse:
        check_ids(app_id=request.app_id, match_id=request.match_id)

        def void(tx: Tx) -> bool:
            return self._scorer.void(tx, request.app_id, _reported(tx, request))

        return pb.VoidResultResponse(voided=await self._database.write(void))

    async def get_leaderboard(self, request: pb.GetLeaderboardRequest) -> pb.GetLeaderboardResponse:
        check_ids(app_id=request.app_id, around=request.around_player_id or "nobody")
        check_league(request.league)
        if request.period not in pb.Period.values():
            raise Refused("period: This is not a known period.", "period")
        if request.metric not in pb.Metric.values():
            raise Refused("metric: This is not a known metric.", "metric")
        if len(ids := request.player_ids) > _MOST_PLAYERS or "\0" in "".join(ids):
            raise Refused(f"player_ids: Expected up to {_MOST_PLAYERS} ids.", "player_ids")
        return await self._database.read(lambda tx: _page(tx, request))

    async def get_stats(self, request: pb.GetStatsRequest) -> pb.GetStatsResponse:
        check_ids(app_id=request.app_id, player_id=request.player_id)
        reply = pb.GetStatsResponse()
        for row in await self._database.all(_STATS, app=request.app_id, player=request.player_id):
            stats = reply.leagues.add(
                league=row.id,
                game=row.game,
                played=row.played,
                won=row.won,
                drawn=row.drawn,
                lost=row.lost,
                rating=Standing(row.mu, row.sigma).rating
                if row.won + row.drawn + row.lost
                else None,
                best=row.best,
            )
            if row.daily:
                stats.streak, stats.best_streak = await self._streaks(request, row)
        return reply

    async def _streaks(self, request: pb.GetStatsRequest, league: Row) -> Streaks:
        whose = {"app": request.app_id, "player": request.player_id, "league": league.league_key}
        runs = await self._database.all(_RUNS, **whose)
        void = {run.match_id for run in runs if run.outcome == "void"}
        days = (day_of(run.at, league.timezone) for run in runs if run.match_id not in void)
        return streaks(days, day_of(now_ms(), league.timezone))

    async def list_rating_changes(
        self, request: pb.ListRatingChangesRequest
    ) -> pb.ListRatingChangesResponse:
        check_ids(app_id=request.app_id, player_id=request.player_id, league=request.league or "-")
        limit = page_size(request.limit)
        rows = await self._database.all(
            _LEAGUE_CHANGES if request.league else _CHANGES,
            app=request.app_id,
            player=request.player_id,
            league=league_key(request.app_id, request.league),
            before=read_cursor(request.cursor, CursorInt, 2**62),
            limit=limit + 1,
        )
        return pb.ListRatingChangesResponse(
            changes=[pb.RatingChange.FromString(row.change) for row in rows[:limit]],
            next_cursor=to_cursor(rows[limit - 1].sequence) if len(rows) > limit else "",
        )


def _reported(tx: Tx, request: pb.VoidResultRequest) -> pb.MatchResult:
    found = filing.find(tx, request.app_id, request.match_id)
    if found is None:
        detail = "match_id: This app has reported no result with this id."
        raise Refused(detail, "match_id", grpc.StatusCode.NOT_FOUND)
    result, hosted = found
    if hosted:
        detail = "match_id: This is a hosted match. Void it at the gateway, which tells scoring."
        raise Refused(detail, "match_id", grpc.StatusCode.FAILED_PRECONDITION)
    return result


def _page(tx: Tx, request: pb.GetLeaderboardRequest) -> pb.GetLeaderboardResponse:
    key = league_key(request.app_id, request.league.id)
    known = tx.one(_LEAGUE, league=key)
    league: Any = known or request.league
    reply = pb.GetLeaderboardResponse(metric=request.metric or league.metric or pb.METRIC_RATING)
    reply.narrowed = bool(request.metric or request.player_ids)
    reply.rebuilding = tx.one(_ANY_UNCOUNTED, league=key) is not None or (
        reply.metric != league.metric and tx.one(_ANY_UNLISTED, league=key) is not None
    )
    reply.unknown_league = known is None and not reply.rebuilding
    timezone = league.timezone or "UTC"
    day = read_day(request.at) if request.at else day_of(now_ms(), timezone)
    name = periods.ALL_TIME
    if request.period:
        period = periods.period_of(request.period, day)
        name = period.name
        start, end = period.bounds(timezone)
        reply.starts_at.FromMilliseconds(start)
        reply.ends_at.FromMilliseconds(end)

    which, ids = Board(league, reply.metric, name), list(request.player_ids)
    board = Circle(tx, key, which.name, ids) if ids else Leaderboard(tx, key, which.name)
    limit = page_size(request.limit)
    mark = read_cursor(request.cursor, tuple[float, CursorInt, CursorText], TOP)
    if request.around_player_id and not request.cursor:
        mark = board.above(request.around_player_id, (limit - 1) // 2)
    rows = board.after(mark, limit + 1) if mark else []
    if len(rows) > limit:
        rows.pop()
        reply.next_cursor = to_cursor(tuple(rows[-1]))
    for row, rank in zip(rows, board.ranks(rows), strict=True):
        reply.rows.add(
            rank=rank,
            player_id=row.player_id,
            # Adding zero turns -0.0 into 0.0.
            value=which.sign * row.place + 0.0,
            achieved_at=to_timestamp(row.achieved_at),
        )
    return reply
