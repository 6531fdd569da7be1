"""Content packs: questions, categories and word lists. What is named here, games may import."""

from parlour_rules.packs.kinds import (
    Category,
    CategoryPack,
    Difficulty,
    QuestionPack,
    WordPack,
)
from parlour_rules.packs.language import LANGUAGES, Code, Language
from parlour_rules.packs.word_list import WordList

__all__ = [
    "LANGUAGES",
    "Category",
    "CategoryPack",
    "Code",
    "Difficulty",
    "Language",
    "QuestionPack",
    "WordList",
    "WordPack",
]
