"""Fills tables quickly, by having the database copy rows that the platform itself wrote."""

import sqlite3
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import Any, NamedTuple

import psycopg

from parlour_common.database.opening import postgres_schema, sqlite_path
from parlour_common.times import DAY_MS, now_ms
from tests.support.running import Platform

# Nothing is old enough to be pruned or compacted while it is measured.
_SPAN_MS = 6 * DAY_MS
_TAIL = "0123456789abcdef"


class Series(NamedTuple):
    """Numbered things, made at even intervals over the days before `until`."""

    prefix: str
    total: int
    until: int = now_ms() - 60_000

    def at(self, number: int) -> int:
        return self.until - _SPAN_MS + number * (_SPAN_MS // self.total)

    def id(self, number: int) -> str:
        return f"{self.prefix}_{self.at(number) * 1000:014x}{_TAIL}"

    def at_sql(self, number: str = "i") -> str:
        return f"({self.at(0)} + ({number}) * {_SPAN_MS // self.total})"

    def id_sql(self, number: str = "i") -> str:
        return f"'{self.prefix}_' || printf('%014x', {self.at_sql(number)} * 1000) || '{_TAIL}'"


class Bulk:
    """Gathers statements, to run while the platform is stopped."""

    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self._on_postgres = bool(platform.settings.database_url)
        self._jobs: dict[tuple[str, str], list[str]] = {}

    def copy(self, table: str, where: str, count: int, /, **columns: str) -> None:
        """Copies one row of `service.table`. `columns` are SQL, in which `i` counts from 0."""
        service, name = table.split(".")
        model = f"SELECT * FROM {name} WHERE {where} LIMIT 1"
        with self._connected(service) as database:
            found = database.execute(model)
            names = [column[0] for column in found.description]
            assert found.fetchall() and columns.keys() <= set(names), table
        values = ", ".join(columns.get(one, f'model."{one}"') for one in names)
        numbers = (
            f"SELECT generate_series(0::bigint, {count - 1})"
            if self._on_postgres
            else f"SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < {count - 1}"
        )
        tables = f"WITH RECURSIVE n(i) AS ({numbers}), model AS MATERIALIZED ({model})"
        self.add(table, f"INSERT INTO {name} {tables} SELECT {values} FROM model CROSS JOIN n")

    def add(self, table: str, statement: str) -> None:
        """Statements given for one table run in order."""
        service, name = table.split(".")
        self._jobs.setdefault((service, name), []).append(statement)

    def players(self, players: Series, model_id: str) -> None:
        """Player `i` is named `Player i`, and has the external id `user-i`."""
        key = "'player ' || i"
        self.copy(
            "gateway.players",
            f"id = '{model_id}'",
            players.total,
            id=players.id_sql(),
            identity="'x:user-' || i",
            name="'Player ' || i",
            name_key=f"CAST({key} AS {'bytea' if self._on_postgres else 'blob'})",
            created_at=players.at_sql(),
        )

    def run(self) -> None:
        began = time.perf_counter()
        for process in self._platform.processes.values():
            process.stop()
        with ThreadPoolExecutor(2 if self._on_postgres else 1) as threads:
            list(threads.map(self._fill, self._jobs))
        self._platform.start()
        print(f"  filled in {time.perf_counter() - began:.0f} s", flush=True)

    def _fill(self, table: tuple[str, str]) -> None:
        with self._connected(table[0]) as database:
            if not self._on_postgres:
                for setting in ("journal_mode=OFF", "synchronous=OFF", "cache_size=-500000"):
                    database.execute(f"PRAGMA {setting}")
            for statement in self._jobs[table]:
                if self._on_postgres:
                    statement = statement.replace("printf('%014x', ", "pg_temp.hex14(")
                database.execute(statement)
            # As autovacuum would. Nothing analyses SQLite's tables in use.
            if self._on_postgres:
                database.execute(f"VACUUM ANALYZE {table[1]}")

    @contextmanager
    def _connected(self, service: str) -> Iterator[Any]:
        settings = self._platform.settings
        if not self._on_postgres:
            path = sqlite_path(settings, service)
            with closing(sqlite3.connect(path, isolation_level=None)) as file:
                yield file
            return
        with psycopg.connect(settings.database_url, autocommit=True) as database:
            database.execute(f"SET search_path = {postgres_schema(settings, service)}")
            database.execute(
                "CREATE FUNCTION pg_temp.hex14(bigint) RETURNS text LANGUAGE sql "
                "AS $$ SELECT lpad(to_hex($1), 14, '0') $$"
            )
            yield database
