"""A studio's game, and the folders beside its module."""

from importlib.resources import files
from pathlib import Path

from parlour_rules.engine.position import AnyGame

_WEB_KINDS = (".js", ".css", ".svg", ".png")


class Unfit(Exception):
    """Why a package cannot be hosted, in a sentence for its author."""


class GamePackage:
    def __init__(self, rules: type[AnyGame], source: str) -> None:
        self.rules = rules
        # The distribution's name and version.
        self.source = source
        self.folder = Path(str(files(rules.__module__.rpartition(".")[0])))
        self.languages = self.folder / "languages"
        web = self.folder / "web"
        # All that a browser may be sent, by name.
        self.web_files = {
            path.relative_to(web).as_posix(): path
            for path in sorted(web.rglob("*"))
            if path.suffix in _WEB_KINDS and path.is_file()
        }
        self.scripts = [path for path in self.web_files.values() if path.suffix == ".js"]
