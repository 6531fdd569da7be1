from typing import Annotated

from msgspec import Meta, Struct

from parlour_gateway.access.admission import Lane
from parlour_gateway.access.authentication import Who
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.scopes import Scope
from parlour_gateway.base.answers import Answer
from parlour_gateway.base.shapes import Id, Page
from parlour_gateway.core.core import Core
from parlour_gateway.core.listing import MatchFilter
from parlour_gateway.core.shapes import EventJson, Match
from parlour_gateway.features.history.events import History, page_of_events
from parlour_gateway.features.history.proofs import MatchStep, Proof, Proofs, StepsQuery
from parlour_gateway.features.history.records import Record, Records
from parlour_gateway.features.listening.polls import Poll, Polls
from parlour_gateway.transports.http.routing import route


class RecordFormat(Struct):
    format: Annotated[Id, Meta(description="`json`, or for chess `pgn`.")] = "json"


class MatchRoutes:
    """Matches"""

    def __init__(self, core: Core, records: Records, polls: Polls) -> None:
        self._core = core
        self._listing = core.listing
        self._views = core.views
        self._records = records
        self._proofs = Proofs(core)
        self._polls = polls

    @route("GET /v1/matches", Who.MEMBER, lane=Lane.HISTORY)
    async def list_matches(self, caller: Caller, query: MatchFilter) -> Page[Match]:
        """A player's matches and invitations, or the app's matches

        Newest first. `since` and `until` bound `created_at`. With `tournament` and no `player`, a
        player gets all of its matches that they may watch.
        """
        page = await self._listing.page(caller, query)
        return Page(await self._views.show_all(caller, page.data), page.next)

    @route("GET /v1/matches/{id}", Who.MEMBER)
    async def get_match(self, caller: Caller, id: str, query: Poll) -> Match:
        """A match, or a long poll for its next change

        With `after` the answer has the `events` since that version, and with `wait` too it waits
        for a newer one. When the wait runs out the answer is 200, unchanged.
        """
        return await self._polls.get(caller, id, query.after, query.wait)

    @route("GET /v1/matches/{id}/events", Who.MEMBER, lane=Lane.HISTORY)
    async def list_events(self, caller: Caller, id: str, query: History) -> Page[EventJson]:
        """What has happened, as the caller may see it, oldest first"""
        return await page_of_events(self._core, caller, id, query)

    @route(
        "GET /v1/matches/{id}/record",
        Who.MEMBER,
        lane=Lane.HISTORY,
        also={200: {"application/x-chess-pgn": str}},
    )
    async def get_record(self, caller: Caller, id: str, query: RecordFormat) -> Record | Answer:
        """The seed and every move, once the match is over

        `parlour verify` checks a record. 409: `not_over`, `seed_withheld`.
        """
        return await self._records.get(caller, id, query.format)

    @route("GET /v1/matches/{id}/steps", Scope.READ, lane=Lane.HISTORY)
    async def list_steps(self, caller: Caller, id: str, query: StepsQuery) -> Page[MatchStep]:
        """Each version of a match that is over, with every hand shown

        409: `not_over`, `seed_withheld`.
        """
        return await self._proofs.steps(caller, id, query)

    @route("GET /v1/matches/{id}/proof", Scope.READ, lane=Lane.BULK)
    async def prove_match(self, caller: Caller, id: str) -> Proof:
        """Play a match that is over again from its seed, and compare

        409: `not_over`, `seed_withheld`.
        """
        return await self._proofs.prove(caller, id)
