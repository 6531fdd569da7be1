from sqlalchemy import BigInteger, Integer, Table, Text

from parlour_gateway.base.schema import key, metadata, required

daily_counts = Table(
    "daily_counts",
    metadata,
    key("app_id", Text),
    key("kind", Text),
    # In UTC, since 1970.
    key("day", Integer),
    # A game, or a webhook's id.
    key("name", Text),
    required("times", BigInteger),
    required("total", BigInteger),
)

# For players and for matches: every row up to this id is in `daily_counts`.
counted = Table("counted", metadata, key("kind", Text), required("last_id", Text))
