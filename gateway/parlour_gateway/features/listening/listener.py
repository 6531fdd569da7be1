"""One caller's wait for a change, and what it has heard so far."""

import asyncio
from collections.abc import Callable

from parlour_common.stopwatch import WAITING, Spending
from parlour_common.times import NEVER
from parlour_gateway.base.problems import Problem
from parlour_gateway.core.match import Mark, Stored
from parlour_gateway.core.reader import MatchReader

_NOTHING = Mark(0, 0)
_MOST_EMOTES = 20


class Listener:
    __slots__ = ("_waiter", "emotes", "ended", "generation", "woken")

    def __init__(self) -> None:
        self._waiter: asyncio.Future[None] | None = None
        self.woken = False
        # Of the token that opened it.
        self.generation = NEVER
        # Notes of emotes that are yet to be sent, or None if its caller wants none.
        self.emotes: list[str] | None = None
        # Gives the reason, once its credential has lapsed or the gateway is stopping.
        self.ended: Callable[[], Problem] | None = None

    def wake(self) -> None:
        self.woken = True
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    def end(self, why: Callable[[], Problem]) -> None:
        self.ended = why
        self.wake()

    def overhear(self, emote: str) -> None:
        if self.emotes is not None and len(self.emotes) < _MOST_EMOTES:
            self.emotes.append(emote)
            self.wake()

    def rest(self) -> "asyncio.Future[None]":
        """Until it is next woken."""
        self._waiter = asyncio.get_running_loop().create_future()
        return self._waiter

    async def sleep(self, seconds: float) -> None:
        alarm = asyncio.get_running_loop().call_later(seconds, self.wake)
        try:
            with Spending(WAITING):
                await self.rest()
        finally:
            alarm.cancel()


class MatchListener(Listener):
    __slots__ = ("doubtful", "heard")

    def __init__(self) -> None:
        super().__init__()
        # The newest version heard of, and whether the database may have lost it since.
        self.heard = _NOTHING
        self.doubtful = False

    def hear(self, mark: Mark) -> None:
        if mark.version > self.heard.version:
            self.heard = mark
            self.wake()

    def doubt(self) -> None:
        self.doubtful = True
        self.wake()

    async def read_afresh(self, reader: MatchReader, match_id: str) -> Stored | None:
        """Forgets all that it had heard, and takes the database's word."""
        self.heard, self.doubtful = _NOTHING, False
        if match := await reader.find(match_id):
            self.hear(match.mark)
        return match


class PlayerListener(Listener):
    __slots__ = ("heard", "matches_changed", "matches_sum", "tickets_changed", "tickets_version")

    def __init__(self) -> None:
        super().__init__()
        # By match, the newest version that has been heard of and not yet dealt with.
        self.heard: dict[str, Mark] = {}
        # The lists must be read again.
        self.matches_changed = self.tickets_changed = True
        # What the lists came to when they were last read, for `Rechecks` to compare.
        self.matches_sum = self.tickets_version = -1

    def hear(self, match_id: str, mark: Mark) -> None:
        self.heard[match_id] = max(mark, self.heard.get(match_id, mark))
        self.wake()
