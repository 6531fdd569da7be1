"""Signs staff in and out, and changes their own accounts."""

import secrets

import pyotp
from msgspec import structs
from sqlalchemy import delete, null, select, true, update

from parlour_common.database import Database, Row, Tx, insert, param
from parlour_common.database.pruning import Pruner
from parlour_common.times import now_ms, to_datetime
from parlour_gateway.access.apps import hash_key
from parlour_gateway.access.audit import Author
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.grants import SESSION, member
from parlour_gateway.access.scopes import ROLES, in_order
from parlour_gateway.access.tables import apps, members, staff_sessions
from parlour_gateway.base.problems import Problem, forbidden, invalid, unauthenticated
from parlour_gateway.features.staff.passwords import Passwords, forgive, step_of
from parlour_gateway.features.staff.shapes import (
    AccountChange,
    NewStaffSession,
    Staff,
    StaffApp,
    StaffSession,
    TotpSecret,
    as_stored,
)
from parlour_gateway.features.staff.tables import staff_accounts

_m, _a, _s = members.c, staff_accounts.c, staff_sessions.c
PRUNER = Pruner(staff_sessions, _s.expires_at, 0)
_ACCOUNT = select(staff_accounts).where(_a.email == param("whose"))
_LOCK_ACCOUNT = _ACCOUNT.with_for_update()
_new = insert(staff_accounts)
_OPEN_ACCOUNT = _new.on_conflict_do_nothing()
_PUT_ACCOUNT = _new.on_conflict_do_update(
    index_elements=[_a.email],
    set_={name: _new.excluded[name] for name in ("password_hash", "totp_secret", "totp_step")},
)
_ROLES = (
    select(members, apps.c.name.label("app_name"))
    .join_from(members, apps, apps.c.id == _m.app_id)
    .where(_m.email == param("whose"), _m.joined)
    .order_by(_m.id)
)
_live_link = (_m.link_hash == param("link"), _m.link_expires_at > param("now"))
_INVITED = select(members).where(*_live_link)
_JOIN = (
    update(members).where(*_live_link).values(joined=true(), link_hash=null()).returning(members)
)
_BEGIN = insert(staff_sessions)
_END = delete(staff_sessions).where(_s.hash == param("session"))
_END_OTHERS = delete(staff_sessions).where(
    _s.member_id.in_(select(_m.id).where(_m.email == param("whose"))), _s.hash != param("session")
)


def _spent() -> Problem:
    return unauthenticated("This link has been used, or has expired. Ask for another.")


