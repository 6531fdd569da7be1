"""Finds players."""

from collections.abc import Sequence

from msgspec import UNSET, Struct, UnsetType
from sqlalchemy import select

from parlour_common.database import Database, Tx, among, param
from parlour_common.ids import is_id
from parlour_common.wakeups import Wakeups
from parlour_gateway.access.tables import players
from parlour_gateway.base.problems import invalid, not_found
from parlour_gateway.base.row_cache import RowCache

EXTERNAL = "x:"
DEVICE = "d:"
# A note that names a player who is now banned or erased.
BARRED = "barred"
# A note that names a player and the generation of their tokens that is now in force.
SIGNED_OUT = "signed_out"

_SOME = select(players).where(among(players.c.id, "ids"))
BY_IDENTITY = select(players).where(
    players.c.app_id == param("app"), players.c.identity == param("identity")
)

# Its lock holds an erasure off until the transaction ends, and waits for one that is under way.
PRESENT = select(players.c.id).where(~players.c.erased).with_for_update(read=True)
_HOLD = PRESENT.where(among(players.c.id, "ids")).order_by(players.c.id)
_LOCK = _HOLD.with_for_update(key_share=True)


class Player(Struct, frozen=True):
    id: str
    app_id: str
    identity: str | None
    name: str
    banned: bool = False
    erased: bool = False
    sequence: int = 0
    tickets_version: int = 0
    created_at: int = 0
    name_key: bytes | None = None
    language: str | None = None
    metadata: str | None = None
    generation: int = 0
    emotes_muted: bool = False
    name_locked: bool = False
    ban_reason: str | None = None
    banned_until: int | None = None

    @property
    def guest(self) -> bool:
        return self.identity is not None and self.identity.startswith(DEVICE)

    @property
    def external_id(self) -> str | None:
        return None if self.guest or self.identity is None else self.identity[len(EXTERNAL) :]


class Person(Struct):
    """A player as others see them. Only the secret key is shown `external_id`."""

    id: str
    name: str
    external_id: str | UnsetType | None = UNSET


def person(player: Player, to_app: bool) -> Person:
    return Person(player.id, player.name, player.external_id if to_app else UNSET)


def check_not_self(player_id: str, other_id: str) -> None:
    if player_id == other_id:
        raise invalid("player", "Name someone other than yourself.")


def hold(tx: Tx, player_ids: Sequence[str]) -> None:
    """Call this before writing anything that erasing these players should remove."""
    if len(hold_any(tx, player_ids)) < len(set(player_ids)):
        raise not_found("player")


def hold_any(tx: Tx, player_ids: Sequence[str]) -> list[str]:
    """Holds those of these players who are not erased, and gives them."""
    return [row.id for row in tx.all(_HOLD, ids=list(player_ids))] if player_ids else []


def lock(tx: Tx, player_ids: Sequence[str]) -> set[str]:
    """Keeps everyone else from holding these players. Gives those who are not erased."""
    return {row.id for row in tx.all(_LOCK, ids=list(player_ids))}


class Players:
    def __init__(self, database: Database, wakeups: Wakeups) -> None:
        self._database = database
        self._cache = RowCache(wakeups, self._load)
        # Erased players are among these, for the history that names them.
        self.many = self._cache.many

    async def find(self, app_id: str, player_id: str) -> Player | None:
        player = await self._cache.one(player_id) if is_id(player_id) else None
        return player if player and player.app_id == app_id and not player.erased else None

    async def get(self, app_id: str, player_id: str) -> Player:
        if player := await self.find(app_id, player_id):
            return player
        raise not_found("player")

    async def of_app(self, app_id: str, ids: Sequence[str]) -> dict[str, Player]:
        """Erased or not. An internal service may name others, by ids of its own."""
        known = await self.many(ids)
        return {id: one for id in ids if (one := known.get(id)) and one.app_id == app_id}

    async def by_external_id(self, app_id: str, external_id: str) -> Player | None:
        row = await self._database.one(BY_IDENTITY, app=app_id, identity=EXTERNAL + external_id)
        return Player(*row) if row else None

    async def _load(self, ids: list[str]) -> dict[str, Player]:
        return {row.id: Player(*row) for row in await self._database.all(_SOME, ids=ids)}
