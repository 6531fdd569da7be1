"""What is kept of a request that has an idempotency key, in the transaction of its effect."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from hashlib import sha256
from typing import Any

import msgspec
from sqlalchemy import delete, select
from sqlalchemy.sql import ClauseElement

from parlour_common.database import Database, Tx, given, insert, param
from parlour_common.database.pruning import Pruner
from parlour_common.times import DAY_MS, now_ms
from parlour_gateway.access.players import PRESENT
from parlour_gateway.access.tables import players, receipts
from parlour_gateway.base.answers import JSON, PROBLEM_JSON, Answer, as_answer
from parlour_gateway.base.problems import Problem, invalid

# An insert, what it returns unless this row was written before, and the row.
Entry = tuple[ClauseElement, object, dict[str, Any]]

_r = receipts.c
_GET = select(receipts).where(_r.id == param("receipt"))
_new = given(**{column.name: column.type for column in receipts.c})
_not_erased = PRESENT.where(players.c.id == _new.c.player_id).exists()
_add = insert(receipts).from_select(
    _r.keys(), select(_new).where((_new.c.player_id == "") | _not_erased)
)
_ADD = _add.on_conflict_do_nothing().returning(_r.id)
_AMEND = _add.on_conflict_do_update(
    index_elements=[_r.id], set_={"status": _add.excluded.status, "body": _add.excluded.body}
)
_ERASE = delete(receipts).where(_r.player_id == param("player"))
PRUNER = Pruner(receipts, _r.created_at, DAY_MS)


class Repeated(Exception):
    """These receipts were written before, or are about a player who has been erased."""

    def __init__(self, receipts: Sequence["Receipt"]) -> None:
        self.receipts = receipts


class Receipt:
    # Whether to look for an earlier one first, and not only when this one cannot be written.
    looks_first = True

    def __init__(self, scope: list[str], body: bytes = b"", status: int = 200) -> None:
        self.id = sha256(msgspec.json.encode(scope)).hexdigest()[:40]
        self.digest = sha256(_plain(body)).hexdigest()[:40]
        self.status = status
        # The player whose erasure removes this receipt.
        self.about = ""
        # Its request took effect in another transaction, so must not be refused for want of this.
        self.late = False
        # What is kept leaves out a secret, and must stay so.
        self.abridged = False
        # Once it is committed: the value that was given to `keep`, and its answer.
        self.kept: tuple[object, Answer] | None = None

    def keep(self, tx: Tx, value: object) -> None:
        keep_all(tx, [(self, value)])

    def amend(self, tx: Tx, answer: Answer) -> None:
        tx.each(_AMEND, [self._row(answer)])

    def entries(self, value: object, answer: Answer) -> list[Entry]:
        return [(_ADD, self.id, self._row(answer))]

    def stores(self, value: object) -> bool:
        """Whether keeping this value stores its whole answer."""
        return True

    async def first_answer(self, database: Database) -> Answer | None:
        first = await database.one(_GET, receipt=self.id)
        if first is None:
            return None
        if first.digest != self.digest:
            raise another_body()
        media_type = PROBLEM_JSON if first.status >= 400 else JSON
        return Answer(first.status, bytes(first.body), media_type)

    def _row(self, answer: Answer) -> dict[str, Any]:
        row = {"id": self.id, "player_id": self.about, "digest": self.digest}
        return row | {"status": answer.status, "body": answer.body, "created_at": now_ms()}


def keep_all(tx: Tx, values: Sequence[tuple[Receipt, object]]) -> None:
    """Raises `Repeated` if any of them was written before."""
    entries: dict[ClauseElement, list[tuple[Receipt, object, dict[str, Any]]]] = defaultdict(list)
    for receipt, value in values:
        answer = as_answer(value, receipt.status)
        for statement, name, row in receipt.entries(value, answer):
            entries[statement].append((receipt, name, row))
        tx.after_commit.append(partial(setattr, receipt, "kept", (value, answer)))
    for statement, its in entries.items():
        written = {name for (name,) in tx.each(statement, [row for _, _, row in its])}
        # Twins can share a batch, and then only one of them may claim their one row.
        firsts = {name: receipt for receipt, name, _ in reversed(its) if name in written}
        if repeated := [receipt for receipt, name, _ in its if firsts.get(name) is not receipt]:
            raise Repeated(repeated)


def another_body() -> Problem:
    return invalid("Idempotency-Key", "This key was used with another body. Use a new key.")


def erase(tx: Tx, player_id: str) -> None:
    tx.run(_ERASE, player=player_id)


def _plain(body: bytes) -> bytes:
    """Spacing and the order of keys do not make another body."""
    try:
        return msgspec.json.encode(msgspec.json.decode(body or b"{}"), order="sorted")
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return body
