"""Asks the scoring service, and puts names to its answers."""

from datetime import date, datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from parlour.scoring.v1 import scoring_pb2 as pb
from parlour.scoring.v1.scoring_pb2_grpc import ScoringServiceStub
from parlour_common.errors import Unavailable
from parlour_common.ids import ID_PATTERN
from parlour_common.messaging.outbox import Outbox
from parlour_common.rpc.calling import Client
from parlour_common.settings import Settings
from parlour_common.times import from_timestamp, now_ms, to_datetime
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import Person, Players, person
from parlour_gateway.base.problems import invalid
from parlour_gateway.base.shapes import Id, Page, Paging, matching
from parlour_gateway.core.rules.outcomes import number
from parlour_gateway.core.seeds import Seeds
from parlour_gateway.features.friends.friends import Friends
from parlour_gateway.features.leagues.dailies import Daily, owner, seed_at
from parlour_gateway.features.leagues.leagues import Leagues


class BoardQuery(Paging):
    period: Literal["all", "month", "week", "day"] = "all"
    at: Annotated[date | None, Meta(description="A day in the period. Left out: today.")] = None
    around: Annotated[Id | None, Meta(description="A player's id, or `me`.")] = None
    metric: Annotated[
        Literal["rating", "wins", "best"] | None, Meta(description="Left out: the league's own.")
    ] = None
    among: Annotated[
        Literal["friends"] | None, Meta(description="Ranks only the caller and their friends.")
    ] = None
    players: Annotated[
        Annotated[str, matching(f"{ID_PATTERN}(,{ID_PATTERN}){{0,199}}")] | None,
        Meta(description="Ranks only these players: up to 200 ids, joined by commas."),
    ] = None


class RatingsQuery(Paging):
    league: Id | None = None


class LeaderboardRow(Struct):
    rank: int
    player: Person
    value: int | float
    achieved_at: datetime


class Leaderboard(Struct, kw_only=True):
    """`final` means that the period is closed and every result in it is counted."""

    data: list[LeaderboardRow]
    next: str | None
    metric: str
    starts_at: datetime | None
    ends_at: datetime | None
    final: bool


class Stats(Struct):
    """The streaks are null but in a daily league. One lasts until a whole day is missed."""

    league: str
    game: str
    played: int
    won: int
    drawn: int
    lost: int
    rating: int | None
    best: int | float | None
    streak: int | None
    best_streak: int | None


class Contender(Struct):
    """A seat in the match, with the rating that its player brought."""

    player_id: str | None
    rank: int
    rating: int


class RatingChange(Struct):
    """With `voided`, the change withdrew the match's result."""

    league: str
    match_id: str
    voided: bool
    before: int
    after: int
    seats: list[Contender]
    at: datetime


