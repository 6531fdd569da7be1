"""Searches every table for what is left of erased players."""

from parlour_matchmaking.tables import entrants
from parlour_matchmaking.tournaments.books import read_entrant
from tests.simulation.tables import SCHEMAS

# Where a bare id stays: the mark of the erasure, and the history that others share.
_KEEP_THE_ID = {
    "gateway": {
        *("players.id", "audit.target", "audit.player_id", "events.data", "deliveries.data"),
        *("matches.terms", "steps.standing", "bundles.packed", "seats.player_id"),
        # Of a report on their opponent.
        "reports.evidence",
        # Where the daily counts have got to.
        "counted.last_id",
    },
    "matchmaking": {
        *("players.player_id", "entrants.player_id", "entrants.partner_id", "entrants.body"),
        *("pairings.body", "tickets.partner_id"),
        # Their partner's, for a day.
        "entry_receipts.answer",
    },
    "scoring": {"players.player_id", "results.body", "lines.change"},
}
# Another caller's answer is kept for a day, names and all.
_KEEPS_ALL = "receipts.body"


def erasure_faults(audit):
    for call in audit.of_kind("erase"):
        if call.acknowledged is not None and call.target not in audit.erased:
            yield f"{call.target} was not erased"
        for versions in audit.history.values() if call.acknowledged is not None else ():
            seated = next((one for one, _ in versions if call.target in one.players), None)
            if seated and seated.at > call.at:
                yield f"The erased {call.target} was given a seat in {seated.id}"
    for row in audit.erased_seats:
        yield f"The erased {row.player_id} kept a seat in {row.match_id}"
    for row in audit.rows[entrants]:
        if {row.player_id, row.partner_id} & audit.erased and read_entrant(row.body).rating:
            yield f"An erased player's rating is still in {row.tournament_id}"
    if audit.erased:
        yield from _traces(audit)


def _traces(audit):
    sessions = (call.acknowledged or {} for call in audit.of_kind("set up"))
    # Signing in after an erasure makes a new player with the same external id.
    again = {call.request.body["external_id"] for call in audit.of_kind("sign in")}
    names = [
        name
        for one in sessions
        if one.get("id") in audit.erased
        for name in (one["name"], one["external_id"])
        if name and name not in again
    ]
    for service, schema in SCHEMAS.items():
        for table in schema.tables.values():
            for column, values in zip(table.c, zip(*audit.rows[table], strict=True), strict=False):
                place, text = f"{table.name}.{column.name}", repr(values)
                sought = names + sorted(audit.erased) * (place not in _KEEP_THE_ID[service])
                if place != _KEEPS_ALL and (left := [one for one in sought if one in text]):
                    yield f"An erased player is still in {service}'s {place}: {left}"
