"""One asynchronous interface to SQLite and PostgreSQL."""

from parlour_common.database.base import Database, Row, Tx
from parlour_common.database.opening import open_database
from parlour_common.database.statements import (
    among,
    given,
    insert,
    insert_given,
    joined,
    param,
    unindexed,
)

__all__ = [
    "Database",
    "Row",
    "Tx",
    "among",
    "given",
    "insert",
    "insert_given",
    "joined",
    "open_database",
    "param",
    "unindexed",
]
