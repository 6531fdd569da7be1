"""Reads matches, as they stand and as they stood.

It remembers versions, but believes one only when the database, or the note of its commit, names it
by number and time: after a failover or a restore, a number can come twice.
"""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import suppress
from typing import Any

import msgspec
from cachetools import LRUCache
from sqlalchemy import Select, select

from parlour.rules.v1.rules_pb2 import Position
from parlour_common.batching import Batcher
from parlour_common.database import Database, Row, among, param
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.scopes import Scope
from parlour_gateway.base.pacing import SLICE, Pacer
from parlour_gateway.base.problems import GameMissing, forbidden, not_found
from parlour_gateway.core.bundles import Bundles
from parlour_gateway.core.match import Event, Mark, Move, Snapshot, Stored
from parlour_gateway.core.rows import CURRENT, VERSIONS, read_events, to_stored
from parlour_gateway.core.rules.client import RulesClient
from parlour_gateway.core.seeds import Seeds
from parlour_gateway.core.tables import matches, steps

_m, _s = matches.c, steps.c
_LATEST = CURRENT.where(among(_m.id, "matches"))
_AT = VERSIONS.where(_m.id == param("match"), _s.version == param("version"))
_after = (_s.match_id == param("match"), _s.version > param("after"))
_range = select().where(*_after, _s.version <= param("until")).order_by(_s.version)
_EVENTS = _range.add_columns(_s.version, _s.events)
_MOVES = _range.add_columns(_s.version, _s.at, _s.move)
_NEXT_MOVE = _MOVES.where(_s.mover == param("seat")).limit(1)

_move = msgspec.json.Decoder(Move).decode

_CACHE_BYTES = 16 * 1024 * 1024
# A stream that is more versions behind than this is reading history, and is paced as that.
_FAR_BEHIND = 20
# Of each match. Only a stream that has fallen behind wants any but the last.
_VERSIONS_KEPT = 4


def _weight(match: Stored) -> int:
    views = match.position.ByteSize() if match.position else 0
    return min(_CACHE_BYTES, 4000 + 2 * len(match.state) + 2 * views)


class MatchReader:
    def __init__(self, database: Database, rules: RulesClient, pacer: Pacer, seeds: Seeds) -> None:
        self.withholds_seed = seeds.withholds
        self._database = database
        self._rules = rules
        self._pacer = pacer
        self._bundles = Bundles(database)
        self._recent: LRUCache[tuple[str, int], Stored] = LRUCache(_CACHE_BYTES, _weight)
        self._loading: dict[tuple[str, int], asyncio.Task[Stored | None]] = {}
        self._reads = Batcher(self._read, most=32, linger_s=0.002)

    def remember(self, match: Stored) -> None:
        self._recent.pop((match.id, match.version - _VERSIONS_KEPT), None)
        self._recent[match.id, match.version] = match

    def guess(self, app_id: str, match_id: str, version: int) -> Stored | None:
        """That version, if it is at hand. Only a commit or `is_current` can confirm it."""
        match = self._recent.get((match_id, version))
        return match if match and match.app_id == app_id else None

    async def is_current(self, match: Stored) -> bool:
        row = await self._reads.submit(match.id)
        return row is not None and _is_row_of(match, row)

    async def find(self, match_id: str) -> Stored | None:
        row = await self._reads.submit(match_id)
        return row and self._from_row(row)

    async def of_app(self, app_id: str, match_id: str) -> Stored:
        match = await self.find(match_id)
        if match is None or match.app_id != app_id:
            raise not_found("match")
        return match

    async def visible(self, caller: Caller, match_id: str) -> Stored:
        match = await self.of_app(caller.app.id, match_id)
        if not may_watch(caller, match) or await self.veils(caller, match):
            raise forbidden("This match is not open to spectators.", reason="no_spectators")
        return match

    async def veils(self, caller: Caller, match: Snapshot) -> bool:
        """Whether its board would give away a puzzle that the caller could yet be set."""
        if match.terms.shared is None or caller.player_id in match.players:
            return False
        return Scope.PLAY not in caller.scopes and await self.withholds_seed(match)

    async def at(
        self, caller: Caller, match_id: str, version: int, known: Mark | None = None
    ) -> Stored | None:
        """None if the database has lost it. `known` is any mark of this match just heard of."""
        key = (match_id, version)
        if (match := self._recent.get(key)) and match.mark == known:
            return match
        if known and known.version - version > _FAR_BEHIND:
            await self._pacer.rest(caller.app.id)
        # Many listeners share one load.
        if key not in self._loading:
            self._loading[key] = asyncio.create_task(self._load(match_id, version))
            self._loading[key].add_done_callback(lambda _: self._loading.pop(key))
        return await asyncio.shield(self._loading[key])

    async def position(self, match: Stored) -> Position | None:
        """None before play starts, and while the game is not installed."""
        if match.position is None and match.state:
            with suppress(GameMissing):
                match.position = (await self._rules.view(match.state)).position
                self.remember(match)
        return match.position

    async def events(
        self, match: Stored, after: int
    ) -> AsyncGenerator[tuple[int, list[Event]], None]:
        """Each version later than `after`, up to `match`, with its events."""
        async for row in self._history(_EVENTS, match, after, match.version - 1):
            yield row.version, read_events(row.events)
        if after < match.version:
            yield match.version, match.events

    async def moves(self, match: Stored) -> AsyncIterator[tuple[int, Move]]:
        """Each move up to `match`, with when it was made."""
        async for row in self._history(_MOVES, match, 0, match.version):
            if row.move is not None:
                yield row.at, _move(row.move)

    async def next_move(self, match: Stored, seat: int, after: int) -> Move | None:
        """The seat's first move later than `after`, up to `match`."""
        until = match.version
        row = await self._database.one(
            _NEXT_MOVE, match=match.id, seat=seat, after=after, until=until
        )
        earlier = await self._bundles.first_move(
            match.id, seat, after, row.version - 1 if row else until
        )
        row = earlier or row
        return _move(row.move) if row else None

    async def _history(
        self, rows: Select[Any], match: Stored, after: int, last: int
    ) -> AsyncIterator[Row]:
        for first in range(after, last, SLICE):
            until = min(first + SLICE, last)
            if last - after > SLICE:
                await self._pacer.rest(match.app_id)
            for row in await self._bundles.history(rows, match.id, first, until):
                yield row

    async def _read(self, ids: list[str]) -> list[Row]:
        found = {row.id: row for row in await self._database.all(_LATEST, matches=ids)}
        return [found.get(match_id) for match_id in ids]

    async def _load(self, match_id: str, version: int) -> Stored | None:
        row = await self._database.one(_AT, match=match_id, version=version)
        row = row or await self._bundles.at(match_id, version)
        if row is None:
            return None
        await self.position(match := self._from_row(row))
        return match

    def _from_row(self, row: Row) -> Stored:
        known = self._recent.get((row.id, row.version))
        return known if known and _is_row_of(known, row) else to_stored(row)


def _is_row_of(match: Stored, row: Row) -> bool:
    return (match.version, match.at, match.state) == (row.version, row.at, row.state)


def may_watch(caller: Caller, match: Snapshot) -> bool:
    return caller.is_app or match.terms.spectators or caller.player_id in match.players


def own_seat(caller: Caller, match: Snapshot) -> int:
    seat = match.seat_of(caller.player_id)
    if seat is None:
        raise forbidden("You have no seat in this match.", reason="not_seated")
    return seat
