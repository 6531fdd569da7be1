"""Keeps players' standings and leaderboard entries in step with their lines."""

from collections.abc import Sequence

from sqlalchemy import Text, delete, select

from parlour.scoring.v1 import scoring_pb2 as pb
from parlour_common.database import Row, Tx, given, insert_given, param
from parlour_scoring import periods
from parlour_scoring.leaderboards import Entries
from parlour_scoring.standing import Board, Entry, Line, Standing, metrics_of
from parlour_scoring.tables import lines, standings

_l, _s = lines.c, standings.c
_KEY = ("app_id", "player_id", "league_key")
_wanted = given(**dict.fromkeys(_KEY, Text))
_STANDINGS = select(_s.player_id, *(_s[name] for name in Standing._fields)).where(
    *(_s[name] == _wanted.c[name] for name in _KEY)
)
_new = insert_given(standings)
_SAVE = _new.on_conflict_do_update(
    index_elements=_KEY, set_={name: _new.excluded[name] for name in Standing._fields}
)
_WRITE = insert_given(lines)
_LINES = (
    select(_l.match_id, *(_l[name] for name in Line._fields))
    .where(*(_l[name] == param(name) for name in _KEY))
    .order_by(_l.sequence)
)
_ERASE = [
    delete(table).where(*(table.c[name] == param(name) for name in _KEY))
    for table in (lines, standings)
]


class Careers:
    """Some players in one league, worked on in memory until `save`.

    The caller holds the locks of them all, and of the league.
    """

    def __init__(self, tx: Tx, league: Row, players: dict[str, Row]) -> None:
        self._tx = tx
        self.league = league
        self.players = players
        self.standings = dict.fromkeys(players, Standing())
        for row in tx.each(_STANDINGS, [self._key(player) for player in players]):
            self.standings[row.player_id] = Standing(*row[1:])
        self._entries = Entries(tx, league.league_key)
        self._changed: set[str] = set()
        self._lines: list[dict[str, object]] = []

    def expect(self, results: Sequence[pb.MatchResult]) -> None:
        """Reads the entries that `add` will need for these results."""
        self._entries.read(
            (placing.player_id, name)
            for result in results
            for placing in result.placings
            for name in self._boards(
                result.finished_at.ToMilliseconds(),
                len(result.placings) == 1,
                placing.HasField("score"),
            )
        )

    def add(self, player: str, line: Line) -> None:
        standing = self.standings[player] = self.standings[player].after(line, self.league)
        self._changed.add(player)
        if not self.players[player].banned:
            due = self._entries.due
            for name, board in self._boards_of(line).items():
                due[player, name] = board.entry_after(due[player, name], line, standing.rating)

    def write(
        self, player: str, match_id: str, sequence: int, line: Line, change: pb.RatingChange | None
    ) -> None:
        explained = change.SerializeToString() if change else None
        about = {"sequence": sequence, "match_id": match_id, "change": explained}
        self._lines.append({**self._key(player), **line._asdict(), **about})

    def recount(self, player: str, without: str = "") -> None:
        """Works everything out afresh from the stored lines that stand, less one more match's."""
        rows = self._tx.all(_LINES, **self._key(player))
        void = {without} | {row.match_id for row in rows if row.outcome == "void"}
        standing = Standing()
        due: dict[str, Entry | None] = {}
        for line in (Line(*row[1:]) for row in rows if row.match_id not in void):
            standing = standing.after(line, self.league)
            for name, board in self._boards_of(line).items():
                due[name] = board.entry_after(due.get(name), line, standing.rating)
        self.standings[player] = standing
        self._changed.add(player)
        self._entries.replace(player, {} if self.players[player].banned else due)

    def erase(self, player: str) -> None:
        self._entries.replace(player, {})
        for statement in _ERASE:
            self._tx.run(statement, **self._key(player))

    def save(self) -> None:
        changed = [self._key(one) | self.standings[one]._asdict() for one in sorted(self._changed)]
        self._tx.each(_SAVE, changed)
        self._tx.each(_WRITE, self._lines)
        self._entries.save()

    def _key(self, player: str) -> dict[str, str]:
        app_id = self.players[player].app_id
        return {"app_id": app_id, "player_id": player, "league_key": self.league.league_key}

    def _boards_of(self, line: Line) -> dict[str, Board]:
        return self._boards(line.at, line.outcome == "solo", line.score is not None)

    def _boards(self, at: int, solo: bool, scored: bool) -> dict[str, Board]:
        boards = (
            Board(self.league, metric, period)
            for metric in sorted(metrics_of(self.league, solo=solo, scored=scored))
            for period in periods.names_at(at, self.league.timezone)
        )
        return {board.name: board for board in boards}
