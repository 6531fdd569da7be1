"""Whom a player's ticket must not be paired with."""

from collections import Counter

from parlour_common.database import Database, param
from parlour_common.times import NEVER, day_of, now_ms, start_of
from parlour_gateway.core.rows import CURRENT, to_stored
from parlour_gateway.core.tables import matches, seats
from parlour_gateway.features.friends.blocks import Blocks
from parlour_gateway.features.leagues.leagues import League

_m, _s = matches.c, seats.c
_TODAYS = (
    CURRENT.join(seats, _s.match_id == _m.id)
    .where(_s.player_id == param("player"), _s.ended_at >= param("since"))
    .where(_m.league == param("league"), _m.status != "cancelled", _m.status != "waiting")
    .limit(250)
)


async def avoided(
    database: Database, blocks: Blocks, player_id: str, league: League | None
) -> list[str]:
    """Blocks either way, and those with whom no more results would count today."""
    ids = await blocks.either_way(player_id)
    if league and league.max_repeats:
        midnight = start_of(day_of(now_ms(), league.timezone), league.timezone)
        rows = await database.all(_TODAYS, player=player_id, since=midnight, league=league.id)
        # A rematch moves its seats' times on, but not the day on which a match counted.
        todays = (
            one for one in map(to_stored, rows) if (one.standing.ended_at or NEVER) >= midnight
        )
        tables = Counter(frozenset(one.players) for one in todays)
        ids += [id for table, met in tables.items() if met >= league.max_repeats for id in table]
    return sorted(set(ids) - {player_id})
