import unicodedata
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from parlour_gateway.access.scopes import Grantable, Role
from parlour_gateway.base.shapes import Id, Request, matching, one_line

LEAST_PASSWORD = 12

# No controls or overrides of direction, since it is its owner's name in the audit log.
_PART = r"[^\s@\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+"
Email = Annotated[str, matching(f"{_PART}@{_PART}", max_length=254)]
Password = Annotated[str, Meta(min_length=1, max_length=256)]
Code = Annotated[str, matching("[0-9]{3} ?[0-9]{3}")]


def as_stored(email: str) -> str:
    """The same, whatever its case and however a keyboard composes its accents."""
    return unicodedata.normalize("NFC", email.lower())


class NewKey(Request):
    name: Annotated[str, one_line(1, 64)]
    scopes: Annotated[list[Grantable], Meta(min_length=1, max_length=10)]


class NamedKey(Struct):
    id: str
    name: str
    scopes: list[str]
    created_at: datetime


class NamedKeyWithSecret(NamedKey):
    """`key` is shown only this once. It is null in the answer to a repeat."""

    key: str | None


class NewMember(Request):
    email: Email
    role: Role


class MemberChange(Request):
    role: Role


class Member(Struct):
    """`joined` is false until they have used their link."""

    id: str
    email: str
    role: str
    joined: bool
    created_at: datetime


class InvitedMember(Member):
    """Pass on `link`, a path on this gateway that works once. It is null in a repeat's answer."""

    link: str | None
    link_expires_at: datetime


class NewStaffSession(Request, kw_only=True):
    """Give `email`, or the `invitation` from a link. A new account takes `password` as its own."""

    email: Email | None = None
    invitation: Annotated[str, matching("[!-~]{1,200}")] | None = None
    password: Password
    code: Annotated[Code | None, Meta(description="From the account's authenticator.")] = None
    app: Annotated[Id | None, Meta(description="Left out: the first that they joined.")] = None


class StaffApp(Struct):
    id: str
    name: str
    role: str


class Staff(Struct):
    """`app` is the session's, and `apps` are all that they can sign in to."""

    id: str
    email: str
    totp: bool
    role: str
    scopes: list[str]
    app: StaffApp
    apps: list[StaffApp]
    expires_at: datetime


class StaffSession(Staff):
    token: str


class TotpSecret(Struct):
    """`uri` is what an authenticator's QR code holds."""

    secret: str
    uri: str


class AccountChange(Request, kw_only=True):
    """`password` and `code` are those that the account has now."""

    password: Password
    code: Code | None = None
    new_password: Password | None = None
    totp_secret: Annotated[
        Annotated[str, matching("([A-Z2-7]{32})?")] | None,
        Meta(description="A new one, with its `totp_code`. Empty turns the second factor off."),
    ] = None
    totp_code: Code | None = None
