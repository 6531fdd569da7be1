from datetime import datetime
from typing import Annotated

from msgspec import Meta, Raw, Struct

from parlour_common.times import to_datetime
from parlour_gateway.access.players import Player
from parlour_gateway.base.problems import invalid
from parlour_gateway.base.shapes import (
    Object,
    Paging,
    RawObject,
    Reason,
    Request,
    Time,
    matching,
    one_line,
    time_or_null,
)
from parlour_gateway.features.accounts.names import fault_in

Name = Annotated[str, one_line(1, 64)]
ExternalId = Annotated[str, one_line(1, 200)]
Metadata = Annotated[
    Object | None, Meta(description="Up to 4 kB, which the player can read. It is replaced whole.")
]


class Named(Request, kw_only=True):
    name: Name | None = None
    language: Annotated[
        Annotated[str, matching("[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}")] | None,
        Meta(description="Such as `fr` or `sw-KE`. Notices of the player's turn are in it."),
    ] = None

    def __post_init__(self) -> None:
        if self.name is not None and (fault := fault_in(self.name)):
            raise invalid("name", fault)


class NewPlayer(Named, kw_only=True):
    """It needs a `name`, unless it has a `guest_token`."""

    external_id: Annotated[ExternalId, Meta(description="The app's own id.")]
    guest_token: Annotated[
        Annotated[str, matching("[!-~]{1,1000}")] | None,
        Meta(description="This guest becomes the account, with all that they have."),
    ] = None
    metadata: Metadata = None


class NewGuest(Named, kw_only=True):
    device_id: Annotated[
        str, one_line(16, 200), Meta(description="Long and random: it is the guest's password.")
    ]


class ProfileChange(Named, kw_only=True):
    emotes_muted: bool | None = None


class PlayerChange(Named, kw_only=True):
    """Sending `banned` replaces the last ban's reason and end. Sending `banned_until` bans."""

    banned: bool | None = None
    ban_reason: Reason | None = None
    banned_until: Time | None = None
    name_locked: Annotated[bool | None, Meta(description="The player cannot rename.")] = None
    metadata: Metadata = None


class PlayerFilter(Paging):
    external_id: ExternalId | None = None
    name: Annotated[
        Name | None, Meta(description="How the name begins. Case and accents do not matter.")
    ] = None


class Profile(Struct):
    id: str
    external_id: str | None
    name: str
    guest: bool
    banned: bool
    ban_reason: str | None
    banned_until: datetime | None
    name_locked: bool
    language: str | None
    emotes_muted: bool
    metadata: RawObject
    created_at: datetime


class Session(Profile):
    token: str
    expires_at: datetime


def profile(player: Player) -> Profile:
    return Profile(
        id=player.id,
        external_id=player.external_id,
        name=player.name,
        guest=player.guest,
        banned=bool(player.banned),
        # Release 0.1.0 lifts a ban and leaves these.
        ban_reason=player.ban_reason if player.banned else None,
        banned_until=time_or_null(player.banned_until if player.banned else None),
        name_locked=bool(player.name_locked),
        language=player.language,
        emotes_muted=bool(player.emotes_muted),
        metadata=Raw(player.metadata or "{}"),
        created_at=to_datetime(player.created_at),
    )
