"""Reads a request's parts into the types that its route declares."""

from typing import Any
from urllib.parse import parse_qsl, unquote_to_bytes

import msgspec

from parlour_common.ids import is_id
from parlour_gateway.access.authentication import Credentials
from parlour_gateway.access.grants import PRIVATE
from parlour_gateway.access.idempotency import Key, key_of
from parlour_gateway.base.problems import Problem, invalid, not_found
from parlour_gateway.base.shapes import Reason
from parlour_gateway.transports.decoding import malformed, refusal
from parlour_gateway.transports.http.bridge import RECEIVE

Environ = dict[str, Any]

# A blank value counts as left out. With these, that would answer about everyone instead of someone.
_NEVER_BLANK = ("external_id", "players", "opponent", "reporter", "actor")


def query_of(environ: Environ) -> dict[str, str]:
    if not environ["QUERY_STRING"]:
        return {}
    try:
        text = environ["QUERY_STRING"].encode("latin-1").decode()
        fields = parse_qsl(text, keep_blank_values=True, errors="strict", max_num_fields=50)
        return {name: value for name, value in fields if value or name in _NEVER_BLANK}
    except ValueError:
        raise malformed("The query string must be UTF-8, with at most 50 fields.") from None


def credentials_of(environ: Environ, token_in_query: str) -> Credentials:
    scheme, _, credential = environ.get("HTTP_AUTHORIZATION", "").partition(" ")
    credential = credential.strip() if scheme.lower() == "bearer" else ""
    if not credential and token_in_query:
        if token_in_query.startswith(PRIVATE):
            raise invalid(
                "access_token", "URLs are logged, so send a key or a session in a header."
            )
        credential = token_in_query
    external_id = environ.get("HTTP_PARLOUR_EXTERNAL_ID")
    if external_id is not None and not external_id.isascii():
        try:
            external_id = external_id.encode("latin-1").decode()
        except UnicodeError:
            raise invalid("Parlour-External-Id", "Send this as UTF-8.") from None
    player_id = environ.get("HTTP_PARLOUR_PLAYER")
    return Credentials(credential, player_id, external_id, environ["REMOTE_ADDR"])


def reason_of(environ: Environ) -> str | None:
    if not (sent := environ.get("HTTP_PARLOUR_REASON")):
        return None
    try:
        reason: str = msgspec.convert(unquote_to_bytes(sent.encode("latin-1")).decode(), Reason)
    except (UnicodeError, msgspec.ValidationError):
        detail = "Expected one line of up to 500 characters, as percent-encoded UTF-8."
        raise invalid("Parlour-Reason", detail) from None
    return reason


def is_event_source(environ: Environ) -> bool:
    """A browser's `EventSource` asks for just this, and cannot send a credential in a header."""
    return environ.get("HTTP_ACCEPT") == "text/event-stream" and "HTTP_AUTHORIZATION" not in environ


def idempotency_key(environ: Environ, body: bytes) -> Key | None:
    sent = environ.get("HTTP_IDEMPOTENCY_KEY")
    return key_of(sent, "Idempotency-Key", environ["PATH_INFO"], body)


async def read_body(environ: Environ, most_bytes: int) -> bytes:
    too_large = int(environ.get("HTTP_CONTENT_LENGTH", "").lstrip("0") or 0) > most_bytes
    body, more = b"", True
    while more and not too_large:
        message = await environ[RECEIVE]()
        if message["type"] != "http.request":
            raise malformed("The body stopped short.")
        body += message["body"]
        more, too_large = message["more_body"], len(body) > most_bytes
    if too_large:
        raise Problem(413, "too_large", f"Keep this route's body under {most_bytes} bytes.")
    return body


def decode_path(name: str, text: str, kind: Any) -> Any:
    """A plain `str` names something that should exist. Any other type names something new."""
    if kind is str:
        if not is_id(text):
            raise not_found("thing")
        return text
    try:
        return msgspec.convert(text, kind)
    except msgspec.ValidationError as error:
        raise refusal(error, name) from None
