"""Who made a change, written down in the change's own transaction."""

from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from sqlalchemy import null, update

from parlour_common.database import Tx, insert_given, param
from parlour_common.ids import new_id
from parlour_common.times import now_ms
from parlour_gateway.access.players import hold_any
from parlour_gateway.access.tables import audit
from parlour_gateway.base.shapes import to_json

ERASURE = "player.erase"

_a = audit.c
_ADD = insert_given(audit).on_conflict_do_nothing()
_ERASE = (
    update(audit)
    .where(_a.player_id == param("player"), _a.action != ERASURE)
    .values(reason=null(), before=null(), after=null())
)


class Actor(Struct, frozen=True):
    """`kind` is `key`, `staff`, `player`, `service`, `command` or `platform`."""

    kind: str
    id: str | None = None
    name: str | None = None


SECRET_KEY = Actor("key", "secret", "secret key")
SERVICE = Actor("service", "service", "internal service")
COMMAND = Actor("command", "command", "command line")
PLATFORM = Actor("platform", "platform", "Parlour")


class Author(NamedTuple):
    """Who is changing something in an app, and why."""

    app_id: str
    actor: Actor
    reason: str | None = None

    def because(self, reason: str | None) -> "Author":
        return self._replace(reason=reason or self.reason)

    def record(self, tx: Tx, action: str, target: str, **details: Any) -> None:
        """`details` are those of `row`. What a player does for themselves is not recorded."""
        if self.actor.kind != "player":
            keep(tx, self.row(action, target, **details))

    def row(
        self,
        action: str,
        target: str,
        *,
        player: str | None = None,
        before: object = None,
        after: object = None,
    ) -> dict[str, Any]:
        """Erasing `player` blanks the reason, `before` and `after`. Give them no secret."""
        return {
            "id": new_id("audit"),
            "app_id": self.app_id,
            "at": now_ms(),
            "actor_kind": self.actor.kind,
            "actor_id": self.actor.id,
            "actor_name": self.actor.name,
            "action": action,
            "target": target,
            "player_id": player,
            "reason": self.reason,
            "before": None if before is None else to_json(before),
            "after": None if after is None else to_json(after),
        }


def keep(tx: Tx, row: dict[str, Any]) -> None:
    tx.defer(_ADD, **row)


def keep_sent(tx: Tx, audit_json: str) -> None:
    """A row that another service has sent back, once it had made the change."""
    keep_late(tx, msgspec.json.decode(audit_json))


def keep_late(tx: Tx, row: dict[str, Any]) -> None:
    """A row whose player may have been erased since the change was asked for."""
    if row["player_id"] and not hold_any(tx, [row["player_id"]]):
        row |= dict.fromkeys(("reason", "before", "after"))
    keep(tx, row)


def differences(before: object, after: object) -> dict[str, dict[str, Any]]:
    """`before` and `after` for `record`, with only the fields that changed."""
    old, new = (msgspec.json.decode(msgspec.json.encode(one)) for one in (before, after))
    changed = [name for name in new if old[name] != new[name]]
    return {
        "before": {name: old[name] for name in changed},
        "after": {name: new[name] for name in changed},
    }


def erase(tx: Tx, player_id: str) -> None:
    tx.run(_ERASE, player=player_id)
