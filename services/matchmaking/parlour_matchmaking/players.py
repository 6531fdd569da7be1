"""What matchmaking has been told about players: ratings, bans and erasures."""

from collections.abc import Iterable, Sequence

import grpc
from sqlalchemy import delete, select, update

from parlour.gateway.v1.messages_pb2 import PlayerChanged
from parlour.scoring.v1.messages_pb2 import RatingChanged
from parlour_common.database import Row, Tx, among, insert_given, param
from parlour_common.rpc import Refused
from parlour_matchmaking.tables import entry_receipts, players, ratings, tickets

FIRST_RATING = 1500

_p, _r = players.c, ratings.c
_LOCK = (
    insert_given(players)
    .on_conflict_do_update(index_elements=["app_id", "player_id"], set_={"sequence": _p.sequence})
    .returning(players)
)
_NEWCOMER = {"banned": False, "erased": False, "sequence": 0}
_MARK = (
    update(players)
    .where(_p.app_id == param("app"), _p.player_id == param("player"))
    .values(banned=param("banned"), erased=param("erased"), sequence=param("sequence"))
)
_RATINGS = select(_r.player_id, _r.rating).where(
    _r.app_id == param("app"), among(_r.player_id, "ids"), _r.league == param("league")
)
_new = insert_given(ratings)
_RATE = _new.on_conflict_do_update(
    index_elements=["app_id", "player_id", "league"],
    set_={"rating": _new.excluded.rating, "sequence": _new.excluded.sequence},
    where=_r.sequence < _new.excluded.sequence,
)
_ERASE = [
    delete(table).where(table.c.app_id == param("app"), table.c.player_id == param("player"))
    for table in (ratings, tickets, entry_receipts)
]


def lock_unbarred(tx: Tx, app_id: str, ids: Iterable[str]) -> None:
    """Whatever else concerns these players waits until the transaction ends."""
    if any(row.banned or row.erased for row in _lock_all(tx, app_id, ids)):
        detail = "player_id: This player is banned or erased."
        raise Refused(detail, "player_id", grpc.StatusCode.FAILED_PRECONDITION)


def _lock_all(tx: Tx, app_id: str, ids: Iterable[str]) -> list[Row]:
    # In one order, so that two batches cannot each wait for the other.
    rows = [{"app_id": app_id, "player_id": player, **_NEWCOMER} for player in sorted(set(ids))]
    return tx.each(_LOCK, rows)


def ratings_of(tx: Tx, app_id: str, ids: list[str], league: str) -> dict[str, int]:
    known = tx.all(_RATINGS, app=app_id, ids=ids, league=league)
    return dict.fromkeys(ids, FIRST_RATING) | dict(known)


def rate(tx: Tx, changes: Sequence[RatingChanged]) -> None:
    """Keeps each player's latest rating in each league. The changes are all of one app."""
    app_id = changes[0].app_id
    locked = _lock_all(tx, app_id, (change.player_id for change in changes))
    erased = {row.player_id for row in locked if row.erased}
    latest = {
        (change.player_id, change.league): {
            "app_id": app_id,
            "player_id": change.player_id,
            "league": change.league,
            "rating": change.after,
            "sequence": change.sequence,
        }
        for change in sorted(changes, key=lambda change: change.sequence)
        if change.player_id not in erased
    }
    tx.each(_RATE, list(latest.values()))


def mark(tx: Tx, change: PlayerChanged) -> bool:
    """False if a later change has already been seen."""
    if _lock_all(tx, change.app_id, [change.player_id])[0].sequence >= change.sequence:
        return False
    flags = {"banned": change.banned, "erased": change.erased, "sequence": change.sequence}
    tx.run(_MARK, app=change.app_id, player=change.player_id, **flags)
    return True


def erase(tx: Tx, app_id: str, player_id: str) -> None:
    for statement in _ERASE:
        tx.run(statement, app=app_id, player=player_id)
