"""Brings a service's tables up to date with Alembic.

A service's migrations are the files `NNNN_name.py` in its `migrations` folder, with revision NNNN.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, NullPool, create_engine, inspect, text
from sqlalchemy.exc import DBAPIError

from parlour_common.database.opening import (
    missing_or_empty,
    postgres_schema,
    postgres_url,
    sqlite_path,
)
from parlour_common.database.sqlite import connect
from parlour_common.errors import StartupError
from parlour_common.settings import Settings


def migrate(settings: Settings, service: str, migrations: Path) -> None:
    with exclusively(settings, service) as connection:
        if _behind(connection, migrations):
            # Imported here: Alembic is slow to load, and most starts have nothing to migrate.
            from alembic import command
            from alembic.config import Config

            if settings.database_url:
                # All else queues behind a migration that waits for a table, as during a dump.
                connection.execute(text("SET LOCAL lock_timeout = '3s'"))
            is_new = not inspect(connection).has_table("alembic_version")
            config = Config(attributes={"connection": connection, "is_new": is_new})
            for option, folder in (
                ("script_location", Path(__file__).parent / "alembic"),
                ("version_locations", migrations),
            ):
                config.set_main_option(option, str(folder).replace("%", "%%"))
            config.set_main_option("path_separator", "newline")
            command.upgrade(config, "head")


def check_migrated(settings: Settings, service: str, migrations: Path) -> None:
    """Tables from a later release pass, so that two releases can run side by side."""
    if not settings.database_url:
        check_file(settings, service)
    with exclusively(settings, service) as connection:
        if _behind(connection, migrations):
            raise StartupError(f"The {service} tables are out of date. Run `parlour migrate`.")


def check_file(settings: Settings, service: str) -> None:
    if missing_or_empty(file := sqlite_path(settings, service)):
        if any(Path(settings.data).glob("*.sqlite3")):
            raise StartupError(f"{file} is missing or empty. Run `parlour migrate` for advice.")
        raise StartupError(f"{settings.data} holds no Parlour data. Pass the right --data.")


def _behind(connection: Connection, migrations: Path) -> bool:
    if not inspect(connection).has_table("alembic_version"):
        return True
    current = connection.scalar(text("SELECT version_num FROM alembic_version")) or ""
    return current < max(file.name[:4] for file in migrations.glob("[0-9]*.py"))


@contextmanager
def exclusively(settings: Settings, service: str) -> Iterator[Connection]:
    """A transaction on the service's tables that no other migration runs beside."""
    try:
        with (_postgres if settings.database_url else _sqlite)(settings, service) as connection:
            yield connection
    except DBAPIError as error:
        cause = str(error.orig).strip().splitlines()[0]
        where = "PARLOUR_DATABASE_URL" if settings.database_url else sqlite_path(settings, service)
        raise StartupError(f"Cannot use the database at {where}: {cause}") from None


@contextmanager
def _sqlite(settings: Settings, service: str) -> Iterator[Connection]:
    path = sqlite_path(settings, service)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
    except OSError as error:
        message = f"Cannot write to the data folder {settings.data}: {error.strerror}."
        raise StartupError(message) from None
    engine = create_engine("sqlite://", creator=lambda: connect(path), poolclass=NullPool)
    with engine.begin() as connection:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection


@contextmanager
def _postgres(settings: Settings, service: str) -> Iterator[Connection]:
    import psycopg

    from parlour_common.database.suitability import check_suitable

    def connect() -> psycopg.Connection[Any]:
        return psycopg.connect(postgres_url(settings), connect_timeout=5)

    def connect_if_suitable() -> psycopg.Connection[Any]:
        check_suitable(connect)
        return connect()

    engine = create_engine("postgresql+psycopg://", creator=connect_if_suitable, poolclass=NullPool)
    schema = postgres_schema(settings, service)
    with engine.begin() as connection:
        connection.execute(text("SELECT pg_advisory_xact_lock(hashtext(:name))"), {"name": schema})
        if not inspect(connection).has_schema(schema):
            connection.execute(text(f'CREATE SCHEMA "{schema}"'))
        connection.execute(text(f'SET LOCAL search_path = "{schema}"'))
        connection.dialect.default_schema_name = schema
        yield connection
