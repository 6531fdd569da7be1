"""`parlour games`: writes, translates and checks a studio's own game."""

from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from parlour_common.errors import StartupError

if TYPE_CHECKING:
    from parlour_rules.packages.package import GamePackage

GameId = Annotated[str, Argument(metavar="ID", help="Such as high-card.")]

_HEADER = "# Keep each {field} as it is. Screens are small, so be brief."


def new(
    game: GameId,
    folder: Annotated[Path | None, Option(help="A new folder.", show_default="./ID")] = None,
) -> None:
    """Write a package with a working game: its rules, words, board, tests and Dockerfile."""
    from parlour_cli.new_game import write_package

    folder = folder or Path(game)
    write_package(game, folder)
    print(f"Wrote {folder}. Next:\n  pip install -e {folder.absolute()}")
    print(f"  parlour games check {game}\n  parlour serve")


def check(game: GameId) -> None:
    """Run the conformance suite on an installed package's game."""
    _package(game)
    from parlour_rules.conformance.suite import check_package

    faults = []
    for name, fault in check_package(game):
        faults.append(fault)
        print(
            f"FAILED  {name}\n{indent(fault, ' ' * 8)}" if fault else f"ok      {name}", flush=True
        )
    if failed := sum(map(bool, faults)):
        raise StartupError(f"{game} failed {failed} of the {len(faults)} checks that were run.")
    print(f"{game} passed all {len(faults)} checks.")


def translate(
    game: GameId,
    file: Annotated[Path, Argument(help="Named for its language, as in languages/sw.po.")],
) -> None:
    """Make a PO file of a game's messages, or add its new ones, for you to fill in."""
    from babel import UnknownLocaleError

    from parlour_common.languages.extracting import update
    from parlour_rules.packages.messages import messages_of

    source = messages_of(_package(game))
    try:
        update(file, source, game, _HEADER)
    except (OSError, ValueError, LookupError, UnknownLocaleError) as error:
        raise StartupError(f"Cannot update {file}: {' '.join(str(error).split())}") from None
    print(f"{file} has {len(source)} messages.")


COMMANDS = (new, check, translate)


def _package(game: str) -> "GamePackage":
    from parlour_rules.packages.finding import packaged_games

    if package := packaged_games().get(game):
        return package
    raise StartupError(f"No installed package has a game called {game!r}. Install yours with pip.")
