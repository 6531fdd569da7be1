"""Adds tournaments' matches and news, and shared seeds."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    # Moves wait while indexes are built. Stopping the pulse too gives that time back to clocks.
    op.execute("UPDATE pulse SET id = id")
    op.create_table(
        "news",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("type", sa.Text(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "id"),
    )
    op.create_index("news_by_age", "news", ["created_at"])
    op.create_index("news_in_order", "news", ["player_id", "created_at"])
    op.create_table(
        "runs",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("seed_id", sa.Text(), nullable=False),
        sa.Column("match_id", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "seed_id"),
    )
    op.create_index("runs_by_age", "runs", ["created_at"])
    op.create_index("runs_by_seed", "runs", ["seed_id", "match_id"])
    op.create_table(
        "shared_seeds",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("owner", sa.Text(), nullable=False),
        sa.Column("deal", sa.LargeBinary(), nullable=False),
        sa.Column("closes_at", sa.BigInteger(), nullable=False),
        sa.Column("released_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("seeds_by_owner", "shared_seeds", ["owner", "closes_at"])
    op.create_index(
        "seeds_withheld",
        "shared_seeds",
        ["closes_at"],
        sqlite_where=sa.text("released_at IS NULL"),
        postgresql_where=sa.text("released_at IS NULL"),
    )
    op.add_column("matches", sa.Column("tournament", sa.Text()))
    op.create_index(
        "matches_by_tournament",
        "matches",
        ["tournament", "id"],
        sqlite_where=sa.text("tournament IS NOT NULL"),
        postgresql_where=sa.text("tournament IS NOT NULL"),
    )
