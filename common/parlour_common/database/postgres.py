"""PostgreSQL, through psycopg's pool of asynchronous connections."""

import asyncio
import os
import socket
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

import msgspec
import psycopg
from psycopg import errors, sql
from psycopg.pq import TransactionStatus
from psycopg_pool import AsyncConnectionPool
from sqlalchemy.dialects.postgresql.psycopg import dialect
from sqlalchemy.sql import ClauseElement

from parlour_common import tracing
from parlour_common.database.base import Database, Row, Tx, Values
from parlour_common.database.statements import Compiled
from parlour_common.database.traces import database_span, statement_span
from parlour_common.errors import Unavailable
from parlour_common.greenlets import in_greenlet, wait_for
from parlour_common.stopwatch import DATABASE, Spending

T = TypeVar("T")
Connection = psycopg.AsyncConnection[Any]

_DIALECT = dialect(paramstyle="numeric_dollar")  # type: ignore[no-untyped-call]
_CONNECTION_WAIT_S = 3
# Once a call has failed, the rest are refused quickly until one gets a connection.
_OUTAGE_WAIT_S = 0.25
_TRIES = 3
_UNFINISHED = (TransactionStatus.INTRANS, TransactionStatus.INERROR)
_BEGIN_READING = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"


@cache
def _compiled(statement: ClauseElement) -> Compiled:
    return Compiled(statement, _DIALECT)


def _as_json(rows: Sequence[Values]) -> Values:
    return {"rows": msgspec.json.encode(rows).decode()}


@cache
def _together(statements: tuple[Any, ...]) -> list[tuple[list[ClauseElement], str]]:
    """Writes as few queries, each with its statements. Only those to one table must take turns."""
    rounds: dict[int, list[ClauseElement]] = defaultdict(list)
    for place, statement in enumerate(statements):
        rounds[sum(one.table is statement.table for one in statements[:place])].append(statement)
    return [(together, _as_one(together)) for together in rounds.values()]


def _as_one(statements: list[ClauseElement]) -> str:
    parts, used = list[str](), 0
    for compiled in map(_compiled, statements):
        parts.append(f"write_{len(parts)} AS ({compiled.numbered_after(used)})")
        used += compiled.parameter_count
    return f"WITH {', '.join(parts)} SELECT"


def _session_settings(schema: str, answer_wait_s: float) -> dict[str, str | int]:
    return {
        "search_path": schema,
        # A process that freezes must not hold its locks for ever.
        "idle_in_transaction_session_timeout": "30s",
        # The server gives up before its caller does. Closing a connection ends no statement, which
        # could then run, or commit, long after its caller was told that it failed.
        "lock_timeout": round(answer_wait_s * 800),
        "statement_timeout": round(answer_wait_s * 900),
        # Every statement is written for an index. A prepared plan that was made while a table was
        # small would go on scanning it, and a join could lock a batch's rows out of order.
        "enable_seqscan": "off",
        "enable_hashjoin": "off",
        "enable_mergejoin": "off",
        "jit": "off",
    }


class _InDoubt(Exception):
    """The connection died during a commit, which therefore must not be tried again."""


class _Cursor:
    """Runs statements, each within a deadline that holds even if the server is frozen."""

    def __init__(self, connection: Connection, wait_s: float) -> None:
        self.connection = connection
        self._cursor = psycopg.AsyncRawCursor(connection)
        self._wait_s = wait_s
        # Work that is done for a batch changes the current span as it goes.
        self._span = tracing.current.get()

    async def execute(self, query: str, values: Sequence[Any] | None = None) -> int:
        # Cancelling would ask the same silent server to stop, and wait for that too.
        alarm = asyncio.get_running_loop().call_later(self._wait_s, self._hang_up)
        try:
            with statement_span(self._span, query):
                await self._cursor.execute(query, values)
        finally:
            alarm.cancel()
        return self._cursor.rowcount

    async def run(self, statement: ClauseElement, params: Values) -> int:
        compiled = _compiled(statement)
        return await self.execute(compiled.sql, compiled.in_order(params))

    async def all(self, statement: ClauseElement, params: Values) -> list[Row]:
        if not await self.run(statement, params) or self._cursor.rownumber is None:
            return []
        compiled = _compiled(statement)
        if compiled.make_row is None:
            compiled.name_columns(column.name for column in self._cursor.description or ())
        return list(map(compiled.make_row, await self._cursor.fetchall()))

    async def each(self, statement: ClauseElement, rows: Sequence[Values]) -> list[Row]:
        return await self.all(statement, _as_json(rows))

    def _hang_up(self) -> None:
        with (
            suppress(OSError, psycopg.OperationalError),
            socket.socket(fileno=os.dup(self.connection.fileno())) as line,
        ):
            line.shutdown(socket.SHUT_RDWR)


