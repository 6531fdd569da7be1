"""The word list of a word-rack or hangman match: its pack's, or one that its setup gives."""

from typing import Annotated

from msgspec import Meta, Struct

from parlour_rules.engine import InvalidSetup
from parlour_rules.games.content import unfit_pack
from parlour_rules.packs import LANGUAGES, Code, WordList, WordPack

LanguageOption = Annotated[
    Code, Meta(description="English or Yoruba. It sets the alphabet and the built-in word list.")
]
OwnWords = Annotated[
    Annotated[tuple[Annotated[str, Meta(max_length=60)], ...], Meta(max_length=1000)] | None,
    Meta(description="The only words allowed, in place of the pack's."),
]


class Dictionary(Struct, frozen=True):
    words: WordList
    # The words that most players know. A list that marks none is taken to be all of them.
    common: WordList


def built_in_list(language: Code) -> str:
    return f"words-{language}"


def read_words(own: OwnWords, pack: WordPack, code: Code) -> tuple[str, ...] | None:
    """A setup's words, folded, for the state to keep. Also checks that the pack suits the match."""
    language = LANGUAGES[code]
    if pack.language != code:
        theirs = LANGUAGES[pack.language].name
        raise unfit_pack(f"This list is in {theirs}. Set language to {pack.language} to use it.")
    if own is None:
        return None
    words = tuple(dict.fromkeys(map(language.fold, own)))
    for word in words:
        if not word or not language.spells(language.letters(word)):
            raise InvalidSetup(f"{word!r} is not a word in {language.name} letters.")
    return words


def dictionary(own: tuple[str, ...] | None, pack: WordPack) -> Dictionary:
    if own is None:
        return Dictionary(pack.words, pack.common or pack.words)
    words = WordList(own)
    return Dictionary(words, words)
