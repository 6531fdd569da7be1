"""A caller's change to a match, from reading it to their answer."""

from collections.abc import Awaitable, Callable

from parlour_common.database import Tx
from parlour_gateway.access.callers import Caller
from parlour_gateway.core.match import Proposal, Stored
from parlour_gateway.core.reader import MatchReader
from parlour_gateway.core.shapes import Match
from parlour_gateway.core.views import MatchViews
from parlour_gateway.core.writer import MatchWriter, retrying

# It may be called again, and gives None to change nothing.
Decide = Callable[[Stored], Awaitable[Proposal | None]]
# More to write in the change's transaction.
Also = Callable[[Tx], object]


class Actions:
    def __init__(self, reader: MatchReader, writer: MatchWriter, views: MatchViews) -> None:
        self._reader = reader
        self._writer = writer
        self._views = views

    async def act(
        self, caller: Caller, match_id: str, decide: Decide, also: Also | None = None
    ) -> Match:
        async def attempt() -> Match:
            match = await self._reader.of_app(caller.app.id, match_id)
            if proposal := await decide(match):
                return await self.commit(caller, proposal, after=match.version, also=also)
            return await self._views.show(caller, match, match.version)

        return await retrying(attempt)

    async def commit(
        self, caller: Caller, *proposals: Proposal, after: int, also: Also | None = None
    ) -> Match:
        """Shows the caller the last of them, with its events since `after`, once it is stored."""

        async def commit(answer: Match) -> Stored:
            receipt = (caller.receipt, answer) if caller.receipt else None
            return await self._writer.commit(*proposals, receipt=receipt, also=also)

        return await self._views.show_once_stored(caller, proposals[-1], after, commit)
