"""A note can be lost, and so can a commit in a failover, so the database has the last word.

Listeners are checked at a bounded rate, so that idle ones cost no more for being many. When there
is cause for doubt, they are all checked at once.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from functools import partial

from sqlalchemy import func, or_, select

from parlour_common.background import Routine
from parlour_common.database import Database, among, param
from parlour_common.settings import Settings
from parlour_common.slicing import slices
from parlour_common.times import now_ms
from parlour_common.wakeups import MISSED, Wakeups
from parlour_gateway.access.grants import Grants
from parlour_gateway.access.tables import players
from parlour_gateway.access.token_keys import TokenKeys
from parlour_gateway.base.problems import token_expired, unauthenticated
from parlour_gateway.core.clocks.outages import Outages
from parlour_gateway.core.match import Mark
from parlour_gateway.core.tables import matches, seats, steps
from parlour_gateway.features.listening.listeners import Listeners

# How long a match that is over stays among a player's recent ones.
RECENT_MS = 30_000
_EVERY_S = 2
_BATCH = 200
_BATCHES_A_SECOND = 5

_m, _p, _s, _v = matches.c, players.c, seats.c, steps.c
_newest = (_v.match_id == _m.id) & (_v.version == _m.version)
_MARKS = (
    select(_m.id, _m.version, _v.at).join_from(matches, steps, _newest).where(among(_m.id, "ids"))
)
_barred = or_(_p.banned, _p.erased)
_BARRED = select(_p.id, _barred.label("barred"), _p.generation).where(
    among(_p.id, "ids"), or_(_barred, _p.generation > 0)
)
# Numbers that change when anything of a player's does.
_DOINGS = (
    select(_p.id, _p.tickets_version, func.sum(_m.version + _v.at))
    .outerjoin_from(players, seats, (_s.player_id == _p.id) & (_s.ended_at >= param("since")))
    .outerjoin(matches, _s.match_id == _m.id)
    .outerjoin(steps, _newest)
    .where(among(_p.id, "ids"))
    .group_by(_p.id)
)


class Rechecks:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        wakeups: Wakeups,
        listeners: Listeners,
        grants: Grants,
        token_keys: TokenKeys,
        outages: Outages,
    ) -> None:
        self._database = database
        self._listeners = listeners
        self._grants = grants
        self._token_keys = token_keys
        self._outages = outages
        # Without Redis, other gateways' notes never come.
        self._always_hurried = bool(settings.database_url and not settings.redis_url)
        self._hurried_rounds = 0
        self._revision = outages.revision
        self._doubted: dict[str, None] = {}
        self._soon = Routine("recheck new streams", self._check_doubted, 60)
        wakeups.listen(MISSED, self._doubt)

    def start(self) -> None:
        self._soon.start()
        Routine("recheck streams", self._check_all, 0).start()
        Routine("recheck keys", self._check_keys, 1).start()
        Routine("recheck token keys", self._check_token_keys, 1).start()

    def _doubt(self, subject: str) -> None:
        if subject:
            self._doubted[subject] = None
            self._soon.wake()
        else:
            # The rest of this round, and a whole one more.
            self._hurried_rounds = 2

    async def _check_doubted(self) -> None:
        doubted, self._doubted = self._doubted, {}
        listeners = self._listeners
        for check in (
            *_batches(self._check_matches, [one for one in doubted if one in listeners.of_matches]),
            *_batches(self._check_doings, [one for one in doubted if one in listeners.of_players]),
        ):
            await check()
            await asyncio.sleep(0.01)

    async def _check_all(self) -> None:
        """The batches are spread out, so that moves never queue behind all of them."""
        batches = [
            *_batches(self._check_matches, self._listeners.of_matches),
            *_batches(self._check_barred, self._listeners.held_by),
            *_batches(self._check_doings, self._listeners.of_players),
        ]
        if not batches:
            await asyncio.sleep(_EVERY_S / 2)
        for check in batches:
            await check()
            if self._revision != self._outages.revision:
                self._revision = self._outages.revision
                self._doubt("")
            gap_s = _EVERY_S / len(batches)
            hurried = self._hurried_rounds or self._always_hurried
            await asyncio.sleep(gap_s if hurried else max(gap_s, 1 / _BATCHES_A_SECOND))
        self._hurried_rounds = max(0, self._hurried_rounds - 1)

    async def _check_keys(self) -> None:
        opened_by_key = self._listeners.opened_by_key
        for hash in list(filter(None, opened_by_key)):
            if await self._grants.find(hash) is None:
                for listener in opened_by_key.get(hash, ()):
                    listener.end(unauthenticated)

    async def _check_token_keys(self) -> None:
        opened_by_token = self._listeners.opened_by_token
        for key in list(filter(None, opened_by_token)):
            if await self._token_keys.lapses_at(key) <= now_ms():
                for listener in opened_by_token.get(key, ()):
                    listener.end(token_expired)

    async def _check_matches(self, ids: list[str]) -> None:
        marks = {
            row.id: Mark(row.version, row.at) for row in await self._database.all(_MARKS, ids=ids)
        }
        for match_id in ids:
            mark = marks.get(match_id)
            for listener in self._listeners.of_matches.get(match_id, ()):
                if mark:
                    listener.hear(mark)
                if mark != listener.heard:
                    listener.doubt()

    async def _check_barred(self, ids: list[str]) -> None:
        for player_id, barred, generation in await self._database.all(_BARRED, ids=ids):
            if barred:
                self._listeners.bar(player_id)
            self._listeners.sign_out(player_id, generation)

    async def _check_doings(self, ids: list[str]) -> None:
        rows = await self._database.all(_DOINGS, ids=ids, since=now_ms() - RECENT_MS)
        for player_id, tickets_version, matches_sum in rows:
            now = (tickets_version, matches_sum or 0)
            for listener in self._listeners.of_players.get(player_id, ()):
                listener.tickets_changed |= listener.tickets_version != now[0]
                listener.matches_changed |= listener.matches_sum != now[1]
                listener.tickets_version, listener.matches_sum = now
                if listener.tickets_changed or listener.matches_changed:
                    listener.wake()


def _batches(
    check: Callable[[list[str]], Awaitable[None]], subjects: Collection[str]
) -> list[Callable[[], Awaitable[None]]]:
    return [partial(check, ids) for ids in slices(list(subjects), _BATCH)]
