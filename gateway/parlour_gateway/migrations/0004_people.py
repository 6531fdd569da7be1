"""Adds friends, blocks, presence, the app's own items, references and the audit log."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    # Moves wait while indexes are built. Stopping the pulse too gives that time back to clocks.
    op.execute("UPDATE pulse SET id = id")
    op.create_table(
        "audit",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("app_id", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("actor_kind", sa.Text(), nullable=False),
        sa.Column("actor_id", sa.Text(), nullable=False),
        sa.Column("actor_name", sa.Text(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("target", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text()),
        sa.Column("reason", sa.Text()),
        sa.Column("before", sa.Text()),
        sa.Column("after", sa.Text()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("audit_by_action", "audit", ["app_id", "action", "id"])
    op.create_index("audit_by_actor", "audit", ["app_id", "actor_id", "id"])
    op.create_index("audit_by_app", "audit", ["app_id", "id"])
    op.create_index("audit_by_both", "audit", ["app_id", "actor_id", "action", "id"])
    op.create_index("audit_by_player", "audit", ["player_id", "id"])
    op.create_table(
        "blocks",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("other_id", sa.Text(), nullable=False),
        sa.Column("since", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "other_id"),
    )
    op.create_index("blocks_by_other", "blocks", ["other_id", "since"])
    op.create_table(
        "friendships",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("other_id", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("since", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "other_id"),
    )
    op.create_index("friendships_by_other", "friendships", ["other_id"])
    op.create_index("friendships_by_status", "friendships", ["player_id", "status", "other_id"])
    op.create_table(
        "gateways",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("alive_at", sa.BigInteger(), nullable=False),
        sa.Column("writes", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "invitations",
        sa.Column("match_id", sa.Text(), nullable=False),
        sa.Column("invitee_id", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("match_id", "invitee_id"),
    )
    op.create_index("invitations_by_age", "invitations", ["at"])
    op.create_index("invitations_by_invitee", "invitations", ["invitee_id"])
    op.create_index("invitations_by_player", "invitations", ["player_id", "at"])
    op.create_table(
        "items",
        sa.Column("app_id", sa.Text(), nullable=False),
        sa.Column("item", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("app_id", "item"),
    )
    op.create_table(
        "notices",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("match_id", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "match_id"),
    )
    op.create_table(
        "presence",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("gateway_id", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "gateway_id"),
    )
    op.create_index("presence_by_gateway", "presence", ["gateway_id"])
    op.create_table(
        "used_references",
        sa.Column("app_id", sa.Text(), nullable=False),
        sa.Column("hash", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text()),
        sa.Column("digest", sa.Text()),
        sa.Column("answer", sa.Text()),
        sa.PrimaryKeyConstraint("app_id", "hash"),
    )
    op.create_index(
        "references_by_player",
        "used_references",
        ["player_id"],
        sqlite_where=sa.text("player_id IS NOT NULL"),
        postgresql_where=sa.text("player_id IS NOT NULL"),
    )
    op.add_column("ledger", sa.Column("actor", sa.Text()))
    op.add_column("ledger", sa.Column("note", sa.Text()))
    op.add_column("ledger", sa.Column("reference", sa.Text()))
    op.add_column("players", sa.Column("name_key", sa.LargeBinary()))
    op.add_column("players", sa.Column("language", sa.Text()))
    op.add_column("players", sa.Column("metadata", sa.Text()))
    op.add_column(
        "players", sa.Column("generation", sa.Integer(), server_default="0", nullable=False)
    )
    op.add_column(
        "players",
        sa.Column("emotes_muted", sa.Boolean(), server_default=sa.false(), nullable=False),
    )
    op.add_column(
        "players",
        sa.Column("name_locked", sa.Boolean(), server_default=sa.false(), nullable=False),
    )
    op.add_column("players", sa.Column("ban_reason", sa.Text()))
    op.add_column("players", sa.Column("banned_until", sa.BigInteger()))
    op.create_index("players_by_app", "players", ["app_id", "id"])
    op.create_index(
        "players_by_ban",
        "players",
        ["banned_until"],
        sqlite_where=sa.text("banned_until IS NOT NULL"),
        postgresql_where=sa.text("banned_until IS NOT NULL"),
    )
    op.create_index("players_by_name", "players", ["app_id", "name_key", "id"])
    op.create_index(
        "players_unsorted",
        "players",
        ["id"],
        sqlite_where=sa.text("name_key IS NULL"),
        postgresql_where=sa.text("name_key IS NULL"),
    )
    op.add_column(
        "webhooks",
        sa.Column("only_if_away", sa.Boolean(), server_default=sa.false(), nullable=False),
    )
