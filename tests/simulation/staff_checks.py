"""Checks that voiding a player's results is finished, and that the daily counts add up."""

from collections import Counter

from parlour_common.times import to_datetime
from parlour_gateway.access.tables import audit as log
from parlour_gateway.access.tables import players
from parlour_gateway.core.tables import matches
from parlour_gateway.features.webhooks.tables import deliveries


def voiding_faults(audit):
    for call in audit.of_kind("void results"):
        reason, answer = call.request.body["reason"], call.acknowledged or {}
        for id in answer.get("match_ids", ()):
            if not audit.last[id].standing.void_reason:
                yield f"The result of {id} was to be voided, and stands"
        voided = [one for one in audit.last.values() if one.standing.void_reason == reason]
        if voided and not (answer or call.in_doubt):
            yield f"{call.request} was refused, and voided {voided[0].id}"
        if others := [one.id for one in voided if call.target not in one.players]:
            yield f"Voiding the results of {call.target} voided {others}"
        rows = sum(
            row.action == "player.void_results" and row.reason == reason for row in audit.rows[log]
        )
        if answer and call.target not in audit.erased and rows != bool(answer["count"]):
            yield f"{call.request} voided {answer['count']} results, and has {rows} audit rows"


def overview_faults(audit, overview):
    def day(row):
        return to_datetime(row.created_at).date().isoformat()

    stored = Counter((day(row), "players") for row in audit.rows[players])
    stored.update((day(row), row.game) for row in audit.rows[matches])
    stored["deliveries"] = len(audit.rows[deliveries])
    counted = Counter()
    for one in overview["days"]:
        counted[one["day"], "players"] = one["new_players"]
        counted.update({(one["day"], game): times for game, times in one["matches"].items()})
        counted["deliveries"] += one["webhook_deliveries"]
    if stored != counted:
        yield f"The daily counts lack {stored - counted}, and have too many of {counted - stored}"
