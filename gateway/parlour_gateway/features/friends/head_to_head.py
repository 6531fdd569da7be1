"""How two players have done against each other."""

from collections import Counter, defaultdict
from collections.abc import Collection

from msgspec import Struct

from parlour_gateway.access.callers import Caller
from parlour_gateway.core.core import Core
from parlour_gateway.core.listing import MatchFilter
from parlour_gateway.core.match import Stored

_MOST_PAGES = 5


class Tally(Struct):
    won: int
    drawn: int
    lost: int


class HeadToHead(Tally):
    """From their last 1,000 finished matches, leaving out voids and those played as partners."""

    games: dict[str, Tally]


async def head_to_head(core: Core, caller: Caller, other_id: str) -> HeadToHead:
    outcomes: dict[str, Counter[str]] = defaultdict(Counter)
    asked = MatchFilter(limit=200, status="finished", opponent=other_id)
    for _ in range(_MOST_PAGES):
        page = await core.listing.page(caller, asked)
        for match in page.data:
            game = await core.catalogue.find(match.terms.game)
            if outcome := _outcome(match, game.teams_at if game else (), caller.me.id, other_id):
                outcomes[match.terms.game][outcome] += 1
        if not page.next:
            break
        asked.cursor = page.next
        await core.pacer.rest(caller.app.id)
    games = {game: Tally(*_counts(counted)) for game, counted in sorted(outcomes.items())}
    return HeadToHead(*_counts(sum(outcomes.values(), Counter())), games)


def _outcome(match: Stored, teams_at: Collection[int], player_id: str, other_id: str) -> str | None:
    standing, mine, theirs = match.standing, match.seat_of(player_id), match.seat_of(other_id)
    if standing.result is None or standing.void_reason or mine is None or theirs is None:
        return None
    if len(standing.seats) in teams_at and mine % 2 == theirs % 2:
        return None
    lead = standing.result.ranks[theirs] - standing.result.ranks[mine]
    return "won" if lead > 0 else "lost" if lead else "drawn"


def _counts(counted: Counter[str]) -> tuple[int, int, int]:
    return counted["won"], counted["drawn"], counted["lost"]
