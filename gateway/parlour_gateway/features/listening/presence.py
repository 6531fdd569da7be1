"""Who is online: who has a stream or a socket open, on any gateway.

Only comings and goings are written, so an idle stream costs nothing.
"""

import asyncio
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import Any

from sqlalchemy import ColumnElement, delete, exists, select, update

from parlour_common.background import Routine
from parlour_common.database import Database, Tx, among, insert, insert_given, param
from parlour_common.ids import new_id
from parlour_common.times import now_ms
from parlour_gateway.access.players import hold_any
from parlour_gateway.features.listening.tables import gateways, presence

_BEAT_S = 3
_SILENT_MS = 10_000
_GATHER_S = 0.05
_AT_ONCE = 500

_g, _p = gateways.c, presence.c
_BEGIN = insert(gateways)
_BEAT = (
    update(gateways)
    .where(_g.id == param("gateway"), _g.writes == param("done"))
    .values(alive_at=param("now"), writes=_g.writes + 1)
)
_COME = insert_given(presence).on_conflict_do_nothing()
_GO = delete(presence).where(_p.gateway_id == param("gateway"), among(_p.player_id, "ids"))
_DEAD = select(_g.id).where(_g.alive_at < param("before"))
_THEIRS = delete(presence).where(_p.gateway_id == param("gateway"))
_BURY = delete(gateways).where(_g.id == param("gateway"))
_ERASE = delete(presence).where(_p.player_id == param("player"))


def is_online(player_id: ColumnElement[Any]) -> ColumnElement[bool]:
    """A statement that has this takes the parameter `now`."""
    alive = _g.alive_at > param("now", type_=_g.alive_at.type) - _SILENT_MS
    return exists().where(_p.player_id == player_id, _g.id == _p.gateway_id, alive)


class Presence:
    def __init__(self, database: Database, returned: Callable[[Tx, list[str]], None]) -> None:
        """`returned` is given those who have come, in the transaction that says so."""
        self._database = database
        self._returned = returned
        self._open: Counter[str] = Counter()
        self._changed: dict[str, None] = {}
        self._id, self._writes = new_id("gateway"), 0
        self._writing = Routine("presence", self._write, _BEAT_S)
        self.start = self._writing.start

    def count(self, player_id: str, change: int) -> None:
        was = self._open[player_id]
        self._open[player_id] += change
        if not self._open[player_id]:
            del self._open[player_id]
        if not was or player_id not in self._open:
            self._changed[player_id] = None
            self._writing.wake()

    async def _write(self) -> None:
        if not (self._open or self._changed):
            return
        some = list(islice(self._changed, _AT_ONCE))
        for player_id in some:
            del self._changed[player_id]
        come = [one for one in some if one in self._open]
        gone = [one for one in some if one not in self._open]

        def write(tx: Tx) -> bool:
            if not self._writes:
                tx.run(_BEGIN, id=self._id, alive_at=0, writes=0)
            if not tx.run(_BEAT, gateway=self._id, done=self._writes, now=now_ms()):
                return False
            if come:
                held = hold_any(tx, come)
                tx.each(_COME, [{"player_id": one, "gateway_id": self._id} for one in held])
                self._returned(tx, held)
            if gone:
                tx.run(_GO, gateway=self._id, ids=gone)
            return True

        written = False
        try:
            written = await self._database.write(write)
        finally:
            self._writes += 1
            if not written:
                # What is stored is in doubt, so it is left to lapse and all is written afresh.
                self._id, self._writes = new_id("gateway"), 0
                self._changed = dict.fromkeys(self._open)
        await asyncio.sleep(_GATHER_S)
        if self._changed:
            self._writing.wake()


async def clear_dead_gateways(database: Database) -> None:
    def clear(gateway_id: str, tx: Tx) -> None:
        tx.run(_BURY, gateway=gateway_id)
        tx.run(_THEIRS, gateway=gateway_id)

    for row in await database.all(_DEAD, before=now_ms() - 6 * _SILENT_MS):
        await database.write(partial(clear, row.id))


def erase(tx: Tx, player_id: str) -> None:
    tx.run(_ERASE, player=player_id)
