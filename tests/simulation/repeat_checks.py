"""Checks that a repeat with a key got the first answer, by whichever transports they went."""

# A new key is shown only once, and a voiding goes on after its answer is first kept.
_PASSING = {"make key": "key", "void results": "done"}


def repeat_faults(calls, erased):
    for call in calls:
        # A screen is kept after its move's commit, and must not be if its player is gone by then.
        if not call.request.key or (call.kind == "screen" and call.by in erased):
            continue
        for transport, again in call.answers[1:]:
            first = call.answers[0][1]
            differing = list(_differences(_lasting(call, first), _lasting(call, again)))
            if differing and not ("wait" in call.request.query and _waited(first, again)):
                yield f"A repeat of {call.request} by {transport} differs in {differing}"


def _lasting(call, answer):
    """A played move's answer is made again, with names and pauses as they are now known."""
    status, body = answer
    if call.kind == "move" and status == 200:
        seats = [((seat["player"] or {}).get("id"), seat["status"]) for seat in body["seats"]]
        body = body | {"seats": seats, "clock": body["clock"]["now"]}
    if body and body.get("reason") == "scope":
        # It is refused at the door, before its key is looked at.
        body = body | {"request_id": None}
    elif status < 300 and call.kind in _PASSING:
        body = body | {_PASSING[call.kind]: None}
    return {"status": status, "body": body}


def _differences(one, other, name=""):
    """In the fields that both have, since gRPC's are fewer."""
    if isinstance(one, dict) and isinstance(other, dict):
        for field in sorted(one.keys() & other.keys()):
            yield from _differences(one[field], other[field], field)
    elif isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        for pair in zip(one, other, strict=True):
            yield from _differences(*pair, name)
    elif one != other:
        yield name


def _waited(*answers):
    """Whether one is a move's answer from before its wait, and the other from after."""
    if any(answer.status != 200 for answer in answers):
        return False
    before, after = sorted((answer.body["events"] for answer in answers), key=len)
    return after[: len(before)] == before
