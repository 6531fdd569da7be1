from sqlalchemy import BigInteger, Column, Index, Integer, Table, Text

from parlour_gateway.base.schema import index_where, key, metadata, required, switch

UNDELIVERED = "status <> 'delivered'"

webhooks = Table(
    "webhooks",
    metadata,
    key("id", Text),
    required("app_id", Text),
    required("url", Text),
    required("secret", Text),
    # Separated by spaces.
    required("events", Text),
    required("created_at", BigInteger),
    switch("only_if_away"),
    Column("old_secrets", Text),
    Index("webhooks_by_app", "app_id"),
)

deliveries = Table(
    "deliveries",
    metadata,
    key("id", Text),
    required("webhook_id", Text),
    required("event_id", Text),
    required("type", Text),
    # Players are named here by id alone, so that erasing one leaves nothing behind.
    required("data", Text),
    required("created_at", BigInteger),
    required("due_at", BigInteger),
    required("status", Text),
    required("attempts", Integer),
    Column("attempted_at", BigInteger),
    Column("response_status", Integer),
    Column("error", Text),
    Column("traceparent", Text),
    Index("deliveries_once", "webhook_id", "event_id", unique=True),
    Index("deliveries_log", "webhook_id", "id"),
    index_where(UNDELIVERED, "deliveries_undelivered", "webhook_id", "id"),
    Index("deliveries_due", "webhook_id", "due_at"),
    Index("deliveries_by_age", "created_at"),
)

# A player who is away has been told that it is their turn in this match, and is not told again.
notices = Table("notices", metadata, key("player_id", Text), key("match_id", Text))
