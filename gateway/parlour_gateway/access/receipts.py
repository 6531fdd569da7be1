"""Makes a request that carries an `Idempotency-Key` take effect once.

A receipt is written in the transaction of the request's effect. A twin's transaction then fails on
it, on any gateway, and the twin is given the first answer.
"""

import asyncio
from collections.abc import Awaitable, Callable
from hashlib import sha256
from weakref import WeakValueDictionary

import msgspec
from sqlalchemy import delete, select, update

from parlour_common.database import Database, Row, Tx, insert, param
from parlour_common.database.pruning import Pruner
from parlour_common.times import DAY_MS, now_ms
from parlour_gateway.access.tables import receipts
from parlour_gateway.problems import invalid
from parlour_gateway.routing import JSON, PROBLEM_JSON, Answer

_r = receipts.c
_GET = select(receipts).where(_r.id == param("receipt"))
_ADD = insert(receipts).on_conflict_do_nothing().returning(_r.id)
_AMEND = (
    update(receipts)
    .where(_r.id == param("receipt"))
    .values(status=param("new_status"), body=param("new_body"))
)
_ERASE = delete(receipts).where(_r.player_id == param("player"))
PRUNER = Pruner(receipts, _r.created_at, DAY_MS)


class Repeated(Exception):
    """This receipt was written before."""


class Receipt:
    def __init__(self, scope: list[str], body: bytes = b"", status: int = 200) -> None:
        self.id = sha256(msgspec.json.encode(scope)).hexdigest()[:40]
        self.digest = sha256(_plain(body)).hexdigest()[:40]
        self.status = status
        # The player whose erasure removes this receipt.
        self.about = ""
        self.kept: Answer | None = None

    def keep(self, tx: Tx, answer: object) -> None:
        if not isinstance(answer, Answer):
            answer = Answer(self.status, msgspec.json.encode(answer))
        row = {"id": self.id, "player_id": self.about, "digest": self.digest}
        if not tx.one(_ADD, **row, status=answer.status, body=answer.body, created_at=now_ms()):
            raise Repeated
        tx.after_commit.append(lambda: setattr(self, "kept", answer))


def _plain(body: bytes) -> bytes:
    """Spacing and the order of keys do not make another body."""
    try:
        return msgspec.json.encode(msgspec.json.decode(body or b"{}"), order="sorted")
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return body


def erase(tx: Tx, player_id: str) -> None:
    tx.run(_ERASE, player=player_id)


class Receipts:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def once(self, receipt: Receipt, handle: Callable[[], Awaitable[Answer]]) -> Answer:
        """`handle` raises whatever is not to be kept, such as a 429 or a 5xx."""
        turn = self._turns.setdefault(receipt.id, asyncio.Lock())
        async with turn:
            if first := await self._database.one(_GET, receipt=receipt.id):
                return _again(first, receipt)
            try:
                answer = await handle()
                if receipt.kept is None:
                    await self._database.write(lambda tx: receipt.keep(tx, answer))
                elif receipt.kept != answer:
                    # The request went on after its effect, as a move with `?wait=` does.
                    await self._database.run(
                        _AMEND, receipt=receipt.id, new_status=answer.status, new_body=answer.body
                    )
            except Repeated:
                return _again(await self._database.one(_GET, receipt=receipt.id), receipt)
            return answer


def _again(first: Row, receipt: Receipt) -> Answer:
    if first.digest != receipt.digest:
        raise invalid("Idempotency-Key", "This key was used with another body. Use a new key.")
    return Answer(first.status, bytes(first.body), PROBLEM_JSON if first.status >= 400 else JSON)
