"""Drives Chromium as a player would. See docs/adding-a-board.md."""

import itertools
import os
import re
import shutil
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.running import eventually
from tests.support.stacks import need
from tests.web.traffic import Traffic

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 860}
PATIENCE_MS = 30_000
# Animations still run, so that a fault in one is seen, but in a fiftieth of the time.
HURRY = "async () => (await import('/web/kit/motion.js')).setPace(0.02)"
# Chromium logs every 4xx answer as an error, though a refused move is part of play.
REFUSED_MOVE = re.compile(r"status of (409|422) .*/v1/matches/")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]

expect.set_options(timeout=PATIENCE_MS)


def plays(*games):
    """Marks a test as the proof that these games can be played. It runs once for each `game`."""
    return lambda test: pytest.mark.plays(*games)(pytest.mark.parametrize("game", games)(test))


@contextmanager
def chromium():
    # The shell is the same engine without the browser's own interface, which is slow to open.
    installed = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    found = os.environ.get("PARLOUR_TEST_CHROMIUM") or installed
    path = need(found, "No Chromium (PARLOUR_TEST_CHROMIUM)")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


def new_page(browser, errors, size=PHONE, **settings):
    """A page with storage of its own, whose console errors are added to `errors`."""

    def logged(message):
        line = f"{message.text} {message.location.get('url', '')}"
        if message.type == "error" and not REFUSED_MOVE.search(line):
            errors.append(line)

    page = browser.new_page(viewport=size, has_touch=True, **settings)
    page.set_default_timeout(PATIENCE_MS)
    page.on("console", logged)
    page.on("pageerror", lambda error: errors.append(error.stack or str(error)))
    return page


def forgive(errors, *words):
    """Takes out the console errors that a test has caused on purpose."""
    errors[:] = [line for line in errors if not any(one in line for one in words)]


@contextmanager
def holding(page, ending):
    """Keeps back requests whose address ends so, until the block ends. Gives a wait for one."""
    held, over = [], False
    pattern = re.compile(rf"{ending}([?&]words=true)?$")
    page.route(pattern, lambda route: route.continue_() if over else held.append(route))
    # Playwright calls its handlers only while it is being called.
    yield lambda: eventually(lambda: page.evaluate("true") and held)
    over = True
    for route in held:
        route.continue_()


def seat_players(app, game, seats=None, **terms):
    """A match, and its people by seat. A seat is "me", "human" or a bot's level."""
    facts = app.get(f"/v1/games/{game}")
    if not isinstance(seats, list):
        others = (seats or facts["seats"]["default"]) - 1
        seats = ["me"] + ["easy" if facts["bots"] else "human"] * others
    names = ["Ama", "Kofi", "Zainab", "Tunde", "Naledi", "Imani", "Sipho", "Adaeze"]
    sitters = [
        app.player(name) if seat in ("me", "human") else seat
        for seat, name in zip(seats, names, strict=False)
    ]
    players = [None if isinstance(one, str) else one for one in sitters]
    return app.seat(game, sitters, **terms), players, seats.index("me")


