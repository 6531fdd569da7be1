"""Matchmaking's tables."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()

tickets = Table(
    "tickets",
    metadata,
    Column("id", Text, primary_key=True),
    Column("app_id", Text, nullable=False),
    Column("player_id", Text, nullable=False),
    Column("terms", LargeBinary, nullable=False),
    Column("status", Integer, nullable=False),
    Column("match_id", Text),
    Column("rating", Integer, nullable=False),
    Column("idempotency_key", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("changed_at", BigInteger, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    Column("partner_id", Text),
    Index("tickets_of_app", "app_id", "id"),
    Index("tickets_of_player", "app_id", "player_id", "id"),
    Index("tickets_of_match", "match_id"),
    Index("tickets_by_expiry", "expires_at"),
)

# A row for each searching ticket. Whoever deletes it decides how the ticket ends.
waiting = Table(
    "waiting",
    metadata,
    Column("id", Text, primary_key=True),
    Column("app_id", Text, nullable=False),
    Column("player_id", Text, nullable=False),
    Column("game", Text, nullable=False),
    # A digest of the app and the terms.
    Column("queue", Text, nullable=False),
    Column("seats", Integer, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    Column("bots_at", BigInteger),
    Column("partner_id", Text),
    # The ids of those whom it must not meet, separated by spaces.
    Column("avoids", Text),
    Index("waiting_once", "app_id", "player_id", "game", unique=True),
    Index("waiting_by_rating", "queue", "rating", "id"),
    Index("waiting_by_expiry", "expires_at"),
)

ratings = Table(
    "ratings",
    metadata,
    Column("app_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("league", Text, primary_key=True),
    Column("rating", Integer, nullable=False),
    Column("sequence", BigInteger, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("app_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("banned", Boolean, nullable=False),
    Column("erased", Boolean, nullable=False),
    Column("sequence", BigInteger, nullable=False),
)
