"""The registry. Each family's `GAMES` names its modules, and each module has one `GAME`."""

from functools import cache
from importlib import import_module

from parlour_rules.engine.position import AnyGame

FAMILIES = (
    "sowing",
    "mills",
    "grid",
    "chess",
    "cards",
    "tricks",
    "race",
    "puzzles",
    "words",
    "party",
    "aim",
)


@cache
def all_games() -> dict[str, type[AnyGame]]:
    games = [
        import_module(f"{__name__}.{family}.{module}").GAME
        for family in FAMILIES
        for module in import_module(f"{__name__}.{family}").GAMES
    ]
    return {game.facts.id: game for game in games}
