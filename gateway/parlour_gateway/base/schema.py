"""What every feature's tables share."""

from typing import Any

from sqlalchemy import Boolean, Column, Index, MetaData, false, text

metadata = MetaData()


def required(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def switch(name: str) -> Column[bool]:
    """Off unless it is given, so that an earlier release can still add rows."""
    return Column(name, Boolean, nullable=False, server_default=false())


def where_set(name: str, *columns: str, unique: bool = False) -> Index:
    """An index of the rows where the last of `columns` is not null."""
    return index_where(f"{columns[-1]} IS NOT NULL", name, *columns, unique=unique)


def index_where(condition: str, name: str, *columns: str, unique: bool = False) -> Index:
    rows = text(condition)
    return Index(name, *columns, unique=unique, sqlite_where=rows, postgresql_where=rows)


def key(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)
