"""Takes a player's friends from an app that has its own graph."""

from functools import partial
from typing import Annotated

from msgspec import Meta, Struct
from sqlalchemy import exists, select

from parlour_common.database import Database, Tx, among, param
from parlour_common.slicing import slices
from parlour_gateway.access.audit import Author
from parlour_gateway.access.players import EXTERNAL, lock
from parlour_gateway.access.tables import players
from parlour_gateway.base.problems import not_found
from parlour_gateway.base.shapes import Request
from parlour_gateway.features.accounts.shapes import ExternalId
from parlour_gateway.features.friends import pairs
from parlour_gateway.features.friends.friends import CHANGES, MOST_FRIENDS, ids_of
from parlour_gateway.features.friends.tables import friendships

# Under `serve` a transaction holds up moves, so a long list is changed this many at a time.
_AT_ONCE = 250

_p, _f = players.c, friendships.c
_KNOWN = select(_p.identity, _p.id).where(_p.app_id == param("app"), among(_p.identity, "names"))
_their_last = (
    select(_f.other_id).where(_f.player_id == _p.id, _f.status == "friend").offset(MOST_FRIENDS - 1)
)
_FULL = select(_p.id).where(among(_p.id, "ids"), exists(_their_last.limit(1)))


class FriendList(Request):
    external_ids: Annotated[list[ExternalId], Meta(max_length=MOST_FRIENDS)]


class FriendsReplaced(Struct):
    """`unknown` ids are no player's. Those `skipped` are blocked either way, or have no room."""

    count: int
    unknown: list[str]
    skipped: list[str]


class Graphs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def replace(self, author: Author, player_id: str, asked: FriendList) -> FriendsReplaced:
        """Each friendship is made or ended whole. If it is cut short, a repeat does the rest."""
        external_ids = list(dict.fromkeys(asked.external_ids))
        found: dict[str, str] = {}
        for some in slices([EXTERNAL + one for one in external_ids], _AT_ONCE):
            found.update(await self._database.all(_KNOWN, app=author.app_id, names=some))
        wanted = {id: name.removeprefix(EXTERNAL) for name, id in found.items() if id != player_id}
        had = set(await self._database.read(lambda tx: ids_of(tx, player_id)))
        for some in slices(sorted(had - wanted.keys()), _AT_ONCE):
            await self._database.write(partial(_end, author, player_id, some))
        skipped: list[str] = []
        for some in slices(sorted(wanted.keys() - had), _AT_ONCE):
            skipped += await self._database.write(partial(_make, author, player_id, some))
        unknown = [one for one in external_ids if EXTERNAL + one not in found]
        return FriendsReplaced(len(wanted) - len(skipped), unknown, [wanted[id] for id in skipped])


def _lock(tx: Tx, player_id: str, others: list[str]) -> set[str]:
    present = lock(tx, [player_id, *others])
    if player_id not in present:
        raise not_found("player")
    return present - {player_id}


def _end(author: Author, player_id: str, others: list[str], tx: Tx) -> None:
    _lock(tx, player_id, others)
    pairs.part(tx, player_id, others)
    author.record(tx, "friends.put", player_id, player=player_id, after={"removed": len(others)})
    tx.after_commit.append(partial(CHANGES.labels("removed").inc, len(others)))


def _make(author: Author, player_id: str, others: list[str], tx: Tx) -> list[str]:
    """Gives those who could not be made friends."""
    able = _lock(tx, player_id, others)
    able -= pairs.blocked_by(tx, player_id, others) | pairs.blockers_of(tx, player_id, others)
    able -= {row.id for row in tx.all(_FULL, ids=others)}
    pairs.befriend(tx, player_id, sorted(able))
    if able:
        author.record(tx, "friends.put", player_id, player=player_id, after={"added": len(able)})
    tx.after_commit.append(partial(CHANGES.labels("pushed").inc, len(able)))
    return [one for one in others if one not in able]
