"""Carries a trace in a message's body, as a field that its schema lacks and readers ignore."""

import json

import msgspec
from google.protobuf import json_format
from google.protobuf.message import Message

from parlour_common import tracing


class _Traced(msgspec.Struct):
    traceparent: str = ""


def body_of(message: Message) -> str:
    fields = json_format.MessageToDict(message)
    if parent := tracing.traceparent():
        fields[tracing.TRACEPARENT] = parent
    return json.dumps(fields)


def traceparent_in(body: str) -> str:
    try:
        return msgspec.json.decode(body, type=_Traced).traceparent if tracing.is_on() else ""
    except msgspec.DecodeError:
        return ""


def message_span(sending: bool, topic: str, message_id: str, parent: str) -> tracing.Span:
    operation = "send" if sending else "process"
    span = tracing.begin(f"{operation} {topic}", "producer" if sending else "consumer", parent)
    span.set(
        {
            "messaging.system": "celery",
            "messaging.operation.name": operation,
            "messaging.destination.name": topic,
            "messaging.message.id": message_id,
        }
    )
    return span
