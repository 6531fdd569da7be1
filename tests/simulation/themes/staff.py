"""What named keys do, within their scopes and outside them, while ranked matches end."""

import asyncio
from contextlib import suppress
from itertools import count

from sqlalchemy import select

from parlour_common.errors import Unavailable
from parlour_gateway.features.moderation.tables import voidings
from parlour_gateway.features.overview import counts
from parlour_gateway.features.store.inventories import COINS
from tests.simulation.client import APP
from tests.simulation.operations import Operations
from tests.simulation.staff_checks import overview_faults, voiding_faults

_JOBS = select(voidings.c.id)
_MIX = {
    "win": 8,
    "void_results": 4,
    "give": 3,
    "rename": 3,
    "suspend": 2,
    "make_key": 1,
    "count_days": 4,
}


class Staff(Operations):
    async def set_up(self):
        await super().set_up()
        self._numbers, self._keys = count(), []
        for scopes in (["store", "moderate"], ["store", "moderate"], ["read"]):
            key = await self._make_key(scopes)
            self._keys.append(key["id"])
            self._client.credentials[key["id"]] = key["key"]

    async def burst(self):
        whom = self._chance.choice(self.players[:3])
        await asyncio.gather(
            *(one(self._chance.choice(self._keys), whom) for one in self._some(_MIX))
        )

    async def wind_up(self):
        while await self._world.database.all(_JOBS):  # noqa: ASYNC110
            await asyncio.sleep(0.5)
        await super().wind_up()

    async def faults(self, audit):
        overview = await self._client.get(APP, "/v1/app/overview")
        return [*voiding_faults(audit), *overview_faults(audit, overview)]

    async def _make_key(self, scopes):
        return await self._call(
            "make key", APP, "POST /v1/keys", {"name": "Desk", "scopes": scopes}
        )

    async def make_key(self, *_):
        await self._make_key(["read"])

    async def win(self, _, winner):
        loser = self._chance.choice([one for one in self.players if one != winner])
        seats = [{"player": winner}, {"player": loser}]
        terms = {"game": "tic-tac-toe", "mode": "ranked", "seats": seats}
        if match := await self._call("create", APP, "POST /v1/matches", terms):
            await self.resign(match, loser)

    async def void_results(self, key, whose):
        body = {"reason": f"Case {next(self._numbers)}"}
        line = f"POST /v1/players/{whose}/void-results"
        answer = await self._call("void results", key, line, body, whose)
        self.covered["voiding left to the worker"] += bool(answer and not answer["done"])

    async def give(self, key, to):
        body = {"item": COINS, "quantity": 7}
        await self._call("grant", key, f"POST /v1/players/{to}/grants", body, to)

    async def rename(self, key, whom):
        body = {"name": f"Renamed {next(self._numbers)}"}
        await self._call("rename", key, f"PATCH /v1/players/{whom}", body, whom, keyed=False)

    async def suspend(self, _, whom):
        await self.ban(None, whom)

    async def count_days(self, *_):
        """As two more workers would."""

        async def worker():
            with suppress(Unavailable):
                await counts.catch_up(self._world.database)

        await asyncio.sleep(self._chance.random() / 2)
        await asyncio.gather(worker(), worker())
