"""Leaderboard entries, and the ranks that come from their tallies."""

import math
from collections.abc import Sequence

from sqlalchemy import BigInteger, Double, Text, delete, func, select, tuple_

from parlour_common.database import Row, Tx, among, insert, param
from parlour_scoring.standing import Entry
from parlour_scoring.tables import entries, tallies

# A row's position in its leaderboard's order: place, when achieved, player.
Mark = tuple[float, int, str]
TOP: Mark = (-1e308, 0, "")

# Every whole number up to 2,048 has a bucket to itself; above that a bucket spans a thousandth.
_STEPS = 2048

_e, _t = entries.c, tallies.c
_theirs = (_e.league_key == param("league"), _e.player_id == param("player"))
_ALL_THEIRS = select(_e.period, _e.place, _e.achieved_at).where(*_theirs)
_THEIRS = _ALL_THEIRS.where(among(_e.period, "periods"))
_new = insert(entries).excluded
_PUT = insert(entries).on_conflict_do_update(
    index_elements=["league_key", "player_id", "period"],
    set_={"place": _new.place, "achieved_at": _new.achieved_at},
)
_DROP = delete(entries).where(*_theirs, _e.period == param("period"))
_TALLY = insert(tallies).on_conflict_do_update(
    index_elements=["league_key", "period", "bucket"],
    set_={"total": _t.total + insert(tallies).excluded.total},
)

_on_board = (_e.league_key == param("league"), _e.period == param("period"))
_order = (_e.place, _e.achieved_at, _e.player_id)
_mark = tuple_(param("place", type_=Double), param("at", type_=BigInteger), param("id", type_=Text))
_ROWS = select(*_order).where(*_on_board).limit(param("limit"))
_AFTER = _ROWS.where(tuple_(*_order) > _mark).order_by(*_order)
_BEFORE = _ROWS.where(tuple_(*_order) < _mark).order_by(*(column.desc() for column in _order))
_IN_BETTER_BUCKETS = select(func.coalesce(func.sum(_t.total), 0)).where(
    _t.league_key == param("league"), _t.period == param("period"), _t.bucket < param("bucket")
)
_BETTER_IN_BUCKET = select(func.count()).where(
    *_on_board, _e.place >= param("bucket"), _e.place < param("place")
)
_AHEAD = select(
    (_IN_BETTER_BUCKETS.scalar_subquery() + _BETTER_IN_BUCKET.scalar_subquery()).label("total")
)


def bucket_of(place: float) -> float:
    fraction, exponent = math.frexp(place)
    return math.ldexp(math.floor(fraction * _STEPS) / _STEPS, exponent)


def entries_of(
    tx: Tx, league: str, player: str, periods: list[str] | None = None
) -> dict[str, Entry]:
    statement = _ALL_THEIRS if periods is None else _THEIRS
    rows = tx.all(statement, league=league, player=player, periods=periods)
    return {row.period: Entry(row.place, row.achieved_at) for row in rows}


def move(
    tx: Tx, league: str, player: str, period: str, old: Entry | None, new: Entry | None
) -> None:
    """Changes an entry and its tallies. The caller holds the league's lock."""
    if old == new:
        return
    if new:
        tx.run(_PUT, league_key=league, player_id=player, period=period, **new._asdict())
    else:
        tx.run(_DROP, league=league, player=player, period=period)
    for entry, change in ((old, -1), (new, 1)):
        if entry:
            bucket = bucket_of(entry.place)
            tx.run(_TALLY, league_key=league, period=period, bucket=bucket, total=change)


class Leaderboard:
    """One league's list for one period, read in one snapshot."""

    def __init__(self, tx: Tx, league: str, period: str) -> None:
        self._tx = tx
        self._which = {"league": league, "period": period}

    def after(self, mark: Mark, limit: int) -> list[Row]:
        place, at, player = mark
        return self._tx.all(_AFTER, **self._which, place=place, at=at, id=player, limit=limit)

    def above(self, player: str, rows: int) -> Mark | None:
        """The mark that `rows` others lie between and the player, or None if they are unlisted."""
        league, period = self._which.values()
        entry = entries_of(self._tx, league, player, [period]).get(period)
        if entry is None:
            return None
        own = {"place": entry.place, "at": entry.achieved_at, "id": player}
        ahead = self._tx.all(_BEFORE, **self._which, **own, limit=rows + 1)
        return ahead[rows] if len(ahead) > rows else TOP

    def ranks(self, rows: Sequence[Row]) -> list[int]:
        """The ranks of a page. Its first tie may have begun on an earlier one."""
        ranks: list[int] = []
        first_position = None
        for index, row in enumerate(rows):
            if index and row.place == rows[index - 1].place:
                ranks.append(ranks[-1])
            elif first_position is not None:
                ranks.append(first_position + index)
            else:
                ranks.append(self._rank(row.place))
                first_position = ranks[-1] - index if index else None
        return ranks

    def _rank(self, place: float) -> int:
        ahead = self._tx.one(_AHEAD, **self._which, bucket=bucket_of(place), place=place)
        return 1 + int(ahead.total)
