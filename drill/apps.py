"""An app on the site, with a webhook."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

import msgspec

from drill.memory import Memory
from tests.support.api import App as Owner
from tests.support.receiver import Receiver
from tests.support.running import Platform

# In place of a player's id, for what the app asks with its secret key.
APP = ""
_HOOKED = [
    *("match.invited", "match.started", "match.finished", "match.cancelled", "match.voided"),
    *("tournament.started", "tournament.paired", "tournament.finished", "tournament.cancelled"),
    *("match.declined", "rating.changed"),
]


class App:
    def __init__(self, platform: Platform, receiver: Receiver, hears_turns: bool) -> None:
        owner = Owner(platform)
        self.platform = platform
        self.id: str = owner.id
        self.key: str = owner.credential
        self.memory = Memory()
        self.hooked = [*_HOOKED, *["match.your_turn"] * hears_turns]
        self._receiver = receiver
        owner.post("/v1/webhooks", {"url": receiver.url, "events": self.hooked})

    def credential(self, by: str) -> str:
        return self.memory.players[by].token if by else self.key

    def webhooks(self) -> list[dict[str, Any]]:
        return [msgspec.json.decode(body) for *_, body in self._receiver.requests]

    @contextmanager
    def forgetting(self) -> Iterator[None]:
        """Whatever it is told inside is forgotten afterwards."""
        memory, received = deepcopy(self.memory), len(self._receiver.requests)
        yield
        self.memory = memory
        del self._receiver.requests[received:]
