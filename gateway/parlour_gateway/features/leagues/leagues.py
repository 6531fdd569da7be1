"""Leagues: each game's built-in one, and those that an app adds."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from sqlalchemy import select

from parlour.rules.v1 import rules_pb2 as pb
from parlour.scoring.v1 import scoring_pb2
from parlour_common.database import Database, Tx, insert, param
from parlour_common.times import is_time_zone
from parlour_gateway.base.problems import conflict, invalid, not_found
from parlour_gateway.base.shapes import (
    MOST_OPTIONS_BYTES,
    Id,
    Object,
    Request,
    SeatCount,
    matching,
    object_text,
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
_PLAYED = (
    select(matches.c.id)
    .where(matches.c.app_id == param("app"), matches.c.league == param("league"))
    .limit(1)
)
_A_MATCH = CURRENT.where(matches.c.id == _PLAYED.correlate(None).scalar_subquery())
_FIXED = ("game", "seats", "metric", "timezone")


class LeagueTerms(Request):
    game: Id
    seats: SeatCount | None = None
    options: Object = {}
    clock: Clock | None = None
    metric: Literal["rating", "wins", "best"] | None = None
    timezone: Annotated[
        str, matching("[A-Za-z0-9_+/-]{1,64}"), Meta(description="An IANA name.")
    ] = "UTC"
    challenges: Annotated[bool, Meta(description="A player may invite another to it.")] = False


class League(Struct, kw_only=True):
    id: str
    game: str
    seats: int
    options: Object
    clock: Clock
    metric: str
    timezone: str
    challenges: bool = False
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
        timezone=terms.timezone,
        challenges=terms.challenges,
        built_in=built_in,
    )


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

    async def put(self, app_id: str, league_id: str, terms: LeagueTerms) -> League:
        league = _league(league_id, await self._catalogue.get(terms.game), terms)
        await self._check(app_id, league)
        before = await self.find(app_id, league_id) or league
        changed = [name for name in _FIXED if getattr(before, name) != getattr(league, name)]

        def put(tx: Tx) -> None:
            if changed and tx.one(_PLAYED, app=app_id, league=league_id):
                detail = f"{changed[0]}: This is fixed once a league has a match. Add a new league."
                raise conflict("league_in_use", detail, field=changed[0])
            tx.run(_PUT, app_id=app_id, id=league_id, terms=to_json(league))

        await self._database.write(put)
        return league

    async def _check(self, app_id: str, league: League) -> None:
        if league.id != league.game and await self._catalogue.find(league.id):
            raise invalid("game", f"The league {league.id!r} is that game's own. Use another id.")
        if league.clock.on_timeout != "forfeit":
            raise invalid("clock.on_timeout", "Ranked play forfeits on time.")
        if league.seats == 1 and league.metric != "best":
            raise invalid("metric", "A solo league goes by `best`.")
        if not is_time_zone(league.timezone):
            raise invalid("timezone", "Expected a name such as Africa/Lagos.")
        trial = pb.Terms(
            game=league.game,
            seats=league.seats,
            options_json=object_text("options", league.options, MOST_OPTIONS_BYTES),
            ranked=True,
            pack_hash=await self._packs.chosen(app_id, league.options, casual=False),
        )
        await self._rules.start(app_id, trial)
