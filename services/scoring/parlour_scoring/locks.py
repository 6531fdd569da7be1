"""The rows whose locks make overlapping results apply one after the other.

Always lock players first, in order of id, and then leagues.
"""

from sqlalchemy import case, false, update

from parlour.scoring.v1 import scoring_pb2 as pb
from parlour_common.database import Row, Tx, insert, param
from parlour_common.times import now_ms
from parlour_scoring.tables import leagues, players

_p, _l = players.c, leagues.c
_PLAYER = (
    insert(players)
    .values(
        app_id=param("app"), player_id=param("player"), banned=false(), erased=false(), sequence=0
    )
    .on_conflict_do_update(index_elements=["app_id", "player_id"], set_={"sequence": _p.sequence})
    .returning(players)
)
_OPEN_LEAGUE = insert(leagues).on_conflict_do_nothing()
# The sequence follows the clock, so that it still grows after scoring's data is lost and rebuilt.
_LEAGUE = (
    update(leagues)
    .where(_l.league_key == param("league"))
    .values(sequence=case((_l.sequence < param("now"), param("now")), else_=_l.sequence + 1))
    .returning(leagues)
)


def league_key(app_id: str, league_id: str) -> str:
    return f"{app_id}/{league_id}"


def lock_players(tx: Tx, app_id: str, ids: list[str]) -> list[Row]:
    locked = {player: tx.one(_PLAYER, app=app_id, player=player) for player in sorted(ids)}
    return [locked[player] for player in ids]


def lock_league(tx: Tx, key: str) -> Row:
    return tx.one(_LEAGUE, league=key, now=now_ms() * 1000)


def lock_league_of(tx: Tx, app_id: str, result: pb.MatchResult) -> Row:
    """A league's first result creates it."""
    league = result.league
    key = league_key(app_id, league.id)
    if found := lock_league(tx, key):
        return found
    tx.run(
        _OPEN_LEAGUE,
        league_key=key,
        id=league.id,
        game=league.game,
        metric=league.metric or (pb.METRIC_RATING if len(result.placings) > 1 else pb.METRIC_BEST),
        timezone=league.timezone or "UTC",
        low_score_wins=league.low_score_wins,
        sequence=0,
    )
    return lock_league(tx, key)
