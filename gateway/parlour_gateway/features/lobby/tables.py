from sqlalchemy import BigInteger, Index, Table, Text

from parlour_gateway.base.schema import key, metadata, required

# Those of the last hour that have not been accepted.
invitations = Table(
    "invitations",
    metadata,
    key("match_id", Text),
    key("invitee_id", Text),
    required("player_id", Text),
    required("at", BigInteger),
    Index("invitations_by_player", "player_id", "at"),
    Index("invitations_by_invitee", "invitee_id"),
    Index("invitations_by_age", "at"),
)
