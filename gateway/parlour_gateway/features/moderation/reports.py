"""Reports about players: from other players, from the app, and Parlour's own."""

from collections.abc import Mapping
from datetime import datetime
from functools import cache, partial
from typing import Annotated, Any, Literal

from msgspec import Raw, Struct
from sqlalchemy import Select, func, select, update

from parlour_common.database import Database, Row, Tx, param
from parlour_common.ids import first_id_at
from parlour_common.times import DAY_MS, now_ms, to_datetime
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import (
    Person,
    Player,
    Players,
    check_not_self,
    hold,
    lock,
    person,
)
from parlour_gateway.base.answers import Found
from parlour_gateway.base.problems import conflict, invalid, not_found, rate_limited
from parlour_gateway.base.shapes import (
    Id,
    Page,
    Paging,
    RawObject,
    Request,
    matching,
    time_or_null,
)
from parlour_gateway.core.reader import MatchReader
from parlour_gateway.features.moderation.filing import OPEN, file, open_as
from parlour_gateway.features.moderation.tables import reports

Status = Literal["open", "resolved", "dismissed"]
Text = Annotated[
    str, matching(r"[^\x00-\x08\x0b\x0c\x0e-\x1f\x7f]*", min_length=1, max_length=1000)
]

_MOST_A_DAY = 20

_r = reports.c
_this = (_r.app_id == param("app"), _r.id == param("report"))
_LOCK = select(reports).where(*_this).with_for_update()
_GET = select(reports).where(*_this)
_DECIDE = (
    update(reports)
    .where(*_this)
    .values(status=param("to"), note=param("why"), closed_at=param("at"), open_as=param("key"))
    .returning(reports)
)
_TODAYS = select(func.count().label("total")).where(
    _r.reporter_id == param("player"), _r.id > param("since")
)
_COLUMNS = {
    "status": _r.status,
    "player": _r.player_id,
    "source": _r.source,
    "reporter": _r.reporter_id,
}


class NewReport(Request):
    player: Id
    reason: Text
    match: Id | None = None


class ReportChange(Request):
    status: Status
    note: Text | None = None


class ReportFilter(Paging):
    status: Status | None = None
    player: Id | None = None
    source: Literal["player", "app", "automatic"] | None = None
    reporter: Id | None = None


class Report(Struct):
    """`status` is `open`, `resolved` or `dismissed`. `source` is `player`, `app` or `automatic`.

    `kind` is `complaint`, or for Parlour's own `short_losses`, `fed_wins` or `too_fast`. `evidence`
    always has `match_ids`. A player is never shown the `note`.
    """

    id: str
    player: Person
    reporter: Person | None
    match: str | None
    source: str
    kind: str
    reason: str
    evidence: RawObject
    status: str
    note: str | None
    created_at: datetime
    closed_at: datetime | None


@cache
def _query(filters: tuple[str, ...]) -> Select[Any]:
    wanted = (_COLUMNS[name] == param(name) for name in filters)
    query = select(reports).where(_r.app_id == param("app"), _r.id < param("before"), *wanted)
    return query.order_by(_r.id.desc()).limit(param("limit"))


class Reports:
    def __init__(self, database: Database, players: Players, reader: MatchReader) -> None:
        self._database = database
        self._players = players
        self._reader = reader

    async def create(self, caller: Caller, new: NewReport) -> Report | Found:
        about, reporter = await self._players.get(caller.app.id, new.player), caller.player
        check_not_self(caller.player_id, about.id)
        if new.match and about.id not in (await self._reader.visible(caller, new.match)).players:
            raise invalid("match", "This player has no seat in it.")
        people = {one.id: one for one in (about, reporter) if one}
        evidence = {"match_ids": [new.match] if new.match else []}
        caller.answer_is_about(reporter.id if reporter else about.id)

        def create(tx: Tx) -> Report | Found:
            hold(tx, list(people))
            since = first_id_at("report", now_ms() - DAY_MS)
            if reporter and tx.one(_TODAYS, player=reporter.id, since=since).total >= _MOST_A_DAY:
                raise rate_limited("reports", f"A player can file {_MOST_A_DAY} a day.", 3600)
            source, by = ("player", reporter.id) if reporter else ("app", None)
            row, is_new = file(
                tx, caller.app.id, about.id, source, "complaint", new.reason, evidence, by
            )
            if is_new:
                caller.author.because(new.reason).record(
                    tx, "report.create", row.id, player=about.id
                )
            report = _shown(caller, people, row)
            caller.keep(tx, answer := report if is_new else Found(report))
            return answer

        return await self._database.write(create)

    async def page(self, caller: Caller, asked: ReportFilter) -> Page[Report]:
        given = {name: value for name in _COLUMNS if (value := getattr(asked, name))}
        query = _query(tuple(given))
        rows = await self._database.all(query, app=caller.app.id, **given, **asked.newest_first())
        return asked.page(rows, partial(_shown, caller, await self._named_in(rows)))

    async def decide(self, caller: Caller, report_id: str, asked: ReportChange) -> Report:
        which = {"app": caller.app.id, "report": report_id}

        def decide(tx: Tx) -> Row:
            # Players are locked before their rows, as an erasure does. It also holds off a filing.
            seen = tx.one(_GET, **which)
            was = tx.one(_LOCK, **which) if seen and lock(tx, [seen.player_id]) else None
            if was is None:
                raise not_found("report")
            note = asked.note or was.note
            if (was.status, was.note) == (asked.status, note):
                return was
            key = None
            if asked.status == "open":
                key = open_as(was.player_id, was.source, was.kind, was.reporter_id)
                if (other := tx.one(OPEN, key=key)) and other.id != report_id:
                    detail = "Another report like this one is open. Close that first."
                    raise conflict("already_exists", detail, report_id=other.id)
            caller.author.because(asked.note).record(
                tx,
                "report.update",
                report_id,
                player=was.player_id,
                before={"status": was.status},
                after={"status": asked.status},
            )
            closed_at = None if key else was.closed_at or now_ms()
            return tx.one(_DECIDE, **which, to=asked.status, why=note, at=closed_at, key=key)

        row = await self._database.write(decide)
        return _shown(caller, await self._named_in([row]), row)

    async def _named_in(self, rows: list[Row]) -> Mapping[str, Player]:
        ids = [id for row in rows for id in (row.player_id, row.reporter_id) if id]
        return await self._players.many(ids)


def _shown(caller: Caller, people: Mapping[str, Player], row: Row) -> Report:
    return Report(
        id=row.id,
        player=person(people[row.player_id], caller.is_app),
        reporter=person(people[row.reporter_id], caller.is_app) if row.reporter_id else None,
        match=row.match_id,
        source=row.source,
        kind=row.kind,
        reason=row.reason,
        evidence=Raw(row.evidence),
        status=row.status,
        note=row.note if caller.is_app else None,
        created_at=to_datetime(row.created_at),
        closed_at=time_or_null(row.closed_at),
    )
