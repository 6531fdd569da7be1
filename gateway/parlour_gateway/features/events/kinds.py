"""What an app can ask to be told of."""

from hashlib import sha256
from typing import Any, Final, Literal, NamedTuple

from parlour.matchmaking.v1.matchmaking_pb2 import Ticket
from parlour.scoring.v1.messages_pb2 import RatingChanged
from parlour_common.times import to_datetime
from parlour_gateway.core.clocks.clock import time_left
from parlour_gateway.core.match import Proposal, Standing, Stored

Kind = Literal[
    "match.invited",
    "match.declined",
    "match.started",
    "match.your_turn",
    "match.finished",
    "match.cancelled",
    "match.voided",
    "ticket.expired",
    "ticket.cancelled",
    "rating.changed",
    "tournament.started",
    "tournament.paired",
    "tournament.finished",
    "tournament.cancelled",
]
YOUR_TURN: Final = "match.your_turn"


class AppEvent(NamedTuple):
    """`key` is the same each time that the same thing is reported.

    `bodies` describes `data` as it is sent, when each `player_id` gains an `external_id`.
    """

    app_id: str
    type: Kind
    key: str
    data: dict[str, Any]
    # Of its cause, where that may not be the current trace, as in a batch.
    traceparent: str | None = None

    @property
    def id(self) -> str:
        return "event_" + sha256(f"{self.app_id} {self.type} {self.key}".encode()).hexdigest()[:30]


def match_events(after: Proposal, with_turns: bool) -> list[AppEvent]:
    before, terms, now = after.before, after.terms, after.standing
    was = before.standing if before else None
    found: list[tuple[Kind, int | None]] = []
    if was is None:
        found += [("match.invited", seat) for seat in _invited(now)]
    elif was.status == "waiting":
        gone = [seat for seat in _invited(was) if now.seats[seat].status in ("open", "left")]
        found += [("match.declined", seat) for seat in gone]
    if now.started_at is not None and not (was and was.started_at is not None):
        found.append(("match.started", None))
    new_phase = was is not None and now.phase not in ("", was.phase)
    for seat in now.to_act if with_turns else ():
        if now.seats[seat].player and (was is None or seat not in was.to_act or new_phase):
            found.append((YOUR_TURN, seat))
    if after.over and not (before and before.over):
        found.append(("match.finished" if now.result else "match.cancelled", None))
    elif was and was.void_reason != now.void_reason:
        found.append(("match.voided", None))
    if not found:
        return []
    data = {
        "match_id": after.id,
        "game": terms.game,
        "mode": "ranked" if terms.ranking else "casual",
        "league": terms.ranking.league if terms.ranking else None,
        "tournament": terms.tournament
        and {"id": terms.tournament.id, "round": terms.tournament.round},
        "status": now.status,
        "version": after.version,
        "metadata": terms.metadata,
        "options": terms.options,
        "has_setup": bool(terms.setup),
        "created_by": {"kind": terms.origin, "player_id": terms.creator},
        "seats": [{"player_id": one.player, "bot": one.bot} for one in now.seats],
        "result": now.result,
        "cancel_reason": now.cancel_reason,
        "void_reason": now.void_reason,
    }
    return [
        AppEvent(
            after.app_id,
            kind,
            f"{after.id} {after.version} {seat}",
            data | _whose(after, kind, seat),
            after.traceparent,
        )
        for kind, seat in found
    ]


def _invited(standing: Standing) -> list[int]:
    seats = enumerate(standing.seats)
    return [number for number, seat in seats if seat.status == "invited" and not seat.hidden]


def _whose(match: Proposal, kind: Kind, seat: int | None) -> dict[str, Any]:
    if seat is None:
        return {}
    # Declining may have opened the seat.
    seats = (match.before if kind == "match.declined" and match.before else match).standing.seats
    whose: dict[str, Any] = {"seat": seat, "player_id": seats[seat].player}
    if kind == YOUR_TURN:
        timing = match.standing.timing
        whose["deadline"] = None
        if timing and (left_ms := time_left(timing, seat)) is not None:
            whose["deadline"] = to_datetime(timing.since + left_ms)
    return whose


def ticket_unmatched(ticket: Ticket, cancel_reason: str | None) -> AppEvent:
    data = {
        "ticket_id": ticket.id,
        "game": ticket.terms.game,
        "player_id": ticket.player_id,
        "cancel_reason": cancel_reason,
    }
    kind: Kind = "ticket.cancelled" if cancel_reason else "ticket.expired"
    return AppEvent(ticket.app_id, kind, ticket.id, data)


def rating_changed(change: RatingChanged, match: Stored | None) -> AppEvent:
    data = {
        "match_id": change.match_id,
        "metadata": match.terms.metadata if match else {},
        "league": change.league,
        "player_id": change.player_id,
        "before": change.before,
        "after": change.after,
        "sequence": change.sequence,
    }
    key = f"{change.league} {change.player_id} {change.match_id} {change.sequence}"
    return AppEvent(change.app_id, "rating.changed", key, data)
