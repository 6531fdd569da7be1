"""The OpenAPI document, built from the same types that check requests."""

import re
from collections.abc import Sequence
from datetime import datetime
from http import HTTPStatus
from importlib.metadata import version
from types import NoneType, UnionType
from typing import Any, get_args

import msgspec
from msgspec import UNSET, Struct, UnsetType

from parlour_gateway.access.authentication import Who
from parlour_gateway.access.scopes import Scope
from parlour_gateway.base.answers import JSON, PROBLEM_JSON, Answer, Download, Found
from parlour_gateway.core.shapes import Match
from parlour_gateway.features.events.bodies import BODIES
from parlour_gateway.features.packs.uploads import RowFault
from parlour_gateway.features.streams.updates import Updates
from parlour_gateway.transports.http.plain_schemas import restate
from parlour_gateway.transports.http.responses import EVENT_STREAM
from parlour_gateway.transports.http.routing import Route, routes_of

Json = dict[str, Any]

_ABOUT = """\
Parlour referees games for your app. Ignore unknown fields and event types, and expect new values
of `code`, `reason`, `mode` and `status`. Ids are opaque, and times are RFC 3339 in UTC.

Whatever belongs to another app is 404. Errors are RFC 9457 problems with a stable `code`:
400 `malformed`; 401 `unauthenticated`, `token_expired`; 403 `forbidden`, `banned`;
404 `not_found`; 409 as each route says; 413 `too_large`; 422 `invalid`, `illegal_move`;
429 `rate_limited` and 503 `unavailable`, both with `Retry-After`."""

_CREDENTIALS = {
    "secretKey": "`sk_…`, held by the app's server.",
    "namedKey": "`rk_…`, from `POST /v1/keys`. It stands for the secret key, within its scopes.",
    "staffSession": "`st_…`, from `POST /v1/staff/sessions`. It has the scopes of its role.",
    "publicKey": "`pk_…`, which a frontend uses to sign guests in.",
    "playerToken": "From `POST /v1/players` or `POST /v1/guests`.",
}
_SECURITY = {
    Who.ANYONE: [],
    Who.PUBLIC: ["publicKey", "secretKey"],
    Who.SECRET: ["secretKey"],
    Who.PLAYER: ["playerToken", "secretKey"],
    Who.MEMBER: ["playerToken", "secretKey"],
    Who.STAFF: ["staffSession"],
}
_IDEMPOTENCY = (
    "For 24 hours, the same key and body takes effect once and gives the first answer again. "
    "Another body is 422."
)


class Problem(Struct):
    """`field` comes with `invalid`, `faults` with a refused pack, and `match` with `stale_version`.

    `reason` is the game's own with `illegal_move`, and names the limit with `rate_limited`.
    """

    type: str
    title: str
    status: int
    code: str
    detail: str
    request_id: str
    field: str | UnsetType = UNSET
    reason: str | UnsetType = UNSET
    index: int | UnsetType = UNSET
    item: str | UnsetType = UNSET
    ticket_id: str | UnsetType = UNSET
    match_id: str | UnsetType = UNSET
    scope: str | UnsetType = UNSET
    ban_reason: str | UnsetType = UNSET
    banned_until: datetime | UnsetType = UNSET
    match: Match | UnsetType = UNSET
    faults: list[RowFault] | UnsetType = UNSET


def document(groups: Sequence[type]) -> Json:
    tagged = [(group.__doc__, route) for group in groups for route in routes_of(group)]
    kinds = [Problem, *(kind for _, route in tagged for kind in _kinds(route))]
    kinds += [data for _, data in BODIES.values()]
    found, components = msgspec.json.schema_components(
        kinds, ref_template="#/components/schemas/{name}"
    )
    bodies = [route.hints["body"] for _, route in tagged if "body" in route.hints]
    restate(components, kinds, bodies)
    schemas = dict(zip(kinds, found, strict=True))
    paths: dict[str, Json] = {}
    for tag, route in tagged:
        operation = _operation(route, schemas, components) | {"tags": [tag]}
        paths.setdefault(route.path, {})[route.method.lower()] = operation
    for _, route in tagged:
        if query := route.hints.get("query"):
            components.pop(query.__name__, None)
    whole = {
        "openapi": "3.1.0",
        "info": {"title": "Parlour", "version": version("parlour"), "description": _ABOUT},
        "tags": [{"name": group.__doc__} for group in groups],
        "paths": paths,
        "webhooks": {
            name: {"post": _webhook(name, summary, schemas[data])}
            for name, (summary, data) in BODIES.items()
        },
        "components": {
            "schemas": components,
            "securitySchemes": {
                name: {"type": "http", "scheme": "bearer", "description": about}
                for name, about in _CREDENTIALS.items()
            },
        },
    }
    # msgspec calls a page of matches `Page_Match_`. Other regex engines' `$` needs no help.
    text = re.sub(r"\bPage_(\w+?)_\b", r"\1Page", msgspec.json.encode(whole).decode())
    text = re.sub(r'Page_typing\.Annotated_[^"]+', "EventPage", text)
    text = re.sub(r'"title":"Page\[.*?\]",', "", text).replace(r"$(?!\\n)", "$")
    result: Json = msgspec.json.decode(text)
    return result


