"""Tournaments and daily challenges."""

from collections.abc import Iterator
from typing import Unpack

from parlour_client import api
from parlour_client.calls import Calls, given, route


class TournamentCalls(Calls):
    def create_tournament(
        self, *, idempotency_key: str | None = None, **terms: Unpack[api.NewTournament]
    ) -> api.Tournament:
        """Needs the secret key."""
        return self._post(api.Tournament, "/v1/tournaments", terms, key=idempotency_key)

    def start_tournament(self, id: str) -> api.Tournament:
        """Needs the secret key."""
        return self._post(api.Tournament, route("tournaments", id, "start"))

    def cancel_tournament(self, id: str) -> api.Tournament:
        """Needs the secret key. It calls off the live matches, and pays no prizes."""
        return self._post(api.Tournament, route("tournaments", id, "cancel"))

    def tournaments(
        self, *, status: str | None = None, game: str | None = None, entered: bool | None = None
    ) -> Iterator[api.Tournament]:
        return self._rows("/v1/tournaments", {"status": status, "game": game, "entered": entered})

    def tournament(self, id: str) -> api.Tournament:
        return self._get(api.Tournament, route("tournaments", id))

    def enter_tournament(
        self, id: str, *, player: str | None = None, partner: str | None = None
    ) -> api.Entrant:
        """Enters, or comes back. The secret key names the `player`."""
        body = given(player=player, partner=partner)
        return self._post(api.Entrant, route("tournaments", id, "entries"), body)

    def leave_tournament(self, id: str, player: str = "me") -> None:
        """Withdraws, or in an arena pauses."""
        self.request("DELETE", route("tournaments", id, "entries", player))

    def standings(self, id: str) -> Iterator[api.Entrant]:
        return self._rows(route("tournaments", id, "standings"))

    def pairings(
        self, id: str, *, round: int | None = None, playing: bool | None = None
    ) -> Iterator[api.Pairing]:
        query = {"round": round, "playing": playing}
        return self._rows(route("tournaments", id, "pairings"), query)

    def dailies(self) -> list[api.Daily]:
        """Today's challenges. To play one, create a match in its league."""
        return self._get(api.DailyPage, "/v1/dailies")["data"]
