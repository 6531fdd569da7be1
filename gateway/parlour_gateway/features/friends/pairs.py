"""The rows that join two players. Whoever changes them has locked both."""

from collections.abc import Sequence
from typing import Literal

from sqlalchemy import Text, delete, select

from parlour_common.database import Tx, among, given, insert_given, param
from parlour_common.times import now_ms
from parlour_gateway.access.players import check_not_self, lock
from parlour_gateway.base.problems import Problem, conflict, not_found
from parlour_gateway.features.friends.tables import blocks, friendships

Status = Literal["friend", "sent", "received"]

_f, _b = friendships.c, blocks.c
_new = insert_given(friendships)
_PUT = _new.on_conflict_do_update(
    index_elements=list(friendships.primary_key),
    set_={"status": _new.excluded.status, "since": _new.excluded.since},
)
_PART = [
    delete(friendships).where(one == param("player"), among(other, "others"))
    for one, other in ((_f.player_id, _f.other_id), (_f.other_id, _f.player_id))
]
_BLOCKED = select(_b.other_id).where(_b.player_id == param("player"), among(_b.other_id, "others"))
_BLOCKERS = select(_b.player_id).where(
    _b.other_id == param("player"), among(_b.player_id, "others")
)
_asked = given(player_id=Text, other_id=Text).c
ANY_BLOCKS = select(_b.player_id, _b.other_id).where(
    _b.player_id == _asked.player_id, _b.other_id == _asked.other_id
)
_ERASE = [
    delete(table).where(column == param("player"))
    for table in (friendships, blocks)
    for column in (table.c.player_id, table.c.other_id)
]


def lock_pair(tx: Tx, player_id: str, other_id: str) -> None:
    check_not_self(player_id, other_id)
    if len(lock(tx, [player_id, other_id])) < 2:
        raise not_found("player")


def put(tx: Tx, rows: Sequence[tuple[str, str, Status]]) -> None:
    now = now_ms()
    named = [
        {"player_id": one, "other_id": other, "status": status, "since": now}
        for one, other, status in rows
    ]
    tx.each(_PUT, named)


def befriend(tx: Tx, player_id: str, others: Sequence[str]) -> None:
    pairs = [pair for other in others for pair in ((player_id, other), (other, player_id))]
    put(tx, [(*pair, "friend") for pair in pairs])


def part(tx: Tx, player_id: str, others: Sequence[str]) -> None:
    for statement in _PART:
        tx.run(statement, player=player_id, others=list(others))


def blocked_by(tx: Tx, player_id: str, others: Sequence[str]) -> set[str]:
    """Those of `others` whom the player has blocked."""
    return {id for (id,) in tx.all(_BLOCKED, player=player_id, others=list(others))}


def blockers_of(tx: Tx, player_id: str, others: Sequence[str]) -> set[str]:
    """Those of `others` who have blocked the player."""
    return {id for (id,) in tx.all(_BLOCKERS, player=player_id, others=list(others))}


def any_block(tx: Tx, player_ids: Sequence[str]) -> bool:
    pairs = [{"player_id": one, "other_id": other} for one in player_ids for other in player_ids]
    return bool(tx.each(ANY_BLOCKS, pairs))


def you_blocked() -> Problem:
    return conflict("blocked", "You have blocked this player. Unblock them first.")


def erase(tx: Tx, player_id: str) -> None:
    for statement in _ERASE:
        tx.run(statement, player=player_id)
