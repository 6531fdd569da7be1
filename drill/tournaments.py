"""Tables that hold one tournament after another, and play all of its matches."""

import asyncio
from typing import Any

from drill.apps import App
from drill.client import Waits
from drill.races import Race

_FORMATS: dict[str, dict[str, Any]] = {
    "knockout": {"best_of": 3, "third_place": True},
    "swiss": {"rounds": 2},
    "arena": {"duration_s": 3},
}
# However many tie for first place, it divides among them.
_POT = 60
_PRIZE = {"rank": 1, "item": "coins", "quantity": _POT}


class TournamentTable(Race):
    # An odd number, so that there are byes.
    people = 5

    def __init__(self, app: App, waits: Waits, format: str) -> None:
        super().__init__(app, waits, "tic-tac-toe")
        self._format = format

    async def heat(self) -> None:
        terms: dict[str, Any] = {
            "name": "Drill",
            "game": self.game,
            "format": self._format,
            "prizes": [_PRIZE],
        }
        # A fault may keep the players from hearing of their match.
        terms |= {"clock": {"per_move_s": 3600}, "break_s": 0} | _FORMATS[self._format]
        id = await self.do.hold_tournament(terms, self.players)
        path = f"/v1/tournaments/{id}"
        while (await self.do.client.get(path))["status"] == "running":
            tables = (await self.do.client.get(f"{path}/pairings", playing="true"))["data"]
            await self._play([one["match_ids"][-1] for one in tables if one["match_ids"]])
            await asyncio.sleep(max(0.1, self.pace))
        # An arena's last matches outlast it.
        tables = await self.do.client.every(f"{path}/pairings")
        await self._play([match for one in tables for match in one["match_ids"]])
        await self.do.note_standings(id, _POT)

    async def _play(self, match_ids: list[str]) -> None:
        for id in match_ids:
            await self.play_out(await self.do.find(id))


def tournament_tables(app: App, waits: Waits) -> list[TournamentTable]:
    return [TournamentTable(app, waits, format) for format in _FORMATS]
