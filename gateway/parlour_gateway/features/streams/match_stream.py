"""One match's stream: an update for every version."""

from functools import partial

from parlour_gateway.access.callers import Caller
from parlour_gateway.base.problems import invalid, not_found
from parlour_gateway.core.clocks.pulse import Pulse
from parlour_gateway.core.match import Mark, Stored
from parlour_gateway.core.reader import MatchReader, may_watch
from parlour_gateway.core.views import MatchViews
from parlour_gateway.features.emotes.emotes import Emotes
from parlour_gateway.features.listening.listener import MatchListener
from parlour_gateway.features.listening.listeners import Listeners
from parlour_gateway.features.streams.updates import Update, Updates

# More versions of one match than a failover or a restore takes away.
_MOST_LOST = 10_000


class MatchStreams:
    def __init__(
        self,
        listeners: Listeners,
        reader: MatchReader,
        views: MatchViews,
        pulse: Pulse,
        emotes: Emotes,
    ) -> None:
        self._emotes = emotes
        self._listeners = listeners
        self._reader = reader
        self._views = views
        self._pulse = pulse

    async def open(
        self, caller: Caller, match_id: str, after: int | None, field: str
    ) -> Updates | None:
        """None if the match is over and nothing is left to send. `field` is where `after` was."""
        updates = self._updates(caller, match_id, after, field)
        return None if await anext(updates, False) is False else updates

    async def _updates(
        self, caller: Caller, match_id: str, after: int | None, field: str
    ) -> Updates:
        with self._listeners.to_match(caller, "stream", match_id) as listener:
            opened = await self._reader.visible(caller, match_id)
            sent = await self._resume(opened, after, field)
            if opened.over and sent == opened.mark:
                return
            listener.hear(opened.mark)
            opened_at, listener.doubtful = opened.version, sent.version > opened.version
            del opened
            yield None
            while not listener.ended:
                if sent.version >= listener.heard.version and not listener.doubtful:
                    if not listener.emotes:
                        await listener.rest()
                    elif emote := await self._emotes.heard_by(caller, listener.emotes.pop(0)):
                        yield Update("emote", str(sent.version), emote)
                elif match := await self._next(caller, listener, match_id, sent):
                    # Someone who has given up their seat is told so, and then no more.
                    unseated = not may_watch(caller, match) and (
                        match.version > opened_at or match.version <= sent.version
                    )
                    if unseated and match.standing.status != "waiting":
                        return
                    sent = match.mark
                    shown = await self._views.show(caller, match, match.version - 1)
                    yield Update("match", str(match.version), shown)
                    if unseated or (match.over and sent.version >= listener.heard.version):
                        return
                    del match, shown
            raise listener.ended()

    async def _resume(self, match: Stored, after: int | None, field: str) -> Mark:
        """What the caller has been sent already."""
        if after == match.version:
            return match.mark
        if (ahead := (after or 0) - match.version) > 0 and not await self._lost(match, ahead):
            raise invalid(field, f"This match has reached only version {match.version}.")
        return Mark(match.version - 1 if after is None else after, 0)

    async def _lost(self, match: Stored, versions: int) -> bool:
        """Whether it may have lost these. Only a failover or a restore, an outage, takes any."""
        if versions > _MOST_LOST:
            return False
        await self._pulse.next_beat()
        return self._pulse.outages.any_since(match.terms.created_at)

    async def _next(
        self, caller: Caller, listener: MatchListener, match_id: str, sent: Mark
    ) -> Stored | None:
        """The version after `sent` or, if the database has lost that, the match as it stands."""
        if not listener.doubtful and (
            match := await self._reader.at(caller, match_id, sent.version + 1, listener.heard)
        ):
            return match
        current = await listener.read_afresh(self._reader, match_id)
        if current is None:
            listener.end(partial(not_found, "match"))
        elif current.version <= sent.version and current.mark != sent:
            return current
        return None
