"""The work behind the operator's commands. Each is safe while the platform runs."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

import msgspec

from parlour.gateway.v1.messages_pb2 import MatchFinished
from parlour.rules.v1.rules_pb2 import ReadPackRequest
from parlour.scoring.v1.scoring_pb2 import MatchResult
from parlour_cli import databases
from parlour_common.database import Database, Tx
from parlour_common.errors import StartupError
from parlour_common.messaging.outbox import SETTLING_MS, Outbox
from parlour_common.settings import Settings
from parlour_common.times import now_ms, to_datetime
from parlour_common.wakeups import Wakeups
from parlour_gateway.access import token_keys
from parlour_gateway.access.apps import App, Apps
from parlour_gateway.access.audit import COMMAND, Author
from parlour_gateway.base.shapes import Slug
from parlour_gateway.core.clocks.outages import Outages
from parlour_gateway.features.accounts.names import fault_in
from parlour_gateway.features.accounts.shapes import Name
from parlour_gateway.features.packs.packs import Packs
from parlour_gateway.features.packs.uploads import UploadedPack, keep


@asynccontextmanager
async def gateway_tables(settings: Settings) -> AsyncIterator[tuple[Database, Apps]]:
    async with databases.opened(settings, "gateway") as database:
        yield database, Apps(database, Wakeups())


async def find_app(apps: Apps, id_or_name: str) -> App:
    found = [app for app in await apps.all() if id_or_name in (app.id, app.name)]
    if not found:
        raise StartupError(f"There is no app {id_or_name!r}. See `parlour apps list`.")
    if len(found) > 1:
        raise StartupError(f"Several apps are called {id_or_name!r}. Give the id instead.")
    return found[0]


async def recorder(apps: Apps, action: str, app_id: str = "", **after: str) -> Callable[[Tx], None]:
    """Writes a command into one app's audit log, or else into every app's."""
    ids = [app_id] if app_id else [app.id for app in await apps.all()]

    def record(tx: Tx) -> None:
        for id in ids:
            Author(id, COMMAND).record(tx, action, id, after=after or None)

    return record


def _check(value: str, kind: Any, expected: str) -> None:
    try:
        msgspec.convert(value.encode().decode(), kind)
    except (msgspec.ValidationError, UnicodeError):
        raise StartupError(f"{value!r} will not do as a name. {expected}") from None


def _with_keys(app: App, secret_key: str) -> dict[str, str]:
    return {"id": app.id, "name": app.name, "secret_key": secret_key, "public_key": app.public_key}


async def create_app(settings: Settings, name: str) -> dict[str, str]:
    _check(name.strip(), Name, "Use one line of 1 to 64 characters.")
    if fault := fault_in(name):
        raise StartupError(f"{name!r} will not do as a name. {fault}")
    if not settings.database_url:
        # So that an app can be made before the first `serve`.
        databases.migrate(settings)
    async with gateway_tables(settings) as (_, apps):
        return _with_keys(*await apps.create(name.strip()))


async def list_apps(settings: Settings) -> list[dict[str, Any]]:
    async with gateway_tables(settings) as (_, apps):
        return [
            {
                "id": app.id,
                "name": app.name,
                "public_key": app.public_key,
                "created_at": to_datetime(app.created_at),
            }
            for app in await apps.all()
        ]


async def rotate_key(settings: Settings, app_id: str, overlap_s: int) -> dict[str, str]:
    async with gateway_tables(settings) as (_, apps):
        app = await find_app(apps, app_id)
        return _with_keys(app, await apps.rotate_key(Author(app.id, COMMAND), overlap_s))


async def rotate_token_key(settings: Settings, app_id: str, overlap_s: int) -> dict[str, str]:
    async with gateway_tables(settings) as (database, apps):
        app = await find_app(apps, app_id)
        await database.write(lambda tx: token_keys.rotate(tx, Author(app.id, COMMAND), overlap_s))
    # Gateways remember an app for a second. After that, none signs with the old key.
    await asyncio.sleep(1)
    return {"id": app.id, "name": app.name, "public_key": app.public_key}


async def set_paused(settings: Settings, app: str, game: str, paused: bool) -> list[str]:
    """Returns the pauses that are then in force."""
    from parlour_cli.known_games import check_known

    if game:
        await check_known(settings, game)
    async with gateway_tables(settings) as (database, apps):
        app_id = (await find_app(apps, app)).id if app else ""
        outages = Outages(database)
        record = await recorder(apps, "app.pause" if paused else "app.resume", app_id, game=game)
        await (outages.pause if paused else outages.resume)(app_id, game, record)
        await outages.refresh()
        return [
            f"{pause.game or 'every game'} in {pause.app_id or 'every app'}"
            for pause in outages.pauses
        ]


async def import_pack(
    settings: Settings,
    app: str,
    name: str,
    request: ReadPackRequest,
    ranked_only: bool | None,
    dry_run: bool,
) -> UploadedPack:
    from parlour_rules.pack_process import read_in_process

    _check(name, Slug, "Give --name up to 64 letters, digits, dots, hyphens or underscores.")
    read = read_in_process(request)
    if read.HasField("refusal"):
        raise StartupError(read.refusal.detail)
    async with gateway_tables(settings) as (database, apps):
        author = Author((await find_app(apps, app)).id, COMMAND)
        return await keep(Packs(database), author, name, read, ranked_only, dry_run)


async def rebuild_scores(settings: Settings) -> int:
    from parlour_gateway.features.leagues.facts import scoring_facts
    from parlour_scoring.rebuilding import rebuild

    # Clearing a league of a million takes far longer than a request may.
    async with (
        databases.opened(settings, "gateway", answer_wait_s=3600) as gateway,
        databases.opened(settings, "scoring", answer_wait_s=3600) as scoring,
    ):
        await gateway.write(await recorder(Apps(gateway, Wakeups()), "app.rebuild_scores"))
        settled_at = now_ms() - SETTLING_MS
        unconfirmed = await Outbox(gateway).unconfirmed("scoring", MatchFinished)
        waiting = {message.result.match_id for message in unconfirmed}

        def on_its_way(result: MatchResult) -> bool:
            return result.match_id in waiting or result.finished_at.ToMilliseconds() > settled_at

        return await rebuild(scoring, scoring_facts(gateway), on_its_way)


async def verify_matches(
    settings: Settings, app: str, report: Callable[[str], None]
) -> tuple[int, int]:
    """Reports each damaged match as it is found. Returns how many were checked, and damaged."""
    from parlour_cli.replaying import replay_all

    checked = damaged = 0
    async with gateway_tables(settings) as (database, apps):
        async for match, fault in replay_all(
            database, (await find_app(apps, app)).id if app else ""
        ):
            checked += 1
            if fault:
                damaged += 1
                report(f"{match.id} {match.app_id} {match.game}: {fault}")
    return checked, damaged


async def retry_parked(settings: Settings) -> int:
    async with gateway_tables(settings) as (gateway, apps):
        await gateway.write(await recorder(apps, "app.retry_messages"))
    total = 0
    for service in databases.SERVICES:
        async with databases.opened(settings, service) as database:
            total += await Outbox(database).unpark()
    return total
