"""Tells players' streams that their tickets or their news have changed."""

from functools import partial

from sqlalchemy import update

from parlour_common.database import Tx, among
from parlour_common.wakeups import Wakeups
from parlour_gateway.access.players import lock
from parlour_gateway.access.tables import players
from parlour_gateway.features.listening.listeners import TICKETS

_TOUCH = (
    update(players)
    .where(among(players.c.id, "ids"))
    .values(tickets_version=players.c.tickets_version + 1)
)


def nudge(tx: Tx, wakeups: Wakeups, player_ids: list[str]) -> set[str]:
    """Gives those who are not erased, and has locked them."""
    present = lock(tx, player_ids)
    tx.run(_TOUCH, ids=sorted(present))
    for player in sorted(present):
        tx.after_commit.append(partial(wakeups.send, TICKETS, player, [player]))
    return present
