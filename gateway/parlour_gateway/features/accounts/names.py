"""What a name that is shown to others may hold, and how it is searched for."""

import re
import unicodedata

# These reorder or break the text round a name. Direction marks and joiners do not, and Persian and
# emoji need them.
_DISRUPTIVE = re.compile("[\u2028-\u202e\u2066-\u2069]")
# Letters and symbols that draw nothing, and code points that Unicode keeps for more of the kind.
_BLANK = re.compile(
    "[\u115f\u1160\u3164\uffa0\u2800\U0001d159\ufffc\u2065\ufff0-\ufff8\U000e0000-\U000e0fff]"
)
# So that one fits in a cursor.
_LONGEST_KEY = 128


def fault_in(name: str) -> str | None:
    if found := _DISRUPTIVE.search(name):
        return f"Leave out U+{ord(found[0]):04X}, which overrides direction or breaks the line."
    # An unassigned code point counts as visible: it may be an emoji newer than this Python.
    kinds = map(unicodedata.category, _BLANK.sub("", name))
    if all(kind[0] in "MZ" or kind in ("Cc", "Cf") for kind in kinds):
        return "Expected more than spaces and invisible characters."
    return None


def search_key(name: str) -> bytes:
    """Bytes, which every database sorts alike."""
    letters = unicodedata.normalize("NFKD", " ".join(name.split())).casefold()
    return "".join(one for one in letters if not unicodedata.combining(one)).encode()[:_LONGEST_KEY]
