from sqlalchemy import BigInteger, Index, Table, Text

from parlour_gateway.base.schema import key, metadata, required

# A row for each of the two players: both `friend`, or `sent` and `received`. A request to someone
# who has blocked its sender has only the first.
friendships = Table(
    "friendships",
    metadata,
    key("player_id", Text),
    key("other_id", Text),
    required("status", Text),
    required("since", BigInteger),
    Index("friendships_by_status", "player_id", "status", "other_id"),
    Index("friendships_by_other", "other_id"),
)

blocks = Table(
    "blocks",
    metadata,
    key("player_id", Text),
    key("other_id", Text),
    required("since", BigInteger),
    Index("blocks_by_other", "other_id", "since"),
)
