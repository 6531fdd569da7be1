"""All that a package has to translate."""

from babel.messages import Catalog

from parlour_common.languages.extracting import add_module, add_script
from parlour_rules.packages.package import GamePackage


def messages_of(package: GamePackage) -> Catalog:
    catalog, facts = Catalog(), package.rules.facts
    for text in (facts.name, facts.summary):
        catalog.add(text, locations=[(facts.id, 0)])
    for path in sorted(package.folder.rglob("*.py")):
        add_module(catalog, path)
    for path in package.scripts:
        add_script(catalog, path)
    return catalog
