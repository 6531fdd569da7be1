"""Writes the engine's values as protobuf messages."""

from inspect import cleandoc
from typing import Any

import msgspec

from parlour.rules.v1 import rules_pb2 as pb
from parlour_rules.engine import Events, Private, Turn
from parlour_rules.engine.errors import Refusal
from parlour_rules.engine.position import AnyGame, Position
from parlour_rules.engine.schemas import schemas
from parlour_rules.packs.kinds import Pack

_encode = msgspec.json.Encoder().encode


def to_json(value: object) -> str:
    return _encode(value).decode()


def write_position(out: pb.Position, position: Position) -> None:
    game = position.game
    public = out.view_json = to_json(position.view(None))
    for seat in range(game.seats):
        view = to_json(position.view(seat)) if game.facts.private_views else public
        out.seats.add(view_json=view, legal_json=to_json(position.legal(seat)))
    out.left.extend(game.left)
    out.played_ms = game.played_ms(position.state)
    status = position.status
    if isinstance(status, Turn):
        out.to_act.extend(status.seats)
        out.phase = status.phase
        if status.timer:
            out.timer.id = status.timer.id
            out.timer.seconds = status.timer.seconds
    else:
        out.result.reason = status.reason
        for rank, score in zip(status.ranks, status.scores, strict=True):
            out.result.placings.add(rank=rank, score=score)


def write_events(out: Any, events: Events) -> None:
    for event in events:
        if not isinstance(event, Private):
            out.add(json=to_json(event))
        elif event.to:
            others = to_json(event.others) if event.others else ""
            out.add(json=to_json(event.event), only_for=event.to, others_json=others)
        elif event.others:
            # On the wire, an empty `only_for` would mean everyone.
            out.add(json=to_json(event.others))


def refusal(error: Refusal) -> pb.Refusal:
    return pb.Refusal(reason=error.reason, detail=error.detail, field=error.field)


def game(rules: type[AnyGame]) -> pb.Game:
    facts = rules.facts
    penalty, pacing = facts.time_penalty, facts.pacing
    return pb.Game(
        id=facts.id,
        name=facts.name,
        family=facts.family,
        summary=facts.summary,
        rules=cleandoc(facts.rules).strip(),
        rules_version=facts.version,
        min_seats=facts.seats.min,
        max_seats=facts.seats.max,
        default_seats=facts.seats.default,
        teams_at=facts.teams_at,
        schemas_json=to_json(schemas(rules.types)),
        ranked=facts.ranked,
        ranked_move_s=facts.ranked_move_s,
        quickest_move_ms=facts.quickest_move_ms,
        brief=facts.brief,
        low_score_wins=facts.low_score_wins,
        listed_reasons=facts.listed_reasons,
        time_penalty=pb.TimePenalty(**msgspec.structs.asdict(penalty)) if penalty else None,
        pacing=pb.Pacing(**msgspec.structs.asdict(pacing)) if pacing else None,
        items=facts.items,
        pack_kind=facts.pack or "",
        bots=facts.bots,
        hints=facts.hints,
        export_formats=list(getattr(rules, "formats", ())),
    )


def pack(loaded: Pack, name: str = "") -> pb.Pack:
    return pb.Pack(
        name=name,
        hash=loaded.hash,
        kind=loaded.kind,
        language=loaded.language,
        licence=loaded.licence,
        source=loaded.source,
        count=loaded.count,
    )
