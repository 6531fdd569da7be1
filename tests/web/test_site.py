"""What holds for the whole site, and for every game."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.support.api import http

BUDGET = 150_000
# Comments name types with `import(…)` and `@import`, and those never load.
COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
REFERENCE = re.compile(r"""["']((?:\.\.?|/web)/[\w./-]+\.(?:js|css|svg|png))["']""")
REGISTRY = re.compile(r"/web/boards/\w+/index\.js$")
# Fetched only when the player opens them, which playing a first game never needs.
ON_DEMAND = [
    "hall/store.js",
    "hall/profile.js",
    "hall/friends.js",
    "hall/player.js",
    "hall/challenge.js",
    "hall/partner.js",
    "hall/ledger.js",
    "hall/opponents.js",
    "frame/emote-picker.js",
]
LOADERS = """async url => Object.entries((await import(url)).default)
  .map(([game, load]) => [game, String(load)])"""


@pytest.fixture
def games(app):
    return {game["id"] for game in app.get("/v1/games")["data"]}


@cache
def fetch(url):
    response = http.get(url, headers={"Accept-Encoding": "gzip"})
    assert response.status_code == 200, url
    return response


def files_from(url, found):
    """A file and all that it may load, but for the boards that a registry lists."""
    if url not in found:
        found.add(url)
        if not REGISTRY.search(url):
            for name in REFERENCE.findall(COMMENT.sub("", fetch(url).text)):
                files_from(urljoin(url, name), found)
    return found


def weight(urls):
    """Bytes on the wire, with the answers' headers."""
    answers = list(map(fetch, urls))
    headers = sum(len(a) + len(b) + 4 for one in answers for a, b in one.headers.raw)
    return headers + sum(one.num_bytes_downloaded for one in answers)


def test_every_game_has_a_board_and_an_emblem_within_the_budget(served, app, games, open_page):
    site, page, asked = served.urls[0], open_page(), set()
    page.on("request", lambda request: asked.add(request.url))
    page.goto(f"{site}/?key={app.public.credential}#/game/tic-tac-toe")
    page.get_by_role("button", name="Play a bot").click()
    expect(page.get_by_label("b2, empty")).to_be_visible()
    loaded = {url for url in asked if url.endswith((".js", ".css", ".svg"))}

    on_demand = {f"{site}/web/{name}" for name in ON_DEMAND}
    hall = files_from(f"{site}/", set(on_demand)) - on_demand
    whole_hall = files_from(f"{site}/", set())
    emblems = page.evaluate(
        "async () => Object.keys((await import('/web/hall/emblems.js')).EMBLEMS)"
    )
    boards = {
        game: urljoin(url, REFERENCE.search(loader)[1])
        for url in filter(REGISTRY.search, hall)
        for game, loader in page.evaluate(LOADERS, url)
    }
    assert set(boards) == set(emblems) == games

    # The other games are weighed by reading their imports, so that must miss nothing.
    needs = {game: files_from(board, set(hall)) for game, board in boards.items()}
    assert loaded <= needs["tic-tac-toe"]
    for language in ("en", "fr", "sw"):

        def spoken(*paths, language=language):
            return {f"{site}{path}?language={language}" for path in paths}

        # English has no messages to fetch, as the first answer says.
        parts = [] if language == "en" else ["/web/words/hall"]
        common = hall | spoken("/v1/games", "/web/words/frame", *parts)
        weights = {}
        for game, board in boards.items():
            own = [f"/web/words/{board.split('/')[-2]}"] if parts else []
            weights[game] = weight(common | needs[game] | spoken(f"/v1/games/{game}", *own))
        ranked = sorted(weights.items(), key=lambda one: one[1])
        print(f"{language}: the hall {weight(common)}, and from {ranked[0]} to {ranked[-3:]}")
        print(f"{language}: with every page {weight(common | whole_hall)}")
        assert weight(common | whole_hall) < BUDGET
        assert {game: size for game, size in weights.items() if size >= BUDGET} == {}


def test_every_game_is_played_by_a_browser_test(games):
    root = Path(__file__).parents[2]
    modules = [
        import_module(".".join(path.relative_to(root).with_suffix("").parts))
        for path in Path(__file__).parent.rglob("test_*.py")
    ]
    tests = [one for module in modules for name, one in vars(module).items() if name[:5] == "test_"]
    marks = [mark for test in tests for mark in getattr(test, "pytestmark", ())]
    assert {game for mark in marks if mark.name == "plays" for game in mark.args} == games


def test_pages_have_a_strict_policy_and_modules_may_be_loaded_from_anywhere(served):
    policy = fetch(f"{served.urls[0]}/").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy and "unsafe" not in policy
    module = fetch(f"{served.urls[0]}/web/parlour-game.js")
    source = (Path(__file__).parents[2] / "web/parlour-game.js").read_text()
    lines = list(zip(module.text.split("\n"), source.split("\n"), strict=True))
    assert {line.strip()[0] for sent, line in lines if sent != line} == {"/", "*"}
    assert module.headers["Access-Control-Allow-Origin"] == "*"
    assert (
        http.get(module.url, headers={"If-None-Match": module.headers["ETag"]}).status_code == 304
    )
    assert http.get(f"{served.urls[0]}/web/boards/contract.d.ts").status_code == 404


def test_the_api_reference_renders_with_no_outside_request(served, open_page):
    page, asked = open_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{served.urls[0]}/docs")
    expect(page.locator('[data-path="/v1/matches/{id}/moves"]')).to_be_visible()
    assert [url for url in asked if not url.startswith((served.urls[0], "data:"))] == []
