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
BOARD_FILE = re.compile(r"/web/boards/\w+/(?!index\.js)")
LAZY_FILE = re.compile(r"/web/hall/(\w+)/")
# A first visit may be for the pages in these folders, in place of a game.
ERRANDS = [("account", "people", "rules", "dailies"), ("tournaments",)]
WORDS = re.compile(r"/web/words/(\w+)")
WHAT_IS_ON = re.compile(r"/v1/(dailies|tournaments)")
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


class FirstVisit:
    """What a French browser fetches, from the demo app's home page to a game against bots."""

    def __init__(self, page, site, game):
        asked = []
        page.on("request", lambda request: asked.append(request))
        page.goto(site)
        page.locator("a[href='#/dailies']").wait_for()
        page.locator(f"a[href='#/game/{game}']").click()
        page.locator(".ways .primary").click()
        page.locator(".frame[data-version]").wait_for()
        urls = {request.url for request in asked}
        self.files = {url for url in urls if not re.search(r"/v1/|/demo-key|/web/words/", url)}
        self.parts = {found[1] for url in urls if (found := WORDS.search(url))}
        on = [request.sizes() for request in asked if WHAT_IS_ON.search(request.url)]
        self.what_is_on = sum(one["responseBodySize"] + one["responseHeadersSize"] for one in on)


def test_every_game_has_a_board_and_an_emblem_within_the_budget(served, games, open_page):
    site, page = served.urls[0], open_page(locale="fr")
    visit = FirstVisit(page, site, "tic-tac-toe")
    hall = {url for url in visit.files if not BOARD_FILE.search(url)}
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
    needs = {game: files_from(board, set(hall)) for game, board in boards.items()}
    folders = {game: board.split("/")[-2] for game, board in boards.items()}
    lazy = {url: found[1] for url in whole_hall if (found := LAZY_FILE.search(url))}
    assert set(lazy.values()) == {folder for errand in ERRANDS for folder in errand}

    def wire(language, files, parts, *paths):
        # English has no messages to fetch, as the first answer says.
        words = [f"/web/words/{part}" for part in parts if language != "en" or part == "frame"]
        spoken = {f"{site}{path}?language={language}" for path in ("/v1/games", *paths, *words)}
        return weight(files | spoken) + visit.what_is_on

    parts = visit.parts - {folders["tic-tac-toe"]}
    for language in ("en", "sw", "fr"):
        weights = {
            game: wire(language, needs[game], parts | {folders[game]}, f"/v1/games/{game}")
            for game in games
        }
        ranked = sorted(weights.items(), key=lambda one: one[1])
        errands = {}
        for errand in ERRANDS:
            files = {url for url in whole_hall if url not in lazy or lazy[url] in errand}
            errands[errand] = wire(language, hall | files, parts | set(errand))
        print(f"{language}: the hall {wire(language, hall, parts)}, with {errands}")
        print(f"{language}: from {ranked[0]} to {ranked[-3:]}")
        assert {game: size for game, size in (weights | errands).items() if size >= BUDGET} == {}

    # Boards and pages are weighed by reading their imports, so that must miss nothing.
    heaviest = ranked[-1][0]
    other = FirstVisit(open_page(locale="fr"), site, heaviest)
    assert visit.files <= needs["tic-tac-toe"] and other.files <= needs[heaviest]
    assert other.parts == parts | {folders[heaviest]}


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
