"""A player's friends, and their requests."""

from datetime import datetime
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct
from prometheus_client import Counter
from sqlalchemy import func, select

from parlour_common.database import Database, Row, Tx, joined, param
from parlour_common.metrics import from_zero
from parlour_common.times import now_ms, to_datetime
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import Person, Players
from parlour_gateway.access.tables import players
from parlour_gateway.base.problems import conflict, not_found
from parlour_gateway.base.shapes import Page, Paging
from parlour_gateway.features.friends import pairs
from parlour_gateway.features.friends.pairs import Status
from parlour_gateway.features.friends.tables import friendships
from parlour_gateway.features.listening.presence import is_online

CHANGES = Counter("parlour_friend_changes", "Changes to friends and blocks", ["action"])
from_zero(CHANGES, ["requested", "accepted", "pushed", "removed", "blocked", "unblocked"])

MOST_FRIENDS = 10_000
_MOST_SENT = 200

_f = friendships.c
_theirs = _f.player_id == param("player")
# Only friends are told who is online.
_online = (_f.status == "friend") & is_online(_f.other_id)
# Not a join, which PostgreSQL makes for every friend before it looks at who is online.
_name = select(players.c.name).where(players.c.id == _f.other_id).scalar_subquery().label("name")
_ROWS = select(_f.other_id, _f.status, _f.since, _online.label("online"), _name).where(_theirs)
_ONE = _ROWS.where(_f.other_id == param("other"))
_PAGE = _ROWS.where(_f.other_id > param("after")).order_by(_f.other_id).limit(param("limit"))
_BY_PRESENCE = {None: _PAGE, True: _PAGE.where(_online), False: _PAGE.where(~_online)}
_BY_STATUS = {key: page.where(_f.status == param("status")) for key, page in _BY_PRESENCE.items()}
_of_status = (_theirs, _f.status == param("status"))
_COUNT = select(func.count().label("total")).where(*_of_status)
_IDS = select(joined(_f.other_id).label("ids")).where(*_of_status)


class Friend(Struct):
    """`status` is `friend`, `sent` or `received`. Only a friend is ever shown as `online`."""

    player: Person
    status: str
    online: bool
    since: datetime


class FriendFilter(Paging):
    status: Status | None = None
    online: Annotated[bool | None, Meta(description="They have a stream or socket open.")] = None


def ids_of(tx: Tx, player_id: str) -> list[str]:
    return str(tx.one(_IDS, player=player_id, status="friend").ids or "").split()


def _shown(row: Row) -> Friend:
    return Friend(
        Person(row.other_id, row.name), row.status, bool(row.online), to_datetime(row.since)
    )


class Friends:
    def __init__(self, database: Database, players: Players) -> None:
        self._database = database
        self._players = players

    async def page(self, player_id: str, asked: FriendFilter) -> Page[Friend]:
        query = (_BY_STATUS if asked.status else _BY_PRESENCE)[asked.online]
        values = {"player": player_id, "status": asked.status, "now": now_ms()}
        rows = await self._database.all(query, **values, **asked.oldest_first())
        return asked.page(rows, _shown, "other_id")

    async def ids(self, player_id: str) -> list[str]:
        return await self._database.read(partial(ids_of, player_id=player_id))

    async def are(self, player_id: str, other_id: str) -> bool:
        row = await self._database.one(_ONE, player=player_id, other=other_id, now=0)
        return row is not None and row.status == "friend"

    async def add(self, caller: Caller, other_id: str) -> Friend:
        """Asks, or accepts."""
        me, other = caller.me.id, await self._players.get(caller.app.id, other_id)
        if other.banned:
            raise not_found("player")

        def add(tx: Tx) -> Friend:
            pairs.lock_pair(tx, me, other_id)
            if pairs.blocked_by(tx, me, [other_id]):
                raise pairs.you_blocked()
            was = tx.one(_ONE, player=me, other=other_id, now=0)
            if was is None:
                _ask(tx, me, other_id)
            elif was.status == "received":
                for one in (me, other_id):
                    _check_room(tx, one, "friend", MOST_FRIENDS)
                pairs.befriend(tx, me, [other_id])
                tx.after_commit.append(CHANGES.labels("accepted").inc)
            return _shown(tx.one(_ONE, player=me, other=other_id, now=now_ms()))

        return await self._database.write(add)

    async def remove(self, caller: Caller, other_id: str) -> None:
        """Unfriends, declines or withdraws."""
        await self._players.get(caller.app.id, other_id)

        def remove(tx: Tx) -> None:
            pairs.lock_pair(tx, caller.me.id, other_id)
            # Without a row of one's own, theirs is a request that a block has hidden.
            if tx.one(_ONE, player=caller.me.id, other=other_id, now=0):
                pairs.part(tx, caller.me.id, [other_id])
                tx.after_commit.append(CHANGES.labels("removed").inc)

        await self._database.write(remove)


def _ask(tx: Tx, player_id: str, other_id: str) -> None:
    _check_room(tx, player_id, "sent", _MOST_SENT)
    pairs.put(tx, [(player_id, other_id, "sent")])
    if not pairs.blockers_of(tx, player_id, [other_id]):
        pairs.put(tx, [(other_id, player_id, "received")])
    tx.after_commit.append(CHANGES.labels("requested").inc)


def _check_room(tx: Tx, player_id: str, status: Status, most: int) -> None:
    if tx.one(_COUNT, player=player_id, status=status).total >= most:
        what = "friends" if status == "friend" else "unanswered requests"
        raise conflict("too_many_friends", f"A player can have {most} {what}. Remove one first.")
