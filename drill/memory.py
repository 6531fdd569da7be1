"""Everything that the platform has acknowledged."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any


@dataclass
class Memory:
    # Each match's moves by players, as (seat, move).
    moves: dict[str, list[tuple[int, Any]]] = field(default_factory=dict)
    # The ranked matches that each player has finished.
    ranked: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    # What each player should hold.
    items: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    # The versions that each watched match's stream delivered.
    streamed: dict[str, list[int]] = field(default_factory=dict)
    tokens: dict[str, str] = field(default_factory=dict)

    @property
    def move_count(self) -> int:
        return sum(map(len, self.moves.values()))
