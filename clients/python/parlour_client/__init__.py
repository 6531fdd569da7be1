"""A typed client for Parlour's HTTP API. The shapes of its answers are in `parlour_client.api`."""

from parlour_client.client import Parlour
from parlour_client.errors import (
    Conflict,
    Forbidden,
    IllegalMove,
    Invalid,
    NotFound,
    ParlourError,
    RateLimited,
    Unauthenticated,
    Unavailable,
    Unreachable,
)
from parlour_client.news import TournamentNews, tournament_news
from parlour_client.transport import Event

__all__ = [
    "Conflict",
    "Event",
    "Forbidden",
    "IllegalMove",
    "Invalid",
    "NotFound",
    "Parlour",
    "ParlourError",
    "RateLimited",
    "TournamentNews",
    "Unauthenticated",
    "Unavailable",
    "Unreachable",
    "tournament_news",
]
