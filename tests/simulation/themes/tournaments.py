"""One tournament on a short clock, with all that can happen to it and to its entrants."""

import asyncio
from contextlib import suppress

from sqlalchemy import select

from parlour_common.background import spawn
from parlour_common.database import param
from parlour_common.errors import Unavailable
from parlour_common.messaging.outbox import outbox
from parlour_common.times import now_ms, to_datetime
from parlour_gateway.core.rows import CURRENT, to_stored
from parlour_gateway.core.tables import matches
from tests.simulation.client import APP
from tests.simulation.operations import OVER, Operations
from tests.simulation.tournament_checks import TournamentAudit

_GAMES = {
    "duel": {"game": "tic-tac-toe"},
    "rated duel": {"game": "tic-tac-toe", "league": "blitz"},
    "table": {"game": "whot", "seats": 3},
    "pairs": {"game": "spades"},
    "race": {"game": "bead-match"},
}
_CLOCK = {"per_move_s": 2}
_FORMATS = {"knockout": {}, "swiss": {"rounds": 2}, "arena": {"duration_s": 3}}
_PRIZES = [{"rank": rank, "item": "cup", "quantity": 13 - 4 * rank} for rank in (1, 2, 3)]
_AT_A_TABLE = {"finish": 12, "move": 3, "draw": 2, "annul": 1, "no_show": 1}
_MEANWHILE = {
    "no_show": 14,
    "enter": 4,
    "drop_out": 1.5,
    "annul": 3,
    "ban": 0.7,
    "forget": 0.5,
    "pause": 0.7,
    "cancel": 0.3,
}
_REPORTS = select(outbox.c.body).where(outbox.c.topic == "game.ended")
_MATCH = CURRENT.where(matches.c.id == param("match"))
_STORM_S = 8


class Tournaments(Operations):
    people = 6

    async def set_up(self):
        await super().set_up()
        await self._call("set up", APP, "PUT /v1/store/cup", {"name": "Cup"})
        league = {"game": "tic-tac-toe", "clock": _CLOCK}
        await self._call("set up", APP, "PUT /v1/leagues/blitz", league)
        # The matches whose void reached matchmaking in time to count.
        self._heard_voids = set()

    def _terms(self):
        chance = self._chance
        format, self._kind = chance.choice([*_FORMATS, "knockout"]), chance.choice(list(_GAMES))
        terms = {"name": "Cup", "format": format, "prizes": _PRIZES, "break_s": chance.randrange(2)}
        terms |= {"clock": _CLOCK, "show_up_s": 1} | _GAMES[self._kind] | _FORMATS[format]
        if format == "knockout" and self._kind != "race":
            terms |= {"best_of": chance.choice([1, 1, 3]), "third_place": self._kind != "table"}
        if chance.random() < 0.3:
            terms["starts_at"] = to_datetime(now_ms() + 300).isoformat()
        return terms

    async def storm(self):
        its = await self._call("hold", APP, "POST /v1/tournaments", self._terms())
        self._id, self._path = its["id"], f"/v1/tournaments/{its['id']}"
        early, late = self.players[:4], self.players[4:]
        await asyncio.gather(*(self.enter(None, one) for one in early))
        await asyncio.gather(*(self.enter(None, one) for one in late), self.start(), self.start())
        calm_at = now_ms() + 1000 * _STORM_S
        while now_ms() < calm_at and not await self._is_over():
            await self.burst()
            await asyncio.sleep(self._chance.choice([0.05, 0.2, 0.4]))

    async def _is_over(self):
        its = await self._client.get(APP, self._path)
        return its and its["status"] in OVER

    async def burst(self):
        page = await self._client.get(APP, "/v1/matches", tournament=self._id, limit=6)
        if not (latest := page and page["data"]):
            return
        racers = [
            one(match, self._someone(match))
            for match in latest
            if match["status"] == "active"
            for one in self._some(_AT_A_TABLE, 2)
        ]
        for one in self._some(_MEANWHILE, 2):
            racers.append(one(self._chance.choice(latest), self._chance.choice(self.players)))
        await asyncio.gather(*racers)

    def _someone(self, match):
        seats = [one for one in match["seats"] if one["player"]]
        there = [one for one in seats if one["status"] != "left"]
        return self._chance.choice(there or seats)["player"]["id"]

    async def wind_up(self):
        """Nobody plays any more, and it must end by its clocks alone."""
        await self._world.outages.resume("", "")
        while not await self._is_over():  # noqa: ASYNC110
            await asyncio.sleep(0.5)
        await super().wind_up()

    async def faults(self, audit):
        its = await self._client.get(APP, self._path)
        standings, tables = [
            (await self._client.get(APP, f"{self._path}/{part}", limit=200))["data"]
            for part in ("standings", "pairings")
        ]
        for match in audit.last.values():
            self.covered["no-show"] += bool(match.standing.absent)
        self.covered.update(f"{its['status']} {one}" for one in (its["format"], self._kind))
        self.covered["third place"] += any(table["third_place"] for table in tables)
        self.covered["void of a counted game"] += len(self._heard_voids)
        return TournamentAudit(audit, its, standings, tables, self._heard_voids).wrong()

    async def enter(self, _, player):
        kind, by = self._chance.choice([("enrol", APP), ("enter", player)])
        await self._call(kind, by, f"POST {self._path}/entries", {"player": player}, player)

    async def drop_out(self, _, player):
        by, line = self._chance.choice([APP, player]), f"DELETE {self._path}/entries/{player}"
        await self._call("drop out", by, line, None, player, keyed=False)

    async def start(self):
        await asyncio.sleep(self._world.weather.moment_s())
        await self._call("start", APP, f"POST {self._path}/start")

    async def cancel(self, *_):
        await self._call("cancel", APP, f"POST {self._path}/cancel")

    async def no_show(self, *_):
        pass

    async def finish(self, match, by):
        if self._kind == "race":
            await self.move(match, by)
        await self.resign(match, by)

    async def forget(self, match, whom):
        await asyncio.gather(
            self._call("erase", APP, f"DELETE /v1/players/{whom}", None, whom, keyed=False),
            self.enter(match, whom),
        )

    async def annul(self, match, _):
        voided = await self._act("void", APP, match, "void", {"reason": "Simulated"})
        if voided and voided["result"]:
            spawn("void's watcher", self._watch_void(match["id"]))

    async def _watch_void(self, match_id):
        """A void must count if, once it is delivered, nothing has yet been built on the game."""
        with suppress(Unavailable):
            while match_id in str(await self._world.database.all(_REPORTS)):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            its = await self._client.get(APP, self._path)
            (row,) = await self._world.database.all(_MATCH, match=match_id)
            same_round = its and its["round"] == to_stored(row).terms.tournament.round
            if its and its["status"] == "running" and (same_round or its["format"] != "knockout"):
                self._heard_voids.add(match_id)
