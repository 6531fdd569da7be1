"""The languages that word games are played in: their alphabets, and how typed text is folded."""

import re
import unicodedata
from typing import Literal

from parlour_rules.engine import IllegalMove

Code = Literal["en", "yo"]

CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
# Grave, acute, circumflex, macron and caron go. Some keyboards type the underdot as a stroke.
_TONES_AND_DOTS = str.maketrans("\u0329", "\u0323", "\u0300\u0301\u0302\u0304\u030c")


class Language:
    def __init__(
        self, name: str, alphabet: str, *, keeps_marks: bool, articles: tuple[str, ...] = ()
    ) -> None:
        self.name = name
        self.alphabet = tuple(alphabet.split())
        self._keeps_marks = keeps_marks
        self._articles = articles
        self._known = frozenset(self.alphabet)
        digraphs = [letter for letter in self.alphabet if len(letter) > 1]
        self._letter = re.compile("|".join([*digraphs, "."]), re.DOTALL)

    def fold(self, text: str) -> str:
        """The form in which text is compared: no case, no tones and no spare spaces."""
        if text.isascii():
            return " ".join(text.lower().split())
        parts = unicodedata.normalize("NFD", text).lower().translate(_TONES_AND_DOTS)
        if not self._keeps_marks:
            parts = "".join(part for part in parts if unicodedata.category(part)[0] != "M")
        return " ".join(unicodedata.normalize("NFC", parts).split())

    def typed(self, text: str) -> str:
        """A player's text, folded."""
        if CONTROL.search(text):
            raise IllegalMove(
                "control_character", "Text cannot hold tabs, line breaks or other control codes."
            )
        return self.fold(text)

    def without_article(self, folded: str) -> str:
        first, _, rest = folded.partition(" ")
        return rest if rest and first in self._articles else folded

    def letters(self, folded: str) -> list[str]:
        """Splits text into letters, of which Yoruba's `gb` is one. Any other sign stands alone."""
        return self._letter.findall(folded)

    def spells(self, letters: list[str]) -> bool:
        return self._known.issuperset(letters)


ENGLISH = Language(
    "English",
    "a b c d e f g h i j k l m n o p q r s t u v w x y z",
    keeps_marks=False,
    articles=("a", "an", "the"),
)
YORUBA = Language("Yoruba", "a b d e ẹ f g gb h i j k l m n o ọ p r s ṣ t u w y", keeps_marks=True)
LANGUAGES: dict[str, Language] = {"en": ENGLISH, "yo": YORUBA}
