"""Adds named keys, staff, reports and daily counts."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    # Moves wait while indexes are built. Stopping the pulse too gives that time back to clocks.
    op.execute("UPDATE pulse SET id = id")
    op.create_table(
        "counted",
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("last_id", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("kind"),
    )
    op.create_table(
        "daily_counts",
        sa.Column("app_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("day", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("times", sa.BigInteger(), nullable=False),
        sa.Column("total", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("app_id", "kind", "day", "name"),
    )
    op.create_table(
        "members",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("app_id", sa.Text(), nullable=False),
        sa.Column("email", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("joined", sa.Boolean(), nullable=False),
        sa.Column("link_hash", sa.Text()),
        sa.Column("link_expires_at", sa.BigInteger()),
        sa.Column("link_resets", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("members_by_email", "members", ["email"])
    op.create_index("members_by_link", "members", ["link_hash"], unique=True)
    op.create_index("members_once", "members", ["app_id", "email"], unique=True)
    op.create_table(
        "named_keys",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("hash", sa.Text(), nullable=False),
        sa.Column("app_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("scopes", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("named_keys_by_app", "named_keys", ["app_id", "id"])
    op.create_index("named_keys_by_hash", "named_keys", ["hash"], unique=True)
    op.create_table(
        "reports",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("app_id", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("reporter_id", sa.Text()),
        sa.Column("match_id", sa.Text()),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("evidence", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("note", sa.Text()),
        sa.Column("open_as", sa.Text()),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("closed_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("reports_by_app", "reports", ["app_id", "id"])
    op.create_index("reports_by_player", "reports", ["player_id", "id"])
    op.create_index("reports_by_reporter", "reports", ["reporter_id", "id"])
    op.create_index("reports_by_status", "reports", ["app_id", "status", "id"])
    op.create_index(
        "reports_once",
        "reports",
        ["open_as"],
        unique=True,
        sqlite_where=sa.text("open_as IS NOT NULL"),
        postgresql_where=sa.text("open_as IS NOT NULL"),
    )
    op.create_table(
        "reviews",
        sa.Column("match_id", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("match_id"),
    )
    op.create_table(
        "staff_accounts",
        sa.Column("email", sa.Text(), nullable=False),
        sa.Column("password_hash", sa.Text(), nullable=False),
        sa.Column("totp_secret", sa.Text()),
        sa.Column("totp_step", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("email"),
    )
    op.create_table(
        "staff_guesses",
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("began_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("subject"),
    )
    op.create_index("guesses_by_age", "staff_guesses", ["began_at"])
    op.create_table(
        "staff_sessions",
        sa.Column("hash", sa.Text(), nullable=False),
        sa.Column("member_id", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("hash"),
    )
    op.create_index("sessions_by_expiry", "staff_sessions", ["expires_at"])
    op.create_index("sessions_by_member", "staff_sessions", ["member_id"])
    op.create_table(
        "voidings",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("reached", sa.Text(), nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("matches_by_game", "matches", ["app_id", "game", "id"])
    op.drop_index("matches_by_league", "matches")
    for name, column, condition in (
        ("matches_by_league", "league", sa.text("league IS NOT NULL")),
        ("matches_unfinished", "status", sa.text("status <> 'finished'")),
    ):
        columns = ["app_id", column, "id"]
        op.create_index(
            name, "matches", columns, sqlite_where=condition, postgresql_where=condition
        )
    op.create_index(
        "deliveries_undelivered",
        "deliveries",
        ["webhook_id", "id"],
        sqlite_where=sa.text("status <> 'delivered'"),
        postgresql_where=sa.text("status <> 'delivered'"),
    )
