"""A player's stream: everything of theirs, on one connection."""

import asyncio
from collections.abc import AsyncIterator

from msgspec import Raw

from parlour_common.database import Database, Row
from parlour_common.errors import Unavailable
from parlour_common.times import NEVER, now_ms
from parlour_gateway.access.callers import Caller
from parlour_gateway.base.turn_taking import TurnTaking
from parlour_gateway.core.core import Core
from parlour_gateway.core.match import Mark
from parlour_gateway.features.emotes.emotes import Emotes
from parlour_gateway.features.listening.listener import PlayerListener
from parlour_gateway.features.listening.listeners import Listeners
from parlour_gateway.features.listening.rechecks import RECENT_MS
from parlour_gateway.features.streams.bookmark import Bookmark
from parlour_gateway.features.streams.updates import Update, Updates
from parlour_gateway.features.tickets.tickets import Tickets
from parlour_gateway.features.tournaments import news

_SEARCHING, _SETTLED = 1, 2
# Thousands of an app's streams may open together, and must leave connections for moves.
_READS_AT_ONCE = 2


class PlayerStreams:
    def __init__(
        self, database: Database, listeners: Listeners, core: Core, tickets: Tickets, emotes: Emotes
    ) -> None:
        self._database = database
        self._emotes = emotes
        self._listeners = listeners
        self._reader = core.reader
        self._listing = core.listing
        self._views = core.views
        self._tickets = tickets
        self._reads = TurnTaking(_READS_AT_ONCE)

    async def open(self, caller: Caller, after: str, field: str) -> Updates:
        """`after` is the id of an event, or empty. `field` is where it was."""
        await anext(updates := self._updates(caller, Bookmark(after, field)))
        return updates

    async def _updates(self, caller: Caller, mark: Bookmark) -> Updates:
        with self._listeners.to_player(caller, "stream", caller.me.id) as listener:
            listener.tickets_version = caller.me.tickets_version
            yield None
            snapshot = not mark.resumed
            while not listener.ended:
                if listener.matches_changed or listener.tickets_changed:
                    updates, snapshot = self._catch_up(caller, mark, listener, snapshot), False
                elif listener.heard:
                    match_id = next(iter(listener.heard))
                    newest = listener.heard.pop(match_id)
                    if (sent := self._last_sent(caller, mark, match_id)) is None:
                        listener.matches_changed = True
                        continue
                    updates = self._versions(caller, mark, match_id, sent + 1, newest)
                elif listener.emotes:
                    if emote := await self._emotes.heard_by(caller, listener.emotes.pop(0)):
                        yield Update("emote", mark.current(), emote)
                    continue
                else:
                    await listener.rest()
                    continue
                async for update in updates:
                    yield update
                    del update
                del updates
            raise listener.ended()

    def _last_sent(self, caller: Caller, mark: Bookmark, match_id: str) -> int | None:
        """None if only the database can tell where to begin with this match."""
        if (sent := mark.sent(match_id)) is not None:
            return sent
        # Nobody can give up a seat in a match that started as it was made.
        first = self._reader.guess(caller.app.id, match_id, 1)
        return 0 if first and first.state and first.at >= mark.since else None

    async def _catch_up(
        self, caller: Caller, mark: Bookmark, listener: PlayerListener, snapshot: bool
    ) -> AsyncIterator[Update]:
        recent = now_ms() - RECENT_MS
        if mark.since > recent + RECENT_MS:
            # The system clock has been set back.
            mark.move_to(recent)
        tickets_changed = listener.tickets_changed
        listener.matches_changed = listener.tickets_changed = False
        listener.heard.clear()
        async with self._reads.of(caller.app.id):
            # SQLite's reads never yield, so all that are woken together would run before any move.
            await asyncio.sleep(0)
            rows = await self._listing.seated(caller.me.id, mark.since)
            told = (
                await news.since(self._database, caller.me.id, mark.since)
                if tickets_changed
                else []
            )
        listener.matches_sum = sum(row.version + row.at for row in rows if row.ended_at >= recent)
        tickets = None
        if tickets_changed:
            try:
                tickets = await self._tickets.since(caller, mark.since)
            except Unavailable:
                # Play goes on without matchmaking. The next recheck tries again.
                listener.tickets_version = -1
        if snapshot:
            for row in rows:
                mark.skip_to(row.id, row.version - (row.ended_at == NEVER))
            for ticket, _ in tickets or ():
                if ticket.status != "searching":
                    mark.skip_to(ticket.id, _SETTLED)
            for item in told:
                if item.created_at < mark.since + RECENT_MS:
                    mark.skip_to(item.id, _SETTLED)
        for row in rows:
            if mark.sent(row.id) != row.version or mark.sent_another(row.id, row.at):
                first, newest = await self._first(caller, mark, row), Mark(row.version, row.at)
                async for update in self._versions(caller, mark, row.id, first, newest):
                    yield update
        for ticket, _ in tickets or ():
            state = _SEARCHING if ticket.status == "searching" else _SETTLED
            if (mark.sent(ticket.id) or 0) < state:
                yield Update("ticket", mark.advance(ticket.id, state), ticket)
        for item in told:
            if not mark.sent(item.id):
                yield Update(item.type, mark.advance(item.id, _SETTLED), Raw(item.data))
        if tickets is not None:
            kept = [row.id for row in rows if row.ended_at >= recent]
            kept += [ticket.id for ticket, ended_at in tickets if ended_at >= recent]
            kept += [item.id for item in told if item.created_at >= recent]
            mark.move_to(max(mark.since, recent), kept)
        elif not tickets_changed and mark.since < recent - RECENT_MS:
            # Old marks can be dropped only with both lists in hand.
            listener.tickets_changed = True

    async def _first(self, caller: Caller, mark: Bookmark, row: Row) -> int:
        if (sent := mark.sent(row.id)) is not None:
            # If what was sent is not behind, it has been lost in a failover or a restore.
            return int(min(sent + 1, row.version))
        # One that ended long ago is back only for its newest change, a rematch or a void.
        return int(row.seated if await self._is_new(caller, row, mark) else row.version)

    async def _versions(
        self, caller: Caller, mark: Bookmark, match_id: str, first: int, newest: Mark
    ) -> AsyncIterator[Update]:
        for version in range(first, newest.version + 1):
            match = await self._reader.at(caller, match_id, version, newest)
            if match is None:
                return
            shown = await self._views.show(caller, match, version - 1)
            yield Update("match", mark.advance(match_id, version, match.at), shown)

    async def _is_new(self, caller: Caller, row: Row, mark: Bookmark) -> bool:
        if row.ended_at == NEVER:
            return True
        match = await self._reader.at(caller, row.id, row.version, Mark(row.version, row.at))
        return match is None or (match.standing.ended_at or NEVER) >= mark.since
