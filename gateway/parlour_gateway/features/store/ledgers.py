"""Grants items and takes them back, and reads what a player holds and how they came by it."""

from collections.abc import Callable
from functools import partial

import msgspec
from prometheus_client import Counter
from sqlalchemy import select

from parlour_common.database import Database, Row, Tx, param
from parlour_common.metrics import from_zero
from parlour_common.times import to_datetime
from parlour_gateway.access.audit import Actor
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import hold
from parlour_gateway.base.answers import Answer, as_answer
from parlour_gateway.base.shapes import Page, Paging
from parlour_gateway.features.store import references
from parlour_gateway.features.store.inventories import Cause, adjust, held, held_for_taking
from parlour_gateway.features.store.shapes import Debit, Debited, Grant, Inventory, LedgerEntry
from parlour_gateway.features.store.store import Store
from parlour_gateway.features.store.tables import ledger

TRANSFERS = Counter(
    "parlour_transfers", "Grants and debits: made, or repeated by reference", ["kind", "outcome"]
)
from_zero(TRANSFERS, ["grant", "debit"], ["made", "repeated"])

_LEDGER = (
    select(ledger)
    .where(ledger.c.player_id == param("player"), ledger.c.id < param("before"))
    .order_by(ledger.c.id.desc())
    .limit(param("limit"))
)


class Ledgers:
    def __init__(self, database: Database, store: Store) -> None:
        self._database = database
        self._store = store

    async def grant(self, caller: Caller, player_id: str, asked: Grant) -> Answer:
        def grant(tx: Tx) -> Inventory:
            cause = Cause("grant", caller.author.actor, asked.note, asked.reference)
            return Inventory(_book(tx, caller, player_id, asked.item, asked.quantity, cause))

        return await self._transfer("grant", caller, player_id, asked, grant)

    async def debit(self, caller: Caller, player_id: str, asked: Debit) -> Answer:
        def debit(tx: Tx) -> Debited:
            taken = asked.quantity
            if asked.up_to:
                taken = min(taken, held_for_taking(tx, player_id, asked.item))
            cause = Cause("debit", caller.author.actor, asked.note, asked.reference)
            return Debited(_book(tx, caller, player_id, asked.item, -taken, cause), taken)

        return await self._transfer("debit", caller, player_id, asked, debit)

    async def inventory(self, player_id: str) -> Inventory:
        return Inventory(await self._database.read(lambda tx: held(tx, player_id)))

    async def page(self, caller: Caller, player_id: str, paging: Paging) -> Page[LedgerEntry]:
        rows = await self._database.all(_LEDGER, player=player_id, **paging.newest_first())
        return paging.page(rows, partial(_entry, caller))

    async def _transfer(
        self, kind: str, caller: Caller, player_id: str, asked: Grant, act: Callable[[Tx], object]
    ) -> Answer:
        app_id = caller.app.id
        await self._store.check_known(app_id, asked.item)
        caller.answer_is_about(player_id)

        def transfer(tx: Tx) -> Answer:
            hold(tx, [player_id])
            if asked.reference is None:
                answer, made = as_answer(act(tx), 201), True
            else:
                body, made = references.once(
                    tx, app_id, player_id, asked.reference, [kind, asked], partial(act, tx)
                )
                answer = Answer(201, body)
            caller.keep(tx, answer)
            tx.after_commit.append(TRANSFERS.labels(kind, "made" if made else "repeated").inc)
            return answer

        return await self._database.write(transfer)


def _book(
    tx: Tx, caller: Caller, player_id: str, item: str, change: int, cause: Cause
) -> dict[str, int]:
    if change:
        adjust(tx, player_id, item, change, cause)
    now = held(tx, player_id)
    balance = now.get(item, 0)
    caller.author.because(cause.note).record(
        tx,
        f"store.{cause.reason}",
        player_id,
        player=player_id,
        before={item: balance - change},
        after={item: balance},
    )
    return now


def _entry(caller: Caller, row: Row) -> LedgerEntry:
    actor = msgspec.json.decode(row.actor, type=Actor) if row.actor else None
    return LedgerEntry(
        id=row.id,
        item=row.item,
        change=row.change,
        balance=row.balance,
        reason=row.reason,
        match_id=row.match_id,
        at=to_datetime(row.at),
        actor=actor if caller.is_app or actor is None else Actor(actor.kind),
        note=row.note,
        reference=row.reference,
    )
