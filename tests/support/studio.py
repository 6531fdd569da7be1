"""A studio's package: written by `games new`, changed as a test likes, and built as a wheel."""

import os
import subprocess
import sys
from zipfile import ZipFile

from parlour_cli.new_game import write_package
from tests.support.api import at
from tests.support.running import Platform, eventually


class Package:
    def __init__(self, folder, game="high-card"):
        self.game = game
        self.root = folder / game
        self.site = folder / f"{game}-site"
        write_package(game, self.root)
        (self.source,) = (self.root / "src").iterdir()

    def edit(self, name, old, new):
        """`name` is from the game's module, or else is pyproject.toml."""
        path = (self.root if name == "pyproject.toml" else self.source) / name
        text = path.read_text(encoding="utf-8")
        assert old in text, old
        path.write_text(text.replace(old, new), encoding="utf-8")
        return self

    def install(self):
        """Into a folder of its own, which only the processes given `finding(self)` look in."""
        build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel"]
        subprocess.run(build, cwd=self.root, check=True, capture_output=True)
        with ZipFile(next(self.root.glob("dist/*.whl"))) as wheel:
            wheel.extractall(self.site)
        return self

    def command(self, *arguments):
        return Platform(finding(self), self.root.parent).command(*arguments)


def finding(*packages):
    """The variable by which a process has these packages, and no others."""
    places = [os.environ.get("PYTHONPATH"), *(str(package.site) for package in packages)]
    return {"PYTHONPATH": os.pathsep.join(filter(None, places))}


def play_ranked(app, game):
    """Two players are paired, play to the end and are rated. Gives the match, and them by seat."""
    players = app.players(2)
    tickets = [player.search(game, mode="ranked") for player in players]
    match = players[0].see({"id": players[0].settled(tickets[0])["match_id"]})
    players = players[::-1] if match["you"] else players
    while match["status"] == "active":
        mover = players[match["to_act"][0]]
        match = mover.move(match, mover.see(match)["legal"][0])
    assert (match["league"], match["result"]["reason"]) == (game, "tricks")
    winner = players[match["result"]["ranks"].index(1)]
    rows = eventually(lambda: app.get(f"/v1/leaderboards/{game}")["data"])
    assert rows[0]["player"]["id"] == winner.id
    return match, players


def play_bot_by_screens(player, game, **params):
    """Takes the first choice until the match is over, and gives every screen's text."""
    match = player.open(game)
    screens = [player.get(at(match, "screen"), **params)]
    while not screens[-1]["over"]:
        reply = {"input": screens[-1]["choices"][0]["key"], "cursor": screens[-1]["cursor"]}
        screens.append(player.post(at(match, "screen"), reply, wait=20, **params))
    assert player.see(match)["result"]["reason"] == "tricks"
    return "\n".join(screen["text"] for screen in screens)