class Scores:
    def __init__(
        self,
        settings: Settings,
        outbox: Outbox,
        players: Players,
        leagues: Leagues,
        friends: Friends,
        seeds: Seeds,
    ) -> None:
        self._leagues = leagues
        self._friends = friends
        self._seeds = seeds
        self._client = Client(settings, "scoring", settings.scoring_address)
        self._stub = ScoringServiceStub(self._client.channel)
        self._outbox = outbox
        self._players = players

    async def leaderboard(self, caller: Caller, league_id: str, query: BoardQuery) -> Leaderboard:
        league = await self._leagues.for_scoring(caller.app.id, league_id)
        if query.metric not in (None, "best"):
            terms = await self._leagues.find(caller.app.id, league_id)
            if terms and terms.seats == 1:
                raise invalid("metric", "A solo league goes by `best`.")
        around = caller.meaning(query.around or "", "around")
        # Read first: whatever was confirmed by now is in the board that follows.
        counted_to = await self._outbox.complete_until("scoring", caller.app.id, league.id)
        bounded = query.period != "all"
        request = pb.GetLeaderboardRequest(
            app_id=caller.app.id,
            league=league,
            metric=pb.Metric.Value(f"METRIC_{(query.metric or 'unspecified').upper()}"),
            player_ids=await self._among(caller, query),
            period=pb.Period.Value(f"PERIOD_{query.period.upper() if bounded else 'UNSPECIFIED'}"),
            at=query.at.isoformat() if query.at else "",
            around_player_id=around,
            limit=query.limit,
            cursor=query.cursor,
        )
        reply = await self._client.call(self._stub.GetLeaderboard, request)
        if (query.metric or request.player_ids) and not reply.narrowed:
            raise Unavailable("scoring: this replica has only each league's own board")
        players = await self._players.of_app(caller.app.id, [row.player_id for row in reply.rows])
        rows = []
        for row in reply.rows:
            player = players.get(row.player_id)
            if player is None:
                shown = Person(row.player_id, row.player_id)
            elif player.banned or player.erased:
                # Scoring has yet to hear.
                continue
            else:
                shown = person(player, caller.is_app)
            rows.append(
                LeaderboardRow(row.rank, shown, number(row.value), from_timestamp(row.achieved_at))
            )
        starts_at, ends_at = reply.starts_at.ToMilliseconds(), reply.ends_at.ToMilliseconds()
        settled_at = ends_at
        if league.daily and bounded:
            # A run can go on past midnight.
            whose = owner(caller.app.id, league.id)
            settled_at = max(ends_at, await self._seeds.settled_at(whose, starts_at, ends_at))
        return Leaderboard(
            data=rows,
            next=reply.next_cursor or None,
            metric=pb.Metric.Name(reply.metric).removeprefix("METRIC_").lower(),
            starts_at=from_timestamp(reply.starts_at) if bounded else None,
            ends_at=from_timestamp(reply.ends_at) if bounded else None,
            final=bounded and settled_at <= counted_to and not reply.rebuilding,
        )

    async def _among(self, caller: Caller, query: BoardQuery) -> list[str]:
        if query.among is None:
            return query.players.split(",") if query.players else []
        if query.players:
            raise invalid("among", "Send this or players, not both.")
        if caller.is_app:
            raise invalid("among", "The secret key has no friends. Act as a player.")
        return [caller.me.id, *await self._friends.ids(caller.me.id)]

    async def stats(self, app_id: str, player_id: str) -> list[Stats]:
        request = pb.GetStatsRequest(app_id=app_id, player_id=player_id)
        reply = await self._client.call(self._stub.GetStats, request)
        return [
            Stats(
                row.league,
                row.game,
                row.played,
                row.won,
                row.drawn,
                row.lost,
                row.rating if row.HasField("rating") else None,
                number(row.best) if row.HasField("best") else None,
                row.streak if row.HasField("streak") else None,
                row.best_streak if row.HasField("best_streak") else None,
            )
            for row in reply.leagues
        ]

    async def dailies(self, caller: Caller) -> list[Daily]:
        app_id, me, now = caller.app.id, caller.player_id, now_ms()
        leagues = [
            one for one in await self._leagues.all(app_id) if one.daily and one.entry != "closed"
        ]
        seeds = [seed_at(app_id, league, now) for league in leagues]
        runs = await self._seeds.runs_of(me, [seed.id for seed in seeds])
        stats = await self.stats(app_id, me) if me and leagues else []
        streaks = {row.league: (row.streak or 0, row.best_streak or 0) for row in stats}
        return [
            Daily(
                league.id,
                league.game,
                date.fromisoformat(seed.part),
                to_datetime(seed.closes_at),
                runs.get(seed.id),
                *streaks.get(league.id, (0, 0)),
            )
            for league, seed in zip(leagues, seeds, strict=True)
            if league.entry == "open" or caller.trusted or seed.id in runs
        ]

    async def ratings(self, app_id: str, player_id: str, query: RatingsQuery) -> Page[RatingChange]:
        request = pb.ListRatingChangesRequest(
            app_id=app_id,
            player_id=player_id,
            league=query.league or "",
            limit=query.limit,
            cursor=query.cursor,
        )
        reply = await self._client.call(self._stub.ListRatingChanges, request)
        changes = [
            RatingChange(
                change.league,
                change.match_id,
                change.voided,
                change.before,
                change.after,
                [Contender(one.player_id or None, one.rank, one.rating) for one in change.seats],
                from_timestamp(change.at),
            )
            for change in reply.changes
        ]
        return Page(changes, reply.next_cursor or None)
