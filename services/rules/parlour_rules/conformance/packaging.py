"""Checks for a studio's package alone. Built-in games have their records, boards and PO tests."""

import os
import subprocess
import sys
from hashlib import sha256

from parlour_common.languages import Languages
from parlour_common.languages.po_files import is_translated, read_catalog
from parlour_rules.conformance.failure import expect
from parlour_rules.conformance.subject import Subject, encode
from parlour_rules.packages.finding import packaged_games
from parlour_rules.packages.messages import messages_of
from parlour_rules.wording.narrator import has_screen


def another_process_plays_the_same_matches(game: Subject) -> None:
    """The order of a set of strings holds within a process, and differs on the next replica."""
    digests = {
        subprocess.run(
            [sys.executable, "-P", "-m", __name__, game.id],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            capture_output=True,
            check=True,
        ).stdout
        for hash_seed in ("1", "2")
    }
    expect(len(digests) == 1, "Two processes played differently. Depend on no set's order or clock")


def it_can_be_played_in_the_hall(game: Subject) -> None:
    has_board = "board.js" in packaged_games()[game.id].web_files
    expect(has_board or has_screen(game.rules), "It needs web/board.js, or `TextWords`")


def each_translation_is_whole(game: Subject) -> None:
    package = packaged_games()[game.id]
    wanted = [message for message in messages_of(package) if message.id]
    for path in sorted(package.languages.glob("*.po")):
        catalog = read_catalog(path)
        found = ((one.id, catalog.get(one.id, one.context)) for one in wanted)
        lacking = [english for english, told in found if not (told and is_translated(told))]
        # An English file only rewords, so it may say as little as it likes.
        expect(path.stem == "en" or not lacking, f"{path.name} has no translation of", *lacking[:5])


CHECKS = (
    another_process_plays_the_same_matches,
    it_can_be_played_in_the_hall,
    each_translation_is_whole,
)

if __name__ == "__main__":
    matches = Subject(sys.argv[1], Languages(), ["en"]).matches
    played = [
        (step.move, step.events, step.position.view(seat))
        for _, steps in matches
        for seat, step in steps
    ]
    print(sha256(encode(played)).hexdigest())
