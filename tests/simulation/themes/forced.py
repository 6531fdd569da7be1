"""Races in which one request is held at its weakest moment while another overtakes it."""

import asyncio
from contextlib import contextmanager
from unittest.mock import patch

from parlour_common.errors import Unavailable
from parlour_common.greenlets import wait_for
from parlour_gateway.features.lobby.creating import MatchCreator
from parlour_gateway.features.tournaments.fixtures import Fixtures
from parlour_matchmaking.servicer import MatchmakingServicer
from parlour_matchmaking.tickets import Tickets
from tests.simulation.client import APP
from tests.simulation.operations import Operations
from tests.simulation.themes.tournaments import Tournaments


class Forced(Operations):
    @contextmanager
    def _overtaken(self, owner, method, overtake):
        """When a request first reaches this method, `overtake` runs to its end."""
        real, waiting = getattr(owner, method), [overtake]

        async def held(*arguments):
            if waiting:
                await waiting.pop()()
            return await real(*arguments)

        with patch.object(owner, method, held):
            yield
        if waiting:
            self._client.wrong.append(f"No request reached {method}")

    def _last_call(self, kind):
        return [call for call in self._client.calls if call.kind == kind][-1]

    def _expect(self, status, call):
        if set(call.statuses) != {status}:
            self._client.wrong.append(f"{call.request} was answered {call.statuses}, not {status}")


class TicketErasedAsCancelled(Forced):
    async def storm(self):
        self._world.weather.calm()
        player = self.players[1]
        ticket = await self._call("seek", player, "POST /v1/tickets", {"game": "tic-tac-toe"})
        path = f"/v1/tickets/{ticket['id']}"

        async def erase():
            await self._call("erase", APP, f"DELETE /v1/players/{player}", None, player, False)
            while await self._client.get(APP, path):  # noqa: ASYNC110
                await asyncio.sleep(0.1)

        with self._held(erase):
            await self._call("withdraw", APP, f"DELETE {path}", keyed=False)
        self._expect(404, self._last_call("withdraw"))

    def _held(self, erase):
        return self._overtaken(MatchmakingServicer, "cancel_ticket", erase)


class TicketErasedMidTransaction(TicketErasedAsCancelled):
    """Between two statements, so only on PostgreSQL."""

    def _held(self, erase):
        real, waiting = Tickets.withdraw, [erase]

        def held(*arguments):
            if waiting:
                wait_for(waiting.pop()())
            real(*arguments)

        return patch.object(Tickets, "withdraw", held)


class OfferEndsAsAccepted(Forced):
    """The acceptance becomes an offer of its own, and a repeat must say so too."""

    async def storm(self):
        self._world.weather.calm()
        first, second = self.players[:2]
        terms = {"game": "tic-tac-toe", "seats": [{"player": first}, {"player": second}]}
        match = await self._call("create", APP, "POST /v1/matches", terms)
        await self.resign(match, first)
        offer = await self._act("rematch", first, match, "rematch")

        async def leave():
            await self.leave(offer, first)

        with self._overtaken(MatchCreator, "_accept", leave):
            await self._act("rematch", second, match, "rematch")
        await self._client.repeat(call := self._last_call("rematch"))
        self._expect(201, call)


class GameEndsUnannounced(Tournaments):
    """The worker that makes a match dies before it tells anyone, and the match ends meanwhile."""

    async def storm(self):
        self._world.weather.calm()
        real = Fixtures._open

        async def open_and_die(fixtures, its, game):
            await real(fixtures, its, game)
            await self.annul({"id": game.match_id}, APP)
            raise Unavailable("simulated: the worker died")

        with patch.object(Fixtures, "_open", open_and_die):
            await super().storm()
