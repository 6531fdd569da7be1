"""A daily league, on both sides of midnight."""

import asyncio

from parlour_common.times import now_ms
from tests.simulation.client import APP
from tests.simulation.operations import Operations

_TERMS = {"game": "bead-match", "league": "daily"}
_MIX = {"begin": 8, "move": 3, "resign": 5, "peek": 6, "rematch": 1, "void": 0.5, "ban": 0.5}


class Dailies(Operations):
    async def set_up(self):
        await super().set_up()
        await self._call(
            "set up", APP, "PUT /v1/leagues/daily", {"game": "bead-match", "daily": True}
        )

    async def storm(self):
        await super().storm()
        # Yesterday's seed must outlast a look by the worker while any of its runs goes on.
        for _ in range(3):
            await asyncio.sleep(0.6)
            await asyncio.gather(self.burst(), *(self.peek(run, APP) for run in self._runs()))

    def _runs(self):
        made = (call for call in self._client.calls if call.request.body == _TERMS and call.created)
        return [self._client.newest[call.acknowledged["id"]] for call in made]

    async def burst(self):
        if not (runs := self._runs()):
            return await self.begin()
        run = self._chance.choice(runs)
        by = run["seats"][0]["player"]["id"]
        return await asyncio.gather(*(one(run, by) for one in self._some(_MIX)))

    async def begin(self, *_):
        """From two devices at once."""
        by = self._chance.choice(self.players)
        await asyncio.gather(*(self._call("create", by, "POST /v1/matches", _TERMS) for _ in "ab"))

    async def peek(self, run, by):
        await self._client.get(by, f"/v1/matches/{run['id']}")
        if await self._client.get(by, f"/v1/matches/{run['id']}/record"):
            self._client.revealed.setdefault(run["id"], now_ms())

    async def faults(self, audit):
        found = []
        for call in audit.of_kind("create"):
            for _, (_, body) in call.answers:
                if body.get("code") == "already_played":
                    self.covered["second run refused"] += 1
                    first = audit.last.get(body["match_id"])
                    if not (first and first.players == [call.by]):
                        found.append(f"{call.by} was refused a run, and had had none")
        for run in audit.last.values():
            if run.terms.shared and run.terms.shared.closes_at < now_ms():
                self.covered["seed released"] += 1
                if not (await self._client.get(APP, f"/v1/matches/{run.id}"))["fairness"]["seed"]:
                    found.append(f"The seed of {run.id} was never released")
        return found
