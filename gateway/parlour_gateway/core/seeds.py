"""Seeds that many runs share. Each is withheld until no run of it can begin, and all have ended."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import NamedTuple

from sqlalchemy import delete, func, select, update

from parlour.rules.v1 import rules_pb2 as pb
from parlour_common.database import Database, Tx, among, insert, insert_given, param
from parlour_common.database.pruning import Pruner
from parlour_common.times import DAY_MS, NEVER, now_ms
from parlour_common.wakeups import Wakeups
from parlour_gateway.base.problems import Problem, conflict
from parlour_gateway.base.row_cache import RowCache
from parlour_gateway.core.match import Proposal, Snapshot
from parlour_gateway.core.tables import matches, runs, shared_seeds

_s, _r = shared_seeds.c, runs.c
PRUNER = Pruner(runs, _r.created_at, 400 * DAY_MS)
_this = _s.id == param("seed")
_ADD = insert(shared_seeds).on_conflict_do_nothing()
_DEAL = select(_s.deal).where(_this)
_RELEASED = select(_s.id).where(among(_s.id, "ids"), _s.released_at.is_not(None))
_STILL_OPEN = (
    select(_s.id).where(among(_s.id, "ids"), _s.released_at.is_(None)).with_for_update(read=True)
)
_CLOSED = select(_s.id).where(_s.released_at.is_(None), _s.closes_at <= param("now"))
_owned = _s.owner == param("whose")
_CLOSE = update(shared_seeds).where(_owned, _s.closes_at == NEVER).values(closes_at=param("now"))
_SETTLED = select(func.max(func.coalesce(_s.released_at, NEVER)).label("at")).where(
    _owned, _s.closes_at > param("since"), _s.closes_at <= param("until")
)
_LOCK = select(_s.id).where(_this).with_for_update()
_RELEASE = update(shared_seeds).where(_this).values(released_at=param("now"))
_ANY_LIVE = (
    select(_r.match_id)
    .join_from(runs, matches, matches.c.id == _r.match_id)
    .where(_r.seed_id == param("seed"), matches.c.status == "active")
    .order_by(_r.match_id.desc())
    .limit(1)
)
_ENROL = insert_given(runs).on_conflict_do_nothing().returning(_r.match_id)
_THEIRS = select(_r.seed_id, _r.match_id).where(
    _r.player_id == param("player"), among(_r.seed_id, "ids")
)
_ERASE = delete(runs).where(_r.player_id == param("player"))


class SeedName(NamedTuple):
    owner: str
    # The day, or the round.
    part: str
    closes_at: int = NEVER

    @property
    def id(self) -> str:
        return f"{self.owner}/{self.part}"


class Seeds:
    def __init__(self, database: Database, wakeups: Wakeups) -> None:
        self._database = database
        self._released = RowCache(wakeups, self._load)

    async def deal(self, name: SeedName, fresh: Callable[[], Awaitable[pb.Terms]]) -> pb.Terms:
        """The terms of its first run, which `fresh` deals."""
        row = await self._database.one(_DEAL, seed=name.id)
        if row is None:
            new = {"id": name.id, "owner": name.owner, "closes_at": name.closes_at}
            deal = (await fresh()).SerializeToString()
            await self._database.run(_ADD, **new, deal=deal, released_at=None)
            row = await self._database.one(_DEAL, seed=name.id)
        return pb.Terms.FromString(row.deal)

    async def withholds(self, match: Snapshot) -> bool:
        shared = match.terms.shared
        return shared is not None and not (match.over and await self._released.one(shared.id))

    async def runs_of(self, player_id: str, ids: list[str]) -> dict[str, str]:
        """By seed, the id of the player's run."""
        return dict(await self._database.all(_THEIRS, player=player_id, ids=ids))

    async def settled_at(self, owner: str, since: int, until: int) -> int:
        """When the last of the seeds that closed in this time was released, or `NEVER`."""
        return (await self._database.one(_SETTLED, whose=owner, since=since, until=until)).at or 0

    async def release(self) -> None:
        def release(seed_id: str, tx: Tx) -> None:
            # The lock waits for a run that is just beginning.
            tx.one(_LOCK, seed=seed_id)
            if not tx.one(_ANY_LIVE, seed=seed_id):
                tx.run(_RELEASE, seed=seed_id, now=now_ms())

        for (seed_id,) in await self._database.all(_CLOSED, now=now_ms()):
            if not await self._database.one(_ANY_LIVE, seed=seed_id):
                await self._database.write(partial(release, seed_id))

    async def _load(self, ids: list[str]) -> dict[str, bool]:
        released = {row.id for row in await self._database.all(_RELEASED, ids=ids)}
        return {id: id in released for id in ids}


def close(tx: Tx, owner: str) -> None:
    tx.run(_CLOSE, whose=owner, now=now_ms())


def enrol(tx: Tx, proposals: Sequence[Proposal]) -> None:
    """Gives each player one run of a seed, and none once it is released."""
    rows = [
        {
            "player_id": one.players[0],
            "seed_id": shared.id,
            "match_id": one.id,
            "created_at": one.at,
        }
        for one in proposals
        if one.before is None and (shared := one.terms.shared)
    ]
    if not rows:
        return
    ids = list({row["seed_id"] for row in rows})
    if len(tx.all(_STILL_OPEN, ids=ids)) < len(ids):
        raise Problem(503, "unavailable", "The day has just changed. Try again.", retry_s=1)
    enrolled = {row.match_id for row in tx.each(_ENROL, rows)}
    for row in rows:
        if row["match_id"] not in enrolled:
            first = tx.one(_THEIRS, player=row["player_id"], ids=[row["seed_id"]])
            detail = "This player has had today's run. The next is tomorrow's."
            raise conflict("already_played", detail, match_id=first and first.match_id)


def erase(tx: Tx, player_id: str) -> None:
    tx.run(_ERASE, player=player_id)
