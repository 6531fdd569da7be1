"""Builds the Flask app: a blueprint for each group of routes, its hooks and its error handlers."""

import time
from collections.abc import Sequence
from functools import cache

from flask import Blueprint, Flask, Response, request
from prometheus_client import Counter, Histogram
from werkzeug.exceptions import HTTPException, InternalServerError, MethodNotAllowed, NotFound

from parlour_common.languages import Languages
from parlour_common.logs import log
from parlour_common.metrics import SECONDS
from parlour_common.stopwatch import time_spent
from parlour_gateway.access.admission import Admission
from parlour_gateway.access.authentication import Authenticator
from parlour_gateway.access.idempotency import Idempotency
from parlour_gateway.base.answers import FORESEEN, as_problem, internal_error
from parlour_gateway.base.problems import Problem
from parlour_gateway.transports.http.bridge import BEGAN
from parlour_gateway.transports.http.endpoint import IGNORED, ROUTE, WAITS, Endpoint
from parlour_gateway.transports.http.loop_flask import LoopFlask
from parlour_gateway.transports.http.parameters import IGNORED_HEADER
from parlour_gateway.transports.http.reading import is_event_source
from parlour_gateway.transports.http.responses import come_back, refuse
from parlour_gateway.transports.http.routing import routes_of
from parlour_gateway.transports.traces import trace_requests

REQUESTS = Counter("parlour_http_requests", "HTTP requests", ["method", "route", "status"])
REQUEST_SECONDS = Histogram(
    "parlour_http_request_seconds",
    "Time to answer a request that did not ask to wait",
    ["method", "route"],
    buckets=SECONDS,
)
_requests, _seconds = cache(REQUESTS.labels), cache(REQUEST_SECONDS.labels)

_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, PUT, PATCH, DELETE",
    "Access-Control-Allow-Headers": "Authorization, Content-Type, Idempotency-Key, Last-Event-ID, "
    "Parlour-Player, Parlour-External-Id, Parlour-Reason, X-Request-Id, Cache-Control, "
    "traceparent, tracestate",
    "Access-Control-Max-Age": "86400",
}


def build_app(
    groups: Sequence[object],
    pages: Blueprint,
    authenticator: Authenticator,
    admission: Admission,
    idempotency: Idempotency,
    languages: Languages,
) -> Flask:
    app = LoopFlask("parlour", static_folder=None, template_folder=None)
    app.url_map.merge_slashes = False
    trace_requests(app)
    for group in groups:
        blueprint = Blueprint(type(group).__module__.rpartition(".")[2], __name__)
        for route in routes_of(type(group)):
            rule = route.path.replace("{", "<").replace("}", ">")
            endpoint = Endpoint(
                route, getattr(group, route.name), authenticator, admission, idempotency, languages
            )
            blueprint.add_url_rule(rule, route.name, endpoint.view, methods=[route.method])
            # A series that began at zero shows its first request as a rise.
            _requests(route.method, route.path, route.status), _seconds(route.method, route.path)
        app.register_blueprint(blueprint)
    app.register_blueprint(pages)
    app.after_request(_finish)
    for kind in FORESEEN:
        app.register_error_handler(kind, lambda error: refuse(as_problem(error)))
    # Flask logs and signals any other exception, and then hands it to this one as a 500.
    app.register_error_handler(HTTPException, _refuse_as_flask_did)
    return app


def _finish(response: Response) -> Response:
    environ, status = request.environ, response.status_code
    if route := environ.get(ROUTE):
        if ignored := environ.get(IGNORED):
            response.headers[IGNORED_HEADER] = ignored
        seconds = time.perf_counter() - environ[BEGAN]
        _requests(route.method, route.path, status).inc()
        if WAITS not in environ:
            _seconds(route.method, route.path).observe(seconds)
        ms = time_spent(seconds * 1000)
        log.info("request", method=route.method, path=environ["PATH_INFO"], status=status, **ms)
        if status in (429, 503) and route.streams and is_event_source(environ):
            return come_back(response)
    elif status >= 400:
        _requests("other", "other", status).inc()
    elif request.method == "OPTIONS":
        response.headers.update(_PREFLIGHT)
    return response


def _refuse_as_flask_did(error: HTTPException) -> Response:
    if isinstance(error, NotFound):
        return refuse(Problem(404, "not_found", "There is no such route. See /docs."))
    if isinstance(error, MethodNotAllowed):
        detail = f"This route does not take {request.method}."
        response = refuse(Problem(405, "method_not_allowed", detail))
        response.headers["Allow"] = ", ".join(sorted(error.valid_methods or ()))
        return response
    if isinstance(error, InternalServerError):
        return refuse(internal_error())
    return refuse(Problem(400, "malformed", error.description or "The request cannot be read."))