class _Tx(Tx):
    def __init__(self, cursor: _Cursor) -> None:
        super().__init__()
        self._cursor = cursor
        self._deferred: dict[ClauseElement, list[Values]] = defaultdict(list)

    def all(self, statement: ClauseElement, /, **params: Any) -> list[Row]:
        return wait_for(self._cursor.all(statement, params))

    def run(self, statement: ClauseElement, /, **params: Any) -> int:
        return wait_for(self._cursor.run(statement, params))

    def each(self, statement: ClauseElement, rows: Sequence[Values]) -> list[Row]:
        return wait_for(self._cursor.each(statement, rows)) if rows else []

    def defer(self, statement: ClauseElement, /, **row: Any) -> None:
        self._deferred[statement].append(row)

    async def commit(self) -> None:
        for statements, query in _together(tuple(self._deferred)):
            values = [
                value
                for one in statements
                for value in _compiled(one).in_order(_as_json(self._deferred[one]))
            ]
            await self._cursor.execute(query, values)
        committing = asyncio.create_task(self._cursor.execute("COMMIT"))
        try:
            await asyncio.shield(committing)
        except asyncio.CancelledError:
            # gRPC cancels a call whose caller has gone. To cancel a commit that waits for a
            # standby would show it to readers, though a failover can still lose it.
            with suppress(psycopg.Error):
                await asyncio.shield(committing)
            raise
        except psycopg.OperationalError as error:
            raise _InDoubt(error) if self._cursor.connection.closed else error from None


class Postgres(Database):
    def __init__(self, url: str, schema: str, connections: int, answer_wait_s: float) -> None:
        settings = sql.SQL("; ").join(
            sql.SQL("SET {} = {}").format(sql.Identifier(name), value)
            for name, value in _session_settings(schema, answer_wait_s).items()
        )

        async def configure(connection: Connection) -> None:
            await _Cursor(connection, answer_wait_s).execute(settings.as_string(connection))

        self._answer_wait_s = answer_wait_s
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
        with Spending(DATABASE), database_span("postgresql", "query"):
            return await self._using(lambda cursor: cursor.all(statement, params))

    async def read(self, work: Callable[[Tx], T]) -> T:
        with Spending(DATABASE), database_span("postgresql", "read"):
            return await self._using(lambda cursor: self._transact(cursor, _BEGIN_READING, work))

    async def write(self, work: Callable[[Tx], T]) -> T:
        with Spending(DATABASE), database_span("postgresql", "write"):
            return await self._using(lambda cursor: self._transact(cursor, "BEGIN", work))

    async def _transact(self, cursor: _Cursor, begin: str, work: Callable[[Tx], T]) -> T:
        tx = _Tx(cursor)
        try:
            await cursor.execute(begin)
            result = await in_greenlet(work, tx)
            await tx.commit()
        except BaseException:
            if cursor.connection.info.transaction_status in _UNFINISHED:
                await cursor.execute("ROLLBACK")
            raise
        for callback in tx.after_commit:
            callback()
        return result

    async def _using(self, action: Callable[[_Cursor], Awaitable[T]]) -> T:
        loop = asyncio.get_running_loop()
        give_up = loop.time() + 2
        tries = 0
        while True:
            tries += 1
            try:
                connection = await self._pool.getconn(_OUTAGE_WAIT_S if self._failing else None)
                self._failing = False
                try:
                    return await action(_Cursor(connection, self._answer_wait_s))
                finally:
                    await self._pool.putconn(connection)
            except (psycopg.OperationalError, errors.ReadOnlySqlTransaction, _InDoubt) as error:
                if isinstance(error, _InDoubt) or tries == _TRIES or loop.time() > give_up:
                    self._failing = True
                    raise Unavailable(f"PostgreSQL: {error}".splitlines()[0]) from None
                if not isinstance(error, errors.DeadlockDetected):
                    # After a restart or a failover, every idle connection is as dead as this one.
                    await self._pool.drain()
