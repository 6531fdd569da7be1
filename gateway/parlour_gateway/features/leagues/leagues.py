"""Leagues: each game's built-in one, and those that an app adds."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from sqlalchemy import select

from parlour.rules.v1 import rules_pb2 as pb
from parlour.scoring.v1 import scoring_pb2
from parlour_common.database import Database, Tx, insert, insert_given, param
from parlour_gateway.access.audit import Author
from parlour_gateway.base.problems import conflict, forbidden, invalid, not_found
from parlour_gateway.base.shapes import (
    Id,
    Object,
    Request,
    SeatCount,
    TimeZone,
    check_time_zone,
    to_json,
)
from parlour_gateway.core.clocks.clock import Clock
from parlour_gateway.core.match import Ranking
from parlour_gateway.core.rows import CURRENT, to_stored
from parlour_gateway.core.rules.catalogue import Catalogue
from parlour_gateway.core.rules.client import RulesClient
from parlour_gateway.core.tables import matches
from parlour_gateway.features.leagues.results import scoring_league
from parlour_gateway.features.leagues.tables import leagues
from parlour_gateway.features.packs.packs import Packs

_l = leagues.c
_ALL = select(_l.terms).where(_l.app_id == param("app")).order_by(_l.id)
_ONE = _ALL.where(_l.id == param("league"))
_put = insert(leagues)
_PUT = _put.on_conflict_do_update(
    index_elements=list(leagues.primary_key), set_={"terms": _put.excluded.terms}
)
_OFFER = insert_given(leagues).on_conflict_do_nothing()
_PLAYED = (
    select(matches.c.id)
    .where(matches.c.app_id == param("app"), matches.c.league == param("league"))
    .limit(1)
)
_A_MATCH = CURRENT.where(matches.c.id == _PLAYED.correlate(None).scalar_subquery())
_FIXED = ("game", "seats", "metric", "timezone", "daily")
_POLICIES = ("timezone", "challenges", "daily", "entry", "min_moves", "max_repeats")


class LeagueTerms(Request):
    game: Id
    seats: SeatCount | None = None
    options: Object = {}
    clock: Clock | None = None
    metric: Literal["rating", "wins", "best"] | None = None
    timezone: Annotated[TimeZone, Meta(description="An IANA name.")] = "UTC"
    challenges: Annotated[bool, Meta(description="A player may invite another to it.")] = False
    daily: Annotated[
        bool, Meta(description="For a solo game: one run a day, the same for everyone.")
    ] = False
    entry: Annotated[
        Literal["open", "invited", "closed"],
        Meta(description="`invited`: only the app seats people. `closed`: no new matches."),
    ] = "open"
    min_moves: Annotated[
        int,
        Meta(ge=0, le=1000),
        Meta(description="Before each side has made these, a win by forfeit earns nothing."),
    ] = 0
    max_repeats: Annotated[
        Annotated[int, Meta(ge=1, le=1000)] | None,
        Meta(description="The most results a day that count between the same players."),
    ] = None


class League(Struct, kw_only=True):
    id: str
    game: str
    seats: int
    options: Object
    clock: Clock
    metric: str
    timezone: str
    challenges: bool = False
    daily: bool = False
    entry: str = "open"
    min_moves: int = 0
    max_repeats: int | None = None
    built_in: bool = False


def ranking(league: League, game: pb.Game) -> Ranking:
    return Ranking(
        league=league.id,
        metric=league.metric,
        timezone=league.timezone,
        teams=league.seats in game.teams_at,
        low_score_wins=game.low_score_wins,
        listed_reasons=tuple(game.listed_reasons),
        penalty_s=game.time_penalty.every_s,
        penalty_floor=game.time_penalty.floor,
        daily=league.daily,
        min_moves=league.min_moves,
        max_repeats=league.max_repeats or 0,
    )


def _league(league_id: str, game: pb.Game, terms: LeagueTerms, built_in: bool = False) -> League:
    seats = terms.seats or game.default_seats
    return League(
        id=league_id,
        game=game.id,
        seats=seats,
        options=terms.options,
        clock=terms.clock or Clock(per_move_s=game.ranked_move_s),
        metric=terms.metric or ("best" if seats == 1 else "rating"),
        **{name: getattr(terms, name) for name in _POLICIES},
        built_in=built_in,
    )


def solo_scoring(game: pb.Game) -> Ranking:
    """How a run's score is read where it is not in a league."""
    return ranking(_league("", game, LeagueTerms(game.id, seats=1)), game)


