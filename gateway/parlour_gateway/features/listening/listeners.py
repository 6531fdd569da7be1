"""Wakes this process's listeners when a match, or anything of a player's or an app's, changes."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import Context
from typing import Any, Literal, TypeVar

from cachetools import FIFOCache
from prometheus_client import Gauge

from parlour_common.times import NEVER, now_ms
from parlour_common.wakeups import Wakeups
from parlour_gateway.access.admission import Admission
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import BARRED, SIGNED_OUT
from parlour_gateway.access.token_keys import TokenKey
from parlour_gateway.base.problems import Problem, banned, token_expired, unauthenticated
from parlour_gateway.core import notes
from parlour_gateway.features.listening.listener import Listener, MatchListener, PlayerListener
from parlour_gateway.features.listening.presence import Presence

K = TypeVar("K")
L = TypeVar("L", bound=Listener)
Kind = Literal["stream", "poll", "socket"]
# Each key's listeners, in the order of their coming.
Index = dict[str, dict[L, None]]

# Notes that name a player whose tickets have changed, and an app that has a new event.
TICKETS = "tickets"
EVENTS = "events"
# A note of an emote, followed by the match and the players that it is for.
EMOTE = "emote"
LISTENERS = Gauge("parlour_open_streams", "Streams, long polls and sockets now open", ["kind"])
# A timer would otherwise keep all that its request's context holds.
_NO_CONTEXT = Context()


def _stopping() -> Problem:
    return Problem(503, "unavailable", "This gateway is stopping. Connect again.", retry_s=1)


class Listeners:
    """Listen first and read afterwards, so that no change can fall between the two."""

    def __init__(self, admission: Admission, wakeups: Wakeups, presence: Presence) -> None:
        self._admission = admission
        self._presence = presence
        self._wakeups = wakeups
        self.of_matches: Index[MatchListener] = {}
        self.of_players: Index[PlayerListener] = {}
        self._of_apps: Index[Listener] = {}
        # By the caller's player, and by the hash of their secret key. Either may be empty.
        self.held_by: Index[Listener] = {}
        self.opened_by_key: Index[Listener] = {}
        self.opened_by_token: dict[TokenKey | None, dict[Listener, None]] = {}
        self._kinds: Counter[str] = Counter()
        self._emotes: FIFOCache[str, None] = FIFOCache(1000)
        self._closed = False
        for kind in ("stream", "poll", "socket"):
            LISTENERS.labels(kind).set_function(lambda kind=kind: self._kinds[kind])  # type: ignore[misc]
        wakeups.listen(notes.CHANGED, self._on_change)
        wakeups.listen(TICKETS, self._on_tickets)
        wakeups.listen(EVENTS, self._on_events)
        wakeups.listen(EMOTE, self._on_emote)
        wakeups.listen(BARRED, self.bar)
        wakeups.listen(SIGNED_OUT, self._on_sign_out)

    def to_match(
        self, caller: Caller, kind: Kind, id: str
    ) -> AbstractContextManager[MatchListener]:
        return self._listening(MatchListener(), caller, kind, self.of_matches, id)

    def to_player(
        self, caller: Caller, kind: Kind, id: str
    ) -> AbstractContextManager[PlayerListener]:
        return self._listening(PlayerListener(), caller, kind, self.of_players, id)

    def to_app(self, caller: Caller, kind: Kind) -> AbstractContextManager[Listener]:
        return self._listening(Listener(), caller, kind, self._of_apps, caller.app.id)

    def to_nothing(self, caller: Caller) -> AbstractContextManager[Listener]:
        """For a socket, which takes a place and ends as a stream does."""
        return self._listening(Listener(), caller, "socket", {}, "")

    def close(self) -> None:
        self._closed = True
        for theirs in self.held_by.values():
            for listener in theirs:
                listener.end(_stopping)

    def bar(self, player_id: str) -> None:
        for listener in self.held_by.get(player_id, ()):
            listener.end(banned)

    def sign_out(self, player_id: str, generation: int) -> None:
        for listener in self.held_by.get(player_id, ()):
            if listener.generation < generation:
                listener.end(unauthenticated)

    @contextmanager
    def _listening(
        self, listener: L, caller: Caller, kind: Kind, index: Index[L], subject: str
    ) -> Iterator[L]:
        waiting = self._admission.waiting(caller) if kind == "poll" else nullcontext()
        with self._admission.listening(caller), waiting:
            if subject:
                self._wakeups.follow(subject)
            _enter(index, subject, listener)
            _enter(self.held_by, caller.player_id, listener)
            _enter(self.opened_by_key, caller.secret_hash, listener)
            _enter(self.opened_by_token, caller.token_key, listener)
            self._count(caller, kind, 1)
            listener.generation = caller.generation
            listener.emotes = [] if caller.speech.emotes and kind == "stream" else None
            expiry = _end_at_expiry(listener, caller)
            if self._closed:
                listener.end(_stopping)
            try:
                yield listener
            finally:
                if expiry:
                    expiry.cancel()
                self._count(caller, kind, -1)
                _leave(self.opened_by_token, caller.token_key, listener)
                _leave(self.opened_by_key, caller.secret_hash, listener)
                _leave(self.held_by, caller.player_id, listener)
                _leave(index, subject, listener)
                if subject and subject not in index:
                    self._wakeups.unfollow(subject)

    def _count(self, caller: Caller, kind: Kind, change: int) -> None:
        self._kinds[kind] += change
        if caller.player and kind != "poll":
            self._presence.count(caller.player.id, change)

    def _on_sign_out(self, note: str) -> None:
        player_id, generation = note.split()
        self.sign_out(player_id, int(generation))

    def _on_emote(self, note: str) -> None:
        emote, match_id, *players = note.split()
        # Through Redis it comes once for each subject that this process follows.
        if emote in self._emotes:
            return
        self._emotes[emote] = None
        for listener in self.of_matches.get(match_id, ()):
            listener.overhear(emote)
        for player_id in players:
            for follower in self.of_players.get(player_id, ()):
                follower.overhear(emote)

    def _on_change(self, note: str) -> None:
        change = notes.read_change(note)
        for listener in self.of_matches.get(change.match_id, ()):
            listener.hear(change.mark)
        for player_id in change.players:
            for follower in self.of_players.get(player_id, ()):
                follower.hear(change.match_id, change.mark)

    def _on_tickets(self, player_id: str) -> None:
        for listener in self.of_players.get(player_id, ()):
            listener.tickets_changed = True
            listener.wake()

    def _on_events(self, app_id: str) -> None:
        for listener in self._of_apps.get(app_id, ()):
            listener.wake()


def _end_at_expiry(listener: Listener, caller: Caller) -> asyncio.TimerHandle | None:
    if caller.expires_at == NEVER:
        return None
    left_s = (caller.expires_at - now_ms()) / 1000
    return asyncio.get_running_loop().call_later(
        left_s, listener.end, token_expired, context=_NO_CONTEXT
    )


def _enter(index: dict[K, Any], key: K, listener: Listener) -> None:
    index.setdefault(key, {})[listener] = None


def _leave(index: dict[K, Any], key: K, listener: Listener) -> None:
    del index[key][listener]
    if not index[key]:
        del index[key]
