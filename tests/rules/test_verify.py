"""A record verifies however it was saved, and a damaged one is refused with the place to look."""

import json
from hashlib import sha256

import pytest

from parlour_rules.selfplay import seed_for
from parlour_rules.verify import Differs, verify

SEED = seed_for(0)
RECORD = {
    "format": 1,
    "match_id": "one",
    "game": "hangman",
    "rules_version": 1,
    "seats": [{}, {}],
    "options": {"rounds": 2, "setup": {"secrets": ["café", "dog"]}},
    "packs": [],
    "seed": SEED.hex(),
    "commitment": sha256(SEED).hexdigest(),
    "moves": [
        {"seat": 1, "move": {"type": "solve", "text": "CAFÉ"}},
        {"seat": 0, "move": {"type": "solve", "text": "dog"}},
    ],
    "result": {"ranks": [1, 1], "scores": [8, 8], "reason": "rounds_complete"},
}
TEXT = json.dumps(RECORD, ensure_ascii=False, indent=1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("text", [TEXT, TEXT.replace("\n", "\r\n"), f"```json\n{TEXT}\n```\n"])
def test_a_record_verifies_however_it_was_saved(text, encoding):
    assert verify(text.encode(encoding)).result.reason == "rounds_complete"


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (TEXT.replace('"game":', "game:").encode("utf-16"), r"not a JSON file: .* \(line 4\)"),
        (TEXT.encode().replace(b"hangman", b"\xff"), "Line 4 is not in utf-8"),
        (b"", "not a JSON file"),
    ],
    ids=["syntax", "encoding", "empty"],
)
def test_a_damaged_record_is_refused_by_its_line(file, cause):
    with pytest.raises(Differs, match=cause):
        verify(file)
