"""What an app's server does for its players. All of it needs the secret key."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from typing import Any

from parlour_client import api
from parlour_client.calls import Calls, given, route
from parlour_client.errors import Unreachable


class PlayerCalls(Calls):
    def players(
        self, *, external_id: str | None = None, name: str | None = None
    ) -> Iterator[api.Profile]:
        """Players, found by the app's own id or by how their name begins."""
        return self._rows("/v1/players", {"external_id": external_id, "name": name})

    def sign_out(self, player_id: str) -> None:
        """Ends every token that the player has been given."""
        self.request("POST", route("players", player_id, "sign-out"))

    def export_player(self, player_id: str) -> Generator[dict[str, Any], None, None]:
        """All that is held about a player, as `{type, data}`, as it arrives.

        It raises `Unreachable` if it is cut short.
        """
        with closing(self.lines(route("players", player_id, "export"))) as lines:
            for line in lines:
                if line["type"] == "end":
                    return
                yield line
        raise Unreachable("The export was cut short.")

    def replace_friends(self, player_id: str, external_ids: Iterable[str]) -> api.FriendsReplaced:
        body = {"external_ids": list(external_ids)}
        return self._put(api.FriendsReplaced, route("players", player_id, "friends"), body)

    def debit(
        self,
        player_id: str,
        item: str,
        quantity: int,
        *,
        note: str | None = None,
        reference: str | None = None,
        up_to: bool = False,
        idempotency_key: str | None = None,
    ) -> api.Debited:
        """Takes items back. With `up_to` it takes what there is, if that is less."""
        path = route("players", player_id, "debits")
        body = given(item=item, quantity=quantity, note=note, reference=reference, up_to=up_to)
        return self._post(api.Debited, path, body, key=idempotency_key)

    def player_inventory(self, player_id: str) -> api.Inventory:
        return self._get(api.Inventory, route("players", player_id, "inventory"))

    def player_ledger(self, player_id: str) -> Iterator[api.LedgerEntry]:
        return self._rows(route("players", player_id, "ledger"))
