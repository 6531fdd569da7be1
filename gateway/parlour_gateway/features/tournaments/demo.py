"""The demo app has nobody to organise anything, so it comes with something always on."""

from datetime import datetime, timedelta

from parlour_common import tracing
from parlour_common.times import now_ms, to_datetime
from parlour_gateway.access.apps import App
from parlour_gateway.access.audit import PLATFORM
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.scopes import EVERY_SCOPE
from parlour_gateway.features.leagues.leagues import Leagues
from parlour_gateway.features.store.inventories import COINS
from parlour_gateway.features.tournaments.shapes import NewTournament, Prize, TournamentFilter
from parlour_gateway.features.tournaments.tournaments import Tournaments

_PRIZES = [Prize(1, COINS, 100), Prize(2, COINS, 50), Prize(3, COINS, 25)]
_SATURDAY = 5


async def put_something_on(app: App, leagues: Leagues, tournaments: Tournaments) -> None:
    await leagues.offer_dailies(app.id)
    caller = Caller(app=app, internal=True, actor=PLATFORM, scopes=EVERY_SCOPE)
    coming = await tournaments.page(caller, "", TournamentFilter(limit=200, status="scheduled"))
    for new in _programme(to_datetime(now_ms() // 1000 * 1000)):
        if new.name not in [one.name for one in coming.data]:
            with tracing.begin("demo tournament"):
                await tournaments.create(caller, new)


def _programme(now: datetime) -> list[NewTournament]:
    saturday = now + timedelta((_SATURDAY - now.weekday() - 1) % 7 + 1)
    return [
        NewTournament(
            name="All-day oware arena",
            format="arena",
            game="oware",
            duration_s=86_400,
            starts_at=now,
            repeat="daily",
            prizes=_PRIZES,
        ),
        NewTournament(
            name="Saturday cup",
            format="knockout",
            game="draughts",
            third_place=True,
            starts_at=saturday.replace(hour=15, minute=0, second=0),
            repeat="weekly",
            prizes=_PRIZES,
        ),
    ]
