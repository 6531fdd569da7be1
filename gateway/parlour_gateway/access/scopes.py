"""What a key or a member of staff may do."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Literal


class Scope(StrEnum):
    READ = "read"
    STORE = "store"
    MODERATE = "moderate"
    CONFIGURE = "configure"
    PLAY = "play"
    # Keys and staff. Only the secret key and admins have it, and no named key can.
    MANAGE = "manage"


Grantable = Literal["read", "store", "moderate", "configure", "play"]
Role = Literal["viewer", "support", "moderator", "admin"]

EVERY_SCOPE = frozenset(Scope)
ROLES: dict[Role, frozenset[Scope]] = {
    "viewer": frozenset([Scope.READ]),
    "support": frozenset([Scope.READ, Scope.STORE]),
    "moderator": frozenset([Scope.READ, Scope.STORE, Scope.MODERATE]),
    "admin": EVERY_SCOPE - {Scope.PLAY},
}


def in_order(scopes: Iterable[str]) -> list[str]:
    held = set(scopes)
    return [scope.value for scope in Scope if scope in held]
