"""Lists matches: an app's, or one player's."""

from functools import cache
from typing import Annotated, Any, Literal

from msgspec import Meta, structs
from sqlalchemy import ColumnElement, Integer, Select, exists, literal_column, select, text

from parlour_common.database import Database, Row, param, unindexed
from parlour_common.ids import first_id_at
from parlour_common.times import HOUR_MS, NEVER, now_ms, to_ms
from parlour_gateway.access.callers import Caller
from parlour_gateway.base.problems import forbidden, invalid
from parlour_gateway.base.shapes import Id, Page, Paging, Time
from parlour_gateway.core.match import Stored
from parlour_gateway.core.reader import may_watch
from parlour_gateway.core.rows import CURRENT, to_stored
from parlour_gateway.core.tables import UNFINISHED, matches, seats, steps

# A match's id is made before the match, but perhaps by another machine's clock.
_SKEW_MS = HOUR_MS

_m, _s = matches.c, seats.c
_other = seats.alias("other").c
_to_act = _m.to_act.op("&")(literal_column("1", Integer).op("<<")(_s.seat).self_group()) != 0
_FILTERS: dict[str, Any] = {
    "status": _m.status == param("status"),
    "game": _m.game == param("game"),
    "since": _m.created_at >= param("since"),
    "until": _m.created_at < param("until"),
    "player": _s.player_id == param("player"),
    "league": _m.league == param("league"),
    "tournament": _m.tournament == param("tournament"),
    "ranked": _m.league.is_not(None),
    "casual": _m.league.is_(None),
    # Not those only invited: an invitation that a block hides has no row, which would tell of it.
    "opponent": exists().where(
        _other.match_id == _s.match_id, _other.player_id == param("opponent"), _other.joined
    ),
    # These two find live matches by an index, however many have finished.
    "seated": _s.ended_at == NEVER,
    "unfinished": text(UNFINISHED),
    "my_turn": _to_act,
    "not_my_turn": ~_to_act,
}
# The filters that have an index, the narrowest first. Only the first that is given may use its own.
_NARROWEST = ("player", "tournament", "unfinished", "league", "game")
_UNINDEXED = {name: unindexed(_m[name]) == param(name) for name in ("league", "game")}
_SEATED = (
    select(_m.id, _m.version, steps.c.at, _m.game, _m.league, _m.status, _s.joined, _s.ended_at)
    .add_columns(_s.version.label("seated"), _m.tournament)
    .join_from(seats, matches, _s.match_id == _m.id)
    .join(steps, (steps.c.match_id == _m.id) & (steps.c.version == _m.version))
    .where(_s.player_id == param("player"), _s.ended_at >= param("since"))
    .order_by(_m.id)
)


class MatchFilter(Paging):
    status: Literal["waiting", "active", "finished", "cancelled"] | None = None
    game: Id | None = None
    my_turn: bool | None = None
    player: Id | None = None
    opponent: Annotated[Id | None, Meta(description="This player took another seat.")] = None
    league: Id | None = None
    tournament: Id | None = None
    mode: Literal["casual", "ranked"] | None = None
    since: Time | None = None
    until: Time | None = None


@cache
def _query(filters: frozenset[str]) -> Select[Any]:
    order: ColumnElement[str]
    query, order, app = CURRENT, _m.id, _m.app_id == param("app")
    if "player" in filters:
        query, order = query.join(seats, _s.match_id == _m.id), _s.match_id
        app = unindexed(_m.app_id) == param("app")
    if "seated" in filters:
        # Sorting the few that are live is quicker than walking all of the player's in order.
        order = unindexed(order)
    broader = [name for name in _NARROWEST if name in filters][1:]
    wanted = _FILTERS | {name: _UNINDEXED[name] for name in broader if name in _UNINDEXED}
    conditions = [wanted[name] for name in sorted(filters)]
    return (
        query.where(app, order < param("before"), *conditions)
        .order_by(order.desc())
        .limit(param("limit"))
    )


class Listing:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, caller: Caller, asked: MatchFilter) -> Page[Stored]:
        # Anyone may follow a tournament, but for its solo runs.
        following = asked.tournament and not (caller.is_app or asked.player or asked.my_turn)
        if not (caller.is_app or following):
            if asked.player not in (None, "me", caller.player_id):
                raise forbidden("A player can list only their own matches.")
            asked = structs.replace(asked, player=caller.player_id)
        given = {
            "status": asked.status,
            "game": asked.game,
            "player": asked.player,
            "opponent": asked.opponent,
            "league": asked.league,
            "tournament": asked.tournament,
            "since": asked.since and to_ms(asked.since),
            "until": asked.until and to_ms(asked.until),
        }
        values = {name: value for name, value in given.items() if value is not None}
        filters = set(values) | ({asked.mode} if asked.mode else set())
        if asked.opponent and asked.player in (None, asked.opponent):
            raise invalid("opponent", "Name a player too, who is not the opponent.")
        if asked.my_turn is not None:
            if not asked.player:
                raise invalid("my_turn", "Name a player too.")
            filters.add("my_turn" if asked.my_turn else "not_my_turn")
        if asked.player and (asked.my_turn or asked.status in ("waiting", "active")):
            filters.add("seated")
        elif asked.status not in (None, "finished") and not (asked.player or asked.tournament):
            filters.add("unfinished")
        place = asked.newest_first()
        if asked.until and (until := to_ms(asked.until)) < now_ms():
            place["before"] = min(place["before"], first_id_at("match", max(0, until) + _SKEW_MS))
        rows = await self._database.all(
            _query(frozenset(filters)), app=caller.app.id, **values, **place
        )
        page = asked.page(rows, to_stored)
        page.data = [match for match in page.data if may_watch(caller, match)]
        return page

    async def seated(self, player_id: str, since: int = NEVER) -> list[Row]:
        """The player's live matches, and any that ended or changed at or after `since`."""
        return await self._database.all(_SEATED, player=player_id, since=since)
