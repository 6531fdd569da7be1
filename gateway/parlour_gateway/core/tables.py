from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, LargeBinary, Table, Text

from parlour_gateway.base.schema import index_where, key, metadata, required, switch, where_set

UNFINISHED = "status <> 'finished'"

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
    Column("tournament", Text),
    # The first version that has a row in `steps`. Those before it are in `bundles`.
    Column("first_step", Integer, nullable=False, server_default="1"),
    Index("matches_by_app", "app_id", "id"),
    Index("matches_by_game", "app_id", "game", "id"),
    index_where("league IS NOT NULL", "matches_by_league", "app_id", "league", "id"),
    index_where(UNFINISHED, "matches_unfinished", "app_id", "status", "id"),
    where_set("matches_by_code", "app_id", "join_code", unique=True),
    index_where("tournament IS NOT NULL", "matches_by_tournament", "tournament", "id"),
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

shared_seeds = Table(
    "shared_seeds",
    metadata,
    key("id", Text),
    # A tournament's id, or `<app id>/<league id>`.
    required("owner", Text),
    # The rules service's `Terms`, so that every run is dealt alike whatever changes meanwhile.
    required("deal", LargeBinary),
    # No run begins after this.
    required("closes_at", BigInteger),
    Column("released_at", BigInteger),
    Index("seeds_by_owner", "owner", "closes_at"),
    index_where("released_at IS NULL", "seeds_withheld", "closes_at"),
)

# Each player's one attempt at a shared seed.
runs = Table(
    "runs",
    metadata,
    key("player_id", Text),
    key("seed_id", Text),
    required("match_id", Text),
    required("created_at", BigInteger),
    Index("runs_by_seed", "seed_id", "match_id"),
    Index("runs_by_age", "created_at"),
)
