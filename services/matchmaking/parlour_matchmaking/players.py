"""What matchmaking has been told about players: ratings, bans and erasures."""

from sqlalchemy import delete, false, select, update

from parlour.gateway.v1.messages_pb2 import PlayerChanged
from parlour.scoring.v1.messages_pb2 import RatingChanged
from parlour_common.database import Row, Tx, insert, param
from parlour_matchmaking.tables import players, ratings, tickets

FIRST_RATING = 1500

_p, _r = players.c, ratings.c
_LOCK = (
    insert(players)
    .values(
        app_id=param("app"), player_id=param("player"), banned=false(), erased=false(), sequence=0
    )
    .on_conflict_do_update(index_elements=["app_id", "player_id"], set_={"sequence": _p.sequence})
    .returning(players)
)
_MARK = (
    update(players)
    .where(_p.app_id == param("app"), _p.player_id == param("player"))
    .values(banned=param("banned"), erased=param("erased"), sequence=param("sequence"))
)
_RATING = select(_r.rating).where(
    _r.app_id == param("app"), _r.player_id == param("player"), _r.league == param("league")
)
_new = insert(ratings).excluded
_RATE = insert(ratings).on_conflict_do_update(
    index_elements=["app_id", "player_id", "league"],
    set_={"rating": _new.rating, "sequence": _new.sequence},
    where=_r.sequence < _new.sequence,
)
_ERASE = [
    delete(table).where(table.c.app_id == param("app"), table.c.player_id == param("player"))
    for table in (ratings, tickets)
]


def lock(tx: Tx, app_id: str, player_id: str) -> Row:
    """Whatever else concerns this player waits until the transaction ends."""
    return tx.one(_LOCK, app=app_id, player=player_id)


def rating(tx: Tx, app_id: str, player_id: str, league: str) -> int:
    row = tx.one(_RATING, app=app_id, player=player_id, league=league)
    return int(row.rating) if row else FIRST_RATING


def rate(tx: Tx, change: RatingChanged) -> None:
    if not lock(tx, change.app_id, change.player_id).erased:
        tx.run(
            _RATE,
            app_id=change.app_id,
            player_id=change.player_id,
            league=change.league,
            rating=change.after,
            sequence=change.sequence,
        )


def mark(tx: Tx, change: PlayerChanged) -> bool:
    """False if a later change has already been seen."""
    if lock(tx, change.app_id, change.player_id).sequence >= change.sequence:
        return False
    flags = {"banned": change.banned, "erased": change.erased, "sequence": change.sequence}
    tx.run(_MARK, app=change.app_id, player=change.player_id, **flags)
    return True


def erase(tx: Tx, app_id: str, player_id: str) -> None:
    for statement in _ERASE:
        tx.run(statement, app=app_id, player=player_id)
