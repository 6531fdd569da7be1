"""Studios' games in the hall: with a board, without one, removed, and from installed wheels."""

import re
import shlex
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.api import App, at, http
from tests.support.running import Serve, clean_environment
from tests.support.stacks import stack
from tests.support.studio import Package, finding, play_bot_by_screens, play_ranked
from tests.support.tournaments import Cup
from tests.web.axe import serious_faults
from tests.web.browsing import HURRY, Sitting, forgive, seat_players

ROOT = Path(__file__).parents[2]


def emblem(app, game):
    return f"{app.platform.urls[0]}/web/games/{game}/emblem.svg"


def play_in_the_hall(page, app, game, control):
    """From the game's tile to the result, against a bot."""
    page.goto(f"{app.platform.urls[0]}/?key={app.public.credential}#/")
    page.evaluate(HURRY)
    shelf = page.locator("section", has=page.get_by_role("heading", name="Card"))
    tile = shelf.locator(f'.tile[href="#/game/{game}"]')
    expect(tile.locator("image")).to_have_attribute("href", emblem(app, game))
    tile.click()
    page.get_by_role("button", name="Play a bot").click()
    cards = page.locator("parlour-game .board").get_by_role("button", name=control, disabled=False)
    for held in (3, 2, 1):
        expect(cards).to_have_count(held)
        assert held < 3 or serious_faults(page) == []
        cards.first.click()
    expect(page.locator("parlour-game .status")).to_contain_text("every card has been played")


def test_games_are_played_with_a_board_or_in_text_and_stay_listed_once_removed(
    tmp_path, open_page, publish, console_errors
):
    drawn, bare = Package(tmp_path).install(), Package(tmp_path, "bare")
    shutil.rmtree(bare.source / "web")
    with (
        stack("sqlite", tmp_path) as variables,
        Serve(variables | finding(drawn, bare.install()), tmp_path) as platform,
    ):
        app, page = App(platform), open_page()
        play_in_the_hall(page, app, "high-card", re.compile(r"^Card \d+$"))
        play_in_the_hall(page, app, "bare", re.compile(r"^\d+$"))
        expect(page.locator("parlour-game pre")).to_contain_text("Tricks: You")
        assert ">B</text>" in http.get(f"{platform.urls[0]}/web/games/bare/emblem.svg").text

        french = Sitting(open_page(locale="fr"), app, *seat_players(app, "high-card")).open()
        expect(french.status).to_have_text("Jouez une carte.")
        card = french.view["hand"][0]
        assert french.play(f"Carte {card}") == {"type": "play", "card": card}
        assert french.overflow() == [0, 0]

        typed = Sitting(open_page(), app, *seat_players(app, "bare", ["me", "human"])).open()
        card = typed.view["hand"][-1]
        typed.board.get_by_label("Your move").fill(str(card))
        typed.board.get_by_role("button", name="Send").click()
        expect(typed.board).to_contain_text(f"To beat: {card}")
        assert typed.overflow() == [0, 0]

        cup = Cup(app, [], game="high-card", start=False)
        elsewhere = publish(f"""
            <meta http-equiv="Content-Security-Policy" content="img-src 'self' {platform.urls[0]}">
            <script type="module" src="{platform.urls[0]}/web/parlour-tournament.js"></script>
            <parlour-tournament tournament="{cup.id}" token="{app.player().credential}">""")
        picture = elsewhere.locator(".emblem image")
        expect(picture).to_have_attribute("href", emblem(app, "high-card"))
        picture.evaluate("image => image.decode()")
        elsewhere.close()
        for other in (french, typed):
            other.page.close()

        page.goto("about:blank")
        platform.process.stop()
        platform.variables = variables
        platform.start()
        page.goto(f"{platform.urls[0]}/?key={app.public.credential}#/me")
        page.get_by_role("link", name="high-card").click()
        expect(page.locator("parlour-game .status")).to_have_text("The match is over.")
        expect(page.locator("parlour-game .message")).to_contain_text("no board for high-card")
        forgive(console_errors, "/v1/games/high-card")
        assert platform.errors() == []


@pytest.mark.long
@pytest.mark.timeout(900)
def test_a_game_is_written_checked_and_played_from_wheels_as_its_dockerfile_says(
    tmp_path, open_page, monkeypatch
):
    """A venv stands in for Parlour's image, which holds no more than one."""
    home, studio = tmp_path / "venv", tmp_path / "high-card"
    venv.create(home, with_pip=True)

    def run(command, cwd=tmp_path):
        path = {"PATH": f"{home}/bin:/usr/bin:/bin"}
        done = subprocess.run(
            command,
            shell=True,
            env=clean_environment() | path,
            cwd=cwd,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    monkeypatch.delenv("PYTHONPATH", raising=False)
    run(f"{shlex.quote(sys.executable)} -m hatchling build -t wheel -d {tmp_path}", ROOT)
    constraints = shlex.quote(str(ROOT / "constraints.txt"))
    run(f"pip install --constraint {constraints} parlour-*.whl")
    assert str(home) in run("python -c 'import parlour_rules as one; print(one)'")
    run("parlour games new high-card")
    run(re.search("pip wheel .*", (studio / "README.md").read_text())[0], studio)
    dockerfile = (studio / "Dockerfile").read_text()
    assert "COPY dist/ /wheels/" in dockerfile
    shutil.copytree(studio / "dist", tmp_path / "wheels")
    shutil.rmtree(studio / "src")
    steps = re.findall("RUN (.*)", dockerfile.replace("/wheels/", "wheels/"))
    assert "passed all" in [run(step) for step in steps][-1]
    assert "pytest" not in run("pip list")
    run(f"pip install --constraint {constraints} pytest")
    assert "4 passed" in run("pytest -q", studio)

    with (
        stack("sqlite", tmp_path) as variables,
        Serve(variables, tmp_path, [str(home / "bin" / "parlour")]) as platform,
    ):
        app = App(platform)
        match, (ama, _) = play_ranked(app, "high-card")
        assert "took the trick." in play_bot_by_screens(ama, "high-card")
        play_in_the_hall(open_page(), app, "high-card", re.compile(r"^Card \d+$"))
        (tmp_path / "record.json").write_bytes(ama.send("GET", at(match, "record")).content)
        assert "Verified" in run("parlour verify record.json")
        assert platform.command("verify-matches").stdout == "All 3 matches replay.\n"
        assert platform.errors() == []
