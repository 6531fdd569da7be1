from sqlalchemy import BigInteger, Index, Integer, LargeBinary, Table, Text

from parlour_gateway.schema import key, metadata, required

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
