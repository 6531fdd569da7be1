"""Brings the PO files up to date with the messages in the source.

python -m scripts.translations            # the shipped languages
python -m scripts.translations ha.po      # any other file, which is made if need be
"""

import sys
from pathlib import Path

from babel.messages import Catalog

from parlour_common.languages.extracting import add_module, add_script, update
from parlour_common.languages.shelf import SHIPPED
from parlour_rules.games import all_games
from parlour_rules.wording import Words
from parlour_rules.wording.narrator import words_for

ROOT = Path(__file__).parents[1]
SOURCES = ("gateway", "services/rules")
HEADER = (
    "# Parlour's words for players. Keep each {field} as it is. Screens are small, so be brief."
)


def template() -> Catalog:
    catalog = Catalog()
    for path in sorted(path for source in SOURCES for path in (ROOT / source).rglob("*.py")):
        text = path.read_text(encoding="utf-8")
        if "wording" in text or "languages" in text or "_words" in text:
            add_module(catalog, path)
    for rules in all_games().values():
        if words_for(rules) is not Words:
            for text in (rules.facts.name, rules.facts.summary):
                catalog.add(text, locations=[(rules.facts.id, 0)])
    for path in sorted((ROOT / "web").rglob("*.js")):
        add_script(catalog, path)
    return catalog


if __name__ == "__main__":
    source = template()
    for path in [*map(Path, sys.argv[1:])] or sorted(SHIPPED.glob("*.po")):
        update(path, source, "Parlour", HEADER)
