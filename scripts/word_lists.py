"""Derives the built-in word lists and their licence texts: `python -m scripts.word_lists`.

Needs Debian's `scowl` 2020.12.07, `tesseract-ocr-yor` 4.1.0 and `tesseract-ocr`. If a list will
change, first keep the old one with `scripts.retire_pack`.
"""

import gzip
import json
import re
import subprocess
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from parlour_rules.packs.language import ENGLISH, YORUBA
from parlour_rules.packs.reading import read_pack
from parlour_rules.packs.shelf import DATA

INPUTS = Path(__file__).parent / "words"
SCOWL = Path("/usr/share/dict/scowl")
SCOWL_README = Path("/usr/share/doc/scowl/README.gz")
TESSDATA = Path("/usr/share/tesseract-ocr/5/tessdata/yor.traineddata")
APACHE = Path("/usr/share/common-licenses/Apache-2.0")

# SCOWL files its words by level: the lower, the more often a word is used.
TOP_LEVEL, TOP_COMMON_LEVEL = 80, 20
UNDERDOTS_AND_TONES = {"\u0323", "\u0329", "\u0300", "\u0301"}
CONSONANT = "(?:gb|[bdfghjklmnprsṣtwy])"
SYLLABLES = re.compile(f"(?:{CONSONANT}?(?:[aẹiọu]n?|[eo])|n(?={CONSONANT})|m(?=[bf]))+")

TESSERACT_NOTICE = """\
The Yoruba word list is derived from yor.traineddata in tessdata_fast 4.1.0,
https://github.com/tesseract-ocr/tessdata_fast/

Copyright 1988-1995 Hewlett Packard Company.
Copyright 2006-2022 Google Inc.

Changes: the word list was extracted, filtered and stripped of tone marks, and words were added.
"""


def listed(name: str) -> set[str]:
    lines = (INPUTS / name).read_text(encoding="utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def scowl(top_level: int) -> set[str]:
    """Ordinary words in both spellings. Names and abbreviations are in files of other kinds."""
    return {
        word
        for spelling in ("english", "american", "british")
        for path in SCOWL.glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= top_level
        for entry in path.read_text(encoding="utf-8").split()
        # Folding keeps the words that SCOWL has only with an accent, such as café.
        if entry.islower()
        and re.fullmatch("[a-z]{2,15}", word := ENGLISH.fold(entry))
        and re.search("[aeiouy]", word)
    }


def tesseract_entries() -> list[str]:
    with TemporaryDirectory() as folder:
        for command in (
            ["combine_tessdata", "-u", str(TESSDATA), "yor."],
            ["dawg2wordlist", "yor.lstm-unicharset", "yor.lstm-word-dawg", "words"],
        ):
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return Path(folder, "words").read_text(encoding="utf-8").split()


def yoruba(entries: Iterable[str], english: set[str]) -> set[str]:
    """The entries that can be trusted to be Yoruba words with their underdots in place."""
    words = set()
    for entry in entries:
        marks = set(filter(unicodedata.combining, unicodedata.normalize("NFD", entry)))
        word = YORUBA.fold(entry)
        # In this web text, any other mark is usually a garbled underdot.
        if entry != entry.lower() or marks - UNDERDOTS_AND_TONES or not SYLLABLES.fullmatch(word):
            continue
        # A writer who used no marks may have left the dot off an e, o or s.
        if marks or not (set(word) & set("eos") or word in english):
            words.add(word)
    return words


def write(language: str, words: set[str], common: set[str], licence: str, source: str) -> None:
    allowed = (words | common) - listed(f"blocklist-{language}.txt")
    # Written out in full, the English rows would be over the limit for a pack.
    rows = [{"word": word, "common": True} if word in common else word for word in allowed]
    upload = read_pack(json.dumps(rows).encode(), "words", language, licence, source)
    (DATA / f"words-{language}.json").write_bytes(upload.content)
    print(f"words-{language}: {upload.pack.count} words, {upload.skipped} skipped")


def write_licences() -> None:
    readme = gzip.decompress(SCOWL_README.read_bytes()).decode()
    notice = readme[
        readme.index("COPYRIGHT, SOURCES, and CREDITS:") : readme.index("FUTURE PLANS:")
    ]
    texts = {"scowl.txt": notice, "tessdata.txt": TESSERACT_NOTICE + APACHE.read_text()}
    for name, text in texts.items():
        (DATA / "licences" / name).write_text(text.rstrip() + "\n", encoding="utf-8")


if __name__ == "__main__":
    for needed in (SCOWL, SCOWL_README, TESSDATA):
        if not needed.exists():
            raise SystemExit(f"{needed} is missing.\n\n{__doc__}")
    english = scowl(TOP_LEVEL)
    common = scowl(TOP_COMMON_LEVEL) - listed("coarse-en.txt")
    write("en", english, common, "SCOWL", "SCOWL 2020.12.07, by Kevin Atkinson")
    write(
        "yo",
        yoruba(tesseract_entries(), english),
        set(map(YORUBA.fold, listed("everyday-yoruba.txt"))),
        "Apache-2.0",
        "Tesseract tessdata_fast 4.1.0; common words model-written",
    )
    write_licences()
