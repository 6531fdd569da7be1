"""Today's challenges."""

from datetime import date, datetime, timedelta
from typing import Annotated

from msgspec import Meta, Struct

from parlour_common.times import day_of, start_of
from parlour_gateway.core.seeds import SeedName
from parlour_gateway.features.leagues.leagues import League


class Daily(Struct):
    """`match_id` is the caller's run today, if they have begun it. The app has no streaks."""

    league: str
    game: str
    day: Annotated[date, Meta(description="In the league's time zone.")]
    ends_at: datetime
    match_id: str | None
    streak: int
    best_streak: int


def owner(app_id: str, league_id: str) -> str:
    return f"{app_id}/{league_id}"


def seed_at(app_id: str, league: League, now: int) -> SeedName:
    day = day_of(now, league.timezone)
    closes_at = start_of(day + timedelta(1), league.timezone)
    return SeedName(owner(app_id, league.id), day.isoformat(), closes_at)
