from contextlib import aclosing
from typing import Annotated

from msgspec import Meta, Raw, Struct

from parlour_common.ids import to_cursor
from parlour_gateway.access.callers import Caller
from parlour_gateway.live.polls import Polls
from parlour_gateway.matches.archive import Archive
from parlour_gateway.matches.listing import Listing, MatchFilter
from parlour_gateway.matches.records import Record, Records
from parlour_gateway.matches.shapes import EventJson, Match
from parlour_gateway.matches.showing import Showing, seen
from parlour_gateway.problems import conflict
from parlour_gateway.routing import Answer, Who, route
from parlour_gateway.shapes import Id, Page, Paging, Version, Wait

# A long poll from further back gets the match as it stood this many versions on.
_MOST_VERSIONS = 2_000


class Poll(Struct):
    after: Version | None = None
    wait: Wait = 0


class History(Paging):
    limit: Annotated[int, Meta(ge=1, le=2_000)] = 2_000
    after: Version = 0


class RecordFormat(Struct):
    format: Annotated[Id, Meta(description="`json`, or for chess `pgn`.")] = "json"


class MatchRoutes:
    """Matches"""

    def __init__(
        self, archive: Archive, listing: Listing, showing: Showing, records: Records, polls: Polls
    ) -> None:
        self._archive = archive
        self._listing = listing
        self._showing = showing
        self._records = records
        self._polls = polls

    @route("GET /v1/matches", Who.MEMBER)
    async def list_matches(self, caller: Caller, query: MatchFilter) -> Page[Match]:
        """A player's matches and invitations, or the app's matches

        Newest first. `since` and `until` bound `created_at`.
        """
        page = await self._listing.page(caller, query)
        return Page([await self._showing.match(caller, moment) for moment in page.data], page.next)

    @route("GET /v1/matches/{id}", Who.MEMBER)
    async def get_match(self, caller: Caller, id: str, query: Poll) -> Match:
        """A match, or a long poll for its next change

        With `after` the answer has the `events` since that version, and with `wait` too it waits
        for a newer one. When the wait runs out the answer is 200, unchanged.
        """
        moment = await self._archive.visible(caller, id)
        if (after := query.after) is not None:
            moment = await self._polls.until(
                caller, moment, query.wait, lambda now: now.version > after
            )
            if moment.version > after + _MOST_VERSIONS:
                moment = await self._archive.at(id, after + _MOST_VERSIONS)
        return await self._showing.match(caller, moment, after)

    @route("GET /v1/matches/{id}/events", Who.MEMBER)
    async def list_events(self, caller: Caller, id: str, query: History) -> Page[EventJson]:
        """What has happened, as the caller may see it, oldest first"""
        moment = await self._archive.visible(caller, id)
        seat = moment.seat_of(caller.player_id)
        first, skip = query.place(tuple[Version, Version], (query.after + 1, 0))
        page: list[Raw] = []
        async with aclosing(self._archive.events(moment, first - 1)) as history:
            async for version, events in history:
                for index, event in enumerate(seen(events, version, seat)):
                    if version == first and index < skip:
                        continue
                    if len(page) == query.limit:
                        return Page(page, to_cursor((version, index)))
                    page.append(event)
        return Page(page)

    @route("GET /v1/matches/{id}/record", Who.MEMBER, also={200: {"application/x-chess-pgn": str}})
    async def get_record(self, caller: Caller, id: str, query: RecordFormat) -> Record | Answer:
        """The seed and every move, once the match is over

        `parlour verify` checks a record. 409: `not_over`.
        """
        moment = await self._archive.visible(caller, id)
        if not moment.over:
            raise conflict("not_over", "The record holds the seed, so ask once the match is over.")
        if query.format == "json":
            return await self._records.record(caller, moment)
        return await self._records.export(caller, moment, query.format)
