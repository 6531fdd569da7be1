"""The languages at hand: those that are shipped, under those in the operator's folder."""

import re
import threading
from collections.abc import Iterable
from copy import copy
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from parlour_common.errors import StartupError
from parlour_common.languages.language import Language

SHIPPED = Path(__file__).parent

_CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}")


class Languages:
    """The operator's files are read at once, to stop a bad start. Shipped ones wait for a use."""

    def __init__(self, folder: str = "") -> None:
        if folder and not Path(folder).is_dir():
            raise StartupError(f"PARLOUR_LANGUAGES must be a folder, and {folder} is not.")
        own = _files(Path(folder)) if folder else {}
        self._own = {code: _compiled(path) for code, path in own.items()}
        self._games: dict[str, bytes] = {}
        self._shipped = _files(SHIPPED)
        self._loaded = {"en": self._load("en")}
        self._loading = threading.Lock()
        self.codes = sorted({"en", *self._shipped, *self._own})

    def with_game(self, folder: Path) -> "Languages":
        """These, with one game's own files between the operator's and the shipped ones."""
        wider = copy(self)
        wider._games = {code: _compiled(path) for code, path in _files(folder).items()}
        wider._loaded = {"en": wider._load("en")}
        wider.codes = sorted({*self.codes, *wider._games})
        return wider

    def choose(self, wanted: Iterable[str]) -> str:
        """The code of the first of these that is at hand. `fr-CA` will take `fr`."""
        for tag in wanted:
            for code in _widening(tag):
                if code in self.codes:
                    return code
        return "en"

    def is_loaded(self, code: str) -> bool:
        return code in self._loaded

    def get(self, tag: str) -> Language:
        code = self.choose([tag])
        if code not in self._loaded:
            with self._loading:
                self._loaded[code] = self._loaded.get(code) or self._load(code)
        return self._loaded[code]

    def _load(self, code: str) -> Language:
        messages = NullTranslations()
        for layer in dict.fromkeys([*_widening(code), "en"]):
            for files in (self._own, self._games):
                if layer in files:
                    messages.add_fallback(GNUTranslations(BytesIO(files[layer])))
            if layer in self._shipped:
                messages.add_fallback(GNUTranslations(BytesIO(_kept(self._shipped[layer]))))
        return Language(code, messages)


def _widening(tag: str) -> list[str]:
    parts = tag[:35].strip().lower().replace("_", "-").split("-")
    return ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]


def _files(folder: Path) -> dict[str, Path]:
    files = {_widening(path.stem)[0]: path for path in sorted(folder.glob("[!.]*.po"))}
    for code, path in files.items():
        if not _CODE.fullmatch(code):
            raise StartupError(f"{path} must be named for its language, as in ha.po or pt-BR.po.")
    return files


def _compiled(path: Path) -> bytes:
    # Babel is slow to import, and most processes never translate.
    from parlour_common.languages.po_files import compiled

    return compiled(path)


_kept = cache(_compiled)
