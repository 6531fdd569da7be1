"""Statements are built once with SQLAlchemy Core, compiled once, and run on the bare driver.

Columns hold only text, bytes, integers, doubles and booleans (which SQLite reads as 0 and 1).
"""

from collections import namedtuple
from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Dialect, bindparam
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql import ClauseElement
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

# PostgreSQL's `insert` has the `ON CONFLICT` clauses, and compiles for SQLite too.
__all__ = ["Compiled", "among", "insert", "param"]

param = bindparam


class _Among(FunctionElement[Any]):
    inherit_cache = True


def among(column: ColumnElement[Any], name: str) -> ColumnElement[Any]:
    """`column` is in the list passed as `name`. Unlike `IN`, one statement fits any length."""
    return _Among(column, bindparam(name))


@compiles(_Among, "sqlite")
def _among_sqlite(element: _Among, compiler: SQLCompiler, **options: Any) -> str:
    column, values = (compiler.process(part, **options) for part in element.clauses)
    return f"{column} IN (SELECT value FROM json_each({values}))"


@compiles(_Among, "postgresql")
def _among_postgres(element: _Among, compiler: SQLCompiler, **options: Any) -> str:
    column, values = (compiler.process(part, **options) for part in element.clauses)
    return f"{column} = ANY({values})"


class Compiled:
    __slots__ = ("_make_row", "constants", "sql")

    def __init__(self, statement: ClauseElement, dialect: Dialect) -> None:
        compiled = statement.compile(dialect=dialect)
        assert isinstance(compiled, SQLCompiler)
        self.sql = compiled.string
        self.constants = {
            name: bound.value for bound, name in compiled.bind_names.items() if not bound.required
        }
        self._make_row: Callable[[Any], Any] | None = None

    def rows(self, cursor: Any, fetched: Sequence[Any]) -> list[Any]:
        if self._make_row is None:
            names = [column[0] for column in cursor.description]
            self._make_row = namedtuple("Row", names, rename=True)._make  # type: ignore[attr-defined]
        return list(map(self._make_row, fetched))
