"""What each player holds. Every change is a line in the ledger, in the same transaction."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlalchemy import delete, select, update

from parlour_common.database import Tx, insert, param
from parlour_common.ids import new_id
from parlour_common.times import now_ms
from parlour_gateway.access.audit import Actor
from parlour_gateway.access.players import hold
from parlour_gateway.base.problems import Problem, conflict
from parlour_gateway.base.shapes import to_json
from parlour_gateway.core.match import Proposal
from parlour_gateway.features.store.tables import inventories, ledger

COINS = "coins"


class Cause(NamedTuple):
    """Who changed what a player holds, and why."""

    reason: Literal["grant", "debit", "purchase", "move", "prize"]
    actor: Actor
    note: str | None = None
    reference: str | None = None
    match_id: str | None = None


_i = inventories.c
_theirs = _i.player_id == param("player")
_HELD = select(_i.item, _i.quantity).where(_theirs).order_by(_i.item)
_LOCK = _HELD.where(_i.item == param("which")).with_for_update()
_add = insert(inventories)
_ADD = _add.on_conflict_do_update(
    index_elements=[_i.player_id, _i.item], set_={"quantity": _i.quantity + _add.excluded.quantity}
).returning(_i.quantity)
_TAKE = (
    update(inventories)
    .where(_theirs, _i.item == param("which"), _i.quantity >= param("count"))
    .values(quantity=_i.quantity - param("count"))
    .returning(_i.quantity)
)
_NOTE = insert(ledger)
_ERASE = [
    delete(table).where(table.c.player_id == param("player")) for table in (inventories, ledger)
]


def held(tx: Tx, player_id: str) -> dict[str, int]:
    return dict(tx.all(_HELD, player=player_id))


def lacking(item: str, count: int = 1) -> Problem:
    detail = f"This needs {count} of `{item}`, and you have too few."
    return conflict("insufficient_items", detail, item=item)


def held_for_taking(tx: Tx, player_id: str, item: str) -> int:
    row = tx.one(_LOCK, player=player_id, which=item)
    return int(row.quantity) if row else 0


def adjust(tx: Tx, player_id: str, item: str, change: int, cause: Cause) -> None:
    if change > 0:
        row = tx.one(_ADD, player_id=player_id, item=item, quantity=change)
    else:
        row = tx.one(_TAKE, player=player_id, which=item, count=-change)
    if row is None:
        raise lacking(item, -change)
    tx.run(
        _NOTE,
        player_id=player_id,
        id=new_id("entry"),
        item=item,
        change=change,
        balance=row.quantity,
        at=now_ms(),
        **cause._asdict() | {"actor": to_json(cause.actor)},
    )


def spend_items(tx: Tx, proposals: Sequence[Proposal]) -> None:
    """Takes what each move costs, or refuses it."""
    for proposal in proposals:
        if (move := proposal.move) and move.item and move.seat is not None:
            player = proposal.standing.seats[move.seat].player or ""
            hold(tx, [player])
            adjust(
                tx,
                player,
                move.item,
                -1,
                Cause("move", Actor("player", player), match_id=proposal.id),
            )


def erase(tx: Tx, player_id: str) -> None:
    for statement in _ERASE:
        tx.run(statement, player=player_id)
