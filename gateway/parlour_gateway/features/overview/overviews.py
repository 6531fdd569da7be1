"""An app's last 30 days."""

from collections import Counter, defaultdict
from datetime import date
from typing import Annotated, get_args

from msgspec import Meta, Struct
from sqlalchemy import func, select

from parlour_common.database import Database, Tx, among, param
from parlour_common.times import DAY_MS, now_ms, to_datetime
from parlour_gateway.features.overview.counts import MOST_UNCOUNTED, Count, Kind, uncounted
from parlour_gateway.features.overview.tables import daily_counts

_DAYS = 30

_c = daily_counts.c
_ours = _c.app_id == param("app")
_RECENT = select(*(_c[name] for name in Count._fields)).where(
    _ours, among(_c.kind, "kinds"), _c.day >= param("first")
)
_EARLIER_PLAYERS = select(func.sum(_c.times).label("total")).where(
    _ours, _c.kind == "player", _c.day < param("first")
)


class Day(Struct):
    """`matches` are those created, by game. `webhook_failures` are attempts, by webhook."""

    day: Annotated[date, Meta(description="In UTC.")]
    new_players: int
    matches: dict[str, int]
    tickets_matched: int
    mean_wait_s: float | None
    webhook_deliveries: int
    webhook_failures: dict[str, int]


class Overview(Struct):
    """`players` is all who ever signed up. `catching_up` is true while history is being counted."""

    players: int
    days: list[Day]
    catching_up: bool


class Overviews:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, app_id: str) -> Overview:
        return await self._database.read(lambda tx: _overview(tx, app_id))


def _overview(tx: Tx, app_id: str) -> Overview:
    first = now_ms() // DAY_MS - _DAYS + 1
    fresh = uncounted(tx, app_id)
    stored = tx.all(_RECENT, app=app_id, kinds=list(get_args(Kind)), first=first)
    counts = [*fresh, *(Count(*row) for row in stored)]
    by_day: dict[int, list[Count]] = defaultdict(list)
    for one in counts:
        by_day[one.day].append(one)
    earlier = int(tx.one(_EARLIER_PLAYERS, app=app_id, first=first).total or 0)
    return Overview(
        players=earlier + _of("player", counts).total(),
        days=[_day(day, by_day[day]) for day in range(first, first + _DAYS)],
        catching_up=any(_of(kind, fresh).total() >= MOST_UNCOUNTED for kind in get_args(Kind)),
    )


def _of(kind: Kind, counts: list[Count]) -> Counter[str]:
    by_name: Counter[str] = Counter()
    for one in counts:
        if one.kind == kind:
            by_name[one.name] += one.times
    return by_name


def _day(day: int, counts: list[Count]) -> Day:
    tickets, waited_ms = _of("waits", counts).total(), sum(one.total for one in counts)
    return Day(
        day=to_datetime(day * DAY_MS).date(),
        new_players=_of("player", counts).total(),
        matches=dict(_of("match", counts).most_common()),
        tickets_matched=tickets,
        mean_wait_s=round(waited_ms / tickets / 1000, 2) if tickets else None,
        webhook_deliveries=_of("webhook_deliveries", counts).total(),
        webhook_failures=dict(_of("webhook_failures", counts)),
    )