def _webhook(name: str, summary: str, data: Json) -> Json:
    text = {"type": "string"}
    fields = {
        "id": text,
        "type": {"enum": [name]},
        "timestamp": text | {"format": "date-time"},
        "data": data,
    }
    body = {"type": "object", "properties": fields, "required": [*fields]}
    return {
        "summary": summary,
        "parameters": [
            {"name": f"webhook-{part}", "in": "header", "required": True, "schema": text}
            for part in ("id", "timestamp", "signature")
        ],
        "requestBody": {"required": True, "content": {JSON: {"schema": body}}},
        "responses": {"2XX": {"description": "Anything else is tried again for a day."}},
    }


def _answer_type(route: Route) -> Any:
    returns = route.hints["return"]
    options = get_args(returns) if isinstance(returns, UnionType) else [returns]
    return next(
        (one for one in options if one not in (Answer, Download, Found, Updates, NoneType)), None
    )


def _kinds(route: Route) -> list[Any]:
    named = [route.hints.get(name) for name in (*route.path_names, "query", "body")]
    others = [kind for media in route.also.values() for kind in media.values()]
    return [kind for kind in (*named, _answer_type(route), *others) if kind]


def _operation(route: Route, schemas: dict[Any, Json], components: dict[str, Json]) -> Json:
    summary, _, more = route.doc.partition("\n")
    credentials, scoped = [*_SECURITY[route.who]], ""
    if "secretKey" in credentials:
        scope = Scope.PLAY if route.who is Who.PLAYER else route.scope
        credentials += ["namedKey"] * (scope != Scope.MANAGE) + ["staffSession"] * (
            scope != Scope.PLAY
        )
        scoped = f" Scope: `{scope}`."
    operation: Json = {
        "operationId": route.name,
        "summary": summary,
        "description": f"{more.strip()}\n\n{route.who.value}{scoped}".strip(),
        "security": [{name: []} for name in credentials],
        "parameters": _parameters(route, schemas, components),
        "responses": _responses(route, schemas),
    }
    if (body := route.hints.get("body")) is bytes:
        rows = {"type": "array", "items": {}}
        files = {
            "application/octet-stream": {"schema": {"type": "string", "format": "binary"}},
            "text/csv": {"schema": {"type": "string"}},
            # With no properties, openapi-python-client writes a function that cannot be called.
            JSON: {"schema": {"properties": {"items": rows}, "additionalProperties": True}},
        }
        operation["requestBody"] = {"required": True, "content": files}
    elif body:
        needed = bool(components[body.__name__].get("required"))
        operation["requestBody"] = {
            "required": needed,
            "content": {JSON: {"schema": schemas[body]}},
        }
    return operation


def _parameters(route: Route, schemas: dict[Any, Json], components: dict[str, Json]) -> list[Json]:
    found: list[Json] = [
        {"name": name, "in": "path", "required": True, "schema": schemas[route.hints[name]]}
        for name in route.path_names
    ]
    if query := route.hints.get("query"):
        fields = components[query.__name__]
        for name, schema in fields["properties"].items():
            parameter = {"name": name, "in": "query", "required": name in fields["required"]}
            if about := schema.get("description"):
                parameter["description"] = about
            found.append(parameter | {"schema": _never_null(schema)})

    def text(name: str, place: str, about: str) -> None:
        found.append(
            {"name": name, "in": place, "description": about, "schema": {"type": "string"}}
        )

    if route.tells:
        about = "Adds `words` to a match, and a `sentence` to each event."
        found.append(
            {"name": "words", "in": "query", "description": about, "schema": {"type": "boolean"}}
        )
    if route.tells or route.who is not Who.SECRET:
        text("language", "query", "Such as `fr`. Left out: by `Accept-Language`, or else English.")
    if route.who in (Who.PLAYER, Who.MEMBER):
        text("Parlour-Player", "header", "With the secret key: act as the player with this id.")
        text("Parlour-External-Id", "header", "The same, by the app's own id for the player.")
    if route.scope not in (Scope.READ, Scope.PLAY):
        text("Parlour-Reason", "header", "Why, for the audit log. Percent-encoded UTF-8.")
    if route.method == "POST":
        text("Idempotency-Key", "header", _IDEMPOTENCY)
    if route.streams:
        text("Last-Event-ID", "header", "Resume after this event.")
        about = "Also send `emote` events."
        found.append(
            {"name": "emotes", "in": "query", "description": about, "schema": {"type": "boolean"}}
        )
        text("access_token", "query", "A player's token, for a client that cannot set headers.")
    return found


def _never_null(schema: Json) -> Json:
    """A query has no null. A parameter is left out instead."""
    options = [one for one in schema.get("anyOf", ()) if one != {"type": "null"}]
    return options[0] if options else schema


def _responses(route: Route, schemas: dict[Any, Json]) -> Json:
    kind = _answer_type(route)
    content = {JSON: {"schema": schemas[kind]}} if kind else {}
    if route.streams:
        content = {EVENT_STREAM: {"schema": {"type": "string"}}}
    answers = {route.status: content}
    if Found in get_args(route.hints["return"]):
        answers[200] = content
    for status, media in route.also.items():
        more = {name: {"schema": schemas[one]} for name, one in media.items()}
        answers[status] = answers.get(status, {}) | more
    responses: Json = {
        str(status): {"description": HTTPStatus(status).phrase}
        | ({"content": body} if body else {})
        for status, body in answers.items()
    }
    problem = {"description": "A problem", "content": {PROBLEM_JSON: {"schema": schemas[Problem]}}}
    return responses | {"4XX": problem, "5XX": problem}
