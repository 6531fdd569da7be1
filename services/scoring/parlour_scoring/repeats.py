"""Holds a league to its `max_repeats`."""

from collections import Counter
from collections.abc import Sequence
from hashlib import sha256

from parlour.scoring.v1 import scoring_pb2 as pb
from parlour_common.database import Row, Tx, insert_given
from parlour_common.database.pruning import Pruner
from parlour_common.times import DAY_MS, day_of, now_ms
from parlour_scoring.tables import meetings

PRUNER = Pruner(meetings, meetings.c.changed_at, 7 * DAY_MS)

_new = insert_given(meetings)
_COUNT = _new.on_conflict_do_update(
    index_elements=list(meetings.primary_key),
    set_={"total": meetings.c.total + _new.excluded.total, "changed_at": _new.excluded.changed_at},
).returning(meetings.c.meeting, meetings.c.total)


def one_too_many(tx: Tx, league: Row, results: Sequence[pb.MatchResult]) -> set[str]:
    """Counts these meetings, and gives the match ids of those that are over the limit."""
    limited = [(one, _meeting(one, league.timezone)) for one in results if one.max_repeats]
    new = Counter(meeting for _, meeting in limited)
    rows = [
        {
            "league_key": league.league_key,
            "meeting": meeting,
            "total": total,
            "changed_at": now_ms(),
        }
        for meeting, total in new.items()
    ]
    so_far = Counter({row.meeting: row.total - new[row.meeting] for row in tx.each(_COUNT, rows)})
    over = set()
    for result, meeting in limited:
        so_far[meeting] += 1
        if so_far[meeting] > result.max_repeats:
            over.add(result.match_id)
    return over


def _meeting(result: pb.MatchResult, timezone: str) -> str:
    day = day_of(result.finished_at.ToMilliseconds(), timezone)
    players = sorted(placing.player_id for placing in result.placings)
    return sha256(f"{day} {players}".encode()).hexdigest()[:32]
