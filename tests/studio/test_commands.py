"""`parlour games`: what it writes works, and its checks catch what they claim to."""

import shutil
import subprocess
import sys

import pytest

from tests.support.running import Platform, clean_environment
from tests.support.studio import Package, finding

RULES, WORDS = "game.py", "game_words.py"
SHUFFLE = "chance.shuffled(DECK), self"
HAND = "() if seat is None else state.hands[seat]"

FLAWS = {
    "shows the other hand": (
        (RULES, HAND, "() if seat is None else sum(state.hands, ())"),
        "The seat's view leaks what `redeal` hides from seat 0",
    ),
    "shows spectators a hand": (
        (RULES, HAND, "state.hands[seat or 0]"),
        "A spectator's view leaks what `redeal` hides from seat 1",
    ),
    "lets bots peek": ((RULES, "def redeal", "def unused"), "so the game needs `redeal`"),
    "uses random": (
        (RULES, SHUFFLE, "__import__('random').sample(DECK, 12), self"),
        "The same seed gave two starts",
    ),
    "uses a set's order": (
        (RULES, SHUFFLE, "chance.shuffled(map(int, set(map(str, DECK)))), self"),
        "Two processes played differently",
    ),
    "lists an illegal move": (
        (RULES, "for card in state.hands[seat]]", "for card in DECK]"),
        "A move from `legal_moves` or `candidates` was refused: You do not hold the",
    ),
    "takes an unlisted move": (
        (RULES, "if move.card not in state.hands[seat]", "if False"),
        "`apply` took a move that `legal_moves` does not list",
    ),
    "never ends": (
        (
            RULES,
            "        hands = tuple(",
            "        return state, []\n        hands = tuple(",
        ),
        "Random play had not ended after 50,000 moves",
    ),
    "crashes": ((RULES, "move.card > state.led", "1 / 0"), "division by zero (/"),
    "lacks a sentence": (
        (WORDS, 'return self.did(event.seat, "You took', 'self.did(event.seat, "You took'),
        "This event has no sentence: TookTrick(",
    ),
    "lacks a refusal": ((WORDS, '"not_held"', '"other"'), "`refusals` lacks: 'not_held'"),
    "hides a move from its menu": (
        (WORDS, "for move in legal]", "for move in legal[:2]]"),
        "The menu and `legal_moves` differ by",
    ),
    "lacks a translation": (
        ("languages/fr.po", '"Carte {n}"', '""'),
        "fr.po has no translation of: 'Card {n}'",
    ),
}


def test_a_new_package_passes_its_own_tests_and_the_suite(tmp_path):
    package = Package(tmp_path).install()
    tested = subprocess.run(
        [sys.executable, "-m", "pytest", "-q"],
        env=clean_environment() | finding(package) | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        cwd=package.root,
        capture_output=True,
        text=True,
    )
    assert "4 passed" in tested.stdout, tested.stdout
    checked = package.command("games", "check", "high-card")
    *lines, last = checked.stdout.splitlines()
    assert checked.returncode == 0 and all(line.startswith("ok ") for line in lines), checked
    assert last == f"high-card passed all {len(lines)} checks."


@pytest.mark.parametrize("flaw", FLAWS)
def test_check_names_a_flaw(flaw, tmp_path):
    change, said = FLAWS[flaw]
    checked = Package(tmp_path).edit(*change).install().command("games", "check", "high-card")
    assert checked.returncode == 1 and said in checked.stdout, checked.stdout
    assert (
        checked.stderr.startswith("parlour: high-card failed") and "\n" not in checked.stderr[:-1]
    )


def test_check_wants_a_board_or_text(tmp_path):
    package = Package(tmp_path).edit(WORDS, "TextWords", "Words")
    shutil.rmtree(package.source / "web")
    checked = package.install().command("games", "check", "high-card")
    assert checked.returncode == 1 and "It needs web/board.js, or `TextWords`" in checked.stdout


def test_translate_gathers_the_rules_and_the_boards_messages_and_keeps_what_is_done(tmp_path):
    package = Package(tmp_path).install()
    for code, card in (("sw", ""), ("fr", "Carte {n}")):
        path = package.source / "languages" / f"{code}.po"
        assert package.command("games", "translate", "high-card", path).returncode == 0
        text = path.read_text(encoding="utf-8")
        assert f'msgid "Card {{n}}"\nmsgstr "{card}"' in text
        assert 'msgid "High card"' in text and 'msgid "{name} took the trick."' in text


def test_translate_keeps_the_credit_and_the_translation_of_a_reworded_message(tmp_path):
    package = Package(tmp_path).edit(WORDS, "You took the trick.", "Your trick.").install()
    path = package.source / "languages" / "fr.po"
    for _ in range(2):
        assert package.command("games", "translate", "high-card", path).returncode == 0
    text = path.read_text(encoding="utf-8")
    assert text.startswith("# Model-translated") and 'msgid "Your trick."' in text
    assert '#~ msgid "You took the trick."\n#~ msgstr "Vous prenez le pli."' in text


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["new", "chess"], "A built-in game has this id"),
        (["new", "High Card"], "will not do as an id"),
        (["new", "taken"], "Cannot make taken: File exists"),
        (["check", "absent"], "No installed package has a game called 'absent'"),
    ],
)
def test_a_mistake_is_one_line(arguments, said, tmp_path):
    (tmp_path / "taken").mkdir()
    done = Platform({}, tmp_path).command("games", *arguments)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and said in line
    assert [path.name for path in tmp_path.rglob("*")] == ["taken"]
