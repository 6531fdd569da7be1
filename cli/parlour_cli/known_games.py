"""Whether an operator has named a real game. A studio's need not be installed where they are."""

from sqlalchemy import select

from parlour_common.database import Database, param
from parlour_common.errors import StartupError
from parlour_gateway.core.clocks.outages import Outages
from parlour_gateway.core.tables import matches
from parlour_rules.catalogue import referee

_m = matches.c
_LIVE = select(_m.id).where(_m.due_at.is_not(None), _m.game == param("wanted")).limit(1)


async def check_known(database: Database, outages: Outages, game: str) -> None:
    await outages.refresh()
    paused = any(pause.game == game for pause in outages.pauses)
    if not (game in referee.games or paused or await database.one(_LIVE, wanted=game)):
        raise StartupError(f"There is no game called {game!r}.")
