"""Runs every check that applies to a game."""

from collections.abc import Callable, Iterator
from pathlib import Path
from traceback import extract_tb

import msgspec

from parlour_common.errors import StartupError
from parlour_common.languages import Languages
from parlour_rules.conformance import inputs, odd_starts, packaging, play, screens, secrecy, words
from parlour_rules.conformance.failure import Failed
from parlour_rules.conformance.subject import Options, Subject
from parlour_rules.packages.finding import packaged_games
from parlour_rules.packages.languages import GameLanguages
from parlour_rules.wording.narrator import has_screen

Check = Callable[[Subject], None]

RULES_CHECKS = (*play.CHECKS, *inputs.CHECKS, *secrecy.CHECKS, *odd_starts.CHECKS)


def check_package(game_id: str) -> Iterator[tuple[str, str]]:
    """What each check asks, and what is wrong, if anything."""
    package = packaged_games()[game_id]
    codes = sorted({"en", *(path.stem for path in package.languages.glob("*.po"))})
    game = Subject(
        game_id,
        GameLanguages(Languages()).of(game_id),
        codes,
        _read_setup(package.folder / "setup.json"),
    )
    in_text = screens.CHECKS if has_screen(game.rules) else ()
    for check in (*RULES_CHECKS, *words.CHECKS, *in_text, *packaging.CHECKS):
        fault = _fault(check, game, package.folder)
        yield check.__name__.replace("_", " "), fault
        # The rest are made of these matches, and would only fail in the same way.
        if fault and check is play.random_play_ends_with_a_sound_result:
            return


def _read_setup(path: Path) -> Options | None:
    try:
        return msgspec.json.decode(path.read_bytes(), type=Options) if path.exists() else None
    except msgspec.DecodeError as error:
        raise StartupError(f"{path} will not do as a setup: {error}.") from None


def _fault(check: Check, game: Subject, folder: Path) -> str:
    try:
        check(game)
    except Exception as error:
        what = str(error) if isinstance(error, Failed) else _crash(error, folder)
        return "\n".join([what, *getattr(error, "__notes__", ())])
    return ""


def _crash(error: Exception, folder: Path) -> str:
    """With the last of the package's own lines that led to it."""
    frames = extract_tb(error.__traceback__)
    place = ([one for one in frames if Path(one.filename).is_relative_to(folder)] or frames)[-1]
    return f"{type(error).__name__}: {error} ({place.filename}:{place.lineno})"
