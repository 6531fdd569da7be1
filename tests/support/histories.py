"""What is stored of matches' histories, and made-up histories of any length."""

from sqlalchemy import func, select, text

from parlour_common.database.migrating import exclusively
from parlour_gateway.core.tables import steps

_NUMBERS = (
    "WITH RECURSIVE n(i) AS "
    "(SELECT CAST(:first AS integer) UNION ALL SELECT i + 1 FROM n WHERE i < :last)"
)


def loose_versions(platform, match):
    """How many of its versions are not in a bundle."""
    with exclusively(platform.settings, "gateway") as database:
        return database.scalar(select(func.count()).where(steps.c.match_id == match["id"]))


def _copy(database, table, changed, where, **values):
    names = database.execute(text(f"SELECT * FROM {table} LIMIT 0")).keys()
    columns = ", ".join(changed.get(name, name) for name in names)
    rows = f"SELECT {columns} FROM n CROSS JOIN {table} WHERE {where}"
    database.execute(text(f"INSERT INTO {table} {_NUMBERS} {rows}"), values)


def lengthen(settings, match, versions):
    """Repeats the version before its last until it has that many. It no longer replays."""
    id, last = match["id"], match["version"]
    with exclusively(settings, "gateway") as database:
        for table, key in (("steps", "match_id"), ("matches", "id")):
            move = f"UPDATE {table} SET version = :new WHERE {key} = :id AND version = :last"
            database.execute(text(move), {"new": versions, "id": id, "last": last})
        where = f"match_id = :id AND version = {last - 1}"
        changed = {"version": "i", "at": "at + i"}
        _copy(database, "steps", changed, where, id=id, first=last, last=versions - 1)


def age(settings, match, days):
    """As if it had been played that long ago."""
    values = {"ms": days * 86_400_000, "id": match["id"]}
    with exclusively(settings, "gateway") as database:
        for change in (
            "steps SET at = at - :ms WHERE match_id = :id",
            "matches SET created_at = created_at - :ms WHERE id = :id",
        ):
            database.execute(text(f"UPDATE {change}"), values)
