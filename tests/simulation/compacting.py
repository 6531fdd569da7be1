"""Two compactions that race each other, a reader of history, and whatever else is under way."""

import asyncio
from contextlib import suppress

from parlour_common.errors import Unavailable
from parlour_gateway.features.compaction.compactor import Compactor
from tests.simulation.client import APP


async def compact(world, client, match):
    """Gives the number of matches compacted. The audit reads every version back later."""
    path = f"/v1/matches/{match['id']}"

    async def run():
        await asyncio.sleep(world.weather.moment_s())
        with suppress(Unavailable):
            return (await Compactor(world.database).compact(0)).matches
        return 0

    async def history():
        await asyncio.sleep(world.weather.moment_s())
        page = await client.get(APP, f"{path}/events")
        return page and [one for one in page["data"] if one["version"] <= match["version"]]

    before = await history()
    *done, during = await asyncio.gather(run(), run(), history())
    read = [one for one in (before, during, await history()) if one is not None]
    if any(one != read[0] for one in read):
        client.wrong.append(f"Compaction changed the events of {match['id']}")
    return sum(done)
