"""Reports, voided results, keys and the audit log. All but `report` needs a secret key."""

from collections.abc import Iterator
from typing import Unpack, cast

from parlour_client import api
from parlour_client.calls import Calls, route


class OversightCalls(Calls):
    def report(self, **about: Unpack[api.NewReport]) -> api.Report:
        return self._post(api.Report, "/v1/reports", about)

    def reports(self, **filters: str) -> Iterator[api.Report]:
        """By `status`, `player`, `source` or `reporter`."""
        return self._rows("/v1/reports", filters)

    def update_report(self, id: str, **change: Unpack[api.ReportChange]) -> api.Report:
        return cast(api.Report, self.request("PATCH", route("reports", id), change))

    def void_results(self, player_id: str, **terms: Unpack[api.VoidResults]) -> api.ResultsVoided:
        """A player's ranked and tournament ones. Until it is `done`, it goes on in the server."""
        return self._post(api.ResultsVoided, route("players", player_id, "void-results"), terms)

    def create_key(self, **terms: Unpack[api.NewKey]) -> api.NamedKeyWithSecret:
        return self._post(api.NamedKeyWithSecret, "/v1/keys", terms)

    def named_keys(self) -> list[api.NamedKey]:
        return self._get(api.NamedKeyPage, "/v1/keys")["data"]

    def delete_key(self, id: str) -> None:
        self.request("DELETE", route("keys", id))

    def audit(self, **filters: str) -> Iterator[api.AuditRow]:
        """By `actor`, `player` or `action`."""
        return self._rows("/v1/audit", filters)
