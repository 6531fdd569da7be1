"""Finds the games of installed packages, by their entry points."""

import re
import sys
from contextlib import redirect_stdout
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from parlour_common.errors import StartupError
from parlour_rules.engine.position import AnyGame
from parlour_rules.games import all_games
from parlour_rules.packages.package import GamePackage, Unfit

GROUP = "parlour.games"

_ID = re.compile(r"(?=.{1,40}$)[a-z0-9]+(-[a-z0-9]+)*")


def check_id(game_id: str) -> None:
    if not _ID.fullmatch(game_id):
        raise Unfit("An id is up to 40 lower-case letters and digits, with hyphens between words.")
    if game_id in all_games():
        raise Unfit("A built-in game has this id.")


@cache
def packaged_games() -> dict[str, GamePackage]:
    """By id. Raises `StartupError` at the first that cannot be hosted."""
    found: dict[str, GamePackage] = {}
    for entry in sorted(entry_points(group=GROUP), key=lambda one: (one.name, _source(one))):
        try:
            check_id(entry.name)
            if other := found.get(entry.name):
                raise Unfit(f"The package {other.source} has a game with this id too.")
            found[entry.name] = _load(entry)
        # A package's own code runs here, and may raise anything.
        except (Exception, SystemExit) as error:
            raise unfit(_source(entry), entry.name, error) from None
    return found


def every_game() -> dict[str, type[AnyGame]]:
    return all_games() | {id: package.rules for id, package in packaged_games().items()}


def unfit(source: str, game_id: str, error: BaseException) -> StartupError:
    ours = isinstance(error, Unfit | StartupError)
    cause = " ".join((str(error) if ours else f"{type(error).__name__}: {error}").split())
    return StartupError(f"The game {game_id!r} of the package {source} cannot be hosted. {cause}")


def _source(entry: EntryPoint) -> str:
    assert entry.dist
    return f"{entry.dist.name} {entry.dist.version}"


def _load(entry: EntryPoint) -> GamePackage:
    # It brings in protobuf, which a bot's process otherwise starts without.
    from parlour_rules.packages.vetting import vetted

    # Under `serve`, standard output carries this process's report to its parent.
    with redirect_stdout(sys.stderr):
        return vetted(entry.name, entry.load(), _source(entry))
