"""Leaderboard entries, and the ranks that come from their tallies."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from sqlalchemy import BigInteger, Double, Text, delete, func, select, tuple_

from parlour_common.database import Row, Tx, among, given, insert_given, joined, param
from parlour_scoring.standing import Entry
from parlour_scoring.tables import entries, tallies

# A row's position in its leaderboard's order: place, when achieved, player.
Mark = tuple[float, int, str]
TOP: Mark = (-1e308, 0, "")

# Every whole number up to 2,048 has a bucket to itself; above that a bucket spans a thousandth.
_STEPS = 2048
# A circle of more than this is first looked for in the top of the board, so many times its size.
_LARGE_CIRCLE, _DEPTH = 1000, 4

_e, _t = entries.c, tallies.c
_KEY = ("league_key", "player_id", "period")
_wanted = given(**dict.fromkeys(_KEY, Text))
_ENTRIES = select(_e.player_id, _e.period, _e.place, _e.achieved_at)
_THEIRS = _ENTRIES.where(_e.league_key == param("league"), _e.player_id == param("player"))
_WANTED = _ENTRIES.where(*(_e[name] == _wanted.c[name] for name in _KEY))
_ENTRY = _ENTRIES.where(*(_e[name] == param(name) for name in _KEY))
_new_entry, _new_tally = insert_given(entries), insert_given(tallies)
_PUT = _new_entry.on_conflict_do_update(
    index_elements=_KEY, set_={name: _new_entry.excluded[name] for name in Entry._fields}
)
_DROP = delete(entries).where(*(_e[name] == param(name) for name in _KEY))
_TALLY = _new_tally.on_conflict_do_update(
    index_elements=["league_key", "period", "bucket"],
    set_={"total": _t.total + _new_tally.excluded.total},
)

_on_board = (_e.league_key == param("league"), _e.period == param("period"))
_order = (_e.place, _e.achieved_at, _e.player_id)
_mark = tuple_(param("place", type_=Double), param("at", type_=BigInteger), param("id", type_=Text))
_ROWS = select(*_order).where(*_on_board).limit(param("limit"))
_AFTER = _ROWS.where(tuple_(*_order) > _mark).order_by(*_order)
_BEFORE = _ROWS.where(tuple_(*_order) < _mark).order_by(*(column.desc() for column in _order))
# In the primary key's order, or SQLite would sift the whole board for them.
_AMONG = select(*_order).where(*_on_board, among(_e.player_id, "ids")).order_by(_e.player_id)
_top = _ROWS.order_by(*_order).subquery()
_TOP_IDS = select(joined(_top.c.player_id).label("ids"))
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


class Entries:
    """Some of a league's entries, by player and period. Change `due`, and then `save` once.

    The caller holds the league's lock.
    """

    def __init__(self, tx: Tx, league: str) -> None:
        self._tx = tx
        self._league = league
        self._stored: dict[tuple[str, str], Entry] = {}
        self.due: dict[tuple[str, str], Entry | None] = {}

    def read(self, wanted: Iterable[tuple[str, str]]) -> None:
        self.due = dict.fromkeys(wanted)
        self._note(self._tx.each(_WANTED, [self._key(*one) for one in self.due]))
        self.due.update(self._stored)

    def replace(self, player: str, by_period: Mapping[str, Entry | None]) -> None:
        """Leaves the player with these entries and no others."""
        rows = self._tx.all(_THEIRS, league=self._league, player=player)
        self._note(rows)
        for period in [*(row.period for row in rows), *by_period]:
            self.due[player, period] = by_period.get(period)

    def save(self) -> None:
        put = []
        changes: Counter[tuple[str, float]] = Counter()
        for (player, period), new in self.due.items():
            old = self._stored.get((player, period))
            if old == new:
                continue
            if old:
                changes[period, bucket_of(old.place)] -= 1
            if new:
                changes[period, bucket_of(new.place)] += 1
                put.append(self._key(player, period) | new._asdict())
            else:
                self._tx.run(_DROP, **self._key(player, period))
        self._tx.each(_PUT, put)
        tallied = [
            {"league_key": self._league, "period": period, "bucket": bucket, "total": change}
            for (period, bucket), change in changes.items()
            if change
        ]
        self._tx.each(_TALLY, tallied)

    def _note(self, rows: list[Row]) -> None:
        for row in rows:
            self._stored[row.player_id, row.period] = Entry(row.place, row.achieved_at)

    def _key(self, player: str, period: str) -> dict[str, str]:
        return {"league_key": self._league, "player_id": player, "period": period}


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
        entry = self._tx.one(_ENTRY, league_key=league, player_id=player, period=period)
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


class Circle:
    """The part of a leaderboard that some players make up, ranked among themselves."""

    def __init__(self, tx: Tx, league: str, period: str, player_ids: list[str]) -> None:
        self._tx = tx
        self._which = {"league": league, "period": period}
        self._ids = player_ids
        # The best of them, in order, for as far as has been needed.
        self._rows: list[Row] = []
        self._whole = False

    def after(self, mark: Mark, limit: int) -> list[Row]:
        if mark == TOP and not self._whole and len(self._ids) > _LARGE_CIRCLE:
            # Reading the top of the board is far quicker than looking up each of so many.
            top = self._tx.one(_TOP_IDS, **self._which, limit=_DEPTH * len(self._ids)).ids or ""
            self._rows = self._read(list(set(self._ids).intersection(top.split())))
        if len(self._rows) < limit or mark != TOP:
            self._read_all()
        first = bisect_right(self._rows, mark)
        return self._rows[first : first + limit]

    def above(self, player: str, rows: int) -> Mark | None:
        self._read_all()
        for position, row in enumerate(self._rows):
            if row.player_id == player:
                return self._rows[position - rows - 1] if position > rows else TOP
        return None

    def ranks(self, rows: Sequence[Row]) -> list[int]:
        return [1 + bisect_left(self._rows, (row.place,)) for row in rows]

    def _read_all(self) -> None:
        if not self._whole:
            self._rows, self._whole = self._read(self._ids), True

    def _read(self, ids: list[str]) -> list[Row]:
        # Sorted here: asked to sort, the database might walk the whole board in order.
        return sorted(self._tx.all(_AMONG, **self._which, ids=ids))
