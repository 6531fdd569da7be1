"""PostgreSQL, through a pool of asynchronous connections."""

import asyncio
import os
import socket
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import cache
from itertools import groupby
from typing import Any, TypeVar

import psycopg
from psycopg import AsyncConnection, errors, sql
from psycopg_pool import AsyncConnectionPool
from sqlalchemy.dialects.postgresql.psycopg import dialect
from sqlalchemy.sql import ClauseElement

from parlour_common.database.base import Database, Row, Statement, Tx
from parlour_common.database.statements import Compiled
from parlour_common.errors import Unavailable
from parlour_common.greenlets import in_greenlet, wait_for

T = TypeVar("T")

_DIALECT = dialect()  # type: ignore[no-untyped-call]
_CONNECTION_WAIT_S = 3
# Once a call has failed, the rest are refused quickly until one gets a connection.
_OUTAGE_WAIT_S = 0.25
_ANSWER_WAIT_S = 5
_TRIES = 3


@cache
def _compiled(statement: ClauseElement) -> Compiled:
    return Compiled(statement, _DIALECT)


async def _execute(connection: AsyncConnection, query: str, params: Any = None) -> Any:
    return await _watched(connection, connection.execute(query, params))


async def _execute_many(
    connection: AsyncConnection, statement: ClauseElement, rows: list[dict[str, Any]]
) -> list[int]:
    """How many rows each execution changed."""
    compiled = _compiled(statement)
    rows = [compiled.constants | row for row in rows]
    if len(rows) == 1:
        return [(await _execute(connection, compiled.sql, rows[0])).rowcount]
    cursor = connection.cursor()
    await _watched(connection, cursor.executemany(compiled.sql, rows, returning=True))
    return [result.rowcount async for result in cursor.results()]


async def _watched(connection: AsyncConnection, request: Awaitable[T]) -> T:
    # Cutting the socket frees a caller from a frozen server, where cancelling would wait too.
    watchdog = asyncio.get_running_loop().call_later(_ANSWER_WAIT_S, _cut, connection)
    try:
        return await request
    finally:
        watchdog.cancel()


def _cut(connection: AsyncConnection) -> None:
    with suppress(OSError, psycopg.Error), socket.socket(fileno=os.dup(connection.fileno())) as end:
        end.shutdown(socket.SHUT_RDWR)


async def _fetch(connection: AsyncConnection, compiled: Compiled, params: Any) -> list[Row]:
    cursor = await _execute(connection, compiled.sql, compiled.constants | params)
    return compiled.rows(cursor, await cursor.fetchall())


class _Tx(Tx):
    def __init__(self, connection: AsyncConnection) -> None:
        super().__init__()
        self._connection = connection
        self.deferred: dict[ClauseElement, list[dict[str, Any]]] = {}

    def all(self, statement: ClauseElement, /, **params: Any) -> list[Row]:
        return wait_for(_fetch(self._connection, _compiled(statement), params))

    def run(self, statement: ClauseElement, /, **params: Any) -> int:
        return wait_for(_execute_many(self._connection, statement, [params]))[0]

    def run_each(self, statements: Sequence[Statement]) -> list[int]:
        changed = []
        for _, run in groupby(statements, lambda one: id(one[0])):
            same, rows = zip(*run, strict=True)
            changed += wait_for(_execute_many(self._connection, same[0], list(rows)))
        return changed

    def defer(self, statement: ClauseElement, /, **params: Any) -> None:
        self.deferred.setdefault(statement, []).append(params)


class _InDoubt(Exception):
    """The connection died during a commit, which therefore must not be tried again."""


class Postgres(Database):
    def __init__(self, url: str, schema: str, connections: int) -> None:
        async def configure(connection: AsyncConnection) -> None:
            await connection.execute(sql.SQL("SET search_path = {}").format(sql.Identifier(schema)))
            # A process that freezes must not hold its locks for ever.
            await connection.execute("SET idle_in_transaction_session_timeout = '30s'")

        self._failing = False
        self._pool = AsyncConnectionPool(
            url,
            kwargs={"autocommit": True, "connect_timeout": 3, "prepare_threshold": 1},
            min_size=1,
            max_size=connections,
            configure=configure,
            timeout=_CONNECTION_WAIT_S,
            # Giving up soon ends the pool's growing back-off; the next caller tries afresh.
            reconnect_timeout=2,
            open=False,
        )

    async def open(self) -> None:
        await self._pool.open()

    async def close(self) -> None:
        await self._pool.close(timeout=1)

    async def all(self, statement: ClauseElement, /, **params: Any) -> list[Row]:
        return await self._using(
            lambda connection: _fetch(connection, _compiled(statement), params)
        )

    async def read(self, work: Callable[[Tx], T]) -> T:
        begin = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
        return await self._using(lambda connection: self._transact(connection, begin, work))

    async def write(self, work: Callable[[Tx], T]) -> T:
        return await self._using(lambda connection: self._transact(connection, "BEGIN", work))

    async def _transact(
        self, connection: AsyncConnection, begin: str, work: Callable[[Tx], T]
    ) -> T:
        tx = _Tx(connection)
        await _execute(connection, begin)
        try:
            result = await in_greenlet(work, tx)
            for statement, rows in tx.deferred.items():
                await _execute_many(connection, statement, rows)
        except Exception:
            if not connection.closed:
                await _execute(connection, "ROLLBACK")
            raise
        try:
            await _execute(connection, "COMMIT")
        except psycopg.OperationalError as error:
            raise _InDoubt(error) from None
        for callback in tx.after_commit:
            callback()
        return result

    async def _using(self, action: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        loop = asyncio.get_running_loop()
        give_up = loop.time() + 2
        tries = 0
        while True:
            tries += 1
            try:
                connection = await self._pool.getconn(_OUTAGE_WAIT_S if self._failing else None)
                self._failing = False
                try:
                    return await action(connection)
                finally:
                    await self._pool.putconn(connection)
            except (psycopg.OperationalError, errors.ReadOnlySqlTransaction, _InDoubt) as error:
                if isinstance(error, _InDoubt) or tries == _TRIES or loop.time() > give_up:
                    self._failing = True
                    raise Unavailable(f"PostgreSQL: {error}".splitlines()[0]) from None
                if not isinstance(error, errors.DeadlockDetected):
                    # After a restart or a failover, every idle connection is as dead as this one.
                    await self._pool.drain()
