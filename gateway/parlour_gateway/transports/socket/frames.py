"""The frames that a socket takes and sends."""

from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct

from parlour_gateway.base.answers import Answer
from parlour_gateway.base.problems import Problem, invalid
from parlour_gateway.base.shapes import NULL, Id, Version, Wait, matching
from parlour_gateway.transports.decoding import refusal

FrameId = Annotated[str, Meta(max_length=100)] | Annotated[int, Meta(ge=-(2**53), le=2**53)]


class Frame(Struct, tag_field="type", forbid_unknown_fields=True):
    id: FrameId


class Move(Frame, tag="move"):
    match: Id
    move: Raw
    version: Version | None = None
    wait: Wait | None = None
    idempotency_key: str | None = None
    traceparent: str | None = None


class Watch(Frame, tag="watch"):
    match: Id
    # An `event_id` is the version as text.
    after: Version | Annotated[str, matching("[0-9]{1,9}")] | None = None
    traceparent: str | None = None


class Unwatch(Frame, tag="unwatch"):
    match: Id
    subscription: FrameId | None = None


class Follow(Frame, tag="follow"):
    after: str | None = None
    traceparent: str | None = None


class Unfollow(Frame, tag="unfollow"):
    subscription: FrameId | None = None


class Ping(Frame, tag="ping"):
    """A browser cannot see the protocol's own pings."""


class Unfit(Struct):
    """As much of a bad frame as is needed to answer it."""

    id: FrameId
    type: object = None


_KINDS = (Move, Watch, Unwatch, Follow, Unfollow, Ping)
_DECODERS = {str(kind.__struct_config__.tag): msgspec.json.Decoder(kind) for kind in _KINDS}
_decode = msgspec.json.Decoder(Move | Watch | Unwatch | Follow | Unfollow | Ping).decode


def read(text: str) -> Frame | Unfit:
    """Raises `msgspec.DecodeError` if it has no `id` to answer."""
    try:
        frame: Frame = _decode(text)
    except msgspec.ValidationError:
        return msgspec.json.decode(text, type=Unfit)
    return frame


def fault_in(unfit: Unfit, text: str) -> Problem:
    if isinstance(unfit.type, str) and unfit.type in _DECODERS:
        try:
            _DECODERS[unfit.type].decode(text)
        except msgspec.ValidationError as error:
            return refusal(error)
    return invalid("type", f"Expected one of: {', '.join(_DECODERS)}.")


class _Reply(Struct, omit_defaults=True):
    id: FrameId
    status: int
    body: Raw
    retry_after: int = 0


class _Event(Struct):
    subscription: FrameId
    event: str
    event_id: str | None
    data: object


def reply(id: FrameId, answer: Answer, retry_s: int = 0) -> bytes:
    body = Raw(answer.body) if answer.body else NULL
    return msgspec.json.encode(_Reply(id, answer.status, body, retry_s))


def event(subscription: FrameId, event: str, event_id: str | None, data: object) -> bytes:
    return msgspec.json.encode(_Event(subscription, event, event_id, data))
