"""Whom a player has blocked. The blocked player is never told."""

from datetime import datetime

from msgspec import Struct
from sqlalchemy import delete, func, select

from parlour_common.database import Database, Row, Tx, insert, param
from parlour_common.times import now_ms, to_datetime
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import Person, Players
from parlour_gateway.access.tables import players
from parlour_gateway.base.problems import conflict
from parlour_gateway.base.shapes import Page, Paging
from parlour_gateway.features.friends import pairs
from parlour_gateway.features.friends.friends import CHANGES
from parlour_gateway.features.friends.tables import blocks

_MOST_BLOCKS = 1_000

_b = blocks.c
_theirs = _b.player_id == param("player")
_ROWS = (
    select(_b.other_id, _b.since, players.c.name)
    .join_from(blocks, players, players.c.id == _b.other_id)
    .where(_theirs)
)
_ONE = _ROWS.where(_b.other_id == param("other"))
_PAGE = _ROWS.where(_b.other_id > param("after")).order_by(_b.other_id).limit(param("limit"))
_COUNT = select(func.count().label("total")).where(_theirs)
_ADD = insert(blocks)
_LIFT = delete(blocks).where(_theirs, _b.other_id == param("other"))
_EITHER_WAY = (
    select(_b.other_id).where(_theirs),
    select(_b.player_id)
    .where(_b.other_id == param("player"))
    .order_by(_b.since.desc())
    .limit(_MOST_BLOCKS),
)


class Block(Struct):
    player: Person
    since: datetime


def _shown(row: Row) -> Block:
    return Block(Person(row.other_id, row.name), to_datetime(row.since))


class Blocks:
    def __init__(self, database: Database, players: Players) -> None:
        self._database = database
        self._players = players

    async def page(self, player_id: str, paging: Paging) -> Page[Block]:
        rows = await self._database.all(_PAGE, player=player_id, **paging.oldest_first())
        return paging.page(rows, _shown, "other_id")

    async def either_way(self, player_id: str) -> list[str]:
        """Those whom the player has blocked, and the latest who have blocked them."""
        return await self._database.read(
            lambda tx: [id for query in _EITHER_WAY for (id,) in tx.all(query, player=player_id)]
        )

    async def add(self, caller: Caller, other_id: str) -> Block:
        me = caller.me.id
        await self._players.get(caller.app.id, other_id)

        def add(tx: Tx) -> Block:
            pairs.lock_pair(tx, me, other_id)
            if not tx.one(_ONE, player=me, other=other_id):
                if tx.one(_COUNT, player=me).total >= _MOST_BLOCKS:
                    detail = f"A player can block {_MOST_BLOCKS} others. Unblock one first."
                    raise conflict("too_many_blocks", detail)
                tx.run(_ADD, player_id=me, other_id=other_id, since=now_ms())
                pairs.part(tx, me, [other_id])
                tx.after_commit.append(CHANGES.labels("blocked").inc)
            return _shown(tx.one(_ONE, player=me, other=other_id))

        return await self._database.write(add)

    async def remove(self, caller: Caller, other_id: str) -> None:
        await self._players.get(caller.app.id, other_id)

        def remove(tx: Tx) -> None:
            pairs.lock_pair(tx, caller.me.id, other_id)
            if tx.run(_LIFT, player=caller.me.id, other=other_id):
                # With any request that the block was hiding.
                pairs.part(tx, caller.me.id, [other_id])
                tx.after_commit.append(CHANGES.labels("unblocked").inc)

        await self._database.write(remove)
