from sqlalchemy import BigInteger, Index, Table, Text

from parlour_gateway.base.schema import key, metadata, required

# What a player's stream has to say of their tournaments.
news = Table(
    "news",
    metadata,
    key("player_id", Text),
    key("id", Text),
    required("type", Text),
    required("data", Text),
    required("created_at", BigInteger),
    Index("news_in_order", "player_id", "created_at"),
    Index("news_by_age", "created_at"),
)