def check_entry(league: League, *, by_app: bool) -> None:
    if league.entry == "closed":
        raise conflict("league_closed", "This league takes no new matches.")
    if league.entry == "invited" and not by_app:
        raise forbidden("Only the app seats people in this league.", reason="league_invited")


def _built_in(game: pb.Game) -> League:
    return _league(game.id, game, LeagueTerms(game.id), built_in=True)


def _read(text: str) -> League:
    return msgspec.json.decode(text, type=League)


class Leagues:
    def __init__(
        self, database: Database, catalogue: Catalogue, rules: RulesClient, packs: Packs
    ) -> None:
        self._database = database
        self._catalogue = catalogue
        self._rules = rules
        self._packs = packs

    async def all(self, app_id: str) -> list[League]:
        found = {game.id: _built_in(game) for game in await self._catalogue.all() if game.ranked}
        own = (_read(row.terms) for row in await self._database.all(_ALL, app=app_id))
        return list((found | {league.id: league for league in own}).values())

    async def find(self, app_id: str, league_id: str) -> League | None:
        if row := await self._database.one(_ONE, app=app_id, league=league_id):
            return _read(row.terms)
        game = await self._catalogue.find(league_id)
        return _built_in(game) if game and game.ranked else None

    async def for_scoring(self, app_id: str, league_id: str) -> scoring_pb2.League:
        league = await self.find(app_id, league_id)
        if league and (game := await self._catalogue.find(league.game)):
            return scoring_league(ranking(league, game), league.game)
        # If its game has been removed, any of its matches still says how it was ranked.
        row = await self._database.one(_A_MATCH, app=app_id, league=league_id)
        if row and (terms := to_stored(row).terms).ranking:
            return scoring_league(terms.ranking, terms.game)
        raise not_found("league")

    async def put(self, author: Author, league_id: str, terms: LeagueTerms) -> League:
        app_id = author.app_id
        league = _league(league_id, await self._catalogue.get(terms.game), terms)
        await self._check(app_id, league)
        before = await self.find(app_id, league_id)
        changed = [
            name for name in _FIXED if before and getattr(before, name) != getattr(league, name)
        ]

        def put(tx: Tx) -> None:
            if changed and tx.one(_PLAYED, app=app_id, league=league_id):
                detail = f"{changed[0]}: This is fixed once a league has a match. Add a new league."
                raise conflict("league_in_use", detail, field=changed[0])
            tx.run(_PUT, app_id=app_id, id=league_id, terms=to_json(league))
            author.record(tx, "league.put", league_id, before=before, after=league)

        await self._database.write(put)
        return league

    async def offer_dailies(self, app_id: str) -> None:
        """Gives each solo game a daily league, unless the app has one by that id."""
        solo = (
            game for game in await self._catalogue.all() if game.ranked and game.default_seats == 1
        )
        made = [
            _league(f"daily-{game.id}", game, LeagueTerms(game.id, daily=True)) for game in solo
        ]
        rows = [{"app_id": app_id, "id": one.id, "terms": to_json(one)} for one in made]
        await self._database.write(lambda tx: tx.each(_OFFER, rows))

    async def _check(self, app_id: str, league: League) -> None:
        if league.id != league.game and await self._catalogue.find(league.id):
            raise invalid("game", f"The league {league.id!r} is that game's own. Use another id.")
        if league.clock.on_timeout != "forfeit":
            raise invalid("clock.on_timeout", "Ranked play forfeits on time.")
        if league.seats == 1 and league.metric != "best":
            raise invalid("metric", "A solo league goes by `best`.")
        if league.daily and league.seats > 1:
            raise invalid("daily", "Only a solo game can be a daily challenge.")
        for name in ("challenges", "min_moves", "max_repeats"):
            if league.seats == 1 and getattr(league, name):
                raise invalid(name, "A solo league has no opponents.")
        check_time_zone(league.timezone)
        trial = await self._packs.terms(
            app_id, league.game, league.seats, league.options, casual=False
        )
        trial.ranked = True
        await self._rules.start(app_id, trial)
