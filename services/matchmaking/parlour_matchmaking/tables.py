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
    text,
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

_DUE, _OPEN = text("due_at IS NOT NULL"), text("ask_at IS NOT NULL")

# Whoever changes anything of a tournament first locks its row.
tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("app_id", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("game", Text, nullable=False),
    # A `Tournament`.
    Column("body", LargeBinary, nullable=False),
    # When it next needs directing.
    Column("due_at", BigInteger),
    Column("idempotency_key", Text),
    Index("tournaments_of_app", "app_id", "id"),
    Index("tournaments_by_status", "app_id", "status", "id"),
    Index("tournaments_once", "app_id", "idempotency_key", unique=True),
    Index("tournaments_due", "due_at", sqlite_where=_DUE, postgresql_where=_DUE),
)

entrants = Table(
    "entrants",
    metadata,
    Column("tournament_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("partner_id", Text),
    Column("seed", Integer, nullable=False),
    Column("rank", Integer, nullable=False),
    # An `Entrant`.
    Column("body", Text, nullable=False),
    Index("entrants_in_order", "tournament_id", "rank", "seed"),
    Index("entrants_by_seed", "tournament_id", "seed"),
    Index("entrants_by_player", "player_id", "tournament_id"),
    Index("entrants_by_partner", "partner_id", "tournament_id"),
)

# Written with the entry, so that a repeat is answered alike whatever has become of it since.
entry_receipts = Table(
    "entry_receipts",
    metadata,
    Column("app_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("idempotency_key", Text, primary_key=True),
    # An `EnterTournamentResponse`.
    Column("answer", LargeBinary, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Index("entry_receipts_by_age", "created_at"),
)

pairings = Table(
    "pairings",
    metadata,
    Column("tournament_id", Text, primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    # A `Pairing`.
    Column("body", Text, nullable=False),
    # While a game is open: when to ask the gateway about it again.
    Column("ask_at", BigInteger),
    Index("pairings_to_ask", "ask_at", sqlite_where=_OPEN, postgresql_where=_OPEN),
    Index(
        "pairings_open",
        "tournament_id",
        "round",
        "number",
        "ask_at",
        sqlite_where=_OPEN,
        postgresql_where=_OPEN,
    ),
)
