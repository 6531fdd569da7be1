"""What a player's stream has sent. As an event's id, it lets any gateway resume exactly."""

import re
from collections.abc import Collection

from parlour_common.times import now_ms
from parlour_gateway.base.problems import invalid
from parlour_gateway.features.listening.rechecks import RECENT_MS

_BOOKMARK = re.compile(r"[0-9]{1,15}(\.[0-9a-z]{8}[0-9]{1,9})*")
_MOST_MARKS = 400


def _key(id: str) -> str:
    return id[-8:]


class Bookmark:
    """A time, before which the listener has missed nothing that ended, and the version sent of
    each match or ticket that is live or has ended since."""

    __slots__ = ("_latest", "_others", "_sent", "_times", "resumed", "since")

    def __init__(self, text: str, field: str) -> None:
        if text and not _BOOKMARK.fullmatch(text):
            raise invalid(field, "Send the id of the last event that you received.")
        since, *marks = text.split(".")
        self.since = int(since or now_ms() - RECENT_MS)
        self.resumed = bool(text)
        self._sent = {mark[:8]: int(mark[8:]) for mark in marks}
        # When each match's last version sent was made. This is not in the id.
        self._times: dict[str, int] = {}
        # The key that last moved on, and the id as it is without that one.
        self._latest = self._others = ""

    def sent(self, id: str) -> int | None:
        return self._sent.get(_key(id))

    def sent_another(self, id: str, at: int) -> bool:
        """Whether the version sent is known to have been made at some other time."""
        return self._times.setdefault(_key(id), at) != at

    def skip_to(self, id: str, version: int) -> None:
        self._sent[_key(id)], self._latest = version, ""

    def current(self) -> str:
        # Too long for a header, it keeps the newest; the rest are then sent again on resuming.
        marks = [f"{key}{sent}" for key, sent in self._sent.items()][1 - _MOST_MARKS :]
        return ".".join([str(self.since), *marks])

    def advance(self, id: str, version: int, at: int = 0) -> str:
        """Gives the id of the event that sends this version."""
        if (key := _key(id)) != self._latest:
            self._sent.pop(key, None)
            self._latest, self._others = key, self.current()
        self._sent[key], self._times[key] = version, at
        return f"{self._others}.{key}{version}"

    def move_to(self, since: int, keeping: Collection[str] | None = None) -> None:
        self.since, self._latest = since, ""
        if keeping is not None:
            kept = set(map(_key, keeping))
            self._sent = {key: version for key, version in self._sent.items() if key in kept}
            self._times = {key: at for key, at in self._times.items() if key in kept}
