"""One run, from a seed to a list of what is wrong."""

import asyncio
import gc
import tempfile
from collections import Counter
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import msgspec
import structlog
from sqlalchemy import select

from parlour_cli.databases import SERVICES, migrate
from parlour_common.logs import configure_logs
from parlour_common.messaging.outbox import outbox
from parlour_common.settings import read_settings
from parlour_gateway.access.tables import players
from parlour_gateway.core.rows import CURRENT, to_stored
from parlour_gateway.core.tables import matches, seats
from parlour_gateway.features.webhooks.tables import deliveries
from tests.simulation import databases
from tests.simulation.audit import Audit
from tests.simulation.client import Client
from tests.simulation.themes import theme_of
from tests.simulation.weather import Weather
from tests.simulation.world import World
from tests.support.stacks import stack

# In the loop's seconds. The longest wait for a lease or a resend is 20.
_PATIENCE_S = 120
_UNSENT = select(outbox.c.id)
_LIVE = select(matches.c.id).where(matches.c.due_at.is_not(None))
_ERASURES_UNHEARD = _UNSENT.where(outbox.c.receiver == "gateway")
_LIVE_ERASED = (
    CURRENT.add_columns(seats.c.player_id, seats.c.match_id)
    .join(seats, seats.c.match_id == matches.c.id)
    .join(players, players.c.id == seats.c.player_id)
    .where(players.c.erased, matches.c.due_at.is_not(None))
)
_UNDELIVERED = select(deliveries.c.id).where(deliveries.c.status == "pending")


class Report(NamedTuple):
    wrong: list
    # What was acknowledged, stored and failed, by kind.
    counts: Counter
    # Of all that callers were shown. The same seed gives the same.
    digest: str


@contextmanager
def simulation(name):
    """Gives a function that runs a seed, on `sqlite` or `servers`. It takes over the logs."""
    errors = []

    def note(logger, method, line):
        errors.append(str(structlog.processors.format_exc_info(logger, method, line)))
        raise structlog.DropEvent

    configure_logs("simulation", "error")
    structlog.configure(processors=[note])
    given = {"redis_url": "", "webhook_allow": "127.0.0.1"}
    with tempfile.TemporaryDirectory() as folder, stack(name, Path(folder), **given) as variables:
        migrate(settings := read_settings(variables))
        kind = databases.Sqlite if name == "sqlite" else databases.Postgres
        opened = {service: kind(settings, service) for service in SERVICES}

        # Only between runs, since collecting a stream closes it, at a time that no seed chose.
        gc.disable()
        gc.freeze()

        def run(seed, theme=None):
            errors.clear()
            weather = Weather(seed)
            for database in opened.values():
                database.reset(weather)
            world = World(weather, settings, opened)
            try:
                with world.wired(), weather.in_force():
                    return weather.loop.run(_live(world, theme_of(seed, theme), errors))
            finally:
                gc.collect(0 if seed % 20 else 2)

        try:
            yield run
        finally:
            for database in opened.values():
                asyncio.run(database.close())


async def _live(world, theme, errors):
    weather, client = world.weather, Client(world)
    operations = theme(world, client)
    await world.start()
    await operations.set_up()
    weather.storm()
    try:
        async with asyncio.timeout(_PATIENCE_S):
            await operations.storm()
            weather.calm()
            erased_seats = await _seats_of_the_erased(world)
            await _come_to_rest(world, operations)
    except TimeoutError:
        return Report(["The platform did not come to rest", *errors], Counter(), "")
    audit = Audit(world, client, erased_seats)
    wrong = [*await audit.wrong(), *await operations.faults(audit), *errors]
    counts = Counter(call.kind for call in client.calls if call.acknowledged is not None)
    counts.update(f"stored {one}" for one in audit.platform_moves())
    counts += client.carried + operations.covered
    counts["repeat by another transport"] = sum(
        len(dict(call.answers)) > 1 for call in client.calls if call.request.key
    )
    counts.update({f"failed {what}": times for what, times in weather.failures.items()})
    return Report(wrong, counts, sha256(msgspec.json.encode(client.shown)).hexdigest()[:16])


async def _seats_of_the_erased(world):
    """Asked once the worker has heard of every erasure, and before all matches are ended."""
    while await world.database.all(_ERASURES_UNHEARD):  # noqa: ASYNC110
        await asyncio.sleep(0.2)
    kept = []
    for row in await world.database.all(_LIVE_ERASED):
        match = to_stored(row)
        if match.standing.seats[match.seat_of(row.player_id)].status != "left":
            kept.append(row)
    return kept


async def _come_to_rest(world, operations):
    # Twice in a row, since a message can pass from one outbox to another between two looks.
    quiet = 0
    await operations.wind_up()
    while quiet < 2:
        await asyncio.sleep(0.5)
        if live := await world.database.all(_LIVE):
            await operations.wind_up()
        unsent = [await database.all(_UNSENT) for database in world.databases.values()]
        busy = live or any(unsent) or await world.database.all(_UNDELIVERED)
        quiet = 0 if busy else quiet + 1
    # A stream whose note was lost catches up at its next recheck.
    await asyncio.sleep(2.5)
