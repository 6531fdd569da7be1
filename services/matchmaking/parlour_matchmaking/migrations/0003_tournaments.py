"""Adds tournaments, their entrants and their pairings."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "entrants",
        sa.Column("tournament_id", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("partner_id", sa.Text()),
        sa.Column("seed", sa.Integer(), nullable=False),
        sa.Column("rank", sa.Integer(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("tournament_id", "player_id"),
    )
    op.create_index("entrants_by_partner", "entrants", ["partner_id", "tournament_id"])
    op.create_index("entrants_by_player", "entrants", ["player_id", "tournament_id"])
    op.create_index("entrants_by_seed", "entrants", ["tournament_id", "seed"])
    op.create_index("entrants_in_order", "entrants", ["tournament_id", "rank", "seed"])
    op.create_table(
        "pairings",
        sa.Column("tournament_id", sa.Text(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("ask_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("tournament_id", "round", "number"),
    )
    op.create_index(
        "pairings_open",
        "pairings",
        ["tournament_id", "round", "number", "ask_at"],
        sqlite_where=sa.text("ask_at IS NOT NULL"),
        postgresql_where=sa.text("ask_at IS NOT NULL"),
    )
    op.create_index(
        "pairings_to_ask",
        "pairings",
        ["ask_at"],
        sqlite_where=sa.text("ask_at IS NOT NULL"),
        postgresql_where=sa.text("ask_at IS NOT NULL"),
    )
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("app_id", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("body", sa.LargeBinary(), nullable=False),
        sa.Column("due_at", sa.BigInteger()),
        sa.Column("idempotency_key", sa.Text()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("tournaments_by_status", "tournaments", ["app_id", "status", "id"])
    op.create_index(
        "tournaments_due",
        "tournaments",
        ["due_at"],
        sqlite_where=sa.text("due_at IS NOT NULL"),
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )
    op.create_index("tournaments_of_app", "tournaments", ["app_id", "id"])
    op.create_index("tournaments_once", "tournaments", ["app_id", "idempotency_key"], unique=True)
    op.create_table(
        "entry_receipts",
        sa.Column("app_id", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("idempotency_key", sa.Text(), nullable=False),
        sa.Column("answer", sa.LargeBinary(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("app_id", "player_id", "idempotency_key"),
    )
    op.create_index("entry_receipts_by_age", "entry_receipts", ["created_at"])
