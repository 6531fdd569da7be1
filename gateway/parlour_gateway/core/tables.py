from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, LargeBinary, Table, Text

from parlour_gateway.base.schema import index_where, key, metadata, required, switch, where_set

matches = Table(
    "matches",
    metadata,
    key("id", Text),
    required("app_id", Text),
    required("game", Text),
    Column("league", Text),
    required("status", Text),
    required("version", Integer),
    # A bit for each seat.
    required("to_act", Integer),
    # When a worker should next look at it. A worker's claim moves this on, as its lease.
    Column("due_at", BigInteger),
    Column("join_code", Text),
    required("created_at", BigInteger),
    required("terms", Text),
    # No person is playing it, so its turns wait behind those of matches that people are.
    switch("unattended"),
    # The first version that has a row in `steps`. Those before it are in `bundles`.
    Column("first_step", Integer, nullable=False, server_default="1"),
    Index("matches_by_app", "app_id", "id"),
    where_set("matches_by_league", "app_id", "league"),
    where_set("matches_by_code", "app_id", "join_code", unique=True),
    where_set("matches_due", "due_at"),
    where_set("matches_due_in_turn", "unattended", "due_at"),
    index_where(
        "due_at IS NULL AND first_step < version", "matches_to_compact", "created_at", "id"
    ),
)

# One row for each version of a match. None is ever changed, but compaction moves all but the
# newest to `bundles`, so read older ones through `MatchReader` or `Bundles`.
steps = Table(
    "steps",
    metadata,
    key("match_id", Text),
    key("version", Integer),
    required("at", BigInteger),
    Column("mover", Integer),
    Column("move", Text),
    required("standing", Text),
    required("events", Text),
    required("state", LargeBinary),
)

# A run of a match's versions, up to `last_version`, as `packing.py` packs them.
bundles = Table(
    "bundles",
    metadata,
    key("match_id", Text),
    key("last_version", Integer),
    required("packed", LargeBinary),
)

seats = Table(
    "seats",
    metadata,
    key("player_id", Text),
    key("match_id", Text),
    required("seat", Integer),
    # False while the player is only invited.
    required("joined", Boolean),
    # The version that seated or invited the player.
    required("version", Integer),
    required("ended_at", BigInteger),
    Index("seats_by_end", "player_id", "ended_at"),
)
