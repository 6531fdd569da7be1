"""The hall's and the boards' own messages, translated, for `web/kit/language.js`."""

from functools import cache
from pathlib import Path

import msgspec

from parlour_common.languages import Language, Languages
from parlour_common.languages.scripts import Messages, translated_messages


class WebWords:
    """In parts, so that a page fetches only the words of what it shows."""

    def __init__(self, web: Path, languages: Languages) -> None:
        self._languages = languages
        lazy = [
            one for name in ("hall", "boards") for one in (web / name).iterdir() if one.is_dir()
        ]
        self.parts = {folder.name: [folder] for folder in [web / "hall", *lazy]}
        self.parts["frame"] = [web, web / "kit", web / "frame"]
        self._translated = cache(self._translate)

    def json(self, part: str, wanted: list[str]) -> bytes:
        """Slow the first time in each language."""
        code = self._languages.choose(wanted)
        parts = self._translated(code)
        return msgspec.json.encode(
            {
                "language": code,
                "languages": self._languages.codes,
                "translated": any(parts.values()),
                "messages": parts[part],
            }
        )

    def _translate(self, code: str) -> dict[str, Messages]:
        language = self._languages.get(code)
        return {part: _messages(folders, language) for part, folders in self.parts.items()}


def _messages(folders: list[Path], language: Language) -> Messages:
    scripts = sorted(path for folder in folders for path in folder.glob("*.js"))
    return translated_messages(scripts, language)
