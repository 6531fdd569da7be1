"""Tells players' streams that their tickets or their news have changed."""

from collections.abc import Collection
from functools import partial

from sqlalchemy import update

from parlour_common.database import Tx, among
from parlour_common.wakeups import Wakeups
from parlour_gateway.access.tables import players
from parlour_gateway.features.listening.listeners import TICKETS

_TOUCH = (
    update(players)
    .where(among(players.c.id, "ids"))
    .values(tickets_version=players.c.tickets_version + 1)
)


def nudge(tx: Tx, wakeups: Wakeups, player_ids: Collection[str]) -> None:
    """The caller has locked these players, and none is erased."""
    tx.run(_TOUCH, ids=(ids := sorted(set(player_ids))))
    for player in ids:
        tx.after_commit.append(partial(wakeups.send, TICKETS, player, [player]))
