"""Draws the manual's picture of the console: `python -m tests.web.console.picture`."""

import tempfile
from pathlib import Path

from playwright.sync_api import expect

from tests.support.api import App, play_out
from tests.support.running import Serve
from tests.support.stacks import stack
from tests.support.staff import staff
from tests.web.browsing import chromium, new_page
from tests.web.console.driving import Console

PICTURE = Path(__file__).parents[3] / "docs/console.png"


def draw(platform, browser):
    app = App(platform, platform.new_keys("Example app"))
    players = [app.player("Player 12"), app.player("Player 34")]
    match = play_out(app.seat("dominoes", players, options={"target": 50}), players)
    errors = []
    page = new_page(browser, errors, {"width": 1040, "height": 1090}, device_scale_factor=0.7)
    desk = Console(page, platform, staff(app, "admin").credential).go(f"matches/{match['id']}")
    desk.main.get_by_role("slider").fill("6")
    expect(desk.main.locator("output")).to_contain_text("5 /")
    expect(desk.panel("Record")).to_contain_text("Verified")
    page.evaluate("document.activeElement.blur(), scrollTo(0, 0)")
    page.screenshot(path=PICTURE)
    assert errors == []


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        stack("sqlite", Path(folder)) as variables,
        Serve(variables, Path(folder)) as platform,
        chromium() as browser,
    ):
        draw(platform, browser)
