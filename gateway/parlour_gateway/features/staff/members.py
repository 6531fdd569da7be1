"""Who has which role in an app.

An account spans apps, so an app's admin must not be able to take one over, nor to make it ready
for a later invitation. A role therefore waits for its own link, and only the operator's link
replaces a password.
"""

import secrets
from collections.abc import Callable

from msgspec import structs
from sqlalchemy import delete, exists, select, update

from parlour_common.database import Database, Row, Tx, insert, param
from parlour_common.ids import new_id
from parlour_common.times import DAY_MS, now_ms, to_datetime
from parlour_gateway.access.apps import hash_key
from parlour_gateway.access.audit import COMMAND, Author
from parlour_gateway.access.scopes import Role
from parlour_gateway.access.tables import members, staff_sessions
from parlour_gateway.base.problems import conflict, not_found
from parlour_gateway.features.staff.shapes import InvitedMember, Member, as_stored
from parlour_gateway.features.staff.tables import staff_accounts

_MOST_MEMBERS = 500
_LINK_MS = 3 * DAY_MS

_m = members.c
_ALL = select(members).where(_m.app_id == param("app")).order_by(_m.id)
_this = (_m.app_id == param("app"), _m.id == param("member"))
_LOCK = select(members).where(*_this).with_for_update()
_new = insert(members)
_INVITE = _new.on_conflict_do_update(
    index_elements=[_m.app_id, _m.email],
    set_={
        name: _new.excluded[name]
        for name in ("role", "link_hash", "link_expires_at", "link_resets")
    },
).returning(members)
_SET_ROLE = update(members).where(*_this).values(role=param("new_role")).returning(members)
_REMOVE = delete(members).where(*_this)
_END_SESSIONS = delete(staff_sessions).where(staff_sessions.c.member_id == param("member"))
_CLOSE_ACCOUNT = delete(staff_accounts).where(
    staff_accounts.c.email == param("whose"), ~exists().where(_m.email == param("whose"), _m.joined)
)


def _shown(row: Row) -> Member:
    return Member(row.id, row.email, row.role, bool(row.joined), to_datetime(row.created_at))


def _locked(tx: Tx, app_id: str, member_id: str) -> Row:
    if row := tx.one(_LOCK, app=app_id, member=member_id):
        return row
    raise not_found("member of staff")


class Members:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def all(self, app_id: str) -> list[Member]:
        return [_shown(row) for row in await self._database.all(_ALL, app=app_id)]

    async def invite(
        self,
        author: Author,
        email: str,
        role: Role,
        keep: Callable[[Tx, object], None] = lambda *_: None,
    ) -> InvitedMember:
        """Any earlier link of theirs stops working. `keep` is given the answer without its link."""
        email, token, now = as_stored(email), secrets.token_urlsafe(32), now_ms()
        link = {"link_hash": hash_key(token), "link_expires_at": now + _LINK_MS}
        by_operator = author.actor == COMMAND

        def invite(tx: Tx) -> InvitedMember:
            staff = {row.email: row for row in tx.all(_ALL, app=author.app_id)}
            if email in staff and staff[email].joined and not by_operator:
                raise conflict("already_exists", "They have joined already. Change their role.")
            if email not in staff and len(staff) >= _MOST_MEMBERS:
                raise conflict("too_many_staff", f"An app can have {_MOST_MEMBERS}.")
            new = {"id": new_id("staff"), "app_id": author.app_id, "email": email, "role": role}
            row = tx.one(
                _INVITE, **new, **link, joined=False, link_resets=by_operator, created_at=now
            )
            author.record(tx, "staff.add", row.id, after={"email": email, "role": role})
            shown = structs.asdict(_shown(row))
            shown["link_expires_at"] = to_datetime(now + _LINK_MS)
            keep(tx, InvitedMember(**shown, link=None))
            # After the hash sign, so that it reaches no log.
            return InvitedMember(**shown, link=f"/console#/join/{token}")

        return await self._database.write(invite)

    async def first_link(self, app_id: str) -> str | None:
        """A way in for whoever runs the demo, until someone has joined its staff."""
        if any(member.joined for member in await self.all(app_id)):
            return None
        return (await self.invite(Author(app_id, COMMAND), "admin@localhost", "admin")).link

    async def set_role(self, author: Author, member_id: str, role: Role) -> Member:
        def change(tx: Tx) -> Member:
            was = _locked(tx, author.app_id, member_id).role
            author.record(tx, "staff.update", member_id, before={"role": was}, after={"role": role})
            return _shown(tx.one(_SET_ROLE, app=author.app_id, member=member_id, new_role=role))

        return await self._database.write(change)

    async def remove(self, author: Author, member_id: str) -> None:
        def remove(tx: Tx) -> None:
            row = _locked(tx, author.app_id, member_id)
            tx.run(_REMOVE, app=author.app_id, member=member_id)
            tx.run(_END_SESSIONS, member=member_id)
            tx.run(_CLOSE_ACCOUNT, whose=row.email)
            author.record(
                tx, "staff.remove", member_id, before={"email": row.email, "role": row.role}
            )

        await self._database.write(remove)
