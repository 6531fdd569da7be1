"""Changes players: renames, bans, signs out and erases them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import structs
from sqlalchemy import select, update

from parlour.gateway.v1.messages_pb2 import PlayerChanged
from parlour_common.database import Database, Row, Tx, param
from parlour_common.messaging.outbox import Outbox
from parlour_common.times import LAST_MS, now_ms, to_ms
from parlour_common.wakeups import Wakeups
from parlour_gateway.access.audit import ERASURE, PLATFORM, Author, differences
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import BARRED, SIGNED_OUT, Player
from parlour_gateway.access.tables import players
from parlour_gateway.base.problems import forbidden, invalid, not_found
from parlour_gateway.base.row_cache import FORGET
from parlour_gateway.base.shapes import metadata_text
from parlour_gateway.features.accounts.names import search_key
from parlour_gateway.features.accounts.shapes import Named, PlayerChange, ProfileChange, profile

# Deletes what a feature holds about a player, given their id. It may be called again.
Eraser = Callable[[Tx, str], None]

_p = players.c
_LOCK = (
    select(players)
    .where(_p.id == param("player"), _p.app_id == param("app"))
    .with_for_update(key_share=True)
)
_FIXED = ("id", "app_id", "created_at", "tickets_version")
_SAVE = (
    update(players)
    .where(_p.id == param("id_now"))
    .values({one.name: param(f"{one.name}_now") for one in _p if one.name not in _FIXED})
)
_SERVED = select(_p.app_id, _p.id).where(_p.banned_until <= param("now")).limit(200)
_NO_BAN: dict[str, Any] = {"banned": False, "ban_reason": None, "banned_until": None}


def change_of(player: Player | Row) -> PlayerChanged:
    return PlayerChanged(
        app_id=player.app_id,
        player_id=player.id,
        banned=bool(player.banned),
        erased=bool(player.erased),
        sequence=player.sequence,
    )


def locked(tx: Tx, app_id: str, player_id: str) -> Player:
    row = tx.one(_LOCK, app=app_id, player=player_id)
    if row is None or row.erased:
        raise not_found("player")
    return Player(*row)


def fields_of(asked: Named) -> dict[str, Any]:
    """The columns that a request sets as it gives them."""
    names = ("name", "language", "emotes_muted", "name_locked", "metadata")
    given = {name: value for name in names if (value := getattr(asked, name, None)) is not None}
    if "metadata" in given:
        given["metadata"] = metadata_text(given["metadata"])
    return given


class Accounts:
    def __init__(
        self, database: Database, outbox: Outbox, wakeups: Wakeups, erasers: Sequence[Eraser]
    ) -> None:
        self._database = database
        self._outbox = outbox
        self._wakeups = wakeups
        self._erasers = erasers

    async def change_own(self, caller: Caller, asked: ProfileChange) -> Player:
        def change(tx: Tx) -> Player:
            player = locked(tx, caller.app.id, caller.me.id)
            if asked.name is not None and not caller.app.players_may_rename:
                raise forbidden("This app sets its players' names itself.")
            if asked.name not in (None, player.name) and player.name_locked:
                raise forbidden("The app has locked this name.", reason="name_locked")
            return self.save(tx, player, **fields_of(asked))

        return await self._database.write(change)

    async def change(self, author: Author, player_id: str, asked: PlayerChange) -> Player:
        def change(tx: Tx) -> Player:
            before = locked(tx, author.app_id, player_id)
            after = self.save(tx, before, **fields_of(asked), **_ban(before, asked))
            _record(tx, author.because(asked.ban_reason), before, after)
            return after

        return await self._database.write(change)

    async def lift_bans(self) -> None:
        """Those whose time is up."""

        def lift(row: Row, tx: Tx) -> None:
            before = Player(*tx.one(_LOCK, app=row.app_id, player=row.id))
            if before.banned_until and before.banned_until <= now_ms():
                after = self.save(tx, before, **_NO_BAN)
                _record(tx, Author(row.app_id, PLATFORM), before, after)

        for row in await self._database.all(_SERVED, now=now_ms()):
            await self._database.write(partial(lift, row))

    async def sign_out(self, caller: Caller, player_id: str) -> None:
        def sign_out(tx: Tx) -> None:
            player = locked(tx, caller.app.id, player_id)
            player = self.save(tx, player, generation=player.generation + 1)
            caller.author.record(tx, "player.sign_out", player_id, player=player_id)
            caller.answer_is_about(player_id)
            caller.keep(tx, None)
            note = f"{player_id} {player.generation}"
            tx.after_commit.append(partial(self._wakeups.send, SIGNED_OUT, note))

        await self._database.write(sign_out)

    async def erase(self, author: Author, player_id: str) -> None:
        def erase(tx: Tx) -> None:
            self._erase(tx, locked(tx, author.app_id, player_id))
            author.record(tx, ERASURE, player_id, player=player_id)

        await self._database.write(erase)

    async def finish_erasing(self, app_id: str, player_id: str) -> None:
        """Release 0.1.0 erases only what it knows of."""

        def erase(tx: Tx) -> None:
            if row := tx.one(_LOCK, app=app_id, player=player_id):
                self._erase(tx, Player(*row))

        await self._database.write(erase)

    def _erase(self, tx: Tx, player: Player) -> None:
        blank = dict.fromkeys(("identity", "language", "metadata", "ban_reason", "banned_until"))
        self.save(tx, player, name="Former player", erased=True, **blank)
        for eraser in self._erasers:
            eraser(tx, player.id)

    def save(self, tx: Tx, before: Player, **changes: Any) -> Player:
        """Changes a player who is `locked`, and tells whoever must know."""
        after = structs.replace(before, **changes, sequence=before.sequence + 1)
        after = structs.replace(after, name_key=b"" if after.erased else search_key(after.name))
        tx.run(_SAVE, **{f"{name}_now": value for name, value in structs.asdict(after).items()})
        newly_erased = after.erased and not before.erased
        if newly_erased or "banned" in changes:
            # The gateway's own worker takes an erased player out of their live matches.
            for receiver in ("matchmaking", "scoring", *["gateway"] * newly_erased):
                self._outbox.put(tx, receiver, change_of(after))
        tx.after_commit.append(partial(self._wakeups.send, FORGET, after.id))
        if after.banned or after.erased:
            tx.after_commit.append(partial(self._wakeups.send, BARRED, after.id))
        return after


def _ban(player: Player, asked: PlayerChange) -> dict[str, Any]:
    reason, until = asked.ban_reason, to_ms(asked.banned_until) if asked.banned_until else None
    if asked.banned is None and reason is None and until is None:
        return {}
    if not (asked.banned or (asked.banned is None and (player.banned or until is not None))):
        if reason or until is not None:
            raise invalid("ban_reason" if reason else "banned_until", "This goes with a ban.")
        return _NO_BAN
    if until is not None and until <= now_ms():
        raise invalid("banned_until", "Expected a time to come. To lift a ban, set `banned`.")
    if until is not None and until > LAST_MS:
        raise invalid("banned_until", "Expected a time before the year 10000, in UTC.")
    if asked.banned is None and player.banned:
        reason, until = reason or player.ban_reason, until or player.banned_until
    return {"banned": True, "ban_reason": reason, "banned_until": until}


def _record(tx: Tx, author: Author, before: Player, after: Player) -> None:
    changed = differences(profile(before), profile(after))
    if changed["after"]:
        banned = changed["after"].get("banned")
        action = "player.update" if banned is None else "player.ban" if banned else "player.unban"
        author.record(tx, action, after.id, player=after.id, **changed)
