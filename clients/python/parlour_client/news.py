"""The tournament events of a player's stream, which the OpenAPI document does not describe."""

from typing import Any, Literal, TypedDict, cast

from parlour_client.transport import Event


class _About(TypedDict):
    tournament_id: str
    name: str
    format: str
    game: str
    metadata: dict[str, Any]


class Changed(_About):
    event: Literal["tournament.started", "tournament.cancelled"]
    cancel_reason: str | None


class Paired(_About):
    """`match_id` is None for a bye."""

    event: Literal["tournament.paired"]
    round: int
    table: int
    match_id: str | None


class Finished(_About):
    event: Literal["tournament.finished"]
    rank: int
    prizes: dict[str, int]


TournamentNews = Changed | Paired | Finished


def tournament_news(event: Event) -> TournamentNews | None:
    """Its data, with an `event` that a type checker can narrow by. None for any other event."""
    if not event.event.startswith("tournament."):
        return None
    return cast(TournamentNews, event.data | {"event": event.event})
