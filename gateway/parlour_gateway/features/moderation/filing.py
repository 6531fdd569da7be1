"""Files reports. Until one is closed, the same again finds it."""

from prometheus_client import Counter
from sqlalchemy import delete, func, select

from parlour_common.database import Row, Tx, insert, param
from parlour_common.ids import new_id
from parlour_common.metrics import from_zero
from parlour_common.times import now_ms
from parlour_gateway.base.shapes import (
    Object,
    to_json,
)
from parlour_gateway.features.moderation.tables import reports

FILED = Counter("parlour_reports", "Reports filed", ["source", "kind"])
from_zero(FILED, ["player", "app"], ["complaint"])

_r = reports.c
_ADD = insert(reports).on_conflict_do_nothing().returning(reports)
OPEN = select(reports).where(_r.open_as == param("key"))
LAST_OF_KIND = select(func.max(func.coalesce(_r.closed_at, _r.created_at)).label("at")).where(
    _r.player_id == param("player"), _r.kind == param("which")
)
_ERASE = [delete(reports).where(one == param("player")) for one in (_r.player_id, _r.reporter_id)]


def open_as(player_id: str, source: str, kind: str, reporter_id: str | None) -> str:
    return f"{player_id} {source} {kind} {reporter_id}"


def file(
    tx: Tx,
    app_id: str,
    player_id: str,
    source: str,
    kind: str,
    reason: str,
    evidence: Object,
    reporter_id: str | None = None,
) -> tuple[Row, bool]:
    """The open report, and whether it is new. The caller holds the players."""
    key = open_as(player_id, source, kind, reporter_id)
    row = tx.one(
        _ADD,
        id=new_id("report"),
        app_id=app_id,
        player_id=player_id,
        reporter_id=reporter_id,
        match_id=next(iter(evidence["match_ids"]), None),
        source=source,
        kind=kind,
        reason=reason,
        evidence=to_json(evidence),
        status="open",
        note=None,
        open_as=key,
        created_at=now_ms(),
        closed_at=None,
    )
    if row:
        tx.after_commit.append(FILED.labels(source, kind).inc)
        return row, True
    first = tx.one(OPEN, key=key)
    # It may have been closed in the meantime.
    return (
        (first, False)
        if first
        else file(tx, app_id, player_id, source, kind, reason, evidence, reporter_id)
    )


def erase(tx: Tx, player_id: str) -> None:
    for statement in _ERASE:
        tx.run(statement, player=player_id)
