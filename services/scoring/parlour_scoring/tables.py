"""Scoring's tables. All but `results` and `players` can be rebuilt from those two.

A `league_key` is `<app id>/<league id>`.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData()

# True only during a rebuild. Queries must say it in these words, for SQLite to use its index.
UNCOUNTED = text("NOT counted AND NOT void")
# Release 0.1.0 keeps entries only for a league's own metric.
UNLISTED = text("listed <> played")

results = Table(
    "results",
    metadata,
    Column("app_id", Text, primary_key=True),
    Column("match_id", Text, primary_key=True),
    Column("league_key", Text, nullable=False),
    Column("finished_at", BigInteger, nullable=False),
    # A `MatchResult`.
    Column("body", LargeBinary, nullable=False),
    Column("void", Boolean, nullable=False),
    Column("counted", Boolean, nullable=False),
    # The gateway sent it, rather than a caller of `ReportResult`. Null if release 0.1.0 kept it.
    Column("hosted", Boolean),
    Index("results_in_order", "league_key", "finished_at", "match_id"),
    Index("results_uncounted", "league_key", sqlite_where=UNCOUNTED, postgresql_where=UNCOUNTED),
)

players = Table(
    "players",
    metadata,
    Column("app_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("banned", Boolean, nullable=False),
    Column("erased", Boolean, nullable=False),
    Column("sequence", BigInteger, nullable=False),
)

leagues = Table(
    "leagues",
    metadata,
    Column("league_key", Text, primary_key=True),
    Column("id", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("metric", Integer, nullable=False),
    Column("timezone", Text, nullable=False),
    Column("low_score_wins", Boolean, nullable=False),
    Column("sequence", BigInteger, nullable=False),
    Column("daily", Boolean, nullable=False, server_default=false()),
)

# How many results the same players have had on one day, in a league with `max_repeats`.
meetings = Table(
    "meetings",
    metadata,
    Column("league_key", Text, primary_key=True),
    # A hash of the day and the players.
    Column("meeting", Text, primary_key=True),
    Column("total", Integer, nullable=False),
    Column("changed_at", BigInteger, nullable=False),
    Index("meetings_by_age", "changed_at"),
)

# What each result, or its withdrawal, did to each player. Lines are never changed.
lines = Table(
    "lines",
    metadata,
    Column("app_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("sequence", BigInteger, primary_key=True),
    Column("league_key", Text, primary_key=True),
    Column("match_id", Text, nullable=False),
    # `won`, `drawn`, `lost`, `solo` or `void`.
    Column("outcome", Text, nullable=False),
    Column("score", Double),
    Column("mu_change", Double, nullable=False),
    Column("sigma_factor", Double, nullable=False),
    Column("at", BigInteger, nullable=False),
    # A `RatingChange`, but for a solo run.
    Column("change", LargeBinary),
    Index("lines_of_league", "league_key"),
)

standings = Table(
    "standings",
    metadata,
    Column("app_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("league_key", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("drawn", Integer, nullable=False),
    Column("lost", Integer, nullable=False),
    Column("best", Double),
    # What `played` was when the player's entries for every metric were last whole.
    Column("listed", Integer, nullable=False, server_default="0"),
    Index("standings_unlisted", "league_key", sqlite_where=UNLISTED, postgresql_where=UNLISTED),
)

entries = Table(
    "entries",
    metadata,
    Column("league_key", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    # For a metric other than the league's own, its name and a slash come first.
    Column("period", Text, primary_key=True),
    # The value, signed so that the lowest is the best.
    Column("place", Double, nullable=False),
    Column("achieved_at", BigInteger, nullable=False),
    Index("entries_in_order", "league_key", "period", "place", "achieved_at", "player_id"),
)

# How many entries have places in each narrow range, so that a rank need not count them all.
tallies = Table(
    "tallies",
    metadata,
    Column("league_key", Text, primary_key=True),
    Column("period", Text, primary_key=True),
    Column("bucket", Double, primary_key=True),
    Column("total", Integer, nullable=False),
)
