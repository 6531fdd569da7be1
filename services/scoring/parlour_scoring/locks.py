"""The rows whose locks make overlapping transactions apply one after the other.

Always file results first, then lock players, then leagues, each in order of id. Release 0.1.0
takes the same locks in the same order.
"""

from collections.abc import Iterable

from sqlalchemy import BigInteger, case, update

from parlour.scoring.v1 import scoring_pb2 as pb
from parlour_common.database import Row, Tx, insert, insert_given, param
from parlour_common.times import now_ms
from parlour_scoring.tables import leagues, players

_p, _l = players.c, leagues.c
_PLAYERS = (
    insert_given(players)
    .on_conflict_do_update(index_elements=["app_id", "player_id"], set_={"sequence": _p.sequence})
    .returning(players)
)
_NEWCOMER = {"banned": False, "erased": False, "sequence": 0}
_OPEN_LEAGUE = insert(leagues).on_conflict_do_nothing()
# The sequence follows the clock, so that it still grows after scoring's data is lost and rebuilt.
_next = case((_l.sequence < param("now"), param("now")), else_=_l.sequence + 1)
_LEAGUE = (
    update(leagues)
    .where(_l.league_key == param("league"))
    .values(sequence=_next + param("more", type_=BigInteger))
    .returning(leagues)
)


def league_key(app_id: str, league_id: str) -> str:
    return f"{app_id}/{league_id}"


def lock_players(tx: Tx, app_id: str, ids: Iterable[str]) -> dict[str, Row]:
    rows = [{"app_id": app_id, "player_id": player, **_NEWCOMER} for player in sorted(set(ids))]
    return {row.player_id: row for row in tx.each(_PLAYERS, rows)}


def lock_league(tx: Tx, key: str, changes: int = 1) -> Row:
    """Sets aside a number for each of `changes`. The row's `sequence` is the last of them."""
    return tx.one(_LEAGUE, league=key, now=now_ms() * 1000, more=changes - 1)


def lock_league_of(tx: Tx, app_id: str, result: pb.MatchResult, changes: int) -> Row:
    """A league's first result creates it."""
    league = result.league
    key = league_key(app_id, league.id)
    if found := lock_league(tx, key, changes):
        return found
    tx.run(
        _OPEN_LEAGUE,
        league_key=key,
        id=league.id,
        game=league.game,
        metric=league.metric or (pb.METRIC_RATING if len(result.placings) > 1 else pb.METRIC_BEST),
        timezone=league.timezone or "UTC",
        low_score_wins=league.low_score_wins,
        daily=league.daily,
        sequence=0,
    )
    return lock_league(tx, key, changes)
