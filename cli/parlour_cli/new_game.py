"""Copies `game-template` under a new game's names."""

from importlib.metadata import entry_points, version
from importlib.resources import files
from pathlib import Path

from parlour_common.errors import StartupError
from parlour_rules.packages.finding import GROUP, check_id
from parlour_rules.packages.package import Unfit

_TEMPLATE = Path(str(files("parlour_cli") / "game-template"))


def write_package(game_id: str, folder: Path) -> None:
    try:
        check_id(game_id)
    except Unfit as error:
        raise StartupError(f"{game_id!r} will not do as an id. {error}") from None
    if game_id in entry_points(group=GROUP).names:
        raise StartupError(f"An installed package already has a game called {game_id!r}.")
    try:
        folder.mkdir(parents=True)
        for source in _TEMPLATE.rglob("*"):
            if source.is_file() and "__pycache__" not in source.parts:
                path = folder / _renamed(source.relative_to(_TEMPLATE).as_posix(), game_id)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(_renamed(source.read_text("utf-8"), game_id), "utf-8")
    except OSError as error:
        raise StartupError(f"Cannot make {folder}: {error.strerror}. Set --folder.") from None


def _renamed(text: str, game_id: str) -> str:
    names = {
        "GAME-ID": game_id,
        "GAME_MODULE": game_id.replace("-", "_"),
        "GAME NAME": game_id.replace("-", " ").capitalize(),
        "PARLOUR-VERSION": version("parlour"),
    }
    for blank, name in names.items():
        text = text.replace(blank, name)
    return text
