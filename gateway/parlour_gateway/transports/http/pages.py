"""Everything but the API's own routes."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import msgspec
from flask import Blueprint, Response, request
from prometheus_client import CONTENT_TYPE_LATEST

from parlour_common.languages import Languages
from parlour_gateway.access.apps import Apps
from parlour_gateway.base.answers import Answer
from parlour_gateway.base.problems import Problem, not_found
from parlour_gateway.transports.asgi import SOCKET_PATH
from parlour_gateway.transports.http import openapi
from parlour_gateway.transports.http.compression import compress
from parlour_gateway.transports.http.files import Folder, shipped
from parlour_gateway.transports.http.responses import refuse, respond
from parlour_gateway.transports.http.web_words import WebWords

_TEXT = "text/plain; charset=utf-8"
# Swagger UI styles its elements inline.
_DOCS_POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'"
_CONSOLE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)


def pages(
    groups: Sequence[type],
    apps: Apps,
    languages: Languages,
    check_ready: Callable[[], Awaitable[object]],
    metrics: Callable[[], Awaitable[bytes]] | None,
) -> Blueprint:
    """`metrics` is given under `parlour serve`. In a cluster they have a port of their own."""
    site = Blueprint("pages", __name__)
    swagger_package = find_spec("flask_swagger_ui")
    assert swagger_package and swagger_package.origin
    swagger = Folder(Path(swagger_package.origin).parent / "dist")
    docs = Folder(Path(__file__).parent / "docs_page")
    web = Folder(shipped("web"), lean=True)
    words = WebWords(shipped("web"), languages)
    client = Folder(shipped("clients/js"))
    described = cache(lambda: msgspec.json.encode(openapi.document(groups)))

    @site.get("/")
    async def hall() -> Response:
        return await web.serve("index.html")

    # The page is also among the files below, whose policy would let it be framed.
    @site.get("/web/console/index.html")
    @site.get("/console")
    async def console() -> Response:
        return await web.serve("console/index.html", _CONSOLE_POLICY)

    # These paths mirror the repository's, so that the modules' relative imports hold in both.
    @site.get("/web/<path:name>")
    async def web_file(name: str) -> Response:
        return await web.serve(name)

    @site.get("/web/words/<part>")
    async def web_words(part: str) -> Response:
        if part not in words.parts:
            raise not_found("file")
        wanted = request.args.get("language", "")[:200].split(",")
        content = await asyncio.to_thread(words.json, part, wanted)
        return await compress(respond(Answer(200, content)))

    @site.get("/clients/js/<name>")
    async def client_file(name: str) -> Response:
        return await client.serve(name)

    @site.get("/openapi.json")
    async def openapi_document() -> Response:
        return await compress(respond(Answer(200, described())))

    @site.get("/docs")
    @site.get("/docs/<name>")
    async def docs_page(name: str = "index.html") -> Response:
        return await docs.serve(name, _DOCS_POLICY)

    @site.get("/docs/swagger/<name>")
    async def swagger_file(name: str) -> Response:
        return await swagger.serve(name)

    @site.get("/demo-key")
    async def demo_key() -> Response:
        if app := await apps.demo():
            return respond(Answer(200, app.public_key.encode(), _TEXT))
        raise not_found("demo app")

    @site.get(SOCKET_PATH)
    def socket_without_upgrade() -> Response:
        detail = "This is a WebSocket. If you asked to upgrade, a proxy has dropped the header."
        response = refuse(Problem(426, "upgrade_required", detail))
        response.headers["Upgrade"] = "websocket"
        return response

    @site.get("/healthz")
    def alive() -> Response:
        return respond(Answer(200, b"ok\n", _TEXT))

    @site.get("/readyz")
    async def ready() -> Response:
        await check_ready()
        return respond(Answer(200, b"ok\n", _TEXT))

    if metrics is not None:

        @site.get("/metrics")
        async def every_metric() -> Response:
            return respond(Answer(200, await metrics(), CONTENT_TYPE_LATEST))

    return site
