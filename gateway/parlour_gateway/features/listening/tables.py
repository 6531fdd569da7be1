from sqlalchemy import BigInteger, Index, Table, Text

from parlour_gateway.base.schema import key, metadata, required

# Each process that has players listening. One that stops writing here has gone, and they with it.
gateways = Table(
    "gateways",
    metadata,
    key("id", Text),
    required("alive_at", BigInteger),
    # Its count of its own writes, by which it finds that the database has lost one.
    required("writes", BigInteger),
)

presence = Table(
    "presence",
    metadata,
    key("player_id", Text),
    key("gateway_id", Text),
    Index("presence_by_gateway", "gateway_id"),
)