class Sitting:
    """A match open in a page. `me` and `players` call the API, as the people in its seats."""

    def __init__(self, page, app, match, players, seat):
        self.page = page
        self.app = app
        self.players = players
        self.me = players[seat]
        self.opened = match
        self.frame = page.locator("parlour-game .frame")
        self.board = page.locator("parlour-game .board")
        self.status = page.locator("parlour-game .frame > .status")
        self.message = page.locator("parlour-game .frame > .message")
        self.recent = page.locator("parlour-game .recent")
        self.log = page.locator("parlour-game .log")
        self.traffic = Traffic(page)

    @property
    def moves(self):
        """Those that the page has made, and the server has accepted."""
        return [one.move for one in self.traffic.of("move") if one.status == 200]

    def open(self, url=None):
        place = f"match={self.opened['id']}&token={self.me.credential}"
        self.page.goto(f"{url or self.me.platform.urls[0]}/web/play.html#{place}")
        self.page.evaluate(HURRY)
        self.settle()
        return self

    @property
    def match(self):
        """As the server has it now."""
        return self.me.see(self.opened)

    @property
    def view(self):
        return self.match["view"]

    @property
    def legal(self):
        return self.match["legal"]

    def settle(self):
        """Waits until no bot is to act and the page has caught up, and gives the match."""
        match = self.match
        while match["to_act"] and not any(self.players[seat] for seat in match["to_act"]):
            match = self.me.see(match, after=match["version"], wait=20)
        self.frame.wait_for(state="attached")
        self.page.wait_for_function(
            """version => {
              const game = document.querySelector("parlour-game");
              const { dataset } = game.shadowRoot.querySelector(".frame");
              return dataset.version >= version && !("sending" in dataset);
            }""",
            arg=match["version"],
        )
        return match

    @contextmanager
    def moving(self):
        """Expects what is done inside to make a move that the server accepts. Then settles."""
        made = len(self.traffic.of("move"))
        yield
        answer = self.traffic.until(lambda: self.traffic.of("move")[made:])[0]
        assert answer.status == 200, (answer, self.message.text_content())
        self.settle()

    def control(self, label):
        """The first enabled control whose label begins with these words, or fits this pattern."""
        if isinstance(label, str):
            label = re.compile("^" + re.escape(label).replace("/", r"\/") + r"(?!\w)")
        return self.frame.get_by_role("button", name=label, disabled=False).first

    def press(self, label):
        self.control(label).click()

    def play(self, *labels):
        """Presses these controls in turn, which must make a move. Gives the move."""
        with self.moving():
            for label in labels:
                self.press(label)
        return self.moves[-1]

    def point(self, x, y, surface=".surface"):
        """Where a point in an SVG's own units is on the screen."""
        return self.board.locator(surface).first.evaluate(
            """(svg, [x, y]) => {
              const at = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
              return [at.x, at.y];
            }""",
            [x, y],
        )

    def drag(self, *stops):
        """Drags through controls, given by label or locator, or through points on the screen."""
        first, *rest = stops
        self.page.mouse.move(*self._place(first))
        self.page.mouse.down()
        for stop in rest:
            self.page.mouse.move(*self._place(stop), steps=3)
        self.page.mouse.up()

    def _place(self, stop):
        if isinstance(stop, list | tuple):
            return stop
        if isinstance(stop, str):
            stop = self.board.get_by_label(re.compile(rf"^{re.escape(stop)}(?!\w)")).first
        box = stop.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def real_speed(self):
        """Animations, and the guard against a double tap, take as long as they do for a player."""
        self.pace(1)

    def pace(self, factor):
        self.page.evaluate(HURRY.replace("0.02", str(factor)))

    def reload(self):
        self.page.reload()
        self.page.evaluate(HURRY)
        self.settle()

    def touch(self, *stops, taps=1):
        """A finger's drag through `stops`, as for `drag`, or its taps on one."""
        first, *rest = map(self._place, stops)
        session = self.page.context.new_cdp_session(self.page)
        # The times are given, so that a slow machine still makes a double tap.
        clock = itertools.count(time.time(), 0.02)

        def send(type, *points):
            touches = [{"x": x, "y": y} for x, y in points]
            event = {"type": type, "touchPoints": touches, "timestamp": next(clock)}
            session.send("Input.dispatchTouchEvent", event)

        for _ in range(taps):
            send("touchStart", first)
            for (x, y), (to_x, to_y) in itertools.pairwise([first, *rest]):
                for part in (0.25, 0.5, 0.75, 1):
                    send("touchMove", (x + (to_x - x) * part, y + (to_y - y) * part))
            send("touchEnd")
        session.detach()

    def overflow(self):
        """By how many pixels the frame is too wide and too tall for the window."""
        return self.frame.evaluate("""frame => [
          document.documentElement.scrollWidth - innerWidth,
          frame.getBoundingClientRect().bottom + scrollY - innerHeight,
        ].map((over) => Math.max(0, Math.round(over)))""")

    def screenshot(self, path=None):
        return self.page.screenshot(path=path, full_page=True)
