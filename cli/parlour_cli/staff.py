"""The work behind `parlour staff`."""

from typing import Any

import msgspec

from parlour_cli.admin import find_app, gateway_tables
from parlour_common.errors import StartupError
from parlour_common.settings import Settings
from parlour_gateway.access.audit import COMMAND, Author
from parlour_gateway.base.problems import Problem
from parlour_gateway.features.staff.members import Members
from parlour_gateway.features.staff.shapes import NewMember, as_stored


async def add(settings: Settings, app: str, email: str, role: str, url: str) -> dict[str, Any]:
    try:
        new = msgspec.convert({"email": email.encode().decode(), "role": role}, NewMember)
    except (msgspec.ValidationError, UnicodeError):
        raise StartupError(f"{email!r} is not an email address.") from None
    async with gateway_tables(settings) as (database, apps):
        author = Author((await find_app(apps, app)).id, COMMAND)
        try:
            invited = await Members(database).invite(author, new.email, new.role)
        except Problem as problem:
            raise StartupError(problem.detail) from None
    link = f"{url.rstrip('/')}{invited.link}"
    return {"email": invited.email, "role": role, "link": link, "until": invited.link_expires_at}


async def everyone(settings: Settings, app: str) -> list[dict[str, Any]]:
    async with gateway_tables(settings) as (database, apps):
        chosen = [await find_app(apps, app)] if app else await apps.all()
        return [
            {"app": one.name, "app_id": one.id} | msgspec.structs.asdict(member)
            for one in chosen
            for member in await Members(database).all(one.id)
        ]


async def remove(settings: Settings, app: str, email: str) -> int:
    """From one app, or else from all. Gives how many."""
    theirs = [row for row in await everyone(settings, app) if row["email"] == as_stored(email)]
    if not theirs:
        raise StartupError(f"{email!r} is not on the staff. See `parlour staff list`.")
    async with gateway_tables(settings) as (database, _):
        for row in theirs:
            await Members(database).remove(Author(row["app_id"], COMMAND), row["id"])
    return len(theirs)
