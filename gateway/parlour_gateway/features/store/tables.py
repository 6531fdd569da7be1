from sqlalchemy import BigInteger, CheckConstraint, Column, Table, Text

from parlour_gateway.base.schema import key, metadata, required, where_set

prices = Table(
    "prices", metadata, key("app_id", Text), key("item", Text), required("price", BigInteger)
)

inventories = Table(
    "inventories",
    metadata,
    key("player_id", Text),
    key("item", Text),
    required("quantity", BigInteger),
    CheckConstraint("quantity >= 0", name="never_below_zero"),
)

ledger = Table(
    "ledger",
    metadata,
    key("player_id", Text),
    key("id", Text),
    required("item", Text),
    required("change", BigInteger),
    required("balance", BigInteger),
    required("reason", Text),
    Column("match_id", Text),
    required("at", BigInteger),
    # An `Actor`. These are null in what release 0.1.0 wrote.
    Column("actor", Text),
    Column("note", Text),
    Column("reference", Text),
)

# An app's own items, and its names for the games'.
items = Table("items", metadata, key("app_id", Text), key("item", Text), required("name", Text))

# Kept for ever. Erasing the player leaves only the hash, so that it still cannot be used again.
used_references = Table(
    "used_references",
    metadata,
    key("app_id", Text),
    key("hash", Text),
    Column("player_id", Text),
    # Of the request.
    Column("digest", Text),
    Column("answer", Text),
    where_set("references_by_player", "player_id"),
)
