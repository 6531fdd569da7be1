import json
import secrets
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.api import App, Player
from tests.web.browsing import HURRY, PHONE, Sitting, chromium, new_page, seat_players
from tests.web.traffic import Traffic


@pytest.fixture(scope="package")
def browser():
    """Closed after these tests, as Playwright's event loop would be in the way of others'."""
    with chromium() as browser:
        yield browser


@pytest.fixture
def app(served):
    return App(served)


@pytest.fixture
def console_errors():
    """A test that expects some must take them out."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def open_page(browser, console_errors):
    pages = []

    def open_page(size=PHONE, **settings):
        pages.append(new_page(browser, console_errors, size, **settings))
        return pages[-1]

    yield open_page
    for page in pages:
        page.context.close()


@pytest.fixture
def guest(served, app, open_page):
    """A guest, and a page that is signed in as them, on no address yet."""

    def guest(**settings):
        device, page = secrets.token_hex(16), open_page(**settings)
        name = json.dumps(f"parlour-device:{app.public.credential}")
        page.add_init_script(f"localStorage.setItem({name}, '{device}')")
        return Player(served, app.public.post("/v1/guests", {"device_id": device})), page

    return guest


@pytest.fixture
def go(served, app):
    def go(page, route):
        page.goto(f"{served.urls[0]}/?key={app.public.credential}#/{route}")
        page.evaluate(HURRY)

    return go


@pytest.fixture
def publish(tmp_path, open_page):
    """Opens some markup as the page of another site."""
    site = ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    )
    threading.Thread(target=site.serve_forever, args=[0.02], daemon=True).start()

    def publish(markup):
        (tmp_path / "index.html").write_text(markup)
        (tmp_path / "favicon.ico").touch()
        page = open_page()
        page.traffic = Traffic(page)
        page.goto(f"http://127.0.0.1:{site.server_port}/")
        return page

    yield publish
    site.shutdown()
    site.server_close()


@pytest.fixture
def sit(request, app, open_page):
    """Opens a new match in a page. `terms` are those of `POST /v1/matches`.

    With `socket=False` the page has no WebSocket, so that a test can intercept its moves.
    """
    sittings = []

    def sit(game, seats=None, size=PHONE, grants=None, reduced_motion=None, socket=True, **terms):
        page = open_page(size, reduced_motion=reduced_motion)
        if not socket:
            page.add_init_script("delete window.WebSocket")
        sitting = Sitting(page, app, *seat_players(app, game, seats, **terms))
        for item, quantity in (grants or {}).items():
            app.post(f"/v1/players/{sitting.me.id}/grants", {"item": item, "quantity": quantity})
        sittings.append(sitting)
        return sitting.open()

    yield sit
    if request.node.get_closest_marker("plays"):
        game = request.node.callspec.params["game"]
        played = [one.opened["game"] for one in sittings if one.moves]
        assert game in played, f"No move of {game} was made in the browser"
