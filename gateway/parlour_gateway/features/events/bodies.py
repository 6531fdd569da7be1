"""Events as they are sent, and what each kind carries as `data`."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

import msgspec
from msgspec import Struct

from parlour_common.database import Row
from parlour_common.times import to_datetime
from parlour_gateway.access.players import Players
from parlour_gateway.base.shapes import Object, RawObject
from parlour_gateway.core.rules.outcomes import Result
from parlour_gateway.core.shapes import MatchTournament
from parlour_gateway.features.events.kinds import Kind


class FeedEvent(Struct):
    """The same as a webhook's body. The schema of each `type`'s `data` is under `webhooks`."""

    id: str
    type: str
    timestamp: datetime
    data: Object


async def as_sent(
    players: Players, app_id: str, stored: Sequence[tuple[str, Row]]
) -> list[FeedEvent]:
    """From each event's id and row. External ids are added only now, so that none is stored."""
    events = [
        FeedEvent(id, row.type, to_datetime(row.created_at), msgspec.json.decode(row.data))
        for id, row in stored
    ]
    named: list[dict[str, Any]] = [
        part
        for data in (event.data for event in events)
        for part in (
            data,
            data.get("created_by", {}),
            *data.get("seats", ()),
            *data.get("players", ()),
        )
        if "player_id" in part
    ]
    found = await players.of_app(app_id, [part["player_id"] for part in named if part["player_id"]])
    for part in named:
        player = found.get(part["player_id"])
        part["external_id"] = player.external_id if player else None
    return events


class WebhookSeat(Struct):
    player_id: str | None
    external_id: str | None
    bot: str | None


class WebhookCreator(Struct):
    """`kind` is `app`, `player` or `matchmaking`. A tournament's matches are the app's.

    The ids are null for all but a player, and for a match that release 0.1.0 created.
    """

    kind: str
    player_id: str | None
    external_id: str | None


class MatchWebhookData(Struct):
    """`status`, `mode` and `cancel_reason` are as in `Match`.

    A player who creates a match chooses its `options` and any setup, so check those before paying.
    """

    match_id: str
    game: str
    mode: str
    league: str | None
    tournament: MatchTournament | None
    status: str
    version: int
    metadata: RawObject
    options: RawObject
    has_setup: bool
    created_by: WebhookCreator
    seats: list[WebhookSeat]
    result: Result | None
    cancel_reason: str | None
    void_reason: str | None


class SeatWebhookData(MatchWebhookData):
    """The match, and whose invitation or turn it is. `status` is as in `Match`."""

    seat: int
    player_id: str
    external_id: str | None


class TurnWebhookData(SeatWebhookData):
    """`sentence` is for a push notification, in `language`. `status` is as in `Match`.

    `opponent_name` lists the other seats, and is null in a solo run. `deadline` is null with no
    clock.
    """

    deadline: datetime | None
    opponent_name: str | None
    language: str
    sentence: str


class TicketWebhookData(Struct):
    ticket_id: str
    game: str
    player_id: str
    external_id: str | None
    cancel_reason: str | None


class RatingWebhookData(Struct):
    """Of two changes to one player's rating in a league, the later has the greater `sequence`."""

    match_id: str
    metadata: RawObject
    league: str
    player_id: str
    external_id: str | None
    before: int
    after: int
    sequence: int


class WebhookEntrant(Struct):
    player_id: str
    external_id: str | None


class WebhookPlacing(WebhookEntrant):
    rank: int
    prizes: dict[str, int]


class TournamentNews(Struct):
    tournament_id: str
    name: str
    format: str
    game: str
    metadata: RawObject


class TournamentWebhookData(TournamentNews):
    """Once it has finished, `players` has the first 200 in order, with what they have won."""

    cancel_reason: str | None
    players: list[WebhookPlacing]


class PairedWebhookData(TournamentNews):
    """One for each match as it opens, and for each bye, whose `match_id` is null."""

    round: int
    table: int
    match_id: str | None
    players: list[WebhookEntrant]


BODIES: dict[Kind, tuple[str, type[Struct]]] = {
    "match.invited": ("A player is invited to a match", SeatWebhookData),
    "match.declined": ("A player has declined an invitation", SeatWebhookData),
    "match.started": ("A match has started", MatchWebhookData),
    "match.your_turn": ("A player is to act", TurnWebhookData),
    "match.finished": ("A match has a result", MatchWebhookData),
    "match.cancelled": ("A match has ended with no result", MatchWebhookData),
    "match.voided": ("A finished match's result is voided", MatchWebhookData),
    "ticket.expired": ("A search has run out of time", TicketWebhookData),
    "ticket.cancelled": ("A search is cancelled", TicketWebhookData),
    "rating.changed": ("A player's rating has changed", RatingWebhookData),
    "tournament.started": ("A tournament has started", TournamentWebhookData),
    "tournament.paired": ("Entrants have a match or a bye", PairedWebhookData),
    "tournament.finished": ("A tournament has its final standings", TournamentWebhookData),
    "tournament.cancelled": ("A tournament is cancelled", TournamentWebhookData),
}
