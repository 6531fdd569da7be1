"""Keeps a player's standing and leaderboard entries in step with their lines."""

from sqlalchemy import delete, select

from parlour.scoring.v1 import scoring_pb2 as pb
from parlour_common.database import Row, Tx, insert, param
from parlour_scoring import leaderboards, periods
from parlour_scoring.standing import Entry, Line, Standing, entry_after
from parlour_scoring.tables import lines, standings

_l, _s = lines.c, standings.c
_line_of = (
    _l.app_id == param("app"),
    _l.player_id == param("player"),
    _l.league_key == param("league"),
)
_standing_of = (
    _s.app_id == param("app"),
    _s.player_id == param("player"),
    _s.league_key == param("league"),
)
_STANDING = select(*(_s[name] for name in Standing._fields)).where(*_standing_of)
_SAVE = insert(standings).on_conflict_do_update(
    index_elements=["app_id", "player_id", "league_key"],
    set_={name: insert(standings).excluded[name] for name in Standing._fields},
)
_WRITE = insert(lines)
_LINES = (
    select(_l.match_id, *(_l[name] for name in Line._fields)).where(*_line_of).order_by(_l.sequence)
)
_ERASE = (delete(lines).where(*_line_of), delete(standings).where(*_standing_of))


class Career:
    """One player in one league. The caller holds the locks of both."""

    def __init__(self, tx: Tx, player: Row, league: Row) -> None:
        self._tx = tx
        self._league = league
        self.player = player
        self._whose = {"app": player.app_id, "player": player.player_id}
        self._whose["league"] = league.league_key
        self._key = {"app_id": player.app_id, "player_id": player.player_id}
        self._key["league_key"] = league.league_key
        self.standing = Standing(*tx.one(_STANDING, **self._whose) or ())

    def add(self, line: Line) -> None:
        self._save(self.standing.after(line, self._league))
        if not self.player.banned:
            names = periods.names_at(line.at, self._league.timezone)
            held = self._entries(names)
            for period in names:
                entry = entry_after(held.get(period), line, self.standing.rating, self._league)
                self._move(period, held.get(period), entry)

    def write(self, match_id: str, line: Line, change: pb.RatingChange | None) -> None:
        self._tx.run(
            _WRITE,
            **self._key,
            **line._asdict(),
            sequence=self._league.sequence,
            match_id=match_id,
            change=change.SerializeToString() if change else None,
        )

    def recount(self, without: str = "") -> None:
        """Works everything out afresh from the lines that stand, less one more match's."""
        rows = self._tx.all(_LINES, **self._whose)
        void = {without} | {row.match_id for row in rows if row.outcome == "void"}
        standing = Standing()
        due: dict[str, Entry | None] = {}
        for line in (Line(*row[1:]) for row in rows if row.match_id not in void):
            standing = standing.after(line, self._league)
            for period in periods.names_at(line.at, self._league.timezone):
                due[period] = entry_after(due.get(period), line, standing.rating, self._league)
        self._save(standing)
        self._list({} if self.player.banned else due)

    def erase(self) -> None:
        self._list({})
        for statement in _ERASE:
            self._tx.run(statement, **self._whose)

    def _save(self, standing: Standing) -> None:
        self.standing = standing
        self._tx.run(_SAVE, **self._key, **standing._asdict())

    def _list(self, due: dict[str, Entry | None]) -> None:
        held = self._entries(None)
        for period in sorted(held.keys() | due.keys()):
            self._move(period, held.get(period), due.get(period))

    def _entries(self, names: list[str] | None) -> dict[str, Entry]:
        league = self._league.league_key
        return leaderboards.entries_of(self._tx, league, self.player.player_id, names)

    def _move(self, period: str, old: Entry | None, new: Entry | None) -> None:
        league = self._league.league_key
        leaderboards.move(self._tx, league, self.player.player_id, period, old, new)
