"""Statements are built once with SQLAlchemy Core, compiled once, and run on the bare driver.

Columns hold only text, bytes, integers, doubles and booleans (which SQLite reads as 0 and 1).
"""

import re
from collections import namedtuple
from collections.abc import Iterable
from functools import partial
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Dialect,
    LargeBinary,
    Select,
    Subquery,
    Table,
    bindparam,
    literal_column,
    select,
    true,
)
from sqlalchemy.dialects.postgresql import Insert, insert
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql import ClauseElement
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

# PostgreSQL's `insert` has the `ON CONFLICT` clauses, and compiles for SQLite too.
__all__ = ["Compiled", "among", "given", "insert", "insert_given", "joined", "param"]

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


def unindexed(column: ColumnElement[str]) -> ColumnElement[str]:
    """Its text, which no index serves. A planner cannot tell that another filter is narrower."""
    return column.concat(literal_column("''"))


class _Joined(FunctionElement[str]):
    inherit_cache = True


def joined(column: ColumnElement[Any]) -> ColumnElement[str]:
    """Every row's text, separated by spaces. Thousands of rows cost far more to read than this."""
    return _Joined(column)


@compiles(_Joined)
def _joined(element: _Joined, compiler: SQLCompiler, **options: Any) -> str:
    name = "group_concat" if compiler.dialect.name == "sqlite" else "string_agg"
    return f"{name}({compiler.process(element.clauses, **options)}, ' ')"


class _Given(Select[Any]):
    """On SQLite this is one row of parameters, and the statement is run for each row."""

    inherit_cache = True


def given(**types: Any) -> Subquery:
    """The rows passed to `Tx.each` or `Tx.defer`, as a table with these columns."""
    columns = (bindparam(name, type_=kind).label(name) for name, kind in types.items())
    return _Given(*columns).subquery("given")


def insert_given(table: Table) -> Insert:
    rows = given(**{column.name: column.type for column in table.c})
    # Without a WHERE, SQLite takes a later ON CONFLICT for part of a join.
    return insert(table).from_select(table.c.keys(), select(rows).where(true()))


@compiles(_Given, "postgresql")
def _given_postgres(element: _Given, compiler: SQLCompiler, **options: Any) -> str:
    """The rows travel as one JSON value, which costs far less to send than an array a column."""
    columns, fields = [], []
    for label, column in element.selected_columns.items():
        name = compiler.preparer.quote(label)
        binary = isinstance(column.type, LargeBinary)
        columns.append(f"decode({name}, 'base64') AS {name}" if binary else name)
        fields.append(f"{name} {'TEXT' if binary else column.type.compile(compiler.dialect)}")
    rows = f"json_to_recordset({compiler.process(bindparam('rows'))}::json)"
    return f"SELECT {', '.join(columns)} FROM {rows} AS sent({', '.join(fields)})"


class Compiled:
    __slots__ = ("_constants", "_order", "make_row", "sql")

    def __init__(self, statement: ClauseElement, dialect: Dialect) -> None:
        """`dialect` takes its parameters by position."""
        compiled = statement.compile(dialect=dialect)
        assert isinstance(compiled, SQLCompiler)
        self.sql = compiled.string
        self._order = compiled.positiontup or []
        self._constants = {
            name: bound.value for bound, name in compiled.bind_names.items() if not bound.required
        }
        # Set by `name_columns`, once the database has given their names.
        self.make_row: Any = None

    @property
    def parameter_count(self) -> int:
        return len(self._order)

    def numbered_after(self, used: int) -> str:
        """Its text as part of a larger statement, which has `used` parameters before it."""
        return re.sub(r"\$(\d+)", lambda found: f"${int(found[1]) + used}", self.sql)

    def in_order(self, params: dict[str, Any]) -> list[Any]:
        if self._constants:
            params = self._constants | params
        return list(map(params.__getitem__, self._order))

    def name_columns(self, names: Iterable[str]) -> None:
        self.make_row = partial(tuple.__new__, namedtuple("Row", names, rename=True))
