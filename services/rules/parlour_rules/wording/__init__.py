"""All that a game's words may import. They go in `<module>_words.py`, which sets `WORDS`."""

from parlour_common.languages import later
from parlour_rules.wording.menus import Choice, Menu, in_steps
from parlour_rules.wording.typed import number_in, squashed, tokens
from parlour_rules.wording.voice import Voice
from parlour_rules.wording.words import TextWords, Words, loser, winner

__all__ = [
    "Choice",
    "Menu",
    "TextWords",
    "Voice",
    "Words",
    "in_steps",
    "later",
    "loser",
    "number_in",
    "squashed",
    "tokens",
    "winner",
]
