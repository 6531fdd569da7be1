"""Compares the webhooks that arrived with those that the stored changes call for."""

from collections.abc import Iterator
from typing import Any

from drill.match_checks import differences
from drill.memory import Match

# A webhook's type, and then what it says.
Notice = tuple[Any, ...]


def _of_match(kind: str, match_id: str, state: dict[str, Any], seat: int | None) -> Notice:
    ranks = state["result"] and tuple(state["result"]["ranks"])
    return kind, match_id, state["version"], state["status"], ranks, seat


def of_rating(player: str, change: dict[str, Any]) -> Notice:
    return "rating.changed", player, change["match_id"], change["before"], change["after"]


def _of_tournament(kind: str, id: str, table: dict[str, Any]) -> Notice:
    return kind, id, table.get("round"), table.get("table"), table.get("match_id")


def due_for_tournament(id: str, pairings: list[dict[str, Any]]) -> Iterator[Notice]:
    """Of one that has finished."""
    yield from (_of_tournament(f"tournament.{one}", id, {}) for one in ("started", "finished"))
    for table in pairings:
        for match_id in [None] if table["bye"] else table["match_ids"]:
            yield _of_tournament("tournament.paired", id, table | {"match_id": match_id})


def due_for(versions: list[Match]) -> Iterator[Notice]:
    """For games in which seats take turns."""
    was: Match = {"view": None, "to_act": [], "finished_at": None, "void_reason": None}
    for now in versions:
        seats = now["seats"]
        turns = [seat for seat in now["to_act"] if seat not in was["to_act"]]
        due: list[tuple[str, int | None]] = [("your_turn", n) for n in turns if seats[n]["player"]]
        if now["version"] == 1:
            due += [("invited", n) for n, seat in enumerate(seats) if seat["status"] == "invited"]
        elif was["status"] == "waiting":
            changes = enumerate(zip(was["seats"], seats, strict=True))
            asked = [(n, new["status"]) for n, (old, new) in changes if old["status"] == "invited"]
            due += [("declined", n) for n, status in asked if status in ("open", "left")]
        if now["view"] and not was["view"]:
            due.append(("started", None))
        if now["finished_at"] and not was["finished_at"]:
            due.append((now["status"], None))
        elif now["void_reason"] != was["void_reason"]:
            due.append(("voided", None))
        yield from (_of_match(f"match.{kind}", now["id"], now, seat) for kind, seat in due)
        was = now


def check_webhooks(
    due: list[Notice], bodies: list[Any], erased: set[str], source: str = "webhook"
) -> Iterator[str]:
    """One may come twice with the same id. An erased player's ratings are gone, so unchecked."""
    arrived = set()
    for body in bodies:
        data = body["data"]
        if body["type"].startswith("tournament."):
            arrived.add((body["id"], _of_tournament(body["type"], data["tournament_id"], data)))
        elif body["type"] != "rating.changed":
            notice = _of_match(body["type"], data["match_id"], data, data.get("seat"))
            arrived.add((body["id"], notice))
        elif data["player_id"] not in erased:
            arrived.add((body["id"], of_rating(data["player_id"], data)))
    if len(dict(arrived)) < len(arrived):
        yield f"Two of the {source}'s events that differ had the same id"
    if wrong := differences([notice for _, notice in arrived], due):
        yield f"The {source} {wrong}"
