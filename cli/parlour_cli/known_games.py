"""Whether an operator has named a real game. A studio's need not be installed where they are."""

from sqlalchemy import select

from parlour_cli import databases
from parlour_common.database import param
from parlour_common.errors import StartupError
from parlour_common.settings import Settings
from parlour_gateway.core.clocks.outages import Outages
from parlour_gateway.core.tables import matches
from parlour_rules.catalogue import referee

_m = matches.c
_LIVE = select(_m.id).where(_m.due_at.is_not(None), _m.game == param("wanted")).limit(1)


async def check_known(settings: Settings, game: str) -> None:
    try:
        known = game in referee.games or await _is_live_or_paused(settings, game)
    except StartupError as error:
        raise StartupError(f"There is no game called {game!r} installed here. {error}") from None
    if not known:
        raise StartupError(f"There is no game called {game!r}.")


async def _is_live_or_paused(settings: Settings, game: str) -> bool:
    async with databases.opened(settings, "gateway") as database:
        outages = Outages(database)
        await outages.refresh()
        paused = any(pause.game == game for pause in outages.pauses)
        return paused or await database.one(_LIVE, wanted=game) is not None
