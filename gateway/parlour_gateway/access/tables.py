from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, LargeBinary, Table, Text

from parlour_gateway.base.schema import index_where, key, metadata, required, switch, where_set

apps = Table(
    "apps",
    metadata,
    key("id", Text),
    required("name", Text),
    required("signing_secret", Text),
    required("guests", Boolean),
    required("guests_ranked", Boolean),
    required("players_may_rename", Boolean),
    required("demo", Boolean),
    # Whether it has any webhook, without which release 0.1.0 looks for none.
    required("hooked", Boolean),
    required("created_at", BigInteger),
    # Both are null until `signing_secret` is first rotated.
    Column("old_secrets", Text),
    Column("first_public_key", Text),
)

keys = Table(
    "keys",
    metadata,
    key("hash", Text),
    required("app_id", Text),
    required("secret", Boolean),
    required("expires_at", BigInteger),
    Index("keys_by_app", "app_id"),
)

players = Table(
    "players",
    metadata,
    key("id", Text),
    required("app_id", Text),
    # `x:` and the app's own id for the player, or `d:` and the hash of a guest's device id.
    Column("identity", Text),
    required("name", Text),
    required("banned", Boolean),
    required("erased", Boolean),
    required("sequence", BigInteger),
    # Grows when the player's tickets or news change, so that streams can poll for it.
    required("tickets_version", BigInteger),
    required("created_at", BigInteger),
    # The name as it is searched for. Null until the worker has reached a player made by 0.1.0.
    Column("name_key", LargeBinary),
    Column("language", Text),
    Column("metadata", Text),
    # Grows with each sign-out. Tokens of an earlier generation are refused.
    Column("generation", Integer, nullable=False, server_default="0"),
    switch("emotes_muted"),
    switch("name_locked"),
    Column("ban_reason", Text),
    Column("banned_until", BigInteger),
    Index("players_by_identity", "app_id", "identity", unique=True),
    Index("players_by_app", "app_id", "id"),
    Index("players_by_name", "app_id", "name_key", "id"),
    index_where("name_key IS NULL", "players_unsorted", "id"),
    where_set("players_by_ban", "banned_until"),
)

receipts = Table(
    "receipts",
    metadata,
    key("id", Text),
    required("player_id", Text),
    required("digest", Text),
    required("status", Integer),
    required("body", LargeBinary),
    required("created_at", BigInteger),
    Index("receipts_by_age", "created_at"),
    Index("receipts_by_player", "player_id"),
)

audit = Table(
    "audit",
    metadata,
    key("id", Text),
    required("app_id", Text),
    required("at", BigInteger),
    required("actor_kind", Text),
    required("actor_id", Text),
    required("actor_name", Text),
    required("action", Text),
    required("target", Text),
    Column("player_id", Text),
    Column("reason", Text),
    Column("before", Text),
    Column("after", Text),
    Index("audit_by_app", "app_id", "id"),
    Index("audit_by_actor", "app_id", "actor_id", "id"),
    Index("audit_by_action", "app_id", "action", "id"),
    Index("audit_by_both", "app_id", "actor_id", "action", "id"),
    Index("audit_by_player", "player_id", "id"),
)

# Apart from `keys`, where release 0.1.0 would take any of them for a secret key.
named_keys = Table(
    "named_keys",
    metadata,
    key("id", Text),
    required("hash", Text),
    required("app_id", Text),
    required("name", Text),
    # Separated by spaces.
    required("scopes", Text),
    required("created_at", BigInteger),
    Index("named_keys_by_hash", "hash", unique=True),
    Index("named_keys_by_app", "app_id", "id"),
)

# Someone's role in one app. It does nothing until they have `joined`, by their link.
members = Table(
    "members",
    metadata,
    key("id", Text),
    required("app_id", Text),
    required("email", Text),
    required("role", Text),
    required("joined", Boolean),
    Column("link_hash", Text),
    Column("link_expires_at", BigInteger),
    # The operator made the link, so it may replace the password of an account that has one.
    required("link_resets", Boolean),
    required("created_at", BigInteger),
    Index("members_once", "app_id", "email", unique=True),
    Index("members_by_email", "email"),
    Index("members_by_link", "link_hash", unique=True),
)

staff_sessions = Table(
    "staff_sessions",
    metadata,
    key("hash", Text),
    required("member_id", Text),
    required("expires_at", BigInteger),
    Index("sessions_by_member", "member_id"),
    Index("sessions_by_expiry", "expires_at"),
)
