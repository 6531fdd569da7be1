"""The only source of chance: a keyed hash of the match's seed and a counter.

Stored matches replay through this file, so what each method draws must never change.
"""

import struct
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

SEED_BYTES = 32
_WORDS_IN_BLOCK = 8
_WORD = 1 << 64
_unpack = struct.Struct(f">{_WORDS_IN_BLOCK}Q").unpack


class Chance:
    """One endless run of 64-bit words. How draws are split between moves does not alter it."""

    __slots__ = ("_block", "_words", "drawn", "seed")

    def __init__(self, seed: bytes, drawn: int = 0) -> None:
        self.seed = seed
        self.drawn = drawn
        self._block = -1
        self._words: tuple[int, ...] = ()

    def _word(self) -> int:
        block, index = divmod(self.drawn, _WORDS_IN_BLOCK)
        if block != self._block:
            self._words = _unpack(blake2b(block.to_bytes(8), key=self.seed).digest())
            self._block = block
        self.drawn += 1
        return self._words[index]

    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound` - 1, each as likely as the rest."""
        # Words in the last, partial lap would favour low numbers.
        limit = _WORD - _WORD % bound
        while (word := self._word()) >= limit:
            pass
        return word % bound

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def die(self) -> int:
        return self.between(1, 6)

    def fraction(self) -> float:
        """A multiple of 2^-53 in [0, 1), which every platform holds exactly."""
        return (self._word() >> 11) / (1 << 53)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """A new list in any order, evenly. Never pass a set: its order differs between runs."""
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck
