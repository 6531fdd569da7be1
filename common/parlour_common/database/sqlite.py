"""SQLite, with one writer that commits in groups so that many moves share one fsync."""

import asyncio
import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from contextvars import Context, copy_context
from functools import cache, partial
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

import msgspec
from sqlalchemy.dialects import sqlite
from sqlalchemy.sql import ClauseElement

from parlour_common.background import spawn
from parlour_common.database.base import Database, Row, Tx, Values
from parlour_common.database.checkpoints import LOG_BYTES, checkpoint_if_due
from parlour_common.database.statements import Compiled
from parlour_common.database.traces import database_span
from parlour_common.errors import Unavailable
from parlour_common.stopwatch import DATABASE, Spending

T = TypeVar("T")

_DIALECT = sqlite.dialect(paramstyle="qmark")
_LOCK_WAIT_S = 5
# Work stops joining a group after this long, so that the loop and other writers get a turn.
_GROUP_S = 0.02


@cache
def _compiled(statement: ClauseElement) -> Compiled:
    return Compiled(statement, _DIALECT)


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, isolation_level=None, check_same_thread=False, cached_statements=512
    )
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")
    # On macOS, a plain fsync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync=ON")
    connection.execute("PRAGMA wal_autocheckpoint=0")
    connection.execute(f"PRAGMA journal_size_limit={LOG_BYTES}")
    return connection


def _values(compiled: Compiled, params: Values) -> list[Any]:
    """A list travels as JSON."""
    values = compiled.in_order(params)
    return [msgspec.json.encode(one).decode() if type(one) is list else one for one in values]


class _Tx(Tx):
    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__()
        self._connection = connection

    def _execute(self, compiled: Compiled, values: Sequence[Any]) -> sqlite3.Cursor:
        try:
            return self._connection.execute(compiled.sql, values)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
                raise
            raise Unavailable(f"SQLite: {error}") from None

    def _rows(self, compiled: Compiled, values: Sequence[Any]) -> list[Row]:
        cursor = self._execute(compiled, values)
        if compiled.make_row is None:
            compiled.name_columns(column[0] for column in cursor.description or ())
        return list(map(compiled.make_row, cursor.fetchall()))

    def all(self, statement: ClauseElement, /, **params: Any) -> list[Row]:
        compiled = _compiled(statement)
        return self._rows(compiled, _values(compiled, params))

    def run(self, statement: ClauseElement, /, **params: Any) -> int:
        compiled = _compiled(statement)
        return self._execute(compiled, _values(compiled, params)).rowcount

    def defer(self, statement: ClauseElement, /, **row: Any) -> None:
        compiled = _compiled(statement)
        self._execute(compiled, compiled.in_order(row))

    def each(self, statement: ClauseElement, rows: Sequence[Values]) -> list[Row]:
        compiled = _compiled(statement)
        return [found for row in rows for found in self._rows(compiled, compiled.in_order(row))]


class _Committer:
    """Commits in a thread. An executor's locks and futures would cost as much as the commit."""

    def __init__(self, connection: sqlite3.Connection, checkpoint: Callable[[], None]) -> None:
        self._connection = connection
        self._checkpoint = checkpoint
        self._asked: SimpleQueue[asyncio.Future[sqlite3.Error | None] | None] = SimpleQueue()
        threading.Thread(target=self._serve, name="commit", daemon=True).start()

    async def commit(self) -> None:
        done = asyncio.get_running_loop().create_future()
        self._asked.put(done)
        if error := await done:
            raise error

    def stop(self) -> None:
        self._asked.put(None)

    def _serve(self) -> None:
        while done := self._asked.get():
            failure = None
            try:
                self._connection.commit()
                self._checkpoint()
            except sqlite3.Error as error:
                failure = error
            done.get_loop().call_soon_threadsafe(_settle, done, failure)


def _settle(done: "asyncio.Future[Any]", result: object) -> None:
    if not done.cancelled():
        done.set_result(result)


class _Job(NamedTuple):
    work: Callable[[Tx], Any]
    context: Context
    done: asyncio.Future[Any]


class Sqlite(Database):
    """Statements run on the event loop, where they take microseconds; only the commit does not."""

    def __init__(self, path: Path) -> None:
        self._reader = connect(path)
        self._writer = connect(path)
        self._writer.execute("PRAGMA busy_timeout=0")
        self._reads = _Tx(self._reader)
        self._copier = connect(path)
        checkpoint = partial(checkpoint_if_due, path, self._writer, self._copier)
        self._committer = _Committer(self._writer, checkpoint)
        self._queue: list[_Job] = []
        self._closed = False
        self._writing: asyncio.Task[bool] | None = None

    async def all(self, statement: ClauseElement, /, **params: Any) -> list[Row]:
        self._check_open()
        with Spending(DATABASE), database_span("sqlite", "query") as span:
            if span.recorded:
                span.set({"db.query.text": _compiled(statement).sql})
            return self._reads.all(statement, **params)

    async def read(self, work: Callable[[Tx], T]) -> T:
        self._check_open()
        self._reader.execute("BEGIN")
        try:
            with Spending(DATABASE), database_span("sqlite", "read"):
                return work(self._reads)
        finally:
            self._reader.rollback()

    async def write(self, work: Callable[[Tx], T]) -> T:
        self._check_open()
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        with Spending(DATABASE), database_span("sqlite", "write"):
            self._queue.append(_Job(work, copy_context(), done))
            if self._writing is None:
                self._writing = spawn("write", self._drain())
            return await done

    def _check_open(self) -> None:
        # Background jobs can outlive the database by a moment as a process stops.
        if self._closed:
            raise Unavailable("SQLite: this process is stopping")

    async def close(self) -> None:
        self._closed = True
        if self._writing:
            await self._writing
        self._reader.close()
        self._copier.close()
        self._writer.close()
        self._committer.stop()

    async def _drain(self) -> None:
        try:
            while self._queue:
                await self._commit_group()
        finally:
            self._writing = None

    async def _commit_group(self) -> None:
        group: list[_Job] = []
        try:
            await self._begin()
            outcomes = []
            until = time.monotonic() + _GROUP_S
            while self._queue and (not group or time.monotonic() < until):
                group.append(self._queue.pop(0))
                outcomes.append(self._attempt(group[-1]))
            await self._committer.commit()
        except sqlite3.Error as error:
            self._writer.rollback()
            failed, self._queue = group + self._queue, []
            for job in failed:
                if not job.done.done():
                    job.done.set_exception(Unavailable(f"SQLite: {error}"))
            return
        # Even a refusal waits for the commit, since it may rest on another job's write.
        for job, (tx, outcome) in zip(group, outcomes, strict=True):
            if not job.done.done():
                (job.done.set_result if tx else job.done.set_exception)(outcome)
        for tx, _ in outcomes:
            for callback in tx.after_commit if tx else ():
                callback()

    async def _begin(self) -> None:
        # Another process may hold the lock. SQLite's own waiting would block the loop.
        give_up = time.monotonic() + _LOCK_WAIT_S
        while True:
            try:
                self._writer.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                if not error.sqlite_errorname.startswith("SQLITE_BUSY"):
                    raise
                if time.monotonic() > give_up:
                    raise
            await asyncio.sleep(0.001)

    def _attempt(self, job: _Job) -> tuple[Tx | None, Any]:
        """The job's transaction and result, or None and its error."""
        self._writer.execute("SAVEPOINT job")
        tx = _Tx(self._writer)
        outcome: tuple[Tx | None, Any]
        try:
            outcome = tx, job.context.run(job.work, tx)
        except Exception as error:
            self._writer.execute("ROLLBACK TO job")
            outcome = None, error
        self._writer.execute("RELEASE job")
        return outcome
