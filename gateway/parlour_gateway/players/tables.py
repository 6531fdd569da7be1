from sqlalchemy import BigInteger, Boolean, Column, Index, Table, Text

from parlour_gateway.schema import key, metadata, required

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
    # Grows when any of the player's tickets changes, so that streams can poll for it.
    required("tickets_version", BigInteger),
    required("created_at", BigInteger),
    Index("players_by_identity", "app_id", "identity", unique=True),
)
