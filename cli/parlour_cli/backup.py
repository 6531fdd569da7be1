"""`parlour backup`: copies the SQLite files, as of one instant, while the platform runs."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from parlour_cli.databases import SERVICES
from parlour_common.database.opening import sqlite_path
from parlour_common.errors import StartupError
from parlour_common.settings import Settings

_LOCK_WAIT_S = 30


def back_up(settings: Settings, folder: Path) -> None:
    if settings.database_url:
        raise StartupError("This copies SQLite files. Back up PostgreSQL with pg_dump.")
    files = [sqlite_path(settings, service) for service in SERVICES]
    if not all(file.exists() for file in files):
        raise StartupError(f"{settings.data} holds no Parlour data. Pass the right --data.")
    try:
        folder.mkdir(mode=0o700, parents=True)
        with ExitStack() as exits:
            for file, snapshot in zip(files, _snapshots(files, exits), strict=True):
                # Named only once it is whole, so that a backup cut short cannot pass for one.
                partial = folder / f"{file.name}.partial"
                with closing(sqlite3.connect(partial)) as copy:
                    snapshot.backup(copy)
                partial.rename(folder / file.name)
    except (OSError, sqlite3.Error) as error:
        raise StartupError(f"Cannot back up to {folder}: {error}.") from None


def _snapshots(files: list[Path], exits: ExitStack) -> list[sqlite3.Connection]:
    """Holds off all writers for a moment, or a message could be missing from both of its ends."""

    def connect(file: Path, owner: ExitStack) -> sqlite3.Connection:
        connection = sqlite3.connect(file, _LOCK_WAIT_S, isolation_level=None)
        return owner.enter_context(closing(connection))

    with ExitStack() as locks:
        for file in files:
            connect(file, locks).execute("BEGIN IMMEDIATE")
        readers = [connect(file, exits) for file in files]
        for reader in readers:
            reader.execute("BEGIN")
            reader.execute("SELECT count(*) FROM sqlite_master").fetchall()
    return readers
