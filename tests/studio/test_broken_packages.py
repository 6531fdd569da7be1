"""A package that cannot be hosted stops the start, with one line that names it and the cause."""

import pytest

from tests.support.running import Platform
from tests.support.studio import Package, finding

RULES, PROJECT = "game.py", "pyproject.toml"
ENTRY = 'high-card = "'
BREAKS = {
    "import": ((RULES, "from typing", "import absent\nfrom typing"), "No module named 'absent'"),
    "syntax": ((RULES, "GAME = Rules", "GAME = ("), "SyntaxError: '(' was never closed (game.py,"),
    "exit": ((RULES, "GAME = Rules", "raise SystemExit('a\\nb')"), "SystemExit: a b"),
    "no game": ((RULES, "GAME = Rules", "GAME = 1"), "must name a subclass of `Game`"),
    "method": ((RULES, "def legal_moves", "def moves"), "Rules lacks `legal_moves`."),
    "family": ((RULES, 'family="cards"', 'family="sport"'), "family: Invalid enum value 'sport'"),
    "seats": (
        (RULES, "private_views=True", "seats=dict(min=3, max=2, default=2)"),
        "1 <= min <= default <= max <= 8",
    ),
    "other id": ((RULES, 'id="high-card"', 'id="low-card"'), "Its facts give the id 'low-card'"),
    "bad id": ((PROJECT, ENTRY, 'High_Card = "'), "An id is up to 40 lower-case letters"),
    "built-in id": ((PROJECT, ENTRY, 'chess = "'), "A built-in game has this id."),
    "words": (("game_words.py", "def menu", "def choices"), "Wording lacks `menu`."),
    "translation": (
        ("languages/fr.po", "Carte {n}", "Carte {m}"),
        "has {m}, which its msgid lacks",
    ),
}
SERVE = ("serve", "--port", 0, "--grpc-port", 0)
RUN = ("run", "rules", "--port", 0)


def complaint(done):
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (1, "")
    assert line.startswith("parlour: The game ") and "cannot be hosted. " in line
    return line


@pytest.mark.parametrize("name", BREAKS)
def test_the_rules_service_does_not_start(name, tmp_path):
    change, said = BREAKS[name]
    line = complaint(Package(tmp_path).edit(*change).install().command(*RUN))
    assert "of the package parlour-game-high-card 0.1.0 " in line and said in line


def test_two_packages_with_one_id_stop_serve_and_are_both_named(tmp_path):
    rival = Package(tmp_path / "rival").edit(PROJECT, "parlour-game-high-card", "rival")
    target = '[tool.hatch.build.targets.wheel]\npackages = ["src/parlour_game_high_card"]\n'
    rival.edit(PROJECT, "[project]", f"{target}[project]")
    both = Platform(finding(Package(tmp_path).install(), rival.install()), tmp_path)
    line = complaint(both.command(*SERVE))
    assert "rival 0.1.0" in line and "parlour-game-high-card 0.1.0 has a game with this id" in line
