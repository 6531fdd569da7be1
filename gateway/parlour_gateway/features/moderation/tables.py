from sqlalchemy import BigInteger, Column, Index, Table, Text

from parlour_gateway.base.schema import key, metadata, required, where_set

reports = Table(
    "reports",
    metadata,
    key("id", Text),
    required("app_id", Text),
    required("player_id", Text),
    Column("reporter_id", Text),
    Column("match_id", Text),
    required("source", Text),
    required("kind", Text),
    required("reason", Text),
    required("evidence", Text),
    required("status", Text),
    Column("note", Text),
    # While it is open: who reported whom and for what, so that it is not filed again.
    Column("open_as", Text),
    required("created_at", BigInteger),
    Column("closed_at", BigInteger),
    Index("reports_by_app", "app_id", "id"),
    Index("reports_by_status", "app_id", "status", "id"),
    Index("reports_by_player", "player_id", "id"),
    Index("reports_by_reporter", "reporter_id", "id"),
    where_set("reports_once", "open_as", unique=True),
)

# Matches that have ended, and that the worker has yet to look at.
reviews = Table("reviews", metadata, key("match_id", Text))

# A player's results that are being voided. The row goes once they all are.
voidings = Table(
    "voidings",
    metadata,
    key("id", Text),
    # A `Voiding`.
    required("job", Text),
    # Every result with this id or a greater one is done.
    required("reached", Text),
    required("due_at", BigInteger),
)
