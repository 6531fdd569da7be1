from msgspec import Struct

from parlour_gateway.access.authentication import Who
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.scopes import Scope
from parlour_gateway.base.answers import Answer
from parlour_gateway.base.problems import invalid
from parlour_gateway.base.shapes import Version
from parlour_gateway.features.events.feed import Feed, FeedPage, FeedQuery
from parlour_gateway.features.streams.match_stream import MatchStreams
from parlour_gateway.features.streams.player_stream import PlayerStreams
from parlour_gateway.features.streams.updates import Updates
from parlour_gateway.transports.http.routing import route


class Resume(Struct):
    after: Version | None = None


class StreamRoutes:
    """Streams"""

    def __init__(self, matches: MatchStreams, players: PlayerStreams, feed: Feed) -> None:
        self._feed = feed
        self._matches = matches
        self._players = players

    @route("GET /v1/matches/{id}/stream", Who.MEMBER, also={204: {}})
    async def stream_match(
        self, caller: Caller, id: str, query: Resume, last_event_id: str
    ) -> Updates | Answer:
        """Server-sent events: one `match` event for each version

        An event's `id` is the version, and its data is the match with that version's `events`. It
        opens with the match as it stands, or resumes after `Last-Event-ID` or `after`, with no gap
        or repeat. It closes when the match is over, and resuming from there is answered 204.
        """
        after, field = query.after, "after"
        if sent := last_event_id:
            if not (sent.isascii() and sent.isdigit() and len(sent) < 10):
                raise invalid("Last-Event-ID", "Expected a version of this match.")
            after, field = int(sent), "Last-Event-ID"
        return await self._matches.open(caller, id, after, field) or Answer(204)

    @route("GET /v1/me/stream", Who.PLAYER)
    async def stream_me(self, caller: Caller, last_event_id: str) -> Updates:
        """Server-sent events: the caller's `match`, `ticket` and `tournament.*` events

        It opens with each live match, invitation and ticket. With `Last-Event-ID`, which is opaque,
        it sends only what was missed.
        """
        return await self._players.open(caller, last_event_id, "Last-Event-ID")

    @route("GET /v1/events", Scope.READ)
    async def list_app_events(self, caller: Caller, query: FeedQuery) -> FeedPage:
        """The app's events, in order

        They are what webhooks would send, but for `match.your_turn`, from the last 7 days. With no
        `cursor` it starts at the oldest. With `wait`, an answer that would be empty waits for an
        event. 410: `cursor_expired`.
        """
        return await self._feed.page(caller, query)
