from parlour_gateway.access.authentication import Who
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.scopes import Scope
from parlour_gateway.base.shapes import Page
from parlour_gateway.features.staff.keys import Keys
from parlour_gateway.features.staff.members import Members
from parlour_gateway.features.staff.sessions import Sessions, new_totp_secret
from parlour_gateway.features.staff.shapes import (
    AccountChange,
    InvitedMember,
    Member,
    MemberChange,
    NamedKey,
    NamedKeyWithSecret,
    NewKey,
    NewMember,
    NewStaffSession,
    Staff,
    StaffSession,
    TotpSecret,
)
from parlour_gateway.transports.http.routing import route


class StaffRoutes:
    """Keys and staff"""

    def __init__(self, keys: Keys, members: Members, sessions: Sessions) -> None:
        self._keys = keys
        self._members = members
        self._sessions = sessions

    @route("POST /v1/keys", Scope.MANAGE, 201)
    async def create_key(self, caller: Caller, body: NewKey) -> NamedKeyWithSecret:
        """Make a key, with scopes that the caller has

        409: `too_many_keys`.
        """
        return await self._keys.create(caller, body)

    @route("GET /v1/keys", Scope.MANAGE)
    async def list_keys(self, caller: Caller) -> Page[NamedKey]:
        """The app's named keys, on one page"""
        return Page(await self._keys.all(caller.app.id))

    @route("DELETE /v1/keys/{id}", Scope.MANAGE, 204)
    async def delete_key(self, caller: Caller, id: str) -> None:
        """End a key, and its streams, within a second or two"""
        await self._keys.remove(caller.author, id)

    @route("POST /v1/staff", Scope.MANAGE, 201)
    async def add_staff(self, caller: Caller, body: NewMember) -> InvitedMember:
        """Invite a member of staff

        Parlour sends no email. 409: `already_exists`, `too_many_staff`.
        """
        return await self._members.invite(caller.author, body.email, body.role, caller.keep_only)

    @route("GET /v1/staff", Scope.MANAGE)
    async def list_staff(self, caller: Caller) -> Page[Member]:
        """The app's staff, on one page"""
        return Page(await self._members.all(caller.app.id))

    @route("PATCH /v1/staff/{id}", Scope.MANAGE)
    async def update_staff(self, caller: Caller, id: str, body: MemberChange) -> Member:
        """Change a role, at once"""
        return await self._members.set_role(caller.author, id, body.role)

    @route("DELETE /v1/staff/{id}", Scope.MANAGE, 204)
    async def remove_staff(self, caller: Caller, id: str) -> None:
        """Remove a member of staff, and end their sessions at once"""
        await self._members.remove(caller.author, id)

    @route("POST /v1/staff/sessions", Who.ANYONE, 201)
    async def sign_in_staff(self, body: NewStaffSession, address: str) -> StaffSession:
        """Sign in to one app, with a password or a link

        401: `unauthenticated`, `code_required`. 429 after 10 wrong tries in 15 minutes.
        """
        return await self._sessions.sign_in(body, address)

    @route("GET /v1/staff/sessions/current", Who.STAFF)
    async def get_staff_session(self, caller: Caller) -> Staff:
        """Who is signed in, and what they may do"""
        return await self._sessions.current(caller)

    @route("DELETE /v1/staff/sessions/current", Who.STAFF, 204, scope=Scope.READ)
    async def sign_out_staff(self, caller: Caller) -> None:
        """Sign out"""
        await self._sessions.sign_out(caller)

    @route("GET /v1/staff/account/totp-secret", Who.STAFF)
    async def draw_totp_secret(self, caller: Caller) -> TotpSecret:
        """A fresh secret for an authenticator, which is not stored"""
        return new_totp_secret(caller)

    @route("PUT /v1/staff/account", Who.STAFF, scope=Scope.READ)
    async def change_staff_account(self, caller: Caller, body: AccountChange) -> Staff:
        """Change the caller's password or second factor, and end their other sessions"""
        return await self._sessions.change(caller, body)
