"""Keeps a built-in pack as it is now, before it is changed: `python -m scripts.retire_pack NAME`.

Matches and records pin a pack by its hash, and the shelf finds retired versions by theirs.
"""

import argparse

from parlour_rules.packs.kinds import hash_of
from parlour_rules.packs.shelf import BUILT_IN, PackShelf

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=BUILT_IN)
    shelf = PackShelf()
    content = shelf.content(parser.parse_args().name)
    path = shelf.retired / f"{hash_of(content)}.json"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content)
    print(path)
