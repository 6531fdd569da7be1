"""Turns requests into the JSON that HTTP would carry, and answers into messages."""

from typing import Any

import msgspec
from google.protobuf.json_format import MessageToDict, SerializeToJsonError
from google.protobuf.message import Message
from msgspec import Raw

from parlour.gateway.v1 import matches_pb2 as pb
from parlour_common.times import to_ms, to_timestamp
from parlour_gateway.base.problems import invalid
from parlour_gateway.base.shapes import to_json
from parlour_gateway.core.shapes import Match, MatchClock
from parlour_gateway.features.accounts.shapes import Session
from parlour_gateway.features.events.bodies import FeedEvent
from parlour_gateway.features.screens.shapes import Screen

_WHOSE = ("app_id", "player_id", "idempotency_key", "match_id", "language", "words")


def raw(field: str, text: str) -> Raw:
    try:
        return msgspec.json.decode(text, type=Raw)
    except (msgspec.DecodeError, RecursionError):
        raise invalid(field, "Expected JSON.") from None


def fields_of(request: Message) -> dict[str, Any]:
    """Those that are set, by their names over HTTP, but for who asks, how, and of which match."""
    try:
        given = MessageToDict(request, preserving_proto_field_name=True)
    except (ValueError, SerializeToJsonError) as error:
        raise invalid("", str(error)) from None
    fields = {}
    for name, value in given.items():
        if name.endswith("_json"):
            fields[name.removesuffix("_json")] = raw(name, value)
        elif name not in _WHOSE:
            fields["wait" if name == "wait_s" else name] = value
    return fields


def _time(value: Any) -> Any:
    return value and to_timestamp(to_ms(value))


def _text(json: Raw) -> str:
    return bytes(json).decode()


def of_match(match: Match) -> pb.Match:
    message = pb.Match(
        id=match.id,
        game=match.game,
        mode=match.mode,
        status=match.status,
        version=match.version,
        you=match.you,
        to_act=match.to_act,
        view_json=_text(match.view),
        legal_json=_text(match.legal),
        options_json=_text(match.options),
        clock=_of_clock(match.clock),
        commitment=match.fairness.commitment,
        seed=match.fairness.seed or "",
        join_code=match.join_code or "",
        league=match.league or "",
        has_setup=match.has_setup,
        spectators=match.spectators,
        rematch_id=match.rematch_id or "",
        cancel_reason=match.cancel_reason or "",
        void_reason=match.void_reason or "",
        metadata_json=_text(match.metadata),
        created_at=_time(match.created_at),
        finished_at=_time(match.finished_at),
        events_json=map(_text, match.events or ()),
    )
    for seat in match.seats:
        player = seat.player and pb.Player(**msgspec.to_builtins(seat.player))
        message.seats.add(player=player, bot=seat.bot, status=seat.status)
    if fixture := match.tournament:
        message.tournament_id, message.tournament_round = fixture.id, fixture.round
    if offer := match.draw_offer:
        message.draw_offer.CopyFrom(pb.DrawOffer(seat=offer.seat, accepted=offer.accepted))
    if words := match.words:
        message.words.CopyFrom(pb.Words(status=words.status, result=words.result or ""))
    if result := match.result:
        message.result.reason = result.reason
        for rank, score in zip(result.ranks, result.scores, strict=True):
            message.result.placings.add(rank=rank, score=score)
    return message


def _of_clock(clock: MatchClock) -> pb.Clock:
    terms = pb.ClockTerms(
        per_move_s=clock.per_move_s,
        initial_s=clock.initial_s,
        increment_s=clock.increment_s,
        on_timeout=clock.on_timeout or "",
    )
    return pb.Clock(
        now=_time(clock.now),
        deadline=_time(clock.deadline),
        remaining_ms=clock.remaining_ms,
        phase_deadline=_time(clock.phase_deadline),
        paused=clock.paused,
        terms=terms if clock.on_timeout else None,
    )


def of_screen(screen: Screen) -> pb.Screen:
    return pb.Screen(**msgspec.to_builtins(screen))


def of_session(session: Session) -> pb.SignInResponse:
    player = pb.Player(id=session.id, name=session.name, external_id=session.external_id or "")
    expires_at = _time(session.expires_at)
    return pb.SignInResponse(player=player, token=session.token, expires_at=expires_at)


def of_event(event: FeedEvent, cursor: str) -> pb.WatchEventsResponse:
    return pb.WatchEventsResponse(
        id=event.id,
        type=event.type,
        timestamp=_time(event.timestamp),
        data_json=to_json(event.data),
        cursor=cursor,
    )
