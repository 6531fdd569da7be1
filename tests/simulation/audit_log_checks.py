"""Compares the audit log with what keys were told, and with the changes that are stored."""

from collections import Counter
from itertools import cycle

from parlour.matchmaking.v1.tournaments_pb2 import Tournament
from parlour_gateway.access import tables
from parlour_gateway.features.store.tables import ledger
from parlour_matchmaking.tables import tournaments

# By kind of call. Its key is kept in its own transaction, so however often it is sent it is one.
_ONCE = {"grant": "store.grant", "sign out": "player.sign_out", "make key": "key.create"}
# Each try of these can be a change of its own.
_EACH_TRY = {"rename": "player.update", "export": "player.export", "enrol": "tournament.enter"}


def audit_log_faults(audit):
    rows = sorted(audit.rows[tables.audit], key=lambda row: row.id)
    yield from _against_calls(audit, rows)
    logged = Counter((row.action, row.target) for row in rows)
    for key, times in _stored_changes(audit, logged).items():
        if logged[key] != times:
            yield f"{key} happened {times} times, and has {logged[key]} audit rows"
    for player in audit.rows[tables.players]:
        theirs = [row for row in rows if row.player_id == player.id]
        bans = [row.action for row in theirs if row.action in ("player.ban", "player.unban")]
        in_turn = all(map(str.__eq__, bans, cycle(["player.ban", "player.unban"])))
        if not in_turn or len(bans) % 2 != player.banned:
            yield f"The audit rows of {player.id} are {bans}, and banned is {player.banned}"
        if player.erased and any(row.reason or row.before or row.after for row in theirs):
            yield f"The audit rows of the erased {player.id} are not blank"


def _against_calls(audit, rows):
    least, most = Counter(), Counter()
    actions = _ONCE | _EACH_TRY
    for call in audit.of_kind(*actions):
        key = (actions[call.kind], call.target, call.by or "secret")
        told = call.acknowledged is not None
        # Entering someone who is in already is answered 200, and changes nothing.
        least[key] += call.created if call.kind == "enrol" else told
        unrefused = sum(status < 300 or status == 503 for status in call.statuses)
        if call.kind == "enrol" and call.target in audit.erased:
            # An erasure between matchmaking's commit and the answer makes that a 404.
            unrefused += call.statuses.count(404)
        most[key] += (told or call.in_doubt) if call.kind in _ONCE else unrefused
    logged = Counter(
        (row.action, row.player_id or "", row.actor_id)
        for row in rows
        if row.action in actions.values()
        # Transfers with a reference are counted against the ledger.
        and not (row.action == "store.grant" and "coins" not in (row.after or "coins"))
    )
    for key in sorted(logged | least):
        blanked = key[0] == "store.grant" and key[1] in audit.erased
        if logged[key] < least[key] or (logged[key] > most[key] and not blanked):
            yield f"{key} was acknowledged {least[key]} times, and has {logged[key]} audit rows"


def _stored_changes(audit, logged):
    """By action and target, how often it happened, where the tables can tell."""
    done = Counter({key: 0 for key in logged if key[0] in ("tournament.create", "key.create")})
    done.update(("key.create", row.id) for row in audit.rows[tables.named_keys])
    for match in audit.last.values():
        done["match.void", match.id] = int(match.standing.void_reason is not None)
    for player in audit.rows[tables.players]:
        done["player.erase", player.id] = int(player.erased)
        done["player.sign_out", player.id] = player.generation
        reasons = [line.reason for line in audit.rows[ledger] if line.player_id == player.id]
        for reason in () if player.erased else ("grant", "debit"):
            done[f"store.{reason}", player.id] = reasons.count(reason)
    for row in audit.rows[tournaments]:
        its = Tournament.FromString(row.body)
        done["tournament.create", its.id] = 1
        done["tournament.cancel", its.id] = int(its.cancel_reason == "cancelled")
        if not its.terms.HasField("starts_at"):
            done["tournament.start", its.id] = int(its.HasField("started_at"))
    return done
