"""Builds the Flask app from the features' routes."""

from collections.abc import Sequence

from flask import Blueprint, Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from parlour_gateway.access.door import Door
from parlour_gateway.access.receipts import Receipts
from parlour_gateway.problems import Problem
from parlour_gateway.routing import routes_of
from parlour_gateway.web.answering import as_problem, refuse
from parlour_gateway.web.bridge import LoopFlask
from parlour_gateway.web.endpoint import REQUESTS, Endpoint

_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, PUT, PATCH, DELETE",
    "Access-Control-Allow-Headers": "Authorization, Content-Type, Idempotency-Key, Last-Event-ID, "
    "Parlour-Player, Parlour-External-Id, X-Request-Id, Cache-Control",
    "Access-Control-Max-Age": "86400",
}


class _App(LoopFlask):
    def make_default_options_response(self) -> Response:
        response = super().make_default_options_response()
        response.headers.update(_PREFLIGHT)
        return response


def build_app(groups: Sequence[object], pages: Blueprint, door: Door, receipts: Receipts) -> Flask:
    app = _App("parlour", static_folder=None, template_folder=None)
    app.url_map.merge_slashes = False
    for group in groups:
        for route in routes_of(type(group)):
            rule = route.path.replace("{", "<").replace("}", ">")
            endpoint = Endpoint(route, getattr(group, route.name), door, receipts)
            app.add_url_rule(rule, route.name, endpoint.view, methods=[route.method])
    app.register_blueprint(pages)
    app.register_error_handler(Exception, _failed)
    return app


def _failed(error: Exception) -> Response:
    """For whatever no endpoint answered."""
    if isinstance(error, NotFound):
        problem = Problem(404, "not_found", "There is no such route. See /docs.")
    elif isinstance(error, MethodNotAllowed):
        problem = Problem(405, "method_not_allowed", f"This route does not take {request.method}.")
    elif isinstance(error, HTTPException):
        problem = Problem(400, "malformed", error.description or "The request cannot be read.")
    else:
        problem = as_problem(error)
    response = refuse(problem)
    if isinstance(error, MethodNotAllowed):
        response.allow.update(sorted(error.valid_methods or ()))
    REQUESTS.labels("other", "other", problem.status).inc()
    return response
