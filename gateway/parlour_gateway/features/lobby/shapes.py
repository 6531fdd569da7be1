from typing import Annotated, Literal

from msgspec import Meta

from parlour_gateway.base.shapes import Id, Object, Request, one_line
from parlour_gateway.core.clocks.clock import Clock
from parlour_gateway.core.match import Level
from parlour_gateway.features.accounts.shapes import ExternalId


class Wish(Request, kw_only=True):
    """What a match and a ticket both ask for."""

    game: Id
    mode: Annotated[
        Literal["casual", "ranked"] | None,
        Meta(description="Left out: casual, or with a league ranked."),
    ] = None
    league: Annotated[Id | None, Meta(description="Left out: the game's own, if ranked.")] = None
    options: Object = {}
    clock: Clock | None = None


class SeatRequest(Request):
    """A player's id or `me`, the app's own id for one, or a bot's level. With none, it is open."""

    player: Id | None = None
    external_id: Annotated[ExternalId | None, Meta(description="Only for the secret key.")] = None
    bot: Level | None = None


class NewMatch(Wish, kw_only=True):
    seats: Annotated[list[SeatRequest], Meta(min_length=1, max_length=8)] | None = None
    spectators: bool = False
    metadata: Annotated[Object, Meta(description="Up to 4 kB, which players can read.")] = {}
    challenge: Annotated[
        bool,
        Meta(description="It is cancelled if anyone declines. A ranked invitation always is one."),
    ] = False
    expires_s: Annotated[
        Annotated[int, Meta(ge=1, le=30 * 86_400)] | None,
        Meta(
            description="How long it waits to start, up to the operator's limit, which is usually "
            "7 days. Left out: that limit, or 600 for a challenge."
        ),
    ] = None


class JoinCode(Request):
    code: Annotated[str, one_line(1, 32)]
