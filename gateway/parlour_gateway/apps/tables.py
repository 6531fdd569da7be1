from sqlalchemy import BigInteger, Boolean, Index, Table, Text

from parlour_gateway.schema import key, metadata, required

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
    # Whether it has any webhook, which spares every other app's moves a query.
    required("hooked", Boolean),
    required("created_at", BigInteger),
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
