"""A sorted list of words in one string: a tenth of the memory that a set of them would take."""

import re
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import accumulate

SHORTEST, LONGEST = 2, 15


class WordList:
    def __init__(self, words: Iterable[str]) -> None:
        ordered = sorted(words)
        self._text = "\n".join(["", *ordered, ""])
        self._starts = array("I", accumulate((len(word) + 1 for word in ordered), initial=1))

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, index: int) -> str:
        return self._text[self._starts[index] : self._starts[index + 1] - 1]

    def __iter__(self) -> Iterator[str]:
        return map(self.__getitem__, range(len(self)))

    def __contains__(self, word: str) -> bool:
        return bool(word) and self.first_from(word) == word

    def first_from(self, prefix: str) -> str:
        """The first word that begins with `prefix`, or an empty string."""
        index = bisect_left(self, prefix)
        word = self[index] if index < len(self) else ""
        return word if word.startswith(prefix) else ""

    def matching(self, pattern: str) -> list[str]:
        """The words that a regular expression matches in full. It must not have groups."""
        return re.findall(f"\n({pattern})(?=\n)", self._text)
