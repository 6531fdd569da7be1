"""Checks friendships, blocks, references and accounts."""

from collections import defaultdict
from itertools import pairwise

from parlour_gateway.access.tables import players
from parlour_gateway.features.friends.tables import blocks, friendships
from parlour_gateway.features.store.tables import ledger

_OTHER_HALF = {"friend": "friend", "sent": "received", "received": "sent"}


def people_faults(audit):
    blocked = {(row.player_id, row.other_id) for row in audit.rows[blocks]}
    yield from _friendships(audit, blocked)
    yield from _blocks(audit, blocked)
    yield from _references(audit)
    yield from _accounts(audit)


def _pairs(calls):
    return {(call.by, call.target) for call in calls}


def _acknowledged(audit, *kinds):
    calls = (call for call in audit.of_kind(*kinds) if call.acknowledged is not None)
    return [call for call in calls if not {call.by, call.target} & audit.erased]


def _friendships(audit, blocked):
    status = {(row.player_id, row.other_id): row.status for row in audit.rows[friendships]}
    for (one, other), mine in status.items():
        theirs = status.get((other, one))
        if (one, other) in blocked or ((other, one) in blocked and mine != "sent"):
            yield f"{one} has {other} as {mine}, across a block"
        elif theirs != (None if (other, one) in blocked else _OTHER_HALF[mine]):
            yield f"Half a friendship: {one} has {other} as {mine}, and is had as {theirs}"
    partings = audit.of_kind("unfriend", "block", "unblock", "push friends")
    for call in _acknowledged(audit, "befriend"):
        pair = {call.by, call.target}
        parted = any({one.by, one.target} - {""} <= pair for one in partings)
        if not parted and status.get((call.by, call.target)) not in ("sent", "friend"):
            yield f"The request of {call.by} to {call.target} is lost"


def _blocks(audit, blocked):
    if strays := blocked - _pairs(audit.of_kind("block")):
        yield f"Nobody asked for the blocks {strays}"
    lifted = _pairs(audit.of_kind("unblock"))
    for call in _acknowledged(audit, "block"):
        if (call.by, call.target) in lifted:
            continue
        if (call.by, call.target) not in blocked:
            yield f"The block of {call.target} by {call.by} is lost"
        for versions in audit.history.values():
            for (match, _), (after, _) in pairwise(versions):
                seats = [one for one in match.standing.seats if one.player == call.by]
                shown = any(one.status == "invited" and not one.hidden for one in seats)
                live = not match.over and after.at > call.at
                if shown and live and match.terms.creator == call.target:
                    yield f"{match.id} invites {call.by}, who had blocked its sender"


def _references(audit):
    by_reference = defaultdict(list)
    for call in audit.of_kind("transfer"):
        by_reference[call.request.body["reference"]].append(call)
    for reference, calls in by_reference.items():
        lines = [
            (one.player_id, one.change) for one in audit.rows[ledger] if one.reference == reference
        ]
        told = [call for call in calls if call.acknowledged]
        if len(lines) > 1:
            yield f"The reference {reference} is booked as {lines}"
        if len({repr((one.request.line, one.request.body, one.acknowledged)) for one in told}) > 1:
            yield f"The reference {reference} was acknowledged in different ways"
        if told and told[0].target not in audit.erased and lines != [_line(told[0])]:
            yield f"The reference {reference} was acknowledged, and is booked as {lines}"
        if lines and not told and lines[0] not in [_line(one) for one in calls if one.in_doubt]:
            yield f"The reference {reference} was refused, and is booked"


def _line(call):
    sign = 1 if call.request.line.endswith("grants") else -1
    return call.target, sign * call.request.body["quantity"]


def _accounts(audit):
    identities = {row.id: row.identity for row in audit.rows[players]}
    for call in audit.of_kind("adopt", "sign in"):
        if (session := call.acknowledged) and session["id"] not in audit.erased:
            if identities.get(session["id"]) != f"x:{call.request.body['external_id']}":
                yield f"{session['id']} signed in as an account that is not theirs"
            if call.kind == "adopt" and session["id"] != call.target:
                yield f"The guest {call.target} became another player"
