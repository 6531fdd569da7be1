from sqlalchemy import BigInteger, Column, Index, Integer, Table, Text

from parlour_gateway.base.schema import key, metadata, required

# One for each person, whatever apps they are a member of.
staff_accounts = Table(
    "staff_accounts",
    metadata,
    key("email", Text),
    required("password_hash", Text),
    Column("totp_secret", Text),
    # The last 30-second step whose code was taken, so that none is taken twice.
    required("totp_step", BigInteger),
)

staff_guesses = Table(
    "staff_guesses",
    metadata,
    # A hash of an email, or of a network address.
    key("subject", Text),
    required("total", Integer),
    required("began_at", BigInteger),
    Index("guesses_by_age", "began_at"),
)