class Sessions:
    def __init__(self, database: Database, lifetime_s: int) -> None:
        self._database = database
        self._lifetime_ms = lifetime_s * 1000
        self._passwords = Passwords(database)

    async def sign_in(self, asked: NewStaffSession, address: str) -> StaffSession:
        if asked.invitation:
            return await self._join(asked, hash_key(asked.invitation), address)
        if asked.email is None:
            raise invalid("email", "Give this, or an invitation.")
        account = await self._checked(as_stored(asked.email), address, asked.password, asked.code)
        return await self._database.write(
            lambda tx: self._begin(tx, _still(tx, account), asked.app)
        )

    async def _join(self, asked: NewStaffSession, link: str, address: str) -> StaffSession:
        invited = await self._database.one(_INVITED, link=link, now=now_ms())
        if invited is None:
            raise _spent()
        email, account, hashed = invited.email, None, ""
        if not invited.link_resets and await self._database.one(_ACCOUNT, whose=email):
            account = await self._checked(email, address, asked.password, asked.code)
        else:
            hashed = await self._passwords.hash(asked.password, "password")

        def join(tx: Tx) -> StaffSession:
            joined = tx.one(_JOIN, link=link, now=now_ms())
            if joined is None:
                raise _spent()
            if account:
                _still(tx, account)
            else:
                put = _PUT_ACCOUNT if joined.link_resets else _OPEN_ACCOUNT
                if not tx.run(
                    put, email=email, password_hash=hashed, totp_secret=None, totp_step=0
                ):
                    raise unauthenticated("This account now has a password. Give that.")
                tx.run(_END_OTHERS, whose=email, session="")
                forgive(tx, email)
            Author(joined.app_id, member(joined)).record(tx, "staff.join", joined.id)
            return self._begin(tx, tx.one(_ACCOUNT, whose=email), joined.app_id)

        return await self._database.write(join)

    async def current(self, caller: Caller) -> Staff:
        def read(tx: Tx) -> Staff:
            account = tx.one(_ACCOUNT, whose=caller.author.actor.name)
            if account is None:
                raise unauthenticated()
            return _shown(tx, account, caller.app.id, caller.expires_at)

        return await self._database.read(read)

    async def sign_out(self, caller: Caller) -> None:
        await self._database.run(_END, session=caller.secret_hash.removeprefix(SESSION))

    async def change(self, caller: Caller, asked: AccountChange) -> Staff:
        """Every other session of the account ends."""
        author, changes = caller.author, dict[str, object]()
        if asked.totp_secret is not None:
            step = asked.totp_secret and step_of(asked.totp_secret, asked.totp_code or "")
            if step is None:
                raise invalid("totp_code", "Expected the code that the new secret gives now.")
            changes |= {"totp_secret": asked.totp_secret or None, "totp_step": step or 0}
        if asked.new_password:
            changes["password_hash"] = await self._passwords.hash(
                asked.new_password, "new_password"
            )
        email = author.actor.name or ""
        try:
            account = await self._checked(email, caller.address, asked.password, asked.code)
        except Problem as problem:
            # A 401 would say that the session had ended.
            if problem.status == 401:
                raise forbidden(problem.detail, reason=problem.code) from None
            raise

        def change(tx: Tx) -> None:
            tx.run(_PUT_ACCOUNT, **_still(tx, account)._asdict() | changes)
            tx.run(_END_OTHERS, whose=email, session=caller.secret_hash.removeprefix(SESSION))
            told = {"password": bool(asked.new_password), "totp": asked.totp_secret is not None}
            author.record(tx, "staff.change_account", author.actor.id or "", after=told)

        await self._database.write(change)
        return await self.current(caller)

    async def _checked(self, email: str, address: str, password: str, code: str | None) -> Row:
        account = await self._database.one(_ACCOUNT, whose=email)
        await self._passwords.check(email, address, account, password, code)
        return account

    def _begin(self, tx: Tx, account: Row, app_id: str | None) -> StaffSession:
        token, expires_at = SESSION + secrets.token_hex(32), now_ms() + self._lifetime_ms
        staff = _shown(tx, account, app_id, expires_at)
        tx.run(_BEGIN, hash=hash_key(token), member_id=staff.id, expires_at=expires_at)
        return StaffSession(**structs.asdict(staff), token=token)


def new_totp_secret(caller: Caller) -> TotpSecret:
    secret = pyotp.random_base32()
    return TotpSecret(
        secret, pyotp.TOTP(secret).provisioning_uri(caller.author.actor.name, issuer_name="Parlour")
    )


def _still(tx: Tx, account: Row) -> Row:
    """The account, locked, unless its password has changed while it was being checked."""
    now = tx.one(_LOCK_ACCOUNT, whose=account.email)
    if now is None or now.password_hash != account.password_hash:
        raise unauthenticated("This account has just changed. Try again.")
    return now


def _shown(tx: Tx, account: Row, app_id: str | None, expires_at: int) -> Staff:
    roles = tx.all(_ROLES, whose=account.email)
    here = next((row for row in roles if app_id in (None, row.app_id)), None)
    if here is None:
        raise forbidden("You have no role in this app.")
    return Staff(
        id=here.id,
        email=account.email,
        totp=account.totp_secret is not None,
        role=here.role,
        scopes=in_order(ROLES[here.role]),
        app=StaffApp(here.app_id, here.app_name, here.role),
        apps=[StaffApp(row.app_id, row.app_name, row.role) for row in roles],
        expires_at=to_datetime(expires_at),
    )
